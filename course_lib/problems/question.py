"""One step of a problem: what is asked, how an answer is judged, and what comes next."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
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
Hints = tuple[list[Block], list[Block], list[Block]]  # a nudge, the formula, the worked step


@dataclass(frozen=True)
class Verdict:
    """`wrong` lists the parts of the answer to look at again. An unread answer is no mistake."""

    status: Literal["right", "wrong", "unread"]
    message: str = ""
    mistakes: tuple[str, ...] = ()
    wrong: tuple[int, ...] = ()


RIGHT = Verdict("right")


def wrong(*mistakes: str, parts: Iterable[int] = ()) -> Verdict:
    """Two mistakes can lead to the same answer; then both are named."""
    codes = tuple(dict.fromkeys(mistakes))[:2] or ("unknown",)
    message = (" " + _("Or else:") + " ").join(describe(code).explanation for code in codes)
    return Verdict("wrong", message, codes, tuple(parts))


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
        """Where this right answer leads. At a tie, that depends on the answer."""


def right_path(scene: Scene) -> Iterator[Scene]:
    """Every question as our own tie rule meets them, and then the end."""
    while isinstance(scene, Question):
        yield scene
        scene = scene.after(scene.solution())
    yield scene


def rounded(values: Floats, places: int) -> Floats:
    """As a person rounds: halves go away from zero."""
    return np.round(values * (1 + 1e-14), places) if places < 15 else values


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

    @abstractmethod
    def expected(self, places: int = 15) -> Floats:
        """The right values, worked out from inputs that were rounded to these places."""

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
        typed = np.empty(len(self.form.fields))
        for at, field in enumerate(self.form.fields):
            try:
                if at >= len(answer) or not answer[at].strip():
                    raise DataError(_("Fill in {field}.").format(field=field))
                typed[at] = read_number(answer[at])
            except DataError as error:
                return Verdict("unread", str(error), wrong=(at,))

        exact, carried = self.expected(), self.expected(self.places)
        readings = [
            (reading, ~(self.near(reading, exact) | self.near(reading, carried)))
            for reading in self.readings(typed)
        ]
        best, misses = min(readings, key=lambda pair: pair[1].sum())
        if not misses.any():
            return RIGHT
        fits = [
            ((int(same.sum()), int(same[missed].sum())), code)
            for code, values in self.replays()
            for reading, missed in readings
            if 2 * (same := self.near(reading, values))[missed].sum() >= missed.sum()
        ]
        codes = [code for fit, code in fits if fit == max(fits)[0]]
        if not codes and self.near(best, exact, units=2).all():
            codes = ["rounding"]
        parts = np.flatnonzero(misses).tolist() if best is typed else []
        return wrong(*codes, parts=parts)
