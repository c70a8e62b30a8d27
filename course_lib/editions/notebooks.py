"""The notebooks that a student receives."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from course_lib.i18n.notebooks import translate

START_PAGE = "start.ipynb"
FOR_STUDENTS = (START_PAGE, "lectures/*.ipynb", "exercises/*.ipynb")


def edition(source: Path, pattern: str) -> Iterator[tuple[str, Any]]:
    """Each notebook's relative path and content in the present language, unpaired."""
    for path in sorted(source.glob(pattern)):
        name = path.relative_to(source).as_posix()
        notebook = json.loads(path.read_bytes())
        notebook["metadata"].pop("jupytext", None)
        translate(notebook, name.removesuffix(".ipynb").replace("exercises/", "solutions/"))
        yield name, notebook


def student_files(source: Path) -> Iterator[tuple[str, bytes]]:
    for pattern in FOR_STUDENTS:
        for name, notebook in edition(source, pattern):
            yield name, (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()
