"""k-means by hand: measure, assign, ask whether to stop, move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import TYPE_CHECKING

import numpy as np

from course_lib.algorithms.kmeans import assign, move
from course_lib.algorithms.partition import squared_distances, squares_around
from course_lib.algorithms.steps import TIE
from course_lib.data.checks import Floats, Ints
from course_lib.i18n import _
from course_lib.problems.problem import KMeansProblem
from course_lib.problems.question import (
    RIGHT,
    Answer,
    Form,
    Hints,
    Numbers,
    Question,
    Rounding,
    Scene,
    Verdict,
    YesOrNo,
    rounded,
    wrong,
)
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text
from course_lib.views.numbers import fixed, number
from course_lib.views.point_formulas import distance_formula, mean_formula
from course_lib.views.tables import center_heading, names_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Board(Scene):
    """The centres and the groups of every iteration so far."""

    problem: KMeansProblem
    trail: tuple[Floats, ...]
    groupings: tuple[Ints, ...] = ()

    @property
    def values(self) -> Floats:
        return self.problem.points.values

    @property
    def k(self) -> int:
        return len(self.problem.start)

    def titled(self, prompt: str) -> str:
        title = _("Iteration {iteration}: {prompt}")
        return title.format(iteration=len(self.trail) - 1, prompt=prompt)

    def coordinates(self, *, with_centers: bool) -> Table:
        points = self.problem.points
        columns = np.vstack((self.values, self.trail[-1])) if with_centers else self.values
        header: list[Cell | str] = ["", *points.names, *map(center_heading, range(self.k))]
        rows = [
            [feature, *(fixed(value, self.problem.places + 1) for value in row)]
            for feature, row in zip(points.features, columns.T, strict=True)
        ]
        return Table(header[: len(columns) + 1], rows, dense=len(columns) > 9)

    def groups(self, last: int = 1) -> Table:
        rows = [
            [
                _("iteration {number}").format(number=iteration),
                *(
                    names_of(self.problem.points, np.flatnonzero(labels == cluster))
                    for cluster in range(self.k)
                ),
            ]
            for iteration, labels in list(enumerate(self.groupings))[-last:]
        ]
        return Table(["", *map(center_heading, range(self.k))], rows)

    def context(self) -> list[Block]:
        sse = squares_around(self.values, self.groupings[-1], self.trail[-1])
        return [self.groups(len(self.groupings)), Readings([(_("sum of squares"), number(sse))])]

    def draw(self, figure: Figure) -> None:
        from course_lib.views.scatter import Scatter

        extent = np.vstack((self.values, self.problem.start))
        scatter = Scatter(figure.add_subplot(), self.problem.points, extent)
        scatter.names()
        scatter.objects(self.groupings[-1] if self.groupings else None)
        scatter.trails(np.array(self.trail))
        scatter.centers(self.trail[-1])


def first_question(problem: KMeansProblem) -> Measure:
    return Measure(Board(problem, (problem.start,)))


def manhattan(centers: Floats, values: Floats) -> Floats:
    return np.asarray(np.abs(centers[:, None] - values).sum(axis=2))


@dataclass(frozen=True)
class OnBoard(Question):
    board: Board

    @property
    def places(self) -> int:
        return self.board.problem.places

    def context(self) -> list[Block]:
        return [self.board.coordinates(with_centers=True)]

    def draw(self, figure: Figure) -> None:
        self.board.draw(figure)


class Measure(OnBoard, Numbers):
    """One column of D: that of the object nearest to a border, which the eye cannot settle."""

    @cached_property
    def subject(self) -> int:
        table = np.sort(np.sqrt(squared_distances(self.board.trail[-1], self.board.values)), axis=0)
        return int((table[1] - table[0]).round(9).argmin())

    @property
    def name(self) -> str:
        return self.board.problem.points.names[self.subject]

    @property
    def prompt(self) -> str:
        return self.board.titled(_("how far is {name} from each centre?").format(name=self.name))

    @property
    def form(self) -> Form:
        return Form([f"d({self.name}, c{cluster + 1})" for cluster in range(self.board.k)])

    def _squares(self, centers: Floats) -> Floats:
        return squared_distances(centers, self.board.values)[:, self.subject]

    def expected(self, see: Rounding = np.asarray) -> Floats:
        return np.sqrt(self._squares(see(self.board.trail[-1])))

    def replays(self) -> Iterator[tuple[str, Floats]]:
        *earlier, now = self.board.trail
        for centers in (now, rounded(now, self.places), rounded(now, self.places + 1)):
            yield "squared", self._squares(centers)
            yield "manhattan", manhattan(centers, self.board.values)[:, self.subject]
        if earlier:
            yield "stale_centers", np.sqrt(self._squares(earlier[-1]))

    def hints(self) -> Hints:
        columns = zip(self.form.fields, self.board.trail[-1], self.expected(), strict=True)
        position = self.board.values[self.subject]
        return (
            [Text(_("Measure along the straight line, by Pythagoras."))],
            [Formula(["d", "=", Fraction("(x − cx)² + (y − cy)²", root=True)])],
            [
                distance_formula(field, position, center, d, self.places)
                for field, center, d in columns
            ],
        )

    def after(self, answer: Answer) -> Scene:
        return AssignObjects(self.board)


class AssignObjects(OnBoard):
    """Answered by a cluster number, from 0, for each object. Only who is with whom counts."""

    @property
    def prompt(self) -> str:
        return self.board.titled(_("which centre does each object join?"))

    @property
    def form(self) -> Form:
        return Form(self.board.problem.points.names, [f"c{c + 1}" for c in range(self.board.k)])

    def _fitted(self, answer: Answer, table: Floats) -> tuple[Ints, float]:
        """The answer renumbered to fit a table best, and the share of objects placed right."""
        is_nearest = table <= table.min(axis=0) * (1 + TIE)
        numberings = np.array(list(permutations(range(self.board.k))))[:, list(map(int, answer))]
        shares = is_nearest[numberings, range(len(answer))].mean(axis=1)
        return numberings[shares.argmax()], float(shares.max())

    def _unread(self, answer: Answer) -> int | None:
        """The first object without a cluster."""
        count, numbers = len(self.board.values), list(map(str, range(self.board.k)))
        return next(
            (at for at in range(count) if len(answer) != count or answer[at] not in numbers), None
        )

    @cached_property
    def squares(self) -> Floats:
        return squared_distances(self.board.trail[-1], self.board.values)

    def solution(self) -> list[str]:
        return list(map(str, assign(self.board.values, self.board.trail[-1])))

    def judge(self, answer: Answer) -> Verdict:
        board = self.board
        if (at := self._unread(answer)) is not None:
            message = _("Choose a centre for {name}.").format(name=board.problem.points.names[at])
            return Verdict("unread", message, wrong=(at,))
        if (share := self._fitted(answer, self.squares)[1]) == 1:
            return RIGHT
        tables = {"manhattan": manhattan(board.trail[-1], board.values)}
        if len(board.trail) > 1:
            tables["stale_centers"] = squared_distances(board.trail[-2], board.values)
        codes = (code for code, table in tables.items() if self._fitted(answer, table)[1] == 1)
        return wrong(*codes, credit=max(0, 2 * share - 1))  # guessing gets about half right

    def hints(self) -> Hints:
        nearest = assign(self.board.values, self.board.trail[-1])
        rows = [
            [
                center_heading(cluster),
                *(
                    Cell(fixed(square**0.5, self.places), "best" if label == cluster else "")
                    for square, label in zip(row, nearest, strict=True)
                ),
            ]
            for cluster, row in enumerate(self.squares)
        ]
        return (
            [Text(_("Each object joins its nearest centre. Measure the doubtful ones."))],
            [Text(_("Compare (x − cx)² + (y − cy)² between the centres: the root is not needed."))],
            [Table(["", *self.board.problem.points.names], rows, dense=True)],
        )

    def after(self, answer: Answer) -> Scene:
        readable = answer if self._unread(answer) is None else self.solution()
        labels = self._fitted(readable, self.squares)[0]
        board = replace(self.board, groupings=(*self.board.groupings, labels))
        return StopOrGo(board) if self.board.groupings else MoveCenters(board)


class StopOrGo(OnBoard, YesOrNo):
    @property
    def prompt(self) -> str:
        return self.board.titled(_("do we stop here?"))

    @property
    def form(self) -> Form:
        return Form(options=[_("Stop"), _("Go round again")])

    def context(self) -> list[Block]:
        return [self.board.groups(last=2)]

    @property
    def changed(self) -> Ints:
        return np.flatnonzero(self.board.groupings[-1] != self.board.groupings[-2])

    def holds(self) -> bool:
        return not self.changed.size

    def mistake(self) -> str:
        return "never_stopping" if self.holds() else "stopped_early"

    def hints(self) -> Hints:
        names = names_of(self.board.problem.points, self.changed)
        worked = _("Changed cluster: {names}. We go round again.").format(names=names)
        return (
            [Text(_("Compare the groups with those of the iteration before."))],
            [Text(_("k-means stops when no object has changed cluster."))],
            [
                Text(
                    _("No object changed cluster: G repeats, so we stop.")
                    if self.holds()
                    else worked
                )
            ],
        )

    def after(self, answer: Answer) -> Scene:
        return self.board if self.holds() else MoveCenters(self.board)


class MoveCenters(OnBoard, Numbers):
    @property
    def prompt(self) -> str:
        return _("Where are the centres of iteration {number}?").format(
            number=len(self.board.trail)
        )

    @property
    def form(self) -> Form:
        features = self.board.problem.points.features
        fields = [f"c{c + 1}: {feature}" for c in range(self.board.k) for feature in features]
        return Form(fields, per_line=len(features))

    @property
    def sizes(self) -> Ints:
        return np.bincount(self.board.groupings[-1], minlength=self.board.k)

    def context(self) -> list[Block]:
        rule = Text(_("A centre with no objects jumps to the one farthest from all new centres."))
        tables = [self.board.coordinates(with_centers=True), self.board.groups()]
        return [*tables, *[rule] * (not self.sizes.all())]

    @cached_property
    def centers(self) -> Floats:
        return move(self.board.values, self.board.groupings[-1], self.board.k)

    def expected(self, see: Rounding = np.asarray) -> Floats:
        return self.centers.ravel()

    def readings(self, typed: Floats) -> Iterable[Floats]:
        orders = list(permutations(typed.reshape(self.board.k, -1)))
        return [typed, *map(np.concatenate, orders[1:])]

    def replays(self) -> Iterator[tuple[str, Floats]]:
        sizes, old = self.sizes[:, None], self.board.trail[-1]
        for center in (old, rounded(old, self.places)):
            yield "old_center", ((self.centers * sizes + center) / (sizes + 1)).ravel()
        yield "undivided", (self.centers * sizes).ravel()

    def hints(self) -> Hints:
        labels, values = self.board.groupings[-1], self.board.values
        return (
            [Text(_("Each centre goes to the middle of the objects that joined it."))],
            [
                Formula(
                    [
                        "cx",
                        "=",
                        Fraction("x₁ + … + xₙ", "n"),
                        ",",
                        "cy",
                        "=",
                        Fraction("y₁ + … + yₙ", "n"),
                    ]
                )
            ],
            [
                mean_formula(cluster, values[labels == cluster] if size else center[None], center)
                for cluster, (center, size) in enumerate(zip(self.centers, self.sizes, strict=True))
            ],
        )

    def after(self, answer: Answer) -> Scene:
        centers = self.carried(answer).reshape(self.centers.shape)
        return Measure(replace(self.board, trail=(*self.board.trail, centers)))
