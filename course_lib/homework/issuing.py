"""From a source notebook to a handout and its key, and from a key to a student's solution."""

from __future__ import annotations

import contextlib
import io
import re
import secrets
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import nbformat

from course_lib.data.checks import DataError, number_between, whole_number
from course_lib.data.files import course_notebooks, refuse_to_overwrite, write_whole
from course_lib.homework.assignment import FORMAT, Assignment, CodeTask, HandTask, Task, clean_id
from course_lib.homework.authoring import Draft
from course_lib.homework.marking import solved_sheet
from course_lib.homework.sheets import write_sheet
from course_lib.i18n import _, language
from course_lib.i18n.notebooks import translate, with_language
from course_lib.problems.problem import from_data
from course_lib.problems.source_form import blanked, read_source, solved
from course_lib.problems.telling import worked_steps
from course_lib.views.plain import as_text

TEMPLATES = ("upgma", "kmeans", "annealing")
MOST_VARIANTS = 2000
STRAY_MARK = re.compile(r"#+\s*(BEGIN |END )?SOLUTION\s*$|#\s*BUG:", re.I | re.M)


def source_path(template: str) -> Path:
    if template in TEMPLATES:
        return course_notebooks() / "solutions" / f"homework_{template}.py"
    if not Path(template).is_file():
        message = _("“{name}” is neither a file nor one of the templates: {templates}.")
        raise DataError(message.format(name=template, templates=", ".join(TEMPLATES)))
    return Path(template)


def draw(source: Path, term: str, variants: int, seed: int | None = None) -> Assignment:
    """Run an instructor's source notebook, and draw the problems for its tasks."""
    number_between(whole_number(variants, "--variants", 1), "--variants", 1, MOST_VARIANTS)
    space: dict[str, Any] = {}
    cells: list[dict[str, str]] = []
    written = read_source(source)
    if source in map(source_path, TEMPLATES):
        translate(written, f"solutions/{source.stem}")
    for number, cell in enumerate(written.cells, 1):
        if cell.cell_type == "code":
            before = space.get("hw")
            known = dict(before.tasks) if isinstance(before, Draft) else {}
            _run(cell.source, space, f"{source.name}, " + _("cell {number}").format(number=number))
            draft = space.get("hw")
            if isinstance(draft, Draft) and draft is not before:
                cells.append({"type": "setup", "source": ""})
                if draft.tasks:
                    raise DataError(_("Give new_homework a cell of its own, before the tasks."))
                continue
            if added := [
                name for name, t in getattr(draft, "tasks", {}).items() if known.get(name) is not t
            ]:
                if known.keys() & set(added) or "SOLUTION" in cell.source:
                    message = _("Give the task “{name}” a name and a cell of its own.")
                    raise DataError(message.format(name=added[0]))
                cells += [{"type": "task", "source": name} for name in added]
                continue
        kind = "answer" if "answer" in cell.metadata.get("tags", ()) else cell.cell_type
        cells.append({"type": kind, "source": cell.source})
    draft = space.get("hw")
    if not isinstance(draft, Draft) or not draft.tasks:
        raise DataError(_("{path} needs hw = cl.new_homework(…) and a task.").format(path=source))
    _check_blanks(draft, cells)
    random = Random(secrets.randbits(128) if seed is None else seed)
    stamp = f"{int(random.random() * 16**12):012x}"
    return Assignment(draft.title, term, stamp, draft.filled(variants, random), cells, language())


def _run(code: str, space: dict[str, Any], place: str) -> None:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(code, space)  # the instructor's own file
    except Exception as error:
        raise DataError(f"{place}: {type(error).__name__}: {error}") from error


def _check_blanks(draft: Draft, cells: list[dict[str, str]]) -> None:
    """A forgotten or mistyped mark would hand the solution out."""
    codes = [cell["source"] for cell in cells if cell["type"] == "code"]
    for name, task in draft.tasks.items():
        homes = [code for code in codes if f"def {name}(" in code]
        if isinstance(task, CodeTask) and not all(
            _is_blanked(code, name) for code in homes or [""]
        ):
            message = _("Put the body of {name} between # BEGIN SOLUTION and # END SOLUTION.")
            raise DataError(message.format(name=name))
    if stray := next((code for code in codes if STRAY_MARK.search(blanked(code))), None):
        message = _("A solution mark is mistyped or unpaired in the cell that begins: {line}")
        raise DataError(message.format(line=stray.splitlines()[0]))


