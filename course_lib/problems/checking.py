"""`check`, `hint` and `solution`, for the exercises by name."""

import json
from dataclasses import dataclass

from course_lib.data.checks import position_of
from course_lib.data.files import course_notebooks
from course_lib.i18n import _
from course_lib.i18n.notebooks import translate
from course_lib.problems.exercises import distances, partitions, searches, sequences, trees
from course_lib.problems.source_form import solved
from course_lib.problems.tasks import Report, Task
from course_lib.views.markup import escape
from course_lib.views.source import Source


def all_tasks() -> dict[str, Task]:
    topics = (distances, trees, sequences, partitions, searches)
    return {name: task for topic in topics for name, task in topic.tasks().items()}


def _task(name: str) -> Task:
    tasks = all_tasks()
    return list(tasks.values())[position_of(name, list(tasks))]


def check(name: str, work: object) -> Report:
    """Judge a function or a value. Wrong work gets a report, never a traceback."""
    return _task(name).judge(work)


@dataclass(frozen=True, repr=False)
class Hints:
    """Each one is folded away inside the one before."""

    texts: list[str]

    def __repr__(self) -> str:
        return "\n".join(self.texts)

    def _repr_html_(self) -> str:
        folds = (
            f"<details><summary>{escape(_('Hint {number}').format(number=number))}</summary>"
            f"<p>{escape(text)}</p>"
            for number, text in enumerate(self.texts, 1)
        )
        return "".join(folds) + "</details>" * len(self.texts)


def hint(name: str) -> Hints:
    return Hints(list(_task(name).hints))


def solution(name: str) -> Source:
    """Our answer: the cell of the solutions notebook that is tagged with this name."""
    _task(name)
    for path in sorted((course_notebooks() / "solutions").glob("[0-9]*.ipynb")):
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            if name in cell["metadata"].get("tags", ()):
                translate(notebook, f"solutions/{path.stem}")
                return Source(solved("".join(cell["source"]).rpartition("cl.check(")[0].rstrip()))
    raise LookupError(name)
