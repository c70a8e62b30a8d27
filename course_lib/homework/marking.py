"""The marks for one task. The self-check and the grader both come here."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from course_lib.homework.sheets import Sheet, as_answer, as_texts, entries_of, read_sheet
from course_lib.i18n import _
from course_lib.problems.mistakes import describe
from course_lib.problems.problem import Problem
from course_lib.problems.question import Question, Scene, right_path
from course_lib.problems.tasks import Report
from course_lib.problems.telling import first_question

MOST_STEPS = 60  # a student's own centres need never settle


@dataclass(frozen=True)
class TaskMark:
    """`note` is one line that gives no answer away; `details` are for after the deadline.

    A hand task's details are rows: the entry, what was written, what follows, a comment.
    """

    status: Literal["right", "wrong", "blank", "pending", "written"]
    share: float = 0
    note: str = ""
    mistakes: list[str] = field(default_factory=list)
    details: list[list[str]] = field(default_factory=list)


def mark_hand(problem: Problem, text: str) -> TaskMark:
    """Each step counts alike, and is judged from the student's own earlier values."""
    sheet = read_sheet(text)
    if not sheet:
        return TaskMark("blank", note=_("Not attempted."))
    credits: list[float] = []
    notes, mistakes, details = [], [], []
    scene: Scene = first_question(problem)
    while isinstance(scene, Question) and len(credits) < MOST_STEPS:
        entries, answer = entries_of(scene), []
        if entries:
            texts = [sheet.get(entry, "") for entry in entries]
            answer = as_answer(scene, texts)
            verdict = scene.judge(answer)
            place = f"[{entries[0][0]}] " + ", ".join(key for _section, key in entries)
            comment = verdict.message if any(texts) else _("Left empty.")
            credits.append(verdict.credit)
            notes += [f"{place}: {comment}"] * (verdict.status != "right")
            mistakes += [describe(code).name for code in verdict.mistakes[:1] if code != "unknown"]
            details.append([place, " · ".join(texts), " · ".join(as_texts(scene)), comment or "✓"])
        scene = scene.after(answer)
    if not notes:
        return TaskMark("right", 1, _("All steps are right."), details=details)
    tally = _("{right} of {count} steps are right.")
    note = tally.format(right=len(credits) - len(notes), count=len(credits)) + " " + notes[0]
    return TaskMark("wrong", sum(credits) / len(credits), note, mistakes, details)


def solved_sheet(problem: Problem) -> Sheet:
    questions = (
        scene for scene in right_path(first_question(problem)) if isinstance(scene, Question)
    )
    return {
        entry: text
        for question in questions
        for entry, text in zip(entries_of(question), as_texts(question), strict=False)
    }


def mark_code(report: Report) -> TaskMark:
    """All or nothing: a function that fails on one input is not that function."""
    if report.status == "not attempted":
        return TaskMark("blank", note=_("Not attempted."))
    note = ". ".join(line.rstrip(".") for line in report.lines) + "."
    return TaskMark(report.status, bool(report), note, [report.slip] * bool(report.slip))


def mark_written(text: str) -> TaskMark:
    if not text.strip():
        return TaskMark("blank", note=_("Not attempted."))
    return TaskMark(
        "written", note=_("Written; your instructor marks it."), details=[[text.strip()]]
    )
