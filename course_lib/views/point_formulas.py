"""A Euclidean distance and a mean, written out with their numbers."""

from course_lib.data.checks import Floats
from course_lib.views.blocks import Formula, Fraction
from course_lib.views.numbers import bracketed, equals, fixed, number, point
from course_lib.views.tables import listed


def distance_formula(
    name: str, position: Floats, other: Floats, distance: float, places: int | None = None
) -> Formula:
    terms = (f"({number(x)} − {bracketed(y)})²" for x, y in zip(position, other, strict=True))
    result = number(distance) if places is None else fixed(distance, places)
    sign = equals(distance) if result == number(distance) else "≈"
    return Formula([name, "=", Fraction(listed(terms, 3, " + "), root=True), sign], result)


def mean_formula(cluster: int, members: Floats, mean: Floats, *, spelled: bool = True) -> Formula:
    """A short sum is spelled out; a long one is given as its total."""
    fractions: list[str | Fraction] = []
    for feature in members.T[:3]:
        short = spelled and len(members) <= 6
        top = " + ".join(map(bracketed, feature)) if short else number(feature.sum())
        fractions += [Fraction(top, str(len(members))), ","]
    fractions[-1] = ", …)" if len(mean) > 3 else ")"
    return Formula([f"c{cluster + 1} = (", *fractions, equals(*mean)], point(mean, 3))
