"""A notebook in another language. Its code exists once: only the words in it change.

Each Markdown cell is a message. So is each comment, and each string that reads as words:
one with a space or a capital first letter. A lone "average" or "k-means++" is an argument.
"""

import re
from collections.abc import Callable
from typing import Any

from course_lib.i18n import language, translations

TOKEN = re.compile(
    r'# (?P<comment>[^\n]*)|(?P<open>[rf]?(?P<quote>"""|"))(?P<text>.*?)(?P=quote)', re.S
)
MARKS = ("SOLUTION", "BEGIN SOLUTION", "END SOLUTION", "BUG:", "NBVAL_")
IMPORT = "import course_lib as cl"


def reworded(kind: str, source: str, reword: Callable[[str], str]) -> str:
    """A cell's source, with each of its messages passed through `reword`."""

    def token(found: re.Match[str]) -> str:
        if (comment := found["comment"]) is not None:
            return found[0] if comment.startswith(MARKS) else f"# {reword(comment)}"
        if found["open"].startswith("r") or not _reads_as_words(found["text"]):
            return found[0]
        return found["open"] + reword(found["text"]) + found["quote"]

    return TOKEN.sub(token, source) if kind == "code" else reword(source)


def _reads_as_words(text: str) -> bool:
    prose = re.sub(r"\{.*?\}", "", text)
    return sum(map(str.islower, prose)) > 1 and (" " in prose or prose[0].isupper())


def with_language(code: str) -> str:
    """The cell that imports the course also tells it which language to speak."""
    call = f'\n\ncl.set_language("{language()}")' * (language() != "en")
    return code.replace(IMPORT, IMPORT + call, 1)


def translate(notebook: Any, catalogue: str) -> None:
    """Put a notebook into the present language, in place. Its English outputs are dropped."""
    if language() == "en":
        return
    reword = translations(language(), catalogue).gettext
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        cell["source"] = source and reworded(cell["cell_type"], source, reword)
        if cell["cell_type"] == "code":
            cell.update(source=with_language(cell["source"]), outputs=[], execution_count=None)
