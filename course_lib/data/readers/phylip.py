"""PHYLIP distance files: strict or relaxed names, square or triangular, wrapped or not."""

import re

import numpy as np

from course_lib.data.checks import DataError, at_most
from course_lib.data.distances import MOST_OBJECTS, Distances
from course_lib.data.readers.decimal_mark import decimal_mark
from course_lib.data.readers.numbers import numbers
from course_lib.data.readers.square import Record, assemble, record
from course_lib.data.readers.table import lines_of
from course_lib.i18n import _

NAME_WIDTH = 10
_COUNT = re.compile(r"\s*([1-9]\d{0,8})[ \t]*\n\s*(\S.*)")
_ROW_OF_TWO_NUMBERS = re.compile(r"[\d.]+[,;\s]+[\d.,]+\s*")

Entry = tuple[int, list[str]]  # the number of a record's first line, and all its lines


def is_phylip(text: str) -> bool:
    """A count on a line of its own, unless it is the tip of a bare lower triangle."""
    start = _COUNT.match(text)
    return bool(start and not _ROW_OF_TWO_NUMBERS.fullmatch(start[2]))


def read_phylip(text: str, decimal: str | None, notes: list[str]) -> Distances:
    (_line, first), *lines = (row for row in enumerate(lines_of(text), 1) if row[1].strip())
    count = int(first)
    at_most(count, MOST_OBJECTS, _("A distance table"))
    mark = decimal_mark(((line, row.split()[1:]) for line, row in lines), decimal, ".")
    entries = _entries(lines, count, mark)
    failures = []
    for strict, note in [
        (False, _("A PHYLIP file.")),
        (True, _("A PHYLIP file with names of 10 characters.")),
    ]:
        records = [_record(entry, strict, mark) for entry in entries]
        try:
            return assemble(records, [], mark, [*notes, note])
        except DataError as error:
            failures.append((sum(bool(row.typo) for row in records), error))
    raise min(failures, key=lambda failure: failure[0])[1]


def _entries(lines: list[tuple[int, str]], count: int, mark: str) -> list[Entry]:
    """A line goes on with the record above if it is indented, or else if it has no name."""
    starts = list(range(len(lines)))
    if len(lines) > count:
        starts = [at for at, (_line, text) in enumerate(lines) if not text[0].isspace()]
    if len(starts) != count:
        firsts = numbers([text.split(maxsplit=1)[0] for _line, text in lines], mark)
        starts = np.flatnonzero(~np.isfinite(firsts)).tolist()
    if len(starts) != count or starts[0]:
        message = _("The first line promises {count} objects, but {found} are named below it.")
        raise DataError(message.format(count=count, found=len(starts)))
    return [
        (lines[start][0], [text for _line, text in lines[start:end]])
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]


def _record(entry: Entry, strict: bool, mark: str) -> Record:
    line, (first, *more) = entry
    if strict:
        name = first.partition("\t")[0] if "\t" in first else first[:NAME_WIDTH]
    else:
        first = first.lstrip()
        name = first.split(maxsplit=1)[0]
    return record(line, name.strip(), " ".join([first[len(name) :], *more]).split(), mark)
