"""Blocks as HTML. All escaping happens here; `frame.css` styles the classes."""

import html
from collections.abc import Iterable

from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.blocks import (
    Block,
    Cell,
    Formula,
    Fraction,
    Readings,
    Table,
    Text,
    Words,
    as_cell,
)

# MathJax does not read a delimiter that stands alone in an element.
_NO_MATH = str.maketrans({"$": "<span>$</span>", "\\": "<span>\\</span>"})


def escape(text: str) -> str:
    return html.escape(text).translate(_NO_MATH)


def as_html(blocks: Iterable[Block]) -> str:
    return "".join(map(_block, blocks))


def frame_html(words: Words, picture: str) -> str:
    """A whole frame but for the backdrop, which all the frames of a story share."""
    return (
        f'<div class="cl-title" role="status">{escape(words.title)}</div>'
        f'<div class="cl-words">{as_html(words.blocks)}</div>'
        f'<div class="cl-picture" role="img" aria-label="{html.escape(words.alt)}">{picture}</div>'
    )


def _block(block: Block) -> str:
    match block:
        case Text():
            return f"<p{_classes(block.tone)}>{escape(block.text)}</p>"
        case Readings():
            readings = "".join(
                f"<div><span>{escape(name)}</span> <b>{escape(value)}</b></div>"
                for name, value in block.values
            )
            return f'<div class="cl-readings">{readings}</div>'
        case Formula():
            result = f" <b>{escape(block.result)}</b>" if block.result else ""
            return f'<div class="cl-formula">{" ".join(map(_part, block.parts))}{result}</div>'
        case Table():
            return _table(block)


def _classes(*names: str) -> str:
    present = " ".join(f"cl-{name}" for name in names if name)
    return f' class="{present}"' if present else ""


def _part(part: str | Fraction) -> str:
    if isinstance(part, str):
        return f"<span>{escape(part)}</span>"
    inner = f"<span>{escape(part.top)}</span>"
    if part.bottom:
        inner += f"<i> / </i><span>{escape(part.bottom)}</span>"
    fraction = f'<span class="cl-fraction">{inner}</span>'
    return f'<span class="cl-root"><i>√</i>{fraction}</span>' if part.root else fraction


def _table(table: Table) -> str:
    caption = f"<caption>{escape(table.caption)}</caption>" if table.caption else ""
    header = "".join(_cell(cell, "th", ' scope="col"') for cell in table.header)
    rows = "".join(
        "<tr>" + _cell(first, "th", ' scope="row"') + "".join(map(_cell, rest)) + "</tr>"
        for first, *rest in table.rows
    )
    return (
        f"<table{_classes('dense' if table.dense else '')}>{caption}"
        f"{header and f'<thead><tr>{header}</tr></thead>'}<tbody>{rows}</tbody></table>"
    )


def _cell(content: Cell | str, tag: str = "td", attributes: str = "") -> str:
    cell = as_cell(content)
    text = escape(cell.text)
    if cell.color is not None:
        color, glyph = palette.color(cell.color), palette.glyph(cell.color)
        text = f'<span style="color:{color}" aria-hidden="true">{glyph}</span>&nbsp;{text}'
    if cell.choice:
        value, name = map(html.escape, (cell.choice[0], f"{cell.choice[1]}: {cell.text}"))
        text = f'<button type="button" value="{value}" aria-label="{name}">{text}</button>'
    meaning = {"best": _("chosen"), "tie": _("tied"), "new": _("new")}.get(cell.mark)
    if hint := meaning or (cell.text if len(cell.text) > 8 else ""):
        attributes += f' title="{html.escape(hint)}"'
    return f"<{tag}{attributes}{_classes(cell.mark)}>{text}</{tag}>"
