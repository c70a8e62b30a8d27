"""k-means on points that the student adds, drags and deletes."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import Any

import ipywidgets
import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.kmeans import KMeans, kmeans
from course_lib.algorithms.partition import checked_k, squared_distances
from course_lib.data import examples
from course_lib.data.checks import DataError, Floats, at_most, default_names
from course_lib.data.points import Points, as_points
from course_lib.i18n import _
from course_lib.views.board_story import BoardStory
from course_lib.widgets.player import button
from course_lib.widgets.playground import Playground

MOST_POINTS = 300
_TURNS = itertools.count()  # a refused drag changes nothing, yet its handle must go back


@dataclass(frozen=True)
class Board:
    points: Points
    start: Floats


def kmeans_playground(
    points: ArrayLike | None = None,
    k: int = 2,
    start: ArrayLike = "sorted",
    *,
    room: ArrayLike | None = None,
) -> KMeansPlayground:
    """Edit two-feature points and the starting centres, then step. Default: the medicines.

    `room` lists further positions that the board should include.
    """
    points = examples.medicines() if points is None else as_points(points)
    if len(points.features) != 2:
        raise DataError(_("The playground needs two features: choose them with select."))
    at_most(len(points), MOST_POINTS, _("The playground"))
    board = Board(points, kmeans(points, k, start).trail[0])
    further = board.start if room is None else Points(room, features=points.features).values
    return KMeansPlayground(board, np.vstack((points.values, board.start, further)))


class KMeansPlayground(Playground[Board]):
    """`points`, `start` and `run` hold what is on the board now."""

    story: BoardStory

    def __init__(self, board: Board, everything: Floats) -> None:
        spans = np.ptp(everything, axis=0)
        room = np.where(spans > 0, 0.12 * spans, 0.3 * spans.max() or 1)
        self._corners = np.array([everything.min(axis=0) - room, everything.max(axis=0) + room])
        self.k = ipywidgets.Dropdown(
            options=range(1, max(8, len(board.start)) + 1), description="k"
        )
        self.add = button("add", "plus", _("Add a point in the middle"), _("Point"))
        hint = _(
            "Click to add a point; drag a point or a starting centre; double-click to delete. "
            "Keys: Tab, arrows, Delete."
        )
        super().__init__(board, [self.k, self.add], hint)
        self._on_change(self.k, _with_k)
        self.add.on_click(lambda _button: self.stage.on_edit({"act": "add", "x": 0.55, "y": 0.5}))
        self.stage.on_edit = lambda edit: self._edit(lambda board: self._apply(board, edit))

    @property
    def run(self) -> KMeans:
        return self.story.run

    @property
    def points(self) -> Points:
        return self.run.points

    @property
    def start(self) -> Floats:
        return np.array(self.run.trail[0])

    def _tell(self, board: Board) -> BoardStory:
        at_most(len(board.points), MOST_POINTS, _("The playground"))
        return BoardStory(kmeans(board.points, len(board.start), board.start), self._corners)

    def _fill_in(self, board: Board) -> None:
        self.k.value = len(board.start)
        named = [
            *(
                ("point", name, name, at)
                for name, at in zip(board.points.names, board.points.values, strict=True)
            ),
            *(
                ("center", str(row), _("starting centre {number}").format(number=row + 1), at)
                for row, at in enumerate(board.start)
            ),
        ]
        handles = [
            {"kind": kind, "key": key, "label": label, "place": self.story.place_of(at)}
            for kind, key, label, at in named
        ]
        self.stage.handles = {"board": self.story.board(), "handles": handles, "turn": next(_TURNS)}

    def _apply(self, board: Board, edit: dict[str, Any]) -> dict[str, Any]:
        if edit.get("kind") == "center":
            centers = dict(zip(map(str, itertools.count()), board.start, strict=False))
            return {"start": np.array(list(self._edited(centers, edit).values()))}
        rows = self._edited(dict(zip(board.points.names, board.points.values, strict=True)), edit)
        return {"points": Points(list(rows.values()), rows, board.points.features)}

    def _edited(self, rows: dict[str, Floats], edit: dict[str, Any]) -> dict[str, Floats]:
        if edit["act"] != "delete":
            key = edit["key"] if edit["act"] == "move" else _unused_name(rows)
            return rows | {key: self.story.position_at(edit["x"], edit["y"])}
        if len(rows) == 1:
            raise DataError(_("The last point and the last centre have to stay."))
        return {key: row for key, row in rows.items() if key != edit["key"]}


def _unused_name(taken: dict[str, Floats]) -> str:
    letters = default_names(26) if not any(map(str.isdigit, taken)) else ()
    names = itertools.chain(letters, map(str, itertools.count(1)))
    return next(name for name in names if name not in taken)


def _with_k(board: Board, k: int) -> dict[str, Any]:
    """Keep the centres that are there; a new one starts on the object farthest from them."""
    start, values = board.start[: checked_k(board.points, k)], board.points.values
    while len(start) < k:
        start = np.vstack((start, values[squared_distances(start, values).min(axis=0).argmax()]))
    return {"start": start}
