"""Try a submission's functions. A cell that hangs or crashes costs only what it defines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import closing

from course_lib.data.checks import DataError
from course_lib.homework.assignment import CodeTask
from course_lib.homework.marking import TaskMark, mark_code
from course_lib.homework.sandbox import Limits, Worker
from course_lib.i18n import _
from course_lib.problems.running import Outcome

MOST_STOPPED_CELLS = 5


class Session:
    """A worker in which every usable cell has run. After a stop, it starts again without it."""

    def __init__(self, cells: Sequence[str], limits: Limits) -> None:
        self._cells, self._limits = cells, limits
        self._stopped: set[int] = set()
        self._troubles: dict[int, str] = {}
        self._worker: Worker | None = None

    def _ready(self) -> Worker:
        while self._worker is None:
            if len(self._stopped) > MOST_STOPPED_CELLS:
                raise DataError(_("Too many of its cells hang or crash."))
            self._worker = Worker(self._limits)
            for at in sorted(set(range(len(self._cells))) - self._stopped):
                outcome = self._worker.ask({"cell": self._cells[at]})
                if "error" in outcome:
                    self._troubles[at] = f"{outcome['error']}: {outcome.get('message')}"
                if "stopped" in outcome:
                    self._troubles[at] = str(outcome["stopped"])
                    self._stopped.add(at)
                    self.close()
                    break
        return self._worker

    def outcomes(self, task: CodeTask) -> Iterator[Outcome]:
        for case in task.cases:
            outcome = self._ready().ask({"function": task.name, "arguments": case})
            if "stopped" in outcome:
                self.close()
            yield {"stopped": self._why_undefined(task.name)} if "undefined" in outcome else outcome

    def _why_undefined(self, name: str) -> str:
        for at, trouble in self._troubles.items():
            if re.search(rf"\bdef\s+{name}\b", self._cells[at]):
                return _("The cell that defines it failed. {trouble}").format(trouble=trouble)
        return _("The notebook defines no function {name}.").format(name=name)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None


def mark_functions(
    tasks: Sequence[CodeTask], cells: Sequence[str], limits: Limits
) -> dict[str, TaskMark]:
    with closing(Session(cells, limits)) as session:
        return {
            task.name: mark_code(task.trials.report(task.name, session.outcomes(task)))
            for task in tasks
        }
