"""An alignment as tables, one column to a site."""

from collections.abc import Sequence

from course_lib.data.alignment import Alignment
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Table, Text
from course_lib.views.tables import window_note

SITES_ACROSS = 30


def site_table(names: Sequence[str], rows: Sequence[Sequence[Cell | str]], sites: range) -> Table:
    """`rows` hold the cells of `sites`, which count from 0 but are shown from 1."""
    header = [_("site"), *(str(site + 1) for site in sites)]
    return Table(header, [[name, *row] for name, row in zip(names, rows, strict=True)], dense=True)


def sites_note(shown: int, count: int) -> list[Text]:
    note = Counted("Showing the first {shown} of {count} sites.")
    return [Text(note.format(shown=shown, count=count), "note")] if shown < count else []


def alignment_summary(alignment: Alignment, most: int) -> list[Block]:
    """Letters that repeat the first row are dots, so differences stand out without colour."""
    sites = range(alignment.sites)[:SITES_ACROSS]
    first, *rest = names = alignment.names[:most]
    letters = {  # beside the dots, a hyphen is too easy to miss
        name: alignment[name][:SITES_ACROSS].replace("-", "—") for name in names
    }
    rows = [list(letters[first])]
    for name in rest:
        compared, differing = alignment.compare(first, name)
        same = compared & ~differing
        rows.append(["·" if same[site] else letters[name][site] for site in sites])
    heading = ngettext(
        "{count} sequences, which differ at {varying} of {sites} site. A dot repeats the top row.",
        "{count} sequences, which differ at {varying} of {sites} sites. A dot repeats the top row.",
        alignment.sites,
    ).format(count=len(alignment), varying=alignment.varying().sum(), sites=alignment.sites)
    return [
        Text(heading),
        site_table(names, rows, sites),
        *window_note(most, len(alignment)),
        *sites_note(SITES_ACROSS, alignment.sites),
    ]
