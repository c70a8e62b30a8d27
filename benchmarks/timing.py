"""How every benchmark times its work and prints its table."""

import timeit
from statistics import median

ROUNDS = 5
SLOW_SECONDS = 2  # work that takes longer is timed once


def side_by_side(*calls):
    """Each call's median seconds. They take turns, so a slow spell of the machine hits all."""
    timers = [timeit.Timer(call, "import gc; gc.enable()") for call in calls]
    firsts = [timer.timeit(1) for timer in timers]  # the warm-up
    times = [[] for _call in calls]
    for _round in range(ROUNDS):
        for timer, first, own in zip(timers, firsts, times, strict=True):
            if first < SLOW_SECONDS or not own:
                number = max(1, int(0.05 / first))
                own.append(timer.timeit(number) / number)
    return list(map(median, times))


def duration(seconds):
    value, unit = (seconds, "s") if seconds >= 0.9995 else (1000 * seconds, "ms")
    return f"{value:.3g} {unit}"


def ratio(theirs, ours):
    times = theirs / ours
    return f"{times:.0f}×" if times >= 20 else f"{times:.2g}×" if times < 1 else f"{times:.1f}×"


def beside(ours, theirs):
    return f"{ratio(theirs, ours)} ({duration(theirs)})"


def print_table(header, rows):
    print("|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
