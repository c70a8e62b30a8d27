"""An assignment as data. The handout and the key each carry it, problems and all."""

from __future__ import annotations

import base64
import hashlib
import json
import unicodedata
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from course_lib.data.checks import DataError
from course_lib.i18n import _
from course_lib.problems.problem import Problem, from_data
from course_lib.problems.running import as_plain
from course_lib.problems.tasks import Trials

FORMAT = 2  # 1 has no language
# The columns of marks.csv on each side of the tasks' own.
FIRST_COLUMNS = ("student_id", "status", "total", "max")
LAST_COLUMNS = ("final", "reason", "files", "ref")


@dataclass(frozen=True)
class HandTask:
    """Answered in a text sheet, in a variable of this name."""

    name: str
    points: float
    pool: list[dict[str, Any]]


@dataclass(frozen=True)
class CodeTask:
    """Answered by a function of this name. The first `public` cases are in the handout."""

    name: str
    points: float
    cases: list[list[Any]]
    expected: list[Any]
    slips: dict[str, list[Any]]
    public: int

    @property
    def trials(self) -> Trials:
        cases = [list(map(unpacked, case)) for case in self.cases]
        return Trials(cases, self.expected, self.slips)


@dataclass(frozen=True)
class WrittenTask:
    name: str
    points: float
    model_answer: str


Task = HandTask | CodeTask | WrittenTask
TASK_TYPES: dict[str, type[Task]] = {"hand": HandTask, "code": CodeTask, "written": WrittenTask}


@dataclass(frozen=True)
class Assignment:
    """`stamp` is drawn afresh for each issue. `cells` is the solved notebook, in the key only."""

    title: str
    term: str
    stamp: str
    tasks: list[Task]
    cells: list[dict[str, str]] = field(default_factory=list)
    language: str = "en"

    def problem(self, task: HandTask, student_id: str) -> Problem:
        seed = f"{self.stamp}\n{task.name}\n{clean_id(student_id)}".encode(errors="replace")
        return from_data(task.pool[int(hashlib.sha256(seed).hexdigest(), 16) % len(task.pool)])

    @property
    def most(self) -> float:
        """The points of the automatic tasks."""
        return sum(task.points for task in self.tasks if not isinstance(task, WrittenTask))

    def for_students(self) -> Assignment:
        return replace(self, tasks=list(map(_public_part, self.tasks)), cells=[])

    def as_json(self) -> bytes:
        kinds = {kind: name for name, kind in TASK_TYPES.items()}
        tasks = [{"type": kinds[type(task)], **vars(task)} for task in self.tasks]
        data = {"format": FORMAT, **vars(self), "tasks": tasks}
        return json.dumps(data, separators=(",", ":")).encode()

    def packed(self) -> str:
        return base64.b64encode(zlib.compress(self.as_json(), 9)).decode("ascii")


def _public_part(task: Task) -> Task:
    if isinstance(task, CodeTask):
        slips = {text: results[: task.public] for text, results in task.slips.items()}
        cases, expected = task.cases[: task.public], task.expected[: task.public]
        return replace(task, cases=cases, expected=expected, slips=slips)
    return replace(task, model_answer="") if isinstance(task, WrittenTask) else task


def clean_id(student_id: object) -> str:
    return unicodedata.normalize("NFKC", str(student_id)).strip()


def packed_argument(argument: Any) -> list[Any]:
    """A function's argument as JSON that remembers whether it was an array or a tuple."""
    kinds = {np.ndarray: "array", tuple: "tuple"}
    return [kinds.get(type(argument), "plain"), as_plain(argument)]


def unpacked(argument: list[Any]) -> Any:
    kind, value = argument
    return np.array(value) if kind == "array" else tuple(value) if kind == "tuple" else value


def _from_json(content: bytes, damaged: str) -> Assignment:
    try:
        data = json.loads(content)
        if data.pop("format") <= FORMAT:
            tasks = [TASK_TYPES[task.pop("type")](**task) for task in data.pop("tasks")]
            return Assignment(tasks=tasks, **data)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise DataError(damaged) from None
    raise DataError(_("This homework was made by a newer release of the course: upgrade yours."))


def unpack(text: str) -> Assignment:
    damaged = _("The homework's set-up cell is damaged. Copy it again from the original file.")
    try:
        content = zlib.decompressobj().decompress(base64.b64decode(text), 50_000_000)
    except (ValueError, zlib.error):
        raise DataError(damaged) from None
    return _from_json(content, damaged)


def read_key(path: Path) -> Assignment:
    return _from_json(path.read_bytes(), _("{path} is not a homework key.").format(path=path))
