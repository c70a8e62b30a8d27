"""Aligned sequences in FASTA, as an `Alignment`."""

import re

from course_lib.data.alignment import MOST_SEQUENCES, Alignment
from course_lib.data.checks import DataError, at_most
from course_lib.data.readers.source import load
from course_lib.data.readers.table import note_skipped
from course_lib.i18n import _


def read_alignment(source: object, encoding: str | None = None) -> Alignment:
    """FASTA from a path, bytes, an upload or pasted text. A name is its whole “>” line.

    >>> read_alignment(">cat\\nACGT\\n>dog\\nACGA").names
    ('cat', 'dog')
    """
    notes: list[str] = []
    text = load(source, encoding, notes)
    if isinstance(text, bytes) or ">" not in text:
        raise _not_fasta()
    before, *entries = re.split(r"(?m)^[ \t]*>", text, maxsplit=MOST_SEQUENCES + 1)
    if not entries:
        raise _not_fasta()
    if len(entries) > MOST_SEQUENCES:
        at_most(max(text.count("\n>") + 1, len(entries)), MOST_SEQUENCES, _("An alignment"))
    titles = enumerate(before.split("\n", 20)[:20], 1)
    note_skipped(((line, [title]) for line, title in titles if title.strip()), notes)
    parts = [entry.partition("\n") for entry in entries]
    alignment = Alignment(
        [re.sub(r"(?m)^;.*", "", letters) for _name, _end, letters in parts],
        [name.strip() for name, _end, _letters in parts],
    )
    shape = _("A FASTA file. Sequences: {count}; sites: {sites}.")
    alignment.notes = (*notes, shape.format(count=len(alignment), sites=alignment.sites))
    return alignment


def _not_fasta() -> DataError:
    return DataError(_("This is not FASTA, where each sequence follows a line such as “>name”."))
