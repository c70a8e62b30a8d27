"""Notebooks that have been run, as pages with navigation, through nbconvert."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters.html import HTMLExporter
from pygments.formatters.html import HtmlFormatter

from course_lib.editions.site.prose import RUNNING_PAGE, as_prose, page_of
from course_lib.export.offline import player_assets
from course_lib.i18n import _, language


@dataclass(frozen=True)
class Page:
    source: str  # the notebook's path in a working folder
    notebook: Any

    @property
    def path(self) -> str:
        return page_of(self.source)

    @property
    def title(self) -> str:
        return str(self.notebook.cells[0].source.splitlines()[0].removeprefix("# "))


def as_web_pages(lessons: list[Page]) -> Iterator[tuple[str, bytes]]:
    """The first is the front page. A last one, on how to run the course, is added."""
    exporter: Any = HTMLExporter(  # type: ignore[no-untyped-call]
        template_file="page.html.j2",
        extra_template_paths=[str(Path(__file__).parent)],
        filters={"as_prose": as_prose},
    )
    pages = [*lessons, _how_to_run()]
    shared = {"pages": pages, "language": language(), "head": _head(), "words": _words()}
    for number, page in enumerate(pages):
        site = shared | {"number": number, "root": "../" * page.path.count("/")}
        html, _resources = exporter.from_notebook_node(page.notebook, {"site": site})
        yield page.path, html.encode()


def _head() -> str:
    light, dark = (HtmlFormatter(style=name) for name in ("default", "github-dark"))
    light_rules, dark_rules = ("".join(f.get_token_style_defs(".highlight")) for f in (light, dark))
    return (
        f"{player_assets()}<style>@media not (prefers-color-scheme: dark) {{{light_rules}}}"
        f"@media (prefers-color-scheme: dark) {{{dark_rules}}}</style>"
    )


def _words() -> dict[str, str]:
    return {
        "contents": _("Contents"),
        "previous": _("Previous page"),
        "next": _("Next page"),
        "playground": _("In JupyterLab you can change this playground. To try it, run {notebook}."),
    }


def _how_to_run() -> Page:
    option = f" --lang {language()}" * (language() != "en")
    command = f"python -m uv run --no-dev course start{option}"
    paragraphs = [
        "# " + _("How to run the course"),
        _(
            "These pages can be read anywhere. The exercises, the playgrounds and your own "
            "data need Python 3.11 or later, and a copy of the course's repository."
        ),
        _("Open a terminal in that copy, and enter these two lines:"),
        f"```\npython -m pip install uv\n{command}\n```",
        _(
            "JupyterLab opens on a page that lists the lectures and the exercises. Open one, "
            "and choose Run ▸ Run All Cells."
        ),
    ]
    v4: Any = nbformat.v4
    return Page(
        RUNNING_PAGE, v4.new_notebook(cells=[v4.new_markdown_cell("\n\n".join(paragraphs))])
    )
