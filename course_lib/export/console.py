"""Output for a console or a pipe whose code page, such as cp1254, lacks the signs of the sums."""

import codecs
import io
import sys

PLAIN_SIGNS = {
    "−": "-",
    "–": "-",
    "—": "-",
    "×": "*",
    "·": "*",
    "²": "^2",
    "√": "sqrt",
    "≈": "~",
    "→": "->",
    "∞": "inf",
    "Δ": "delta",
    "Σ": "sum ",
    "…": "...",
    "′": "'",
    "“": '"',
    "”": '"',
    "✓": "+",
    "✗": "x",
}


def spell_out_missing_signs() -> None:
    """From now on a sign that cannot be printed is spelled out, and a letter is given by code."""
    codecs.register_error("course-console", _spelled)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="course-console")


def _spelled(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end].translate(str.maketrans(PLAIN_SIGNS))
    return missing.encode("ascii", "backslashreplace").decode("ascii"), error.end
