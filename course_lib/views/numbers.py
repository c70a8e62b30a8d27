"""Numbers as a lecturer writes them: enough digits to follow the sums, and no more."""

import math
from collections.abc import Iterable


def number(value: float) -> str:
    """All of a short number (4.36125); four significant digits of a long one (5.333)."""
    value = float(value)  # NumPy's own floats are slow to round
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if value and not 1e-4 <= abs(value) < 1e13:
        mantissa, exponent = f"{value:.3e}".split("e")
        return f"{_trimmed(mantissa)}e{int(exponent)}".replace("-", "−")
    size = _exponent(value)
    places = max(5 - size, 2)
    if _is_exact(value, places):
        return fixed(value, places)
    return fixed(value, max(3 - size, 1))


def fixed(value: float, places: int) -> str:
    """Rounded to `places`, halves away from zero. Only an exact value drops its last zeros."""
    text = f"{round(value * (1 + 1e-14), places) + 0.0:.{places}f}".replace("-", "−")
    return _trimmed(text) if _is_exact(value, places) else text


def column(values: Iterable[float]) -> list[str]:
    """Values that are compared by eye, all to the same places: three digits of the largest."""
    values = list(values)
    places = common_places(values)
    return [number(value) if places is None else fixed(value, places) for value in values]


def common_places(values: Iterable[float]) -> int | None:
    """None if the values are too small for plain decimals."""
    places = max(2 - _exponent(max(map(abs, values))), 1)
    return places if places < 7 else None


def bracketed(value: float) -> str:
    """A number that can follow a plus or a minus sign."""
    return f"({number(value)})" if value < 0 else number(value)


def point(coordinates: Iterable[float], most: int = 4) -> str:
    texts = list(map(number, coordinates))
    return "(" + ", ".join(texts if len(texts) <= most else [*texts[: most - 1], "…"]) + ")"


def equals(*values: float) -> str:
    """The sign for a sum that shows these values: ≈ if `number` rounds any of them."""
    shown = (float(number(value).replace("−", "-").replace("∞", "inf")) for value in values)
    exact = (math.isclose(a, b, rel_tol=1e-13) for a, b in zip(shown, values, strict=True))
    return "=" if all(exact) else "≈"


def _exponent(value: float) -> int:
    return math.floor(math.log10(abs(value)) + 1e-12) if value else 0


def _is_exact(value: float, places: int) -> bool:
    return math.isclose(round(value, places), value, rel_tol=1e-13)


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text
