"""The notebooks that a student receives."""

import json
from collections.abc import Iterator
from pathlib import Path

START_PAGE = "start.ipynb"
FOR_STUDENTS = (START_PAGE, "lectures/*.ipynb", "exercises/*.ipynb")


def student_files(source: Path) -> Iterator[tuple[str, bytes]]:
    """Each notebook's relative path and content, unpaired: a student edits one file."""
    for pattern in FOR_STUDENTS:
        for path in sorted(source.glob(pattern)):
            notebook = json.loads(path.read_bytes())
            notebook["metadata"].pop("jupytext", None)
            text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
            yield path.relative_to(source).as_posix(), text.encode("utf-8")
