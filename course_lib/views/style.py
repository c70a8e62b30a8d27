"""The course's matplotlib settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from matplotlib import rcParams, rcParamsDefault

from course_lib.views.palette import INK, PAPER

INKED = ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color")
STYLE: dict[Any, Any] = {
    **{key: rcParamsDefault[key] for key in set(rcParamsDefault) - {"backend", "interactive"}},
    **dict.fromkeys(INKED, INK),
    "font.size": 13,
    "axes.titley": 1.0,  # or every drawing measures the axes to place a title
    "axes.facecolor": PAPER,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # a name such as $x$ stays text
    "svg.fonttype": "none",
    "pdf.fonttype": 42,  # searchable
}


@contextmanager
def course_style() -> Iterator[None]:
    """Draw in large type, whatever the user's matplotlib settings, and leave those as they are.

    `matplotlib.style.context` checks every setting anew, which takes as long as a small frame.
    """
    theirs = {key: rcParams[key] for key, ours in STYLE.items() if rcParams[key] != ours}
    rcParams.update({key: STYLE[key] for key in theirs})
    try:
        yield
    finally:
        rcParams.update(theirs)
