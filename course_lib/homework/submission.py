"""What a handed-in notebook says, read without running any of it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass

from course_lib.data.checks import DataError
from course_lib.homework.assignment import clean_id
from course_lib.i18n import _, languages

LARGEST_BYTES = 20_000_000
MOST_CELLS = 500
LARGEST_CODE = 2_000_000
TEXT = r"""[rRuU]?(?:"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
BLANK_LINE = re.compile(r"\[.*\]|\w+:|")  # of a sheet that nobody has written in
LANGUAGE = re.compile(r"""set_language\(["'](\w+)["']\)""")
SETUP = re.compile(r"""open_homework\(\s*\w+\s*,\s*["'](\w+)["']\s*,\s*["']([^"']*)""")


@dataclass(frozen=True)
class Submission:
    cells: list[str]  # the code cells, top to bottom

    @classmethod
    def read(cls, content: bytes) -> Submission:
        """Only the cells' kinds and sources count: no metadata, no outputs."""
        if len(content) > LARGEST_BYTES:
            raise DataError(_("The file is larger than 20 MB."))
        try:
            cells = json.loads(content)["cells"]
            codes = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        except (ValueError, LookupError, TypeError, RecursionError):
            raise DataError(_("The file is damaged, or is not a notebook.")) from None
        if len(codes) > MOST_CELLS or sum(map(len, codes)) > LARGEST_CODE:
            raise DataError(_("The notebook has more than 500 code cells or 2 MB of code."))
        return cls([code.replace("\r\n", "\n").encode(errors="replace").decode() for code in codes])

    def _assigned(self, name: str, pattern: str = TEXT) -> list[str]:
        """Every text that is not blank and is assigned to a name."""
        assignment = re.compile(rf"^[ \t]*{re.escape(name)}[ \t]*=[ \t]*({pattern})", re.M)
        texts = (_unquoted(found) for cell in self.cells for found in assignment.findall(cell))
        return [text for text in texts if text.strip()]

    def text(self, name: str) -> str:
        """The last sheet or written answer of this name that holds anything."""
        filled = (
            text
            for text in reversed(self._assigned(name))
            if not all(BLANK_LINE.fullmatch(line.strip()) for line in text.splitlines())
        )
        return next(filled, "")

    def student_id(self) -> str:
        ids = sorted(set(map(clean_id, self._assigned("STUDENT_ID", TEXT + r"|\d+"))))
        if not ids:
            raise DataError(_("The notebook has no student ID."))
        if len(ids) > 1 or len(ids[0]) > 100:
            message = _("The notebook must have one student ID, but has: {ids}.")
            raise DataError(message.format(ids=", ".join(ids)[:100]))
        return ids[0]

    def language(self) -> str:
        """That which its cells set last, if the course has it."""
        named = ["en", *(found for cell in self.cells for found in LANGUAGE.findall(cell))]
        return [each for each in named if each in languages()][-1]

    def setups(self) -> list[tuple[str, str]]:
        """The stamp and the packed assignment of each set-up cell."""
        return [found for cell in self.cells for found in SETUP.findall(cell)]


def _unquoted(literal: str) -> str:
    """A quoted text's content. Only quotes and backslashes are unescaped, as in an ID."""
    prefix, quote = re.match(r"""([rRuU]?)("{3}|'{3}|["']?)""", literal).groups()  # type: ignore[union-attr]
    content = literal[len(prefix + quote) : len(literal) - len(quote)]
    return re.sub(r"""\\(["'\\])""", r"\1", content) if len(quote) == 1 else content
