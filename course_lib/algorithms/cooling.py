"""What every annealing method shares: the acceptance rule and the cooling schedule."""

import math
from dataclasses import dataclass

from course_lib.data.checks import LARGEST_VALUE, DataError, number_between
from course_lib.i18n import _

MOST_TEMPERATURES = 100_000


def acceptance_probability(delta: float, temperature: float) -> float:
    """min(1, exp(−Δ/t)): certain downhill, and ever less likely the steeper the way up."""
    if delta <= 0:
        return 1.0
    return math.exp(-delta / temperature) if temperature > 0 else 0.0


def accept(delta: float, temperature: float, drawn: float) -> bool:
    """Whether to take a step that changes the energy by Δ, given a number drawn from [0, 1).

    >>> accept(delta=2, temperature=4, drawn=0.5)
    True
    """
    return drawn < acceptance_probability(delta, temperature)


@dataclass(frozen=True, eq=False, repr=False)
class Decision:
    """What a recorded trial keeps of `accept`."""

    temperature: float
    delta: float
    drawn: float
    accepted: bool

    @property
    def probability(self) -> float:
        return acceptance_probability(self.delta, self.temperature)


def schedule(start: float, final: float, cooling: float) -> list[float]:
    """start, start·cooling, start·cooling², … down to `final`."""
    start = number_between(start, "temperature", 0, LARGEST_VALUE**3, ends=False)
    final = number_between(final, "final_temperature", 0, LARGEST_VALUE**3, ends=False)
    cooling = number_between(cooling, "cooling", 0, 1, ends=False)
    if final > start:
        message = _("final_temperature is {final:g}, above the starting temperature {start:g}.")
        raise DataError(message.format(final=final, start=start))
    count = 1 + math.floor((math.log(final) - math.log(start)) / math.log(cooling) + 1e-9)
    if count > MOST_TEMPERATURES:
        message = _(
            "This schedule has {count} temperatures, and the limit is {limit}: cool faster."
        )
        raise DataError(message.format(count=count, limit=MOST_TEMPERATURES))
    return [start * cooling**level for level in range(count)]