def _is_blanked(code: str, name: str) -> bool:
    function = re.search(rf"^def {name}\(.*?(?=^[^\s#)]|\Z)", code, re.M | re.S)
    return bool(function and blanked(function[0]) != function[0].rstrip())


def notebook(assignment: Assignment, student_id: str | None = None) -> Any:
    """The blank handout or, given an ID, that student's solution."""
    v4: Any = nbformat.v4
    result = v4.new_notebook()
    for number, (kind, source) in enumerate(_cells(assignment, student_id)):
        cell = (v4.new_code_cell if kind in ("code", "setup") else v4.new_markdown_cell)(source)
        cell.id = f"cell-{number}"
        if kind == "setup":
            cell.metadata.update(jupyter={"source_hidden": True}, editable=False, deletable=False)
        result.cells.append(cell)
    result.metadata.kernelspec = {
        "display_name": "Python 3",
        "language": "python",
        "name": "python3",
    }
    result.metadata.course_homework = {
        "format": FORMAT,
        "term": assignment.term,
        "language": assignment.language,
    }
    return result


def _cells(assignment: Assignment, student_id: str | None) -> Iterator[tuple[str, str]]:
    typed = clean_id(student_id or "").replace("\\", "\\\\").replace('"', '\\"')
    yield "code", f'STUDENT_ID = "{typed}"  # ' + _("type your student ID between the quotes")
    tasks = {task.name: task for task in assignment.tasks}
    for cell in assignment.cells:
        kind, source = cell["type"], cell["source"]
        if kind == "setup":
            note = _("Set-up for {term}. Run this cell and leave it as it is.")
            note = note.format(term=" ".join(assignment.term.split()))
            packed = assignment.for_students().packed()
            call = f'hw = cl.open_homework(STUDENT_ID, "{assignment.stamp}", "{packed}")'
            yield "setup", with_language(f"# {note}\nimport course_lib as cl\n\n{call}")
        elif kind == "task":
            yield from _task_cells(assignment, tasks[source], student_id)
        elif kind == "code":
            yield kind, blanked(source) if student_id is None else solved(source)
        elif kind != "answer":
            yield kind, source


def _task_cells(
    assignment: Assignment, task: Task, student_id: str | None
) -> Iterator[tuple[str, str]]:
    name = task.name
    if isinstance(task, HandTask):
        yield "code", f'hw.show("{name}")'
        problem = assignment.problem(task, student_id) if student_id else from_data(task.pool[0])
        sheet = write_sheet(problem, solved_sheet(problem) if student_id else {})
        yield "code", f'{name} = """\n{sheet}\n"""'
        if student_id:
            steps = (f"{prompt}\n{as_text(working)}" for prompt, working in worked_steps(problem))
            yield "markdown", "```text\n" + "\n\n".join(steps) + "\n```"
    elif not isinstance(task, CodeTask):
        model = (task.model_answer or "—").replace('"""', '"') if student_id else ""
        yield "code", f'{name} = r"""\n{model}\n"""'
    yield "code", f'hw.check("{name}", {name})'


def issue(template: str, term: str, path: Path, variants: int) -> Path:
    """Write a handout, and its key beside it. Returns the key's path."""
    if path.suffix != ".ipynb":
        raise DataError(_("The handout's name must end in .ipynb."))
    key_path = path.with_suffix(".key")
    refuse_to_overwrite(path, key_path)
    assignment = draw(source_path(template), term, variants)
    write_whole(key_path, assignment.as_json(), private=True)
    write_notebook(notebook(assignment), path)
    return key_path


def write_notebook(content: Any, path: Path) -> None:
    write_whole(path, (nbformat.writes(content) + "\n").encode())  # type: ignore[no-untyped-call]
