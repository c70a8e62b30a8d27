"""Code exercises: a function tried on several inputs, or a value judged by a rule."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from course_lib.data.checks import DataError
from course_lib.i18n import Counted, _
from course_lib.problems.running import Outcome, as_plain, call
from course_lib.problems.typed import read_number
from course_lib.views.blocks import Block, Text
from course_lib.views.markup import as_html
from course_lib.views.plain import as_text

Function = Callable[..., Any]


@dataclass(frozen=True, repr=False)
class Report:
    """True only if the work is right."""

    status: Literal["right", "wrong", "not attempted"]
    lines: Sequence[str] = ()
    slip: str = ""  # the known mistake that it matches

    def __bool__(self) -> bool:
        return self.status == "right"

    def _blocks(self) -> list[Block]:
        headline = {
            "right": _("✓ Right."),
            "wrong": _("✗ Not right yet."),
            "not attempted": _("○ Not attempted."),
        }[self.status]
        return [Text(headline), *map(Text, self.lines)]

    def __repr__(self) -> str:
        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        color = {"right": "#009e73", "wrong": "#d55e00", "not attempted": "#8a8f98"}[self.status]
        style = f"border-left:4px solid {color};padding-left:0.7em"
        return f'<div style="{style}">{as_html(self._blocks())}</div>'


def is_blank(value: object) -> bool:
    return value is None or value is ...


def same(actual: Any, expected: Any) -> bool:
    """Equal up to rounding. Lists, tuples and arrays are alike."""
    return _same_plain(as_plain(actual), as_plain(expected))


def _same_plain(actual: Any, expected: Any) -> bool:
    if isinstance(actual, list) and isinstance(expected, list):
        return len(actual) == len(expected) and all(map(_same_plain, actual, expected))
    if isinstance(actual, int | float) and isinstance(expected, int | float):
        return abs(actual) < 1e300 and math.isclose(actual, expected, rel_tol=1e-6, abs_tol=1e-9)
    return type(actual) is type(expected) and bool(actual == expected)


def shown(value: Any) -> str:
    """A value as a student would type it, with long decimals cut."""

    def short(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(short, part[:40]))
        if isinstance(part, float):
            return int(part) if part.is_integer() and abs(part) < 1e9 else float(f"{part:.6g}")
        return part

    text = repr(short(as_plain(value)))
    return text if len(text) <= 300 else text[:299] + "…"


@dataclass(frozen=True)
class Trials:
    """Inputs from small to large, with the right result and each known slip's result for each.

    An outcome is what `running.call` gives, or {"stopped": why} for a call that never ended.
    """

    cases: Sequence[Sequence[Any]]
    expected: Sequence[Any]
    slips: Mapping[str, Sequence[Any]]
    agrees: Callable[[Any, Any], bool] = same

    @classmethod
    def of(
        cls, right: Function, cases: Sequence[Sequence[Any]], slips: Mapping[str, Function]
    ) -> Trials:
        def results(function: Function) -> list[Any]:
            with np.errstate(all="ignore"):
                return [as_plain(function(*copy.deepcopy(case))) for case in cases]

        return cls(cases, results(right), {text: results(slip) for text, slip in slips.items()})

    def run(self, function: Any, *, reveal: bool = True) -> Report:
        """Try a function here and now."""
        if is_blank(function):
            return Report("not attempted")
        if not callable(function):
            return Report(
                "wrong", [_("Pass the function itself, with no brackets after its name.")]
            )
        with np.errstate(all="ignore"):
            outcomes = (call(function, copy.deepcopy(case)) for case in self.cases)
            return self.report(getattr(function, "__name__", "f"), outcomes, reveal=reveal)

    def report(self, name: str, outcomes: Iterable[Outcome], *, reveal: bool = True) -> Report:
        """Judge outcomes from anywhere. Unless `reveal`, the right result is withheld."""
        results: list[Outcome] = []
        for outcome in outcomes:
            results.append(outcome)
            if "value" not in outcome:
                break
        if "blank" in results[0]:
            return Report("not attempted")
        for case, outcome, expected in zip(self.cases, results, self.expected, strict=False):
            if not self._matches([outcome], [expected]):
                typed = f"{name}({', '.join(map(shown, case))})"
                lines = [
                    _("The smallest input that fails: {call}").format(call=typed),
                    *[_("Expected: {value}").format(value=shown(expected))] * reveal,
                    _told(outcome),
                ]
                returned = [r for r in results if "value" in r] if "value" in outcome else results
                slips = [text for text, slip in self.slips.items() if self._matches(returned, slip)]
                return Report("wrong", [*lines, *slips[:1]], next(iter(slips), ""))
        return Report(
            "right", [Counted("It passed all {count} inputs.").format(count=len(self.cases))]
        )

    def _matches(self, outcomes: Sequence[Outcome], values: Sequence[Any]) -> bool:
        pairs = zip(outcomes, values, strict=False)
        return all("value" in got and self.agrees(got["value"], value) for got, value in pairs)


@dataclass(frozen=True)
class FunctionTask:
    """`cases` run from small to large. `slips` maps an explanation to the function that errs so."""

    hints: Sequence[str]
    expected: Function
    cases: Sequence[tuple[Any, ...]]
    slips: Mapping[str, Function] = field(default_factory=dict)
    agrees: Callable[[Any, Any], bool] = same
    bug: Function | None = None  # what a find-the-bug exercise does until it is mended

    def judge(self, function: Any) -> Report:
        untouched = _("The planted bug is still there.")
        slips = {**self.slips, untouched: self.bug} if self.bug else self.slips
        trials = replace(Trials.of(self.expected, self.cases, slips), agrees=self.agrees)
        report = trials.run(function)
        return replace(report, status="not attempted") if report.slip == untouched else report


def _told(outcome: Outcome) -> str:
    match outcome:
        case {"error": "KeyboardInterrupt"}:
            return _("It was still running when it was interrupted. Does every loop end?")
        case {"error": error, "message": message, "line": line}:
            told = _("It raised {error}, at: {line}") if line else _("It raised {error}")
            return told.format(error=f"{error}: {message}"[:300], line=str(line)[:300])
        case {"stopped": why}:
            return str(why)[:300]
        case {"value": None}:
            return _("Yours: None. Is a return missing?")
    return _("Yours: {value}").format(value=shown(outcome.get("value", ...)))


@dataclass(frozen=True)
class ValueTask:
    """`objection` says what is wrong with a value, or returns None. It may raise `DataError`."""

    hints: Sequence[str]
    objection: Callable[[Any], str | None]

    def judge(self, value: Any) -> Report:
        if is_blank(value):
            return Report("not attempted")
        try:
            objection = self.objection(value)
        except DataError as error:
            objection = str(error)
        return Report("wrong", [objection]) if objection else Report("right")


Task = FunctionTask | ValueTask


def as_number(value: Any) -> float:
    if isinstance(value, tuple):  # 3,75 in a code cell
        raise DataError(_("Python reads that as two numbers: write a decimal point, not a comma."))
    return read_number(str(value))


def number_task(hints: Sequence[str], right: float, slips: Mapping[str, float]) -> ValueTask:
    """A number, to two decimal places."""

    def objection(value: Any) -> str | None:
        given = as_number(value)
        if abs(given - right) <= 0.00501:
            return None
        known = (explanation for explanation, slip in slips.items() if abs(given - slip) <= 0.00501)
        return next(known, _("That matches no mistake that we know. Try a hint."))

    return ValueTask(hints, objection)


def choice_task(hints: Sequence[str], **objections: str | None) -> ValueTask:
    """Options by letter, each with what speaks against it; the right one has None."""

    def objection(value: Any) -> str | None:
        letters = ", ".join(f'"{letter}"' for letter in objections)
        unknown = _("Answer with one of {letters}.").format(letters=letters)
        return objections.get(str(value).strip().lower(), unknown)

    return ValueTask(hints, objection)
