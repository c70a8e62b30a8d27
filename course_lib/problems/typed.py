"""A typed number or a line of plain arithmetic. Nothing that a student types is ever run."""

import ast
import math
import operator
import re
from collections.abc import Callable

from course_lib.data.checks import DataError
from course_lib.i18n import _

LONGEST = 200
NUMBER = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?")
SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", ":": "/", "^": "**", "²": "**2", "%": "/100"}
)
OPERATIONS: dict[object, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    "sqrt": math.sqrt,
    "exp": math.exp,
}


def read_number(text: str) -> float:
    """A comma is a decimal mark, as a point is.

    >>> [read_number(text) for text in ("3,755", "3.755", "15/4", "√(9 + 16)")]
    [3.755, 3.755, 3.75, 5.0]
    """
    plain = " ".join(text[: LONGEST + 1].translate(SIGNS).split()).removeprefix("=").strip()
    plain = NUMBER.sub(lambda found: f"({float(found[0].replace(',', '.'))!r})", plain)
    try:
        value = _value(ast.parse(plain.replace("√", "sqrt"), mode="eval").body)
    except (SyntaxError, ValueError, KeyError, ArithmeticError):
        value = math.nan
    if len(text) > LONGEST or not math.isfinite(value):
        message = _("“{text}” is not a number. Write it like 3.75, 3,75 or 15/4.")
        raise DataError(message.format(text=text[:40]))
    return value


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=float(value)):
            return value
        case ast.BinOp(left, sign, right):
            return OPERATIONS[type(sign)](_value(left), _value(right))
        case ast.UnaryOp(sign, operand):
            return OPERATIONS[type(sign)](_value(operand))
        case ast.Call(ast.Name(name), [argument], []):
            return OPERATIONS[name](_value(argument))
    raise ValueError
