"""The marks by which one source gives both an exercise and its solution.

# BEGIN SOLUTION … # END SOLUTION    lines that the student writes
name = value  # SOLUTION             a value that the student gives
right line  # BUG: wrong line        a planted bug
"""

import re
from pathlib import Path
from typing import Any

from course_lib.i18n import _

BLOCK = re.compile(r"^( *)# BEGIN SOLUTION\n(.*?)^ *# END SOLUTION$\n?", re.M | re.S)
VALUE = re.compile(r"^( *\w+ = )(.*)  # SOLUTION$", re.M)
BUG = re.compile(r"^( *)(.*)  # BUG: (.*)$", re.M)


def read_source(path: Path) -> Any:
    import jupytext

    return jupytext.read(path)


def blanked(code: str) -> str:
    """As the student gets it.

    >>> blanked("k = 3  # SOLUTION")
    'k = ...'
    """
    return BUG.sub(r"\1\3", VALUE.sub(r"\1...", BLOCK.sub(r"\1return ...\n", code))).rstrip()


def solved(code: str) -> str:
    return BUG.sub(r"\1\2  # " + _("mended"), VALUE.sub(r"\1\2", BLOCK.sub(r"\2", code))).rstrip()


def as_exercise(notebook: Any) -> Any:
    """Blank the solutions, and drop the cells tagged `answer`."""
    notebook.cells = [c for c in notebook.cells if "answer" not in c.metadata.get("tags", ())]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = blanked(cell.source)
    return notebook
