"""How players and figures show themselves in the kernel that builds a page."""

from typing import Any

from IPython.core.getipython import get_ipython
from matplotlib.figure import Figure

from course_lib.algorithms.progress import gauge
from course_lib.export.excerpt import Excerpt
from course_lib.export.offline import player
from course_lib.i18n import _

MOST_FRAMES = 80


def show_offline() -> None:
    shell: Any = get_ipython()
    bundles = shell.display_formatter.mimebundle_formatter
    bundles.for_type("course_lib.widgets.player.Player", _player)
    bundles.for_type("course_lib.widgets.playground.Playground", _playground)
    bundles.for_type(Figure, lambda figure: {"text/plain": _description(figure)})
    shell.run_line_magic("config", "InlineBackend.figure_formats = ['retina']")
    gauge.busy = True  # nobody is there to see a progress line


def _player(widget: Any) -> dict[str, str]:
    return {"text/html": player(Excerpt(widget.story, MOST_FRAMES), first=widget.step)}


def _playground(widget: Any) -> tuple[dict[str, str], dict[str, bool]]:
    return _player(widget), {"needs_kernel": True}


def _description(figure: Figure) -> str:
    titles = (
        ax.get_title() or ", ".join(filter(None, [ax.get_xlabel(), ax.get_ylabel()]))
        for ax in figure.axes
    )
    return _("A plot: {titles}").format(titles="; ".join(filter(None, titles)))
