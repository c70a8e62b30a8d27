"""Code exercises: a function tried on several inputs, or a value judged by a rule."""

from __future__ import annotations

import copy
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Literal

import numpy as np

from course_lib.data.checks import DataError
from course_lib.i18n import _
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

    def __bool__(self) -> bool:
        return self.status == "right"

    def _blocks(self) -> list[Block]:
        headline = {
            "right": Text(_("✓ Right."), "yes"),
            "wrong": Text(_("✗ Not right yet."), "no"),
            "not attempted": Text(_("○ Not attempted: replace the ... with your answer."), "note"),
        }[self.status]
        return [headline, *map(Text, self.lines)]

    def __repr__(self) -> str:
        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        color = {"right": "#009e73", "wrong": "#d55e00", "not attempted": "#8a8f98"}[self.status]
        style = f"border-left:4px solid {color};padding-left:0.7em"
        return f'<div style="{style}">{as_html(self._blocks())}</div>'


def is_blank(value: object) -> bool:
    return value is None or value is ...


def same(actual: Any, expected: Any) -> bool:
    """Equal in shape and, up to rounding, in value. Lists, tuples and arrays are alike."""
    try:
        got, wanted = np.asarray(actual), np.asarray(expected)
        if got.dtype.kind not in "biuf" or got.shape != wanted.shape:
            return False
        return bool(np.allclose(got, wanted, rtol=1e-6, atol=1e-9))
    except (TypeError, ValueError):
        return False


def shown(value: Any) -> str:
    """A value as a student would type it, with long decimals cut."""

    def plain(part: Any) -> Any:
        if isinstance(part, np.ndarray | np.generic):
            return plain(part.tolist())
        if isinstance(part, list | tuple):
            return (list if isinstance(part, list) else tuple)(map(plain, part[:40]))
        if isinstance(part, float):
            return int(part) if part.is_integer() and abs(part) < 1e9 else float(f"{part:.6g}")
        return part

    text = repr(plain(value))
    return text if len(text) <= 300 else text[:299] + "…"


@dataclass(frozen=True)
class FunctionTask:
    """`cases` run from small to large. `slips` maps an explanation to the function that errs so."""

    hints: Sequence[str]
    expected: Function
    cases: Sequence[tuple[Any, ...]]
    slips: Mapping[str, Function] = field(default_factory=dict)
    agrees: Callable[[Any, Any], bool] = same

    def judge(self, function: Any) -> Report:
        if is_blank(function):
            return Report("not attempted")
        if not callable(function):
            return Report(
                "wrong", [_("Pass the function itself, with no brackets after its name.")]
            )
        name = getattr(function, "__name__", "f")
        results: list[Any] = []
        for case in self.cases:
            try:
                with np.errstate(all="ignore"):
                    results.append(function(*copy.deepcopy(case)))
            except (Exception, KeyboardInterrupt, SystemExit) as error:
                results.append(error)
                break
        if all(result is ... for result in results):
            return Report("not attempted")
        for case, result in zip(self.cases, results, strict=False):
            if not self.agrees(result, expected := self.expected(*case)):
                call = f"{name}({', '.join(map(shown, case))})"
                lines = [
                    _("The smallest input that fails: {call}").format(call=call),
                    _("Expected: {value}").format(value=shown(expected)),
                    _outcome(result),
                ]
                return Report("wrong", [*lines, *self._diagnosis(results)])
        return Report("right", [_("It passed all {count} inputs.").format(count=len(self.cases))])

    def _diagnosis(self, results: list[Any]) -> list[str]:
        pairs = list(zip(self.cases, results, strict=False))
        with np.errstate(all="ignore"):
            return [
                explanation
                for explanation, slip in self.slips.items()
                if all(self.agrees(result, slip(*case)) for case, result in pairs)
            ][:1]


def _outcome(result: Any) -> str:
    if isinstance(result, KeyboardInterrupt):
        return _("It was still running when you interrupted it. Does every loop end?")
    if isinstance(result, BaseException):
        frames = traceback.extract_tb(result.__traceback__)[1:]
        own = [
            frame.line for frame in frames if frame.filename == frames[0].filename and frame.line
        ]
        message = _("It raised {error}, at: {line}") if own else _("It raised {error}")
        return message.format(
            error=f"{type(result).__name__}: {result}"[:300], line=own and own[-1]
        )
    if result is None:
        return _("Yours: None. Is a return missing?")
    return _("Yours: {value}").format(value=shown(result))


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
