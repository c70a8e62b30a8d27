"""A loop that lasts more than a second says how far it has come."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

QUIET_SECONDS = 1.0
REFRESH_SECONDS = 0.2


def on_terminal(line: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{line:60}\r", end="", file=sys.stderr, flush=True)


@dataclass
class Gauge:
    show: Callable[[str], None] = on_terminal  # an empty line clears it
    busy: bool = False


gauge = Gauge()


def tracked(items: Iterable[Item], title: str) -> Iterator[Item]:
    """The same items. Of nested loops only the outermost reports; an interrupt clears the line."""
    if gauge.busy:
        yield from items
        return
    total = len(items) if isinstance(items, Sized) else None
    due, shown = monotonic() + QUIET_SECONDS, False
    gauge.busy = True
    try:
        for done, item in enumerate(items):
            if monotonic() >= due:
                due, shown = monotonic() + REFRESH_SECONDS, True
                gauge.show(f"{title}: {done} / {total}" if total else f"{title}: {done}")
            yield item
    finally:
        gauge.busy = False
        if shown:
            gauge.show("")
