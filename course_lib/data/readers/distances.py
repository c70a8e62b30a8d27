"""A distance table in any of its forms, as `Distances`."""

from course_lib.data.distances import Distances
from course_lib.data.readers.matrix import read_matrix
from course_lib.data.readers.mega import is_mega, read_mega
from course_lib.data.readers.pairs import pairs_begin, read_pairs
from course_lib.data.readers.phylip import is_phylip, read_phylip
from course_lib.data.readers.source import load
from course_lib.data.readers.table import read_table


def read_distances(
    source: object,
    encoding: str | None = None,
    *,
    header: bool | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Distances:
    """Distances from a path, bytes, an upload or pasted text. `.notes` says how they were read.

    The table may be a square, a triangle or a list of pairs, or a PHYLIP or MEGA file.

    >>> read_distances("Van\\nMuş 2\\nKars 6 4")["Kars", "Van"]
    6.0
    """
    notes: list[str] = []
    content = load(source, encoding, notes)
    if isinstance(content, str) and is_mega(content):
        return read_mega(content, decimal, notes)
    if isinstance(content, str) and delimiter is None and is_phylip(content):
        return read_phylip(content, decimal, notes)
    table = read_table(content, notes, delimiter, decimal, sheet)
    if begin := pairs_begin(table):
        return read_pairs(table, *begin, notes)
    return read_matrix(table, header, notes)
