"""The step player with every frame drawn in advance, for pages that have no kernel.

A page holds `player_assets()` once, and any number of `player()`s.
"""

import html
import json
from bisect import bisect_left

from course_lib.data.files import asset
from course_lib.export.excerpt import Excerpt
from course_lib.export.page import document
from course_lib.i18n import _
from course_lib.views.canvas import Canvas
from course_lib.views.markup import as_html, escape, frame_html
from course_lib.views.pace import frame_milliseconds

ICONS = {  # paths on a square of 16
    "first": "M3 3v10M13 3 7 8l6 5",
    "back": "M11 3 5 8l6 5",
    "play": "M5 3v10l8-5z",
    "next": "m5 3 6 5-6 5",
    "last": "M13 3v10M3 3l6 5-6 5",
    "full-screen": "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
}


def player_page(excerpt: Excerpt) -> str:
    """A whole page: the player, and the result folded away under it."""
    result = (
        f'<details class="cl-stage"><summary>{escape(_("Result"))}</summary>'
        f'<div class="cl-words">{as_html(excerpt.story.summary())}</div></details>'
    )
    return document(excerpt.title, player_assets(), player(excerpt) + result, "cl-alone")


def player_assets() -> str:
    """The style and the script, for a page's head."""
    style = asset("views", "frame.css") + asset("export", "offline.css")
    script = asset("views", "stepping.js") + asset("export", "offline.js")
    return f'<style>{style}</style><script type="module">{script}</script>'


def player(excerpt: Excerpt, first: int = 0) -> str:
    """It opens at the story's frame `first`, and stays there where scripts do not run."""
    story, canvas = excerpt.story, Canvas(excerpt.story)
    frames = [
        {"html": frame_html(story.words(at), canvas.foreground(at)), "position": story.position(at)}
        for at in excerpt
    ]
    opening = bisect_left(excerpt.indices, first)
    # Neither "</script" nor "<!--" may stand inside a script element.
    stored = json.dumps(frames, ensure_ascii=False).replace("</", r"<\/").replace("<!", r"<\u0021")
    note = excerpt.note and f'<p class="cl-sample">{escape(excerpt.note)}</p>'
    return (
        '<div class="cl-offline tex2jax_ignore mathjax_ignore" tabindex="0" '
        f'data-interval="{frame_milliseconds(len(frames))}">{_controls(len(frames), opening)}'
        f'<div class="cl-stage{" cl-wide" * story.wide}"><div class="cl-frame">'
        f'<div class="cl-picture cl-backdrop" aria-hidden="true">{canvas.backdrop}</div>'
        f'<div class="cl-layer">{frames[opening]["html"]}</div></div></div>{note}'
        f'<script type="application/json">{stored}</script></div>'
    )


def _controls(count: int, opening: int) -> str:
    slider = (
        f'<input type="range" min="0" max="{count - 1}" value="{opening}" autocomplete="off" '
        f'aria-label="{html.escape(_("Step"))}"><span class="cl-position"></span>'
    )
    controls = [
        _button("first", _("First step (Home)")),
        _button("back", _("Back (← or PageUp)"), _("Back")),
        _button("play", _("Play or pause")),
        _button("next", _("Next (→ or PageDown)"), _("Next")),
        _button("last", _("Last step (End)")),
        slider,
        _button("full-screen", _("Full screen (F)")),
    ]
    return f'<div class="cl-controls">{"".join(controls)}</div>'


def _button(name: str, tooltip: str, text: str = "") -> str:
    label = html.escape(tooltip)
    pause = '<path d="M5 3v10M11 3v10"/>' if name == "play" else ""
    return (
        f'<button type="button" class="cl-{name}" title="{label}" aria-label="{label}">'
        f'<svg viewBox="0 0 16 16" aria-hidden="true"><path d="{ICONS[name]}"/>{pause}</svg>'
        f"{text and f'<span>{escape(text)}</span>'}</button>"
    )
