"""`save` and `worked_solution`: which writer serves which file name, and with which settings."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from course_lib.algorithms.tree import Tree
from course_lib.data.checks import DataError
from course_lib.data.files import write_whole
from course_lib.export.answers import as_cluster_csv, as_newick
from course_lib.export.excerpt import Excerpt
from course_lib.export.latex import as_latex
from course_lib.export.markdown import as_markdown
from course_lib.export.offline import player_page
from course_lib.export.pictures import as_picture
from course_lib.export.slides import as_gif, as_pdf
from course_lib.export.text import as_plain_text
from course_lib.i18n import _
from course_lib.views.stories import story_of

MOST_FRAMES, MOST_SLIDES = 200, 60
CUT = ("k", "height")


@dataclass(frozen=True)
class Format:
    """`write` is given the result or, if there is a default number of `frames`, an excerpt."""

    write: Callable[..., str | bytes]
    settings: tuple[str, ...] = ()
    frames: int | None = None
    on_paper: bool = False


FORMATS = {
    ".html": Format(player_page, ("frames",), MOST_FRAMES),
    ".md": Format(as_markdown, ("frames",), MOST_FRAMES, on_paper=True),
    ".tex": Format(as_latex, ("frames",), MOST_FRAMES, on_paper=True),
    ".txt": Format(as_plain_text, ("frames",), MOST_FRAMES, on_paper=True),
    ".pdf": Format(as_pdf, ("frames",), MOST_SLIDES),
    ".gif": Format(as_gif, ("frames", "seconds"), MOST_SLIDES),
    ".svg": Format(partial(as_picture, kind="svg"), ("step", *CUT)),
    ".png": Format(partial(as_picture, kind="png"), ("step", *CUT)),
    ".nwk": Format(as_newick),
    ".csv": Format(as_cluster_csv, ("delimiter", *CUT)),
}
SYNONYMS = {".htm": ".html", ".newick": ".nwk", ".tre": ".nwk", ".tree": ".nwk"}


def worked_solution(result: object, frames: int = MOST_FRAMES) -> str:
    """Every step that `show` plays, as text to print. A longer run is sampled to `frames`."""
    return as_plain_text(Excerpt(story_of(result, on_paper=True), frames))


def save(
    result: object,
    path: str | os.PathLike[str],
    *,
    overwrite: bool = False,
    frames: int | None = None,
    seconds: float | None = None,
    step: int | None = None,
    k: int | None = None,
    height: float | None = None,
    delimiter: str | None = None,
) -> Path:
    """Write a tree or a run to a file of the kind that its extension names; return the path.

    .html is the step player, and works offline. .md, .tex and .txt are the worked solution.
    .pdf has a step on each page, and .gif plays them. .svg and .png are one picture.
    .nwk is a tree in Newick, and .csv gives each object's cluster.

    frames: the most steps to write. Default: 200, and 60 in a PDF or a GIF.
    seconds: how long a GIF shows each step.
    step: the step, from 1, whose picture to save instead of the result's.
    k, height: where to cut a tree, for a CSV or a picture.
    delimiter: of a CSV. Turkish and Russian Excel expect ";".
    """
    if not isinstance(path, str | os.PathLike):
        raise DataError(_('Give the result first and then a file name: save(tree, "tree.pdf").'))
    path = Path(path).expanduser()
    offered = {"frames": frames, "seconds": seconds, "step": step, "delimiter": delimiter}
    offered |= {"k": k, "height": height}
    settings: dict[str, Any] = {name: value for name, value in offered.items() if value is not None}
    check_target(path, overwrite=overwrite)
    write_file(path, contents(result, path, settings))
    return path


def contents(result: object, path: Path, settings: dict[str, Any]) -> bytes:
    """What `save` would write."""
    kind, settings = format_of(path, settings), dict(settings)
    story = story_of(result, on_paper=kind.on_paper)
    if settings.keys() & CUT and not isinstance(result, Tree):
        raise DataError(_("k and height cut a dendrogram, and this result is not one."))
    subject = Excerpt(story, settings.pop("frames", kind.frames)) if kind.frames else result
    content = kind.write(subject, **settings)
    return content.encode("utf-8") if isinstance(content, str) else content


def write_file(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        message = _("Cannot write {path} ({reason}). Close it if it is open, or save elsewhere.")
        raise DataError(message.format(path=path, reason=error.strerror)) from error


def format_of(path: Path, settings: Iterable[str] = ()) -> Format:
    """The format that the extension names, which must take all of these settings."""
    suffix = SYNONYMS.get(path.suffix.lower(), path.suffix.lower())
    if suffix not in FORMATS:
        message = _("“{name}” does not say what to write. End it in one of: {choices}.")
        raise DataError(message.format(name=path.name, choices=", ".join(FORMATS)))
    for name in settings:
        if name not in FORMATS[suffix].settings:
            suited = ", ".join(other for other, kind in FORMATS.items() if name in kind.settings)
            message = _("{setting} does nothing in a {suffix} file. It is for: {suited}.")
            raise DataError(message.format(setting=name, suffix=suffix, suited=suited))
    return FORMATS[suffix]


def check_target(path: Path, *, overwrite: bool) -> None:
    if path.is_dir():
        raise DataError(_("{path} is a folder: give a file's name.").format(path=path))
    if path.exists() and not overwrite:
        message = _("{path} already exists: choose another name, or add overwrite=True.")
        raise DataError(message.format(path=path))
