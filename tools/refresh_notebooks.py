"""Bring each jupytext pair into step, run it, and store outputs that a fresh clone can show.

Usage: python tools/refresh_notebooks.py [NOTEBOOK ...]
Of the two files of a pair, the one saved last supplies the cells.
A solutions notebook also writes its exercise or homework notebook.
"""

import hashlib
import sys
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient

from course_lib.homework import handout, issuing
from course_lib.homework.notebook_file import write_notebook
from course_lib.problems.source_form import as_exercise
from course_lib.widgets.notebook import WIDGET_VIEW

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
SAMPLE = {"term": "sample", "variants": 12, "seed": 0}  # of the committed homework
METADATA = {
    "jupytext": {
        "formats": "ipynb,py:percent",
        "notebook_metadata_filter": "-jupytext.text_representation.jupytext_version",
    },
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
}


def refresh(path: Path) -> None:
    script, stored = path.with_suffix(".py"), path.with_suffix(".ipynb")
    pair = [file for file in (script, stored) if file.exists()]
    notebook = jupytext.read(max(pair, key=lambda file: file.stat().st_mtime))
    run(notebook, path.parent)
    nbformat.write(notebook, stored)
    jupytext.write(notebook, script, fmt="py:percent")
    if path.stem.startswith("homework_"):
        sample = NOTEBOOKS / "homework" / stored.name.removeprefix("homework_")
        write_notebook(handout.notebook(issuing.draw(script, **SAMPLE)), sample)
    elif path.parent.name == "solutions":
        run(as_exercise(notebook), path.parent)
        del notebook.metadata["jupytext"]  # generated, so it has no pair
        nbformat.write(notebook, NOTEBOOKS / "exercises" / stored.name)


def run(notebook: nbformat.NotebookNode, folder: Path) -> None:
    client = NotebookClient(
        notebook, timeout=120, record_timing=False, coalesce_streams=True, store_widget_state=False
    )
    client.execute(cwd=str(folder))
    notebook.metadata = nbformat.from_dict(METADATA)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata = {"tags": cell.metadata["tags"]} if cell.metadata.get("tags") else {}
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)  # with no kernel, it shows an error
        if "outputs" in cell:  # a progress line leaves an empty output
            cell.outputs = [output for output in cell.outputs if output.get("data", True)]


if __name__ == "__main__":
    everything = [NOTEBOOKS / "start.py", *sorted(NOTEBOOKS.glob("*/*.py"))]
    for path in list(map(Path, sys.argv[1:])) or everything:
        print(path.stem, flush=True)
        refresh(path)
