"""What separates the cells of a text table."""

import csv
import re
from itertools import islice

from course_lib.data.checks import DataError
from course_lib.i18n import _

DELIMITERS = ("\t", ";", "|", ",", " ")  # of two that fit, the earlier wins
SAMPLED_LINES, SAMPLED_LETTERS = 40, 2_000

_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"(?<=[;\t| ])-?[\d.]+,\d+(?![^;\t| ])|^-?[\d.]+,\d+(?=[;\t| ])")
_ONE_OR_TWO = re.compile(r"-?\d+(,\d+)?")
_NUMBER = re.compile(r"(?<![^\t;|, ])-?[\d.]+(?![^\t;|, ])")


def delimiter_name(delimiter: str) -> str:
    names = [_("tabs"), _("semicolons"), _("bars"), _("commas"), _("blanks")]
    return names[DELIMITERS.index(delimiter)]


def sniffed(lines: list[str]) -> str:
    """The sniffer wants rows of one length, which titles and triangles are not.

    So it is shown the two lines with the most numbers, each reduced to the signs that it uses.
    """
    sample = [
        line[:SAMPLED_LETTERS].strip() for line in islice(filter(str.strip, lines), SAMPLED_LINES)
    ]
    _refuse_doubtful_commas(sample)
    sniffer = csv.Sniffer()
    sniffer.preferred = list(DELIMITERS)
    signs = (
        "".join(sign for sign in DELIMITERS if sign in line + " ") for line in _richest(sample)
    )
    return sniffer.sniff("\n".join(signs), "".join(DELIMITERS)).delimiter


def _richest(sample: list[str]) -> list[str]:
    """One or two lines of data, without the quoted names and decimal commas that would mislead."""
    masked = (_DECIMAL_COMMA.sub("0", _QUOTED.sub("0", line)) for line in sample)
    lines = [line[: SAMPLED_LETTERS // 2] for line in masked if set(line) & set(DELIMITERS)]
    others = [line for line in lines if not _ONE_OR_TWO.fullmatch(line)]
    if len(lines) - len(others) == 1 and any(map(_NUMBER.search, others)):
        lines = others  # the tip of a triangle
    middle_first = lines[len(lines) // 2 :] + lines[: len(lines) // 2][::-1]
    richest = sorted(middle_first, key=lambda line: -len(_NUMBER.findall(line)))[:2]
    return [line for line in richest if _NUMBER.search(line)] or richest or [""]


def _refuse_doubtful_commas(sample: list[str]) -> None:
    bare = all(_ONE_OR_TWO.fullmatch(line) for line in sample[1:])
    if bare and "," in "".join(sample[1:]) and not re.search(r"[^\W\d].*,|,.*,", sample[0]):
        message = _(
            'This may be one column with decimal commas (give delimiter=";") '
            'or two columns (give delimiter=",").'
        )
        raise DataError(message)
