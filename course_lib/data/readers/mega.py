"""MEGA distance files: commands, then names, then one triangle."""

import re

import numpy as np

from course_lib.data.checks import DataError, at_most
from course_lib.data.distances import MOST_OBJECTS, Distances
from course_lib.data.readers.decimal_mark import decimal_mark
from course_lib.data.readers.numbers import not_a_number, numbers
from course_lib.data.readers.square import completed
from course_lib.i18n import _

_START = re.compile(r"\s*#mega\b", re.IGNORECASE)
_COMMAND = re.compile(r"![^;]*;?|^[ \t]*title\b.*", re.IGNORECASE | re.MULTILINE)
_NAME = re.compile(r"#([^\s{]*)(\{[^}\n]*\})?")


def is_mega(text: str) -> bool:
    return bool(_START.match(text))


def read_mega(text: str, decimal: str | None, notes: list[str]) -> Distances:
    text = _without_comments(_START.sub("", text, count=1))
    formats = (found for found in _COMMAND.findall(text) if found.lower().startswith("!format"))
    settings = dict(re.findall(r"(\w+)\s*=\s*(\w+)", " ".join(formats).lower()))
    form = settings.get("dataformat", "lowerleft")
    if settings.get("datatype", "distance") != "distance" or form not in (
        "lowerleft",
        "upperright",
    ):
        message = _("Export this from MEGA as a lower-left or upper-right matrix of distances.")
        raise DataError(message)
    text = _COMMAND.sub("", text)
    names = [name.replace("_", " ").strip() for name, _group in _NAME.findall(text)]
    count = len(names)
    at_most(count, MOST_OBJECTS, _("A distance table"))
    if (stated := settings.get("ntaxa", settings.get("nseqs", str(count)))) != str(count):
        message = _("The file promises {count} objects, but names {found}.")
        raise DataError(message.format(count=stated, found=count))
    cells = _NAME.sub("", text).split()
    needed = count * (count - 1) // 2
    if len(cells) != needed:
        message = _("{count} objects need {needed} distances, but the file has {found}.")
        raise DataError(message.format(count=count, needed=needed, found=len(cells)))
    mark = decimal_mark([(1, cells[:1000])], decimal, ".")
    values = numbers(cells, mark)
    rows, columns = np.tril_indices(count, -1) if form == "lowerleft" else np.triu_indices(count, 1)
    if np.isinf(values).any():
        at = int(np.isinf(values).argmax())
        raise DataError(not_a_number(f"{names[rows[at]]}–{names[columns[at]]}", cells[at], mark))
    square = np.full((count, count), np.nan)
    square[rows, columns] = values
    return completed(square, names, [*notes, _("A MEGA file.")])


def _without_comments(text: str) -> str:
    """Comments stand in square brackets, and may nest."""
    kept, depth = [], 0
    for piece in re.split(r"([][])", text):
        if piece in ("[", "]"):
            depth = max(depth + (1 if piece == "[" else -1), 0)
        elif not depth:
            kept.append(piece)
    return " ".join(kept)
