"""Annealing decisions by hand: Δ, the probability, the verdict."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from course_lib.algorithms.cooling import acceptance_probability
from course_lib.algorithms.partition import Partition, partition_of
from course_lib.data.checks import Floats
from course_lib.i18n import _
from course_lib.problems.problem import AnnealingProblem, Proposal
from course_lib.problems.question import (
    Answer,
    Form,
    Hints,
    Numbers,
    Question,
    Rounding,
    Scene,
    YesOrNo,
    rounded,
)
from course_lib.views import palette
from course_lib.views.blocks import Block, Cell, Formula, Readings, Table, Text
from course_lib.views.numbers import equals, fixed, number, point
from course_lib.views.tables import names_of
from course_lib.views.trial_words import proposal_text, verdict

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Moment:
    """One trial of the problem, with the student's own values where they have given them."""

    problem: AnnealingProblem
    index: int
    own_delta: float | None = None
    own_probability: float | None = None

    @property
    def proposal(self) -> Proposal:
        return self.problem.proposals[self.index]

    @cached_property
    def old(self) -> Partition:
        return partition_of(self.problem.points, self.proposal.labels)

    @cached_property
    def new(self) -> Partition:
        return partition_of(self.problem.points, self.proposal.proposed)

    @property
    def delta(self) -> float:
        return self.new.sse - self.old.sse if self.own_delta is None else self.own_delta

    @property
    def probability(self) -> float:
        if self.own_probability is not None:
            return self.own_probability
        return acceptance_probability(self.delta, self.proposal.temperature)

    @property
    def accepted(self) -> bool:
        return self.proposal.drawn < self.probability

    @property
    def moves(self) -> list[tuple[int, int, int]]:
        pairs = enumerate(zip(self.proposal.labels, self.proposal.proposed, strict=True))
        return [(at, old, new) for at, (old, new) in pairs if old != new]

    def givens(self) -> list[Block]:
        """What the trial starts from."""
        points = self.problem.points
        rows: list[list[Cell | str]] = [
            [feature, *map(number, row)]
            for feature, row in zip(points.features, points.values.T, strict=True)
        ]
        rows.append([_("cluster"), *(Cell(str(c + 1), color=c) for c in self.proposal.labels)])
        return [
            Table(["", *points.names], rows, dense=len(points) > 6),
            Text(proposal_text(points, self.moves), "question"),
        ]

    def readings(self, *, chance: bool = True) -> list[tuple[str, str]]:
        places = self.problem.places + 1
        known = [(_("energy now"), fixed(self.old.sse, places))]
        if self.problem.energies_given:
            known.append((_("energy after"), fixed(self.new.sse, places)))
        if chance:
            known.append((_("temperature t"), number(self.proposal.temperature)))
            known.append((_("number drawn"), number(self.proposal.drawn)))
        return known

    def draw(self, figure: Figure, *, probability: bool) -> None:
        from course_lib.views.scatter import Scatter

        plane, bar = figure.subplots(2, height_ratios=(8, 1))
        scatter = Scatter(plane, self.problem.points)
        scatter.names()
        scatter.objects(self.old.labels)
        scatter.centers(self.old.centers, named=False)
        for mover, _old, new in self.moves:
            scatter.rings([mover])
            scatter.arrow(mover, self.old.centers[new], solid=False)
        bar.set(
            xlim=(0, 1), ylim=(0, 1), yticks=[], xlabel=_("▼ the number drawn; shaded: up to P")
        )
        bar.spines["left"].set_visible(False)
        bar.plot(self.proposal.drawn, 0.45, "v", color=palette.INK, markersize=12, clip_on=False)
        if probability:
            bar.axvspan(0, self.probability, color=palette.color(2), alpha=0.4, linewidth=0)


@dataclass(frozen=True)
class Decided(Scene):
    problem: AnnealingProblem

    def context(self) -> list[Block]:
        moments = (Moment(self.problem, at) for at in range(len(self.problem.proposals)))
        rows = [
            [
                str(moment.index + 1),
                *map(number, (moment.delta, moment.probability, moment.proposal.drawn)),
                _("accepted") if moment.accepted else _("rejected"),
            ]
            for moment in moments
        ]
        return [Table([_("trial"), "Δ", "P", _("drawn"), _("verdict")], rows)]

    def draw(self, figure: Figure) -> None:
        Moment(self.problem, -1).draw(figure, probability=True)


def first_question(problem: AnnealingProblem) -> FindDelta:
    return FindDelta(Moment(problem, 0))


