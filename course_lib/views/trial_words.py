"""One annealing trial in words: the proposal, and the verdict."""

from collections.abc import Sequence

from course_lib.algorithms.annealing_steps import State
from course_lib.algorithms.center_steps import CenterState
from course_lib.algorithms.cooling import acceptance_probability
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.views.blocks import Block, Formula, Readings, Text
from course_lib.views.numbers import equals, number
from course_lib.views.tables import shortened


def proposal_text(points: Points, moves: Sequence[tuple[int, int, int]]) -> str:
    """`moves` holds one or two objects, each with its old and its new cluster."""
    (mover, old, new), *returning = moves
    return (
        _("Exchange {name} (cluster {old}) with {other} (cluster {new})?")
        if returning
        else _("Move {name} from cluster {old} to cluster {new}?")
    ).format(
        name=shortened(points.names[mover]),
        other=shortened(points.names[moves[-1][0]]),
        old=old + 1,
        new=new + 1,
    )


def state_readings(state: State | CenterState) -> Readings:
    return Readings(
        [
            (_("temperature t"), number(state.temperature)),
            (_("energy"), number(state.energy)),
            (_("best so far"), number(state.best)),
        ]
    )


def energy_change(before: float, after: float, delta: float) -> Formula:
    working = f"{number(after)} − {number(before)}"
    return Formula(["Δ", "=", working, equals(before, after, delta)], number(delta))


def verdict(delta: float, temperature: float, drawn: float, accepted: bool) -> list[Block]:
    probability = acceptance_probability(delta, temperature)
    if delta <= 0:
        return [Text(_("✓ Accepted: the energy does not rise, so the probability is 1."), "yes")]
    line = (
        _("✓ Accepted: the number drawn, {drawn}, is below {p}.")
        if accepted
        else _("✗ Rejected: the number drawn, {drawn}, is not below {p}.")
    )
    working = f"exp(−{number(delta)} / {number(temperature)})"
    return [
        Formula(["exp(−Δ/t)", "=", working, "≈"], number(probability)),
        Text(line.format(drawn=number(drawn), p=number(probability)), "yes" if accepted else "no"),
    ]
