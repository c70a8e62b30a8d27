"""A worked solution as plain text."""

from course_lib.export.excerpt import Excerpt
from course_lib.i18n import _
from course_lib.views.blocks import Block, Table
from course_lib.views.plain import as_text, one_line


def as_plain_text(excerpt: Excerpt) -> str:
    legend = _("In a table, [ ] marks an entry that is chosen, and ( ) one that ties with it.")
    opening = [_underlined(excerpt.title, "="), excerpt.note, legend]
    sections = (
        _underlined(heading, "-") + "\n" + _spaced(blocks) for heading, blocks in excerpt.sections()
    )
    return "\n\n".join(["\n".join(filter(None, opening)), *sections]) + "\n"


def _underlined(heading: str, rule: str) -> str:
    line = one_line(heading)
    return f"{line}\n{rule * len(line)}"


def _spaced(blocks: list[Block]) -> str:
    """A blank line sets each table apart."""
    texts = (
        f"\n{as_text([block], marked=True)}\n" if isinstance(block, Table) else as_text([block])
        for block in blocks
    )
    return "\n".join(texts).replace("\n\n\n", "\n\n").strip("\n")
