"""`course homework grade`: from a class's files to marks, feedback and a class page."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from course_lib.algorithms.progress import tracked
from course_lib.data.checks import DataError, number_between, whole_number
from course_lib.data.files import write_whole
from course_lib.homework.assignment import Assignment, read_key
from course_lib.homework.gradebook import Gradebook
from course_lib.homework.inbox import opened
from course_lib.homework.marks_file import MarksFile, Row, as_mark
from course_lib.homework.pages import ClassPage, feedback_name, feedback_page, status_name
from course_lib.homework.records import Records
from course_lib.homework.roster import Roster
from course_lib.homework.sandbox import Limits, sandbox_works
from course_lib.i18n import _

MOST_WORKERS = 4  # each may take the whole memory limit


@dataclass
class Student:
    """One row of the marks: an ID with its files, or a file with no ID."""

    ref: str
    student_id: str
    files: list[str] = field(default_factory=list)
    digests: list[str] = field(default_factory=list)


def grade(
    key: Path,
    submissions: Path,
    folder: Path,
    limits: Limits,
    *,
    roster_path: Path | None = None,
    gradebook_path: Path | None = None,
    column: str | None = None,
    only_these: bool = False,
) -> list[str]:
    """Grade into `folder`, adding to what was graded there. Returns lines for the instructor."""
    number_between(limits.seconds, "--timeout", 0, 3600, ends=False)
    whole_number(limits.megabytes, "--memory", 256)
    if submissions.resolve() == folder.resolve():
        raise DataError(_("Write the results to a folder other than the submissions'."))
    assignment = read_key(key)
    roster = Roster(roster_path) if roster_path else None
    gradebook = Gradebook(gradebook_path, column) if gradebook_path else None
    records = Records(folder / ".records", assignment)
    marks_file = MarksFile(folder / "marks.csv", assignment, records)

    can_run = not limits.sandboxed or sandbox_works()
    own_files = [folder / name for name in ("feedback", "marks.csv", "class.html", "gradebook.csv")]
    skip = [key, *own_files, *filter(None, [roster_path, gradebook_path])]
    found = _grade_files(submissions, skip, records, limits if can_run else None)
    origins = {} if only_these else records.state["origins"]
    records.state["origins"] = origins | {str(submissions.resolve()): found}

    students = _students(records, roster)
    marks_file.read()
    rows = marks_file.write(
        [_row(student, assignment, records, roster) for student in students.values()]
    )
    _write_pages(folder, assignment, rows, students, records)

    counts = Counter(row["status"] for row in rows)
    lines = [", ".join(f"{status_name(status)}: {count}" for status, count in counts.items())]
    lines.append(
        _("Open {marks} and {page}.").format(marks=folder / "marks.csv", page=folder / "class.html")
    )
    if counts["pending"]:
        lines.append(
            _(
                "Code tasks are pending, because no sandbox works here. Install bubblewrap (on "
                "Windows, inside WSL) and run this again; or, to run students' code with your "
                "own rights and files, add --no-sandbox."
            )
        )
    if gradebook:
        lines += _fill(gradebook, folder / "gradebook.csv", assignment, rows, students)
    return lines


def _grade_files(
    submissions: Path, skip: list[Path], records: Records, limits: Limits | None
) -> list[list[str]]:
    """Each file's name and the digest of its record."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_WORKERS))
    with opened(submissions, skip) as files:
        try:
            records.save_state()
            jobs = [(file.name, pool.submit(records.add, file, limits)) for file in files]
            return [[name, job.result()] for name, job in tracked(jobs, _("Grading"))]
        finally:
            pool.shutdown(cancel_futures=True)


def _students(records: Records, roster: Roster | None) -> dict[str, Student]:
    students: dict[str, Student] = {}

    def student(student_id: str, file: str = "") -> Student:
        identity = f"id {student_id}" if student_id else f"file {file}"
        ref = "r" + hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:10]
        return students.setdefault(ref, Student(ref, student_id))

    earlier: set[str] = set()
    for files in records.state["origins"].values():
        for name, digest in files:
            if digest not in earlier:  # a later download repeats the files of an earlier one
                owner = student(records[digest].student_id, name)
                owner.files.append(name)
                owner.digests.append(digest)
        earlier |= {digest for _name, digest in files}
    for student_id in roster.ids if roster else []:
        student(student_id)
    return dict(sorted(students.items(), key=lambda item: (item[1].student_id, item[1].files)))


def _row(student: Student, assignment: Assignment, records: Records, roster: Roster | None) -> Row:
    row = {
        "student_id": student.student_id,
        "max": as_mark(assignment.most),
        "files": " | ".join(student.files),
        "ref": student.ref,
    }
    if not student.files:
        return row | {"status": "missing", "reason": _("On the roster, but no file has this ID.")}
    record = records[student.digests[0]]
    reason = record.objection
    if student.student_id and len(student.files) > 1:
        reason = _("More than one file has this ID.")
    elif roster and not reason:
        reason = roster.objection(student.student_id, student.files[0])
    if reason:
        return row | {"status": "needs_review", "reason": reason}
    for task in assignment.tasks:
        mark = record.marks[task.name]
        if mark.status not in ("pending", "written"):
            row[task.name] = as_mark(task.points * mark.share)
    pending = any(mark.status == "pending" for mark in record.marks.values())
    return row | {"status": "pending" if pending else "graded"}


def _write_pages(
    folder: Path,
    assignment: Assignment,
    rows: list[Row],
    students: dict[str, Student],
    records: Records,
) -> None:
    overview = ClassPage(assignment)
    for row in rows:
        marked = row["status"] in ("graded", "pending")
        record = records[students[row["ref"]].digests[0]] if marked else None
        overview.add(row, record)
        if row["student_id"] and row["status"] != "missing":
            page = feedback_page(assignment, row, record)
            write_whole(folder / "feedback" / feedback_name(row), page.encode(errors="replace"))
    write_whole(folder / "class.html", overview.html().encode(errors="replace"))


def _fill(
    gradebook: Gradebook,
    path: Path,
    assignment: Assignment,
    rows: list[Row],
    students: dict[str, Student],
) -> list[str]:
    most = sum(task.points for task in assignment.tasks)
    done = [(row, float(row["final"])) for row in rows if row["final"]]
    marks = [
        (row["student_id"], getattr(students.get(row["ref"]), "files", []), final / most, final)
        for row, final in done
    ]
    content, unplaced = gradebook.filled(marks)
    write_whole(path, content)
    report = _("{path}: filled “{column}” for {count} of {all}; only a final mark is entered.")
    lines = [
        report.format(
            path=path, column=gradebook.heading, count=len(done) - len(unplaced), all=len(rows)
        )
    ]
    if unplaced:
        lines.append(
            _("The gradebook has no single row for: {ids}.").format(ids=", ".join(unplaced))
        )
    return lines
