"""An HTML page that prints well."""

import html
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from course_lib.data.files import asset
from course_lib.i18n import language

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def page(title: str, sections: Iterable[str]) -> str:
    """Each section, which is HTML already, starts on a new sheet of paper."""
    body = "".join(f'<section class="cl-words">{section}</section>' for section in sections)
    styles = f"<style>{asset('views', 'frame.css')}{asset('export', 'page.css')}</style>"
    return document(title, styles, body, "cl-stage")


def document(title: str, head: str, body: str, body_class: str) -> str:
    """`head` and `body` are HTML already."""
    return (
        f'<!DOCTYPE html><html lang="{language()}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{html.escape(title)}</title>{head}</head>"
        f'<body class="{body_class}">{body}</body></html>'
    )


def picture(draw: Callable[["Figure"], None], alt: str) -> str:
    from course_lib.views.canvas import still  # a page with no picture needs no matplotlib

    return f'<div class="cl-picture" role="img" aria-label="{html.escape(alt)}">{still(draw)}</div>'
