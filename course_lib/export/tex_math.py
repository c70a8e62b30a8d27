"""Arithmetic in TeX's notation, for LaTeX and for Markdown."""

import re
from collections.abc import Callable

from course_lib.views.blocks import Fraction

SIGNS = {
    "−": "-",
    "×": r"\times ",
    "·": r"\cdot ",
    "²": "^2",
    "…": r"\ldots ",
    "≈": r"\approx ",
    "∞": r"\infty ",
}
_ARITHMETIC = re.compile(rf"(?:[0-9]e−?[0-9]|[0-9 .,+=/(){''.join(SIGNS)}])+")


def is_arithmetic(text: str) -> bool:
    """Whether it holds only numbers and signs. Anything else may be a name, and must stay text."""
    return bool(_ARITHMETIC.fullmatch(text)) and "²²" not in text.replace(" ", "")


def arithmetic(text: str) -> str:
    powers = re.sub(r"[0-9.]+e(−?[0-9]+)", lambda number: _power(number[0]), text)
    return powers.translate(str.maketrans(SIGNS))


def _power(number: str) -> str:
    mantissa, exponent = number.split("e")
    return f"({mantissa}·10^{{{exponent}}})"


def fraction(part: Fraction, write: Callable[[str], str] = arithmetic) -> str:
    inner = write(part.top)
    if part.bottom:
        inner = rf"\dfrac{{{inner}}}{{{write(part.bottom)}}}"
    return rf"\sqrt{{{inner}}}" if part.root else inner