@dataclass(frozen=True)
class AtMoment(Question):
    moment: Moment

    def titled(self, prompt: str) -> str:
        return _("Trial {number} of {count}: {prompt}").format(
            number=self.moment.index + 1, count=len(self.moment.problem.proposals), prompt=prompt
        )

    def context(self) -> list[Block]:
        moment = self.moment
        found = [("Δ", fixed(moment.delta, moment.problem.places + 1))]
        if isinstance(self, GiveVerdict):
            found.append(("P", number(moment.probability)))
        readings = (
            moment.readings(chance=False)
            if isinstance(self, FindDelta)
            else found + moment.readings()[-2:]
        )
        return [*moment.givens(), Readings(readings)]

    def draw(self, figure: Figure) -> None:
        self.moment.draw(figure, probability=isinstance(self, GiveVerdict))


class FindDelta(AtMoment, Numbers):
    @property
    def prompt(self) -> str:
        return self.titled(_("by how much would the energy change?"))

    @property
    def form(self) -> Form:
        return Form(["Δ"])

    @property
    def places(self) -> int:
        return self.moment.problem.places

    def expected(self, see: Rounding = np.asarray) -> Floats:
        return np.diff(see(np.array([self.moment.old.sse, self.moment.new.sse])))

    def replays(self) -> Iterator[tuple[str, Floats]]:
        yield "delta_sign", -self.expected()
        yield "delta_sign", -self.expected(lambda energies: rounded(energies, self.places))

    def hints(self) -> Hints:
        old, new, delta = self.moment.old.sse, self.moment.new, self.moment.delta
        worked: list[Block] = []
        for cluster, center in enumerate(() if self.moment.problem.energies_given else new.centers):
            members = np.flatnonzero(new.labels == cluster)
            squares = ((new.points.values[members] - center) ** 2).sum(axis=1)
            name = _("{names}, mean {mean}:").format(
                names=names_of(new.points, members), mean=point(center)
            )
            working = " + ".join(map(number, squares))
            worked.append(Formula([name, working, equals(*squares)], number(squares.sum())))
        difference = f"{number(new.sse)} − {number(old)}"
        return (
            [Text(_("The energy is the sum of squares, and both means move with the swap."))],
            [Formula(["Δ", "=", _("energy after"), "−", _("energy now")])],
            [*worked, Formula(["Δ", "=", difference, equals(old, new.sse)], number(delta))],
        )

    def after(self, answer: Answer) -> Scene:
        return FindProbability(replace(self.moment, own_delta=float(self.carried(answer)[0])))


class FindProbability(AtMoment, Numbers):
    @property
    def prompt(self) -> str:
        return self.titled(_("what is the probability of accepting?"))

    @property
    def form(self) -> Form:
        return Form(["P"])

    @property
    def places(self) -> int:
        return 2

    @property
    def input_places(self) -> int:
        return self.moment.problem.places

    def expected(self, see: Rounding = np.asarray) -> Floats:
        delta = float(see(np.array(self.moment.delta)))
        return np.array([acceptance_probability(delta, self.moment.proposal.temperature)])

    def replays(self) -> Iterator[tuple[str, Floats]]:
        ratio = min(max(self.moment.delta / self.moment.proposal.temperature, -50), 50)
        yield "delta_sign", np.array([math.exp(ratio)])
        yield "delta_sign", np.array([min(1, math.exp(ratio))])
        yield (
            ("no_uphill", np.zeros(1)) if ratio > 0 else ("uncapped", np.array([math.exp(-ratio)]))
        )

    def hints(self) -> Hints:
        moment = self.moment
        working = f"min(1, exp({number(-moment.delta)} / {number(moment.proposal.temperature)}))"
        return (
            [Text(_("Is this a step downhill or uphill?"))],
            [Formula(["P", "=", "min(1, exp(−Δ/t))"])],
            [Formula(["P", "=", working, equals(moment.probability)], number(moment.probability))],
        )

    def after(self, answer: Answer) -> Scene:
        return GiveVerdict(replace(self.moment, own_probability=float(self.carried(answer)[0])))


class GiveVerdict(AtMoment, YesOrNo):
    @property
    def prompt(self) -> str:
        return self.titled(_("accept or reject?"))

    @property
    def form(self) -> Form:
        return Form(options=[_("Accept"), _("Reject")])

    def holds(self) -> bool:
        return self.moment.accepted

    def mistake(self) -> str:
        return "no_uphill" if self.moment.accepted and self.moment.delta > 0 else "comparison"

    def hints(self) -> Hints:
        moment, proposal = self.moment, self.moment.proposal
        return (
            [Text(_("This is where the number drawn comes in."))],
            [Text(_("Accept if the number drawn is below P."))],
            verdict(moment.delta, proposal.temperature, proposal.drawn, moment.accepted)[-1:],
        )

    def after(self, answer: Answer) -> Scene:
        problem, following = self.moment.problem, self.moment.index + 1
        more = following < len(problem.proposals)
        return FindDelta(Moment(problem, following)) if more else Decided(problem)
