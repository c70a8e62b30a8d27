"""A notebook as plain JSON. Importing nbformat would take longer than setting the homework."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from course_lib.data.files import write_whole

Notebook = dict[str, Any]

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
LOCKED = {"jupyter": {"source_hidden": True}, "editable": False, "deletable": False}


def new_notebook(cells: Iterable[tuple[str, str]], **metadata: object) -> Notebook:
    """Each cell is its kind and its source. A "setup" cell is code that is hidden and locked."""
    return {
        "cells": [_cell(f"cell-{at}", *cell) for at, cell in enumerate(cells)],
        "metadata": {"kernelspec": KERNEL, **metadata},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _cell(name: str, kind: str, source: str) -> dict[str, Any]:
    cell = {"id": name, "source": source, "metadata": dict(LOCKED) if kind == "setup" else {}}
    if kind in ("code", "setup"):
        return cell | {"cell_type": "code", "execution_count": None, "outputs": []}
    return cell | {"cell_type": "markdown"}


def write_notebook(notebook: Notebook, path: Path) -> None:
    """Laid out as Jupyter saves it."""
    cells = [c | {"source": c["source"].splitlines(keepends=True)} for c in notebook["cells"]]
    text = json.dumps(notebook | {"cells": cells}, ensure_ascii=False, indent=1, sort_keys=True)
    write_whole(path, f"{text}\n".encode(errors="replace"))
