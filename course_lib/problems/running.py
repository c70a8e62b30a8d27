"""Call a student's function and keep only plain data. This runs inside the sandbox too."""

import traceback
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

Outcome = dict[str, Any]  # {"value": …}, {"blank": True}, or {"error": …, "message": …, "line": …}


def as_plain(value: Any, depth: int = 8) -> Any:
    """Numbers, text, None, and lists and dicts of them. Anything else becomes its type's name."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | range) and depth:
        return [as_plain(part, depth - 1) for part in value]
    if isinstance(value, dict) and depth:
        return {str(key): as_plain(part, depth - 1) for key, part in value.items()}
    if isinstance(value, int) and value.bit_length() > 1000:  # too long to print or compare
        return "<int>"
    if value is None or isinstance(value, int | float | str):
        return value
    return f"<{type(value).__name__}>"


def call(function: Callable[..., Any], arguments: Sequence[Any]) -> Outcome:
    try:
        result = function(*arguments)
        return {"blank": True} if result is ... else {"value": as_plain(result)}
    except BaseException as error:  # a student's exit() or interrupt is an outcome too
        frames = traceback.extract_tb(error.__traceback__)[1:]
        own = [frame.line for frame in frames if frame.filename == frames[0].filename]
        line = getattr(error, "text", None) or next(reversed(own), "") or ""
        return {"error": type(error).__name__, "message": str(error)[:300], "line": line.strip()}
