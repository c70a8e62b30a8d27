"""What an instructor calls in an assignment's source notebook."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from keyword import iskeyword
from random import Random
from typing import Any

from course_lib.data.checks import DataError, number_between
from course_lib.homework.assignment import (
    FIRST_COLUMNS,
    LAST_COLUMNS,
    CodeTask,
    HandTask,
    Task,
    WrittenTask,
    packed_argument,
    unpacked,
)
from course_lib.homework.student import Statement
from course_lib.i18n import _
from course_lib.problems.generate import generate
from course_lib.problems.problem import as_data
from course_lib.problems.tasks import Trials, shown
from course_lib.problems.telling import statement
from course_lib.views.blocks import Text

RESERVED = ("hw", "cl", "STUDENT_ID", *FIRST_COLUMNS, *LAST_COLUMNS)  # no names for a task


def new_homework(title: str) -> Draft:
    """Begin an assignment. The source notebook must call the result `hw`."""
    return Draft(title)


class Draft:
    """Each call adds a task and previews it. `course homework new` reads the tasks back."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.tasks: dict[str, Task] = {}
        self._recipes: dict[str, Callable[[int], dict[str, Any]]] = {}

    def hand(
        self, name: str, kind: str, *, points: float, level: int = 2, ties: bool = False
    ) -> Statement:
        """A hand calculation of any kind in `practice`, with each student's own numbers."""
        example = generate(kind, 0, level, ties=ties)
        self._add(HandTask(name, points, []))
        self._recipes[name] = lambda seed: as_data(generate(kind, seed, level, ties=ties))
        return Statement(statement(example)[1:])

    def code(
        self,
        solution: Callable[..., Any],
        *,
        points: float,
        cases: Sequence[tuple[Any, ...]],
        hidden: Sequence[tuple[Any, ...]] = (),
        slips: Mapping[str, Callable[..., Any]] | None = None,
    ) -> Statement:
        """A function to write. Each case is a tuple of arguments; list them from small to large.

        The self-check tries `cases`; grading adds `hidden`. `slips` maps an explanation to a
        function that makes that mistake.
        """
        if not cases or not all(isinstance(case, tuple) for case in [*cases, *hidden]):
            raise DataError(
                _("cases must be a list of tuples of arguments, such as [(1, 2), (3, 4)].")
            )
        stored = [list(map(packed_argument, case)) for case in [*cases, *hidden]]
        trials = Trials.of(solution, [list(map(unpacked, case)) for case in stored], slips or {})
        name, results = solution.__name__, {text: list(r) for text, r in trials.slips.items()}
        if not trials.run(solution) or any(
            word in repr(trials.expected) for word in ("'<", "None")
        ):
            raise DataError(
                _("{name} must return numbers, text or lists of them, the same each time.").format(
                    name=name
                )
            )
        self._add(CodeTask(name, points, stored, list(trials.expected), results, len(cases)))
        pairs = zip(trials.cases, trials.expected, strict=True)
        return Statement([Text(f"{name}({shown(case)[1:-1]}) → {shown(r)}") for case, r in pairs])

    def written(self, name: str, *, points: float, model_answer: str = "") -> Statement:
        """A question that the instructor marks by reading."""
        self._add(WrittenTask(name, points, model_answer))
        return Statement([Text(model_answer)])

    def _add(self, task: Task) -> None:
        number_between(task.points, "points", 0, 1000, ends=False)
        if not task.name.isidentifier() or iskeyword(task.name) or task.name in RESERVED:
            message = _("“{name}” cannot name a task: choose a Python name other than {reserved}.")
            raise DataError(message.format(name=task.name, reserved=", ".join(RESERVED)))
        self.tasks[task.name] = task

    def filled(self, variants: int, random: Random) -> list[Task]:
        """The tasks, each hand task with a freshly drawn pool of different problems."""
        tasks = list(self.tasks.values())
        for at, task in enumerate(tasks):
            if isinstance(task, HandTask):
                pool: dict[str, dict[str, Any]] = {}
                while len(pool) < variants:
                    problem = self._recipes[task.name](int(random.random() * 2**53))
                    pool[json.dumps(problem)] = problem
                tasks[at] = HandTask(task.name, task.points, list(pool.values()))
        return tasks
