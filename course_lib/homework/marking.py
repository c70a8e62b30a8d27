"""The marks for one task. The self-check and the grader both come here."""

from __future__ import annotations

from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from course_lib.homework.sheet_answers import as_answer, as_texts, entries_of
from course_lib.homework.sheet_words import sheet_word
from course_lib.homework.sheets import Sheet, read_sheet
from course_lib.i18n import Counted, _
from course_lib.problems.mistakes import describe
from course_lib.problems.problem import Problem
from course_lib.problems.question import Question, Scene, Verdict, YesOrNo, right_path
from course_lib.problems.tasks import Report
from course_lib.problems.telling import first_question

MOST_STEPS = 60  # a student's own centres need never settle
MOST_WAYS = 6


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


@dataclass(frozen=True)
class Step:
    question: Question
    texts: list[str]
    verdict: Verdict

    @property
    def place(self) -> str:
        entries = entries_of(self.question)
        return f"[{entries[0][0]}] " + ", ".join(sheet_word(key) for _section, key in entries)

    @property
    def comment(self) -> str:
        return (self.verdict.message or "✓") if any(self.texts) else _("Left empty.")


def mark_hand(problem: Problem, text: str) -> TaskMark:
    """Each step counts alike, and a slip costs only the step where it was made."""
    sheet = read_sheet(text)
    if not sheet:
        return TaskMark("blank", note=_("Not attempted."))
    steps = _kindest_reading(first_question(problem), sheet)
    details = [
        [step.place, " | ".join(step.texts), " | ".join(as_texts(step.question)), step.comment]
        for step in steps
    ]
    flawed = [step for step in steps if step.verdict.status != "right"]
    if not flawed:
        return TaskMark("right", 1, _("All steps are right."), details=details)
    tally = Counted("{right} of {count} steps are right.")
    note = tally.format(right=len(steps) - len(flawed), count=len(steps))
    note += f" {flawed[0].place}: {flawed[0].comment}"
    codes = (code for step in flawed for code in step.verdict.mistakes[:1] if code != "unknown")
    return TaskMark("wrong", _share(steps), note, [describe(code).name for code in codes], details)


def _share(steps: list[Step]) -> float:
    return fmean(step.verdict.credit for step in steps)


def _kindest_reading(first: Question, sheet: Sheet) -> list[Step]:
    """After a slip, a student may go on from it, or from the right value if they only mistyped.

    Both are followed, and the way that earns the most counts.
    """
    ways: list[tuple[Scene, list[Step]]] = [(first, [])]
    finished = []
    while ways:
        longer: list[tuple[Scene, list[Step]]] = []
        for scene, steps in ways:
            if not isinstance(scene, Question) or len(steps) >= MOST_STEPS:
                finished.append(steps)
            elif texts := [sheet.get(entry, "") for entry in entries_of(scene)]:
                answer = as_answer(scene, texts)
                step = Step(scene, texts, scene.judge(answer))
                forks = (
                    step.verdict.status != "right" and any(texts) and not isinstance(scene, YesOrNo)
                )
                onward = [answer, []] if forks else [answer]
                longer += [(scene.after(each), [*steps, step]) for each in onward]
            else:
                longer.append((scene.after([]), steps))
        longer.sort(key=lambda way: -sum(step.verdict.credit for step in way[1]))
        ways = longer[:MOST_WAYS]
    return max(finished, key=_share)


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
    note = " ".join(line if line.endswith((".", "?")) else f"{line}." for line in report.lines)
    return TaskMark(report.status, bool(report), note, [report.slip] * bool(report.slip))


def mark_written(text: str) -> TaskMark:
    if not text.strip():
        return TaskMark("blank", note=_("Not attempted."))
    return TaskMark(
        "written", note=_("Written; your instructor marks it."), details=[[text.strip()]]
    )
