"""A student's way through problems, kept in a file so that it outlives the kernel."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from course_lib.data.checks import DataError
from course_lib.data.files import write_whole
from course_lib.i18n import _
from course_lib.problems.mistakes import describe
from course_lib.problems.problem import Problem, as_data, from_data
from course_lib.problems.question import Answer, Question, Scene, Verdict
from course_lib.problems.telling import first_question
from course_lib.views.blocks import Block, Readings, Table

FORMAT = 1


@dataclass
class Attempt:
    """`answers` are the right ones so far, and `mistakes` has the codes of each wrong one."""

    problem: Problem
    answers: list[list[str]] = field(default_factory=list)
    mistakes: list[list[str]] = field(default_factory=list)
    hints: int = 0

    def __post_init__(self) -> None:
        self.scenes: list[Scene] = [first_question(self.problem)]
        stored, self.answers = self.answers, []
        for answer in stored:
            if self.submit(answer).status != "right":
                raise ValueError(answer)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def solved(self) -> bool:
        return not isinstance(self.scene, Question)

    def submit(self, answer: Answer) -> Verdict:
        if not isinstance(self.scene, Question):
            return Verdict("unread", _("This problem is solved already."))
        verdict = self.scene.judge(answer)
        if verdict.status == "right":
            self.scenes.append(self.scene.after(answer))
            self.answers.append(list(answer))
        elif verdict.status == "wrong":
            self.mistakes.append(list(verdict.mistakes))
        return verdict

    def undo(self) -> None:
        if self.answers:
            del self.answers[-1], self.scenes[-1]

    def summary(self) -> list[Block]:
        counts = [
            (_("steps"), len(self.answers)),
            (_("mistakes"), len(self.mistakes)),
            (_("hints"), self.hints),
        ]
        blocks: list[Block] = [Readings([(name, str(count)) for name, count in counts])]
        if kinds := Counter(codes[0] for codes in self.mistakes):
            rows = [[str(count), describe(code).name] for code, count in kinds.most_common()]
            blocks.append(Table([_("times"), _("mistake")], rows))
        return blocks


def save(attempts: list[Attempt], path: Path) -> None:
    stored = [
        {
            "problem": as_data(a.problem),
            "answers": a.answers,
            "mistakes": a.mistakes,
            "hints": a.hints,
        }
        for a in attempts
    ]
    write_whole(path, json.dumps({"format": FORMAT, "attempts": stored}).encode())


def load(path: Path) -> list[Attempt]:
    """The attempts in a file, if it exists. Raises `DataError` if it cannot be used."""
    if not path.exists():
        return []
    try:
        stored: dict[str, Any] = json.loads(path.read_bytes())
        if stored["format"] <= FORMAT:
            return [Attempt(**a | {"problem": from_data(a["problem"])}) for a in stored["attempts"]]
        message = _(
            "{path} is from a newer release of the course, so this work is not being saved."
        )
    except (OSError, ValueError, LookupError, TypeError):
        message = _("{path} cannot be read, so this work is not being saved. Move that file away.")
    raise DataError(message.format(path=path))
