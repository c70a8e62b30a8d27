"""From a source notebook to a handout and its key."""

from __future__ import annotations

import contextlib
import io
import json
import re
import secrets
from pathlib import Path
from random import Random
from typing import Any

from course_lib.data.checks import DataError, number_between, whole_number
from course_lib.data.files import course_notebooks, refuse_to_overwrite, write_whole
from course_lib.homework.assignment import Assignment, CodeTask
from course_lib.homework.authoring import Draft
from course_lib.homework.handout import notebook
from course_lib.homework.notebook_file import write_notebook
from course_lib.i18n import _, language
from course_lib.i18n.notebooks import translate
from course_lib.problems.source_form import blanked, read_source

TEMPLATES = ("upgma", "kmeans", "annealing")
MOST_VARIANTS = 2000
STRAY_MARK = re.compile(r"#+\s*(BEGIN |END )?SOLUTION\s*$|#\s*BUG:", re.I | re.M)


def source_path(template: str) -> Path:
    if template in TEMPLATES:
        return course_notebooks() / "solutions" / f"homework_{template}.ipynb"
    if not Path(template).is_file():
        message = _("“{name}” is neither a file nor one of the templates: {templates}.")
        raise DataError(message.format(name=template, templates=", ".join(TEMPLATES)))
    return Path(template)


def draw(source: Path, term: str, variants: int, seed: int | None = None) -> Assignment:
    """Run an instructor's source notebook, and draw the problems for its tasks."""
    number_between(whole_number(variants, "--variants", 1), "--variants", 1, MOST_VARIANTS)
    space: dict[str, Any] = {}
    cells: list[dict[str, str]] = []
    for number, cell in enumerate(_source_cells(source), 1):
        text = "".join(cell["source"])
        if cell["cell_type"] == "code":
            before = space.get("hw")
            known = dict(before.tasks) if isinstance(before, Draft) else {}
            _run(text, space, f"{source.name}, " + _("cell {number}").format(number=number))
            draft = space.get("hw")
            if isinstance(draft, Draft) and draft is not before:
                cells.append({"type": "setup", "source": ""})
                if draft.tasks:
                    raise DataError(_("Give new_homework a cell of its own, before the tasks."))
                continue
            if added := [
                name for name, t in getattr(draft, "tasks", {}).items() if known.get(name) is not t
            ]:
                if known.keys() & set(added) or "SOLUTION" in text:
                    message = _("Give the task “{name}” a name and a cell of its own.")
                    raise DataError(message.format(name=added[0]))
                cells += [{"type": "task", "source": name} for name in added]
                continue
        kind = "answer" if "answer" in cell["metadata"].get("tags", ()) else cell["cell_type"]
        cells.append({"type": kind, "source": text})
    draft = space.get("hw")
    if not isinstance(draft, Draft) or not draft.tasks:
        raise DataError(_("{path} needs hw = cl.new_homework(…) and a task.").format(path=source))
    _check_blanks(draft, cells)
    random = Random(secrets.randbits(128) if seed is None else seed)
    stamp = f"{int(random.random() * 16**12):012x}"
    return Assignment(draft.title, term, stamp, draft.filled(variants, random), cells, language())


def _source_cells(source: Path) -> Any:
    if source not in map(source_path, TEMPLATES):
        return read_source(source).cells
    template = json.loads(source.read_bytes())  # spares the slow import of jupytext
    translate(template, f"solutions/{source.stem}")
    return template["cells"]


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
