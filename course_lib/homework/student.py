"""The homework inside a student's notebook."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from course_lib.data.checks import DataError, position_of
from course_lib.homework.assignment import Assignment, CodeTask, HandTask, Task, clean_id, unpack
from course_lib.homework.marking import TaskMark, mark_code, mark_hand, mark_written
from course_lib.homework.sheets import how_to_write
from course_lib.i18n import _
from course_lib.problems.tasks import Report
from course_lib.problems.telling import statement
from course_lib.views.blocks import Block, Text
from course_lib.views.markup import as_html
from course_lib.views.plain import as_text

LOG_VARIABLE = "COURSE_CHECK_LOG"  # names the file through which `homework check` hears each check


class NotYet(AssertionError):
    """A check that fails must raise, or nbval would pass it."""

    def _render_traceback_(self) -> list[str]:
        return [f"✗ {self}"]


class Statement:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks

    def __repr__(self) -> str:
        return as_text(self._blocks)

    def _repr_html_(self) -> str:
        return as_html(self._blocks)


def open_homework(student_id: object, stamp: str, packed: str) -> Homework:
    """What a handout's set-up cell calls. The stamp tells the grader which homework this is."""
    if not clean_id(student_id):
        raise DataError(_("Type your student ID between the quotes in the first cell, and run it."))
    return Homework(unpack(packed), clean_id(student_id))


class Homework:
    def __init__(self, assignment: Assignment, student_id: str) -> None:
        self._assignment, self._student_id = assignment, student_id

    def _task(self, name: str) -> Task:
        tasks = self._assignment.tasks
        return tasks[position_of(name, [task.name for task in tasks])]

    def show(self, name: str) -> Statement:
        """This student's own numbers for a hand task."""
        task = self._task(name)
        if not isinstance(task, HandTask):
            raise DataError(_("Only a hand task has numbers to show."))
        problem = self._assignment.problem(task, self._student_id)
        heading = Text(_("The numbers for student {id}:").format(id=self._student_id))
        form: list[Block] = [Text(_("How to write the sheet:")), how_to_write(problem)]
        return Statement([heading, *statement(problem)[1:], *form])

    def check(self, name: str, work: Any) -> Report:
        """Raise, in one line, unless the work is right. The answer is not given away."""
        mark = self._mark(self._task(name), work)
        passed = mark.status in ("right", "written")
        if log := os.environ.get(LOG_VARIABLE):
            with Path(log).open("a", encoding="utf-8") as file:
                print(json.dumps([name, passed, mark.note]), file=file)
        if not passed:
            raise NotYet(f"{name}: {mark.note}")
        return Report("right", [mark.note])

    def _mark(self, task: Task, work: Any) -> TaskMark:
        if isinstance(task, CodeTask):
            return mark_code(task.trials.run(work, reveal=False))
        return mark_text(
            self._assignment, task, self._student_id, work if isinstance(work, str) else ""
        )


def mark_text(assignment: Assignment, task: Task, student_id: str, text: str) -> TaskMark:
    """A hand task or a written one."""
    if isinstance(task, HandTask):
        return mark_hand(assignment.problem(task, student_id), text)
    return mark_written(text)
