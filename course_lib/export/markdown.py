"""A worked solution as Markdown, with pipe tables and `$…$` fractions."""

import re

from course_lib.export.excerpt import Excerpt
from course_lib.export.tex_math import fraction, is_arithmetic
from course_lib.i18n import _
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text, as_cell
from course_lib.views.plain import one_line, part_text

# Viewers look for formulas before or after they read the Markdown; neither finds these.
_ESCAPES = str.maketrans(
    {
        **{sign: "\\" + sign for sign in "`*_[]|#~^@"},
        **{"<": "&lt;", ">": "&gt;", "&": "&amp;"},
        **{sign: f"<span>&#{ord(sign)};</span>" for sign in "$\\"},
    }
)
_MARKS = {"best": "**{}**", "tie": "*{}*"}


def as_markdown(excerpt: Excerpt) -> str:
    legend = _("In a table, an entry that is chosen is bold, and one that ties with it is italic.")
    paragraphs = [f"# {_escape(excerpt.title)}", _escape(f"{excerpt.note} {legend}")]
    for heading, blocks in excerpt.sections():
        paragraphs += [f"## {_escape(heading)}", *map(_block, blocks)]
    return "\n\n".join(paragraphs) + "\n"


def _escape(text: str) -> str:
    escaped = one_line(text).strip().translate(_ESCAPES)
    return re.sub(r"^([0-9]+(?=[.)] )|(?=[-+]))", r"\1\\", escaped)  # or it would start a list


def _block(block: Block) -> str:
    match block:
        case Text():
            return ("> " if block.tone == "question" else "") + _escape(block.text)
        case Readings():
            return "; ".join(f"{_escape(name)}: {_bold(value)}" for name, value in block.values)
        case Formula():
            return " ".join([*map(_part, block.parts), _bold(block.result)]).strip()
        case Table():
            return _table(block)


def _bold(text: str) -> str:
    return text and f"**{_escape(text)}**"


def _part(part: str | Fraction) -> str:
    if isinstance(part, Fraction) and all(map(is_arithmetic, (part.top, part.bottom or "1"))):
        return f"${fraction(part).strip()}$"
    return _escape(part_text(part))


def _table(table: Table) -> str:
    header = table.header or [""] * len(table.rows[0])
    first, *rest = ([_cell(as_cell(cell)) for cell in row] for row in (header, *table.rows))
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (first, [":-:"] * len(first), *rest))
    return f"{_escape(table.caption)}\n\n{lines}" if table.caption else lines


def _cell(cell: Cell) -> str:
    return cell.text and _MARKS.get(cell.mark, "{}").format(_escape(cell.text))
