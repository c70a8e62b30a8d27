"""A student's feedback page and worked solution, and the instructor's class page."""

import re
from collections import Counter
from statistics import fmean

from course_lib.export.page import page
from course_lib.homework.assignment import Assignment, CodeTask, HandTask, Task, WrittenTask
from course_lib.homework.marking import TaskMark
from course_lib.homework.marks_file import Row
from course_lib.homework.records import Record
from course_lib.i18n import _
from course_lib.problems.source_form import solved
from course_lib.problems.telling import statement
from course_lib.problems.worksheet import worked_solution
from course_lib.views.blocks import Block, Readings, Table, Text
from course_lib.views.markup import as_html, escape


def feedback_name(row: Row) -> str:
    """A file name that is safe anywhere, whatever the ID."""
    return re.sub(r"[^\w-]", "_", row["student_id"])[:40] + f"-{row['ref']}.html"


def status_name(status: str) -> str:
    """In marks.csv a status stays English, for the programs that read it."""
    return {
        "graded": _("graded"),
        "pending": _("pending"),
        "needs_review": _("needs review"),
        "missing": _("missing"),
    }[status]


def _heading(assignment: Assignment, who: str) -> str:
    return f"<h1>{escape(assignment.title)}</h1>" + as_html([Text(f"{assignment.term} · {who}")])


def _prose_table(header: list[str], rows: list[list[str]]) -> str:
    return f'<div class="cl-prose">{as_html([Table(header, rows)])}</div>'


def _quoted(text: str) -> str:
    return f"<blockquote>{escape(text)}</blockquote>"


def feedback_page(assignment: Assignment, row: Row, record: Record | None) -> str:
    everything = sum(task.points for task in assignment.tasks)
    waiting = _("not marked yet")
    totals = [
        (
            _("automatic tasks"),
            f"{row['total']} / {assignment.most:g}" if row["total"] else waiting,
        ),
        (_("final mark"), f"{row['final']} / {everything:g}" if row["final"] else waiting),
    ]
    parts = [_heading(assignment, row["student_id"]), as_html([Readings(totals)])]
    if record is None:
        parts.append(
            as_html([Text(_("Your instructor will look at this submission."), "question")])
        )
    else:
        for task in assignment.tasks:
            mark = f"{row[task.name]} / {task.points:g}" if row.get(task.name) else waiting
            parts += [
                f"<h2>{escape(f'{task.name}: {mark}')}</h2>",
                _task_feedback(assignment, task, record.student_id, record.marks[task.name]),
            ]
    return page(assignment.title, ["".join(parts)])


def _task_feedback(assignment: Assignment, task: Task, student_id: str, mark: TaskMark) -> str:
    if mark.status == "written":
        return _quoted(mark.details[0][0])
    if not (isinstance(task, HandTask) and mark.details):
        return as_html([Text(mark.note, "yes" if mark.status == "right" else "no")])
    header = [_("step"), _("you wrote"), _("right, from your earlier values"), _("comment")]
    given = statement(assignment.problem(task, student_id))[1:]
    return as_html(given) + _prose_table(header, mark.details)


def solution_page(assignment: Assignment, student_id: str) -> str:
    parts = [_heading(assignment, student_id)]
    for task in assignment.tasks:
        parts.append(f"<h2>{escape(task.name)}</h2>")
        if isinstance(task, HandTask):
            problem = assignment.problem(task, student_id)
            parts += [as_html(statement(problem)), worked_solution(problem)]
        elif isinstance(task, CodeTask):
            cells = (cell["source"] for cell in assignment.cells if cell["type"] == "code")
            parts += [
                f"<pre>{escape(solved(code))}</pre>"
                for code in cells
                if f"def {task.name}(" in code
            ]
        else:
            parts.append(_quoted(task.model_answer))
    return page(assignment.title, ["".join(parts)])


class ClassPage:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        self._rows: list[Row] = []
        self._mistakes: Counter[tuple[str, str]] = Counter()
        self._answers: dict[str, list[str]] = {}

    def add(self, row: Row, record: Record | None) -> None:
        self._rows.append(row)
        for name, mark in record.marks.items() if record else []:
            self._mistakes.update((name, mistake) for mistake in sorted(set(mark.mistakes)))
            if mark.status == "written":
                answer = f"<h3>{escape(row['student_id'])}</h3>{_quoted(mark.details[0][0])}"
                self._answers.setdefault(name, []).append(answer)

    def html(self) -> str:
        assignment, rows = self._assignment, self._rows
        statuses = Counter(row["status"] for row in rows)
        means = []
        for task in assignment.tasks:
            marks = [float(row[task.name]) for row in rows if row.get(task.name)]
            means.append(
                [
                    task.name,
                    f"{fmean(marks):.1f}" if marks else "",
                    f"{task.points:g}",
                    str(len(marks)),
                ]
            )
        overview: list[Block] = [
            Readings([(status_name(status), str(count)) for status, count in statuses.items()]),
            Table([_("task"), _("mean mark"), _("out of"), _("marked")], means),
        ]
        parts = [_heading(assignment, _("the class")), as_html(overview)]
        review = [
            [r["student_id"], r.get("files", ""), r["reason"]] for r in rows if r.get("reason")
        ]
        common = [[str(count), *slip] for slip, count in self._mistakes.most_common(12)]
        for title, header, table in [
            (_("To look at"), [_("student"), _("files"), _("reason")], review),
            (_("The most common mistakes"), [_("students"), _("task"), _("mistake")], common),
        ]:
            parts += [f"<h2>{escape(title)}</h2>", _prose_table(header, table)] * bool(table)
        for task in (task for task in assignment.tasks if isinstance(task, WrittenTask)):
            title = _("Written answers: {name}").format(name=task.name)
            how = _("Enter marks out of {points:g} under “{name}” in marks.csv, and grade again.")
            notes = [
                Text(how.format(points=task.points, name=task.name), "question"),
                Text(task.model_answer, "note"),
            ]
            parts += [
                f"<h2>{escape(title)}</h2>",
                as_html(notes),
                *self._answers.get(task.name, []),
            ]
        return page(assignment.title, ["".join(parts)])
