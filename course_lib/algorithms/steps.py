"""Steps that are built only when they are asked for."""

from collections.abc import Callable, Sequence
from typing import TypeVar, overload

Step = TypeVar("Step")

TIE = 1e-12  # two values this close, relative to their size, count as equal


class Steps(Sequence[Step]):
    def __init__(self, count: int, build: Callable[[int], Step]) -> None:
        self._indices = range(count)
        self._build = build

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self._build(at) for at in self._indices[index]]
        return self._build(self._indices[index])

    def __repr__(self) -> str:
        return f"Steps({len(self)})"
