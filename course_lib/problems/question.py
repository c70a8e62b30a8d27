"""One step of a problem: what is asked, how an answer is judged, and what comes next."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from course_lib.data.checks import DataError, Floats
from course_lib.i18n import _
from course_lib.problems.mistakes import describe
from course_lib.problems.typed import read_number
from course_lib.views.blocks import Block
from course_lib.views.numbers import fixed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Answer = Sequence[str]  # as typed or clicked
Rounding = Callable[[Floats], Floats]
Hints = tuple[list[Block], list[Block], list[Block]]  # a nudge, the formula, the worked step


@dataclass(frozen=True)
class Verdict:
    """`wrong` lists the parts of the answer to look at again. An unread answer is no mistake."""

    status: Literal["right", "wrong", "unread"]
    message: str = ""
    mistakes: tuple[str, ...] = ()
    wrong: tuple[int, ...] = ()
    credit: float = 0  # the share of the answer that is right


RIGHT = Verdict("right", credit=1)


def wrong(*mistakes: str, parts: Iterable[int] = (), credit: float = 0) -> Verdict:
    """Two mistakes can lead to the same answer; then both are named."""
    codes = tuple(dict.fromkeys(mistakes))[:2] or ("unknown",)
    message = (" " + _("Or else:") + " ").join(describe(code).explanation for code in codes)
    return Verdict("wrong", message, codes, tuple(parts), credit)


@dataclass(frozen=True)
class Form:
    """Fields alone are typed in. Options alone are buttons. Both: an option for each field."""

    fields: Sequence[str] = ()
    options: Sequence[str] = ()
    per_line: int = 1


class Scene(ABC):
    """What the student has before them. With no question in it, the problem is solved."""

    @abstractmethod
    def context(self) -> list[Block]:
        """The tables and facts to work from."""

    @abstractmethod
    def draw(self, figure: Figure) -> None:
        """The picture so far. It must not give the answer away."""


class Question(Scene):
    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def form(self) -> Form: ...

    @abstractmethod
    def judge(self, answer: Answer) -> Verdict: ...

    @abstractmethod
    def solution(self) -> list[str]:
        """A right answer."""

    @abstractmethod
    def hints(self) -> Hints: ...

    @abstractmethod
    def after(self, answer: Answer) -> Scene:
        """Where an answer leads, right or wrong. Whatever cannot be read counts as right."""


def right_path(scene: Scene) -> Iterator[Scene]:
    """Every question as our own tie rule meets them, and then the end."""
    while isinstance(scene, Question):
        yield scene
        scene = scene.after([])
    yield scene


def rounded(values: Floats, places: int, nudge: float = 1e-14) -> Floats:
    """Halves go away from zero, or toward it if `nudge` is negative."""
    return np.round(values * (1 + nudge), places)


class YesOrNo(Question):
    """Answered by the number of an option, so that stored answers suit any language."""

    @abstractmethod
    def holds(self) -> bool:
        """Whether the first option is the right one."""

    @abstractmethod
    def mistake(self) -> str:
        """What choosing the other option would show."""

    def solution(self) -> list[str]:
        return ["0" if self.holds() else "1"]

    def judge(self, answer: Answer) -> Verdict:
        if list(answer) not in (["0"], ["1"]):
            return Verdict("unread", _("Choose one of the two."))
        return RIGHT if list(answer) == self.solution() else wrong(self.mistake())


class Numbers(Question):
    """A wrong answer is diagnosed by replaying known mistakes and seeing which fits."""

    @property
    @abstractmethod
    def places(self) -> int: ...

    @property
    def input_places(self) -> int:
        return self.places

    @abstractmethod
    def expected(self, see: Rounding = np.asarray) -> Floats:
        """The right values, for someone who sees the results of earlier steps through `see`."""

    @abstractmethod
    def replays(self) -> Iterator[tuple[str, Floats]]:
        """The values that each known mistake would give."""

    def readings(self, typed: Floats) -> Iterable[Floats]:
        """The answer in every order that means the same."""
        return [typed]

    def solution(self) -> list[str]:
        return [fixed(value, self.places) for value in self.expected()]

    def near(self, typed: Floats, values: Floats, units: float = 0.5) -> NDArray[np.bool]:
        return np.asarray(np.abs(typed - values) <= (units + 1e-6) * 10.0**-self.places)

    def judge(self, answer: Answer) -> Verdict:
        typed, complaint = self._read(answer)
        readings = self._compared(typed)
        best, misses = readings[0]
        credit = float(1 - misses.mean())
        if complaint:
            return Verdict(
                "unread", complaint, wrong=(int(np.isnan(typed).argmax()),), credit=credit
            )
        if not misses.any():
            return RIGHT
        fits = [
            ((int(same.sum()), int(same[missed].sum())), code)
            for code, values in self.replays()
            for reading, missed in readings
            if 2 * (same := self.near(reading, values))[missed].sum() >= missed.sum()
        ]
        codes = [code for fit, code in fits if fit == max(fits)[0]]
        if not codes and self.near(best, self.expected(), units=2).all():
            codes = ["rounding"]
        parts = np.flatnonzero(misses).tolist() if best is typed else []
        return wrong(*codes, parts=parts, credit=credit)

    def carried(self, answer: Answer) -> Floats:
        """What later steps go on from: the exact values, but the student's own where they err."""
        if not answer:
            return self.expected()
        best, misses = self._compared(self._read(answer)[0])[0]
        return np.where(misses & ~np.isnan(best), best.clip(-1e9, 1e9), self.expected())

    def _read(self, answer: Answer) -> tuple[Floats, str]:
        """The numbers, with NaN for each that cannot be read, and what is wrong with the first."""
        typed, complaints = np.full(len(self.form.fields), np.nan), []
        for at, field in enumerate(self.form.fields):
            try:
                if at >= len(answer) or not answer[at].strip():
                    raise DataError(_("Fill in {field}.").format(field=field))
                typed[at] = read_number(answer[at])
            except DataError as error:
                complaints.append(str(error))
        return typed, next(iter(complaints), "")

    def _compared(self, typed: Floats) -> list[tuple[Floats, NDArray[np.bool]]]:
        """Each reading with its wrong parts, best first. Going on from rounded values is right."""
        views = (
            partial(rounded, places=self.input_places, nudge=nudge) for nudge in (1e-14, -1e-14)
        )
        allowed = np.array([self.expected(), *map(self.expected, views)])
        low, high = allowed.min(axis=0), allowed.max(axis=0)
        compared = ((each, ~self.near(each, each.clip(low, high))) for each in self.readings(typed))
        return sorted(compared, key=lambda pair: pair[1].sum())
