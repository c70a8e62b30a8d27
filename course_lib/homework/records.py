"""What the grader found in each file, kept so that no file is graded twice."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from course_lib.data.checks import DataError
from course_lib.data.files import write_whole
from course_lib.homework.assignment import Assignment, CodeTask
from course_lib.homework.code_runs import mark_functions
from course_lib.homework.inbox import HandIn
from course_lib.homework.marking import TaskMark
from course_lib.homework.sandbox import Limits
from course_lib.homework.student import mark_text
from course_lib.homework.submission import Submission
from course_lib.i18n import _, language

FORMAT = 2  # 1 has no language


@dataclass(frozen=True)
class Record:
    """`objection` says why the file needs review. `limits` are those that its code ran under."""

    digest: str
    student_id: str = ""
    objection: str = ""
    marks: dict[str, TaskMark] = field(default_factory=dict)
    limits: str = ""
    language: str = "en"  # of the comments


class Records:
    """A folder with a record for each file's content, and a list of which file was which."""

    def __init__(self, folder: Path, assignment: Assignment) -> None:
        self._folder, self._assignment = folder, assignment
        self.state: dict[str, Any] = {"format": FORMAT, "stamp": assignment.stamp, "origins": {}}
        if (path := folder / "state.json").exists():
            try:
                self.state = json.loads(path.read_bytes())
                newer, stamp = self.state["format"] > FORMAT, self.state["stamp"]
            except (ValueError, LookupError, TypeError):
                message = _("{path} is damaged. Grade into a new folder.")
                raise DataError(message.format(path=path)) from None
            if newer or stamp != assignment.stamp:
                message = _("{folder} is for another homework or a newer release. Choose another.")
                raise DataError(message.format(folder=folder.parent))

    def save_state(self) -> None:
        self.state["format"] = FORMAT
        write_whole(self._folder / "state.json", json.dumps(self.state).encode())

    def __getitem__(self, digest: str) -> Record:
        stored = json.loads((self._folder / f"{digest}.json").read_bytes())
        marks = {name: TaskMark(**mark) for name, mark in stored.pop("marks").items()}
        return Record(marks=marks, **stored)

    def add(self, file: HandIn, limits: Limits | None) -> str:
        """Grade a file unless that has been done. With no `limits`, code is not run."""
        try:
            content, unreadable = file.read(), ""
        except OSError as error:
            content, unreadable = file.name.encode(), str(error)
        digest = hashlib.sha256(content).hexdigest()[:24]
        path = self._folder / f"{digest}.json"
        wanted = f"{limits.seconds:g} s, {limits.megabytes} MB" if limits else ""
        old = self[digest] if path.exists() else None
        if old is None or _is_outdated(old, wanted):
            if unreadable:
                record = Record(
                    digest, objection=_("The file cannot be read: {error}").format(error=unreadable)
                )
            else:
                record = _graded(Record(digest), self._assignment, content, limits)
            record = replace(record, limits=wanted, language=language())
            write_whole(path, json.dumps(asdict(record)).encode())
        return digest


def _is_outdated(record: Record, limits: str) -> bool:
    """Marks for code are never given up where it cannot be run again, with no `limits`."""
    if record.limits and not limits:
        return False
    return (record.limits, record.language) != (limits, language())


def _graded(
    record: Record, assignment: Assignment, content: bytes, limits: Limits | None
) -> Record:
    try:
        submission = Submission.read(content)
        record = replace(record, student_id=submission.student_id())
        stamps = {stamp for stamp, _packed in submission.setups()}
        if stamps and assignment.stamp not in stamps:
            raise DataError(_("This is another homework, or another term's copy of this one."))
        coded = [task for task in assignment.tasks if isinstance(task, CodeTask)]
        marks = {task.name: TaskMark("pending", note=_("Not run yet.")) for task in coded}
        if limits and coded:
            marks = mark_functions(coded, submission.cells, limits)
        for task in assignment.tasks:
            if not isinstance(task, CodeTask):
                text = submission.text(task.name)
                marks[task.name] = mark_text(assignment, task, record.student_id, text)
        if not stamps and all(mark.share == 0 for mark in marks.values()):
            raise DataError(_("It has no set-up cell and earns nothing. Is it the right file?"))
    except DataError as error:
        return replace(record, objection=str(error))
    return replace(record, marks=marks)
