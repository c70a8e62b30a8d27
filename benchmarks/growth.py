"""Time and memory at a size and at ten times that size, and one frame of the larger run."""

import tracemalloc
from functools import partial

import numpy as np

import course_lib as cl
from benchmarks.timing import duration, print_table, side_by_side


def points(count):
    return cl.Points(np.random.default_rng(count).normal(size=(count, 3)))


def groups(count):
    """Far apart, so that k-means takes as many iterations at each size."""
    return cl.Points(points(count).values + 9 * (np.arange(count) % 8)[:, None])


def table(count):
    return points(count).distances()


def all_tied(count):
    return cl.Distances(1 - np.eye(count))


CASES = [  # the name, the method, its data, the smaller size, and the growth in time that it needs
    ("UPGMA", cl.upgma, table, 500, 100),
    ("UPGMA, every entry tied", cl.upgma, all_tied, 500, 100),
    ("neighbour joining", cl.neighbor_joining, table, 100, 1000),
    ("k-means", lambda data: cl.kmeans(data, 8, data.values[:8]), groups, 100_000, 10),
    ("`anneal`", lambda data: cl.anneal(data, 5), points, 200, 100),
    (
        "`anneal_centers`, 50 trials",
        lambda data: cl.anneal_centers(data, 8, trials=50),
        groups,
        5000,
        10,
    ),
]


def peak_bytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def rows():
    for name, method, data, size, needed in CASES:
        small, large = calls = [partial(method, data(count)) for count in (size, 10 * size)]
        times, peaks = side_by_side(*calls), [peak_bytes(small), peak_bytes(large)]
        player = cl.show(large())
        (last,) = side_by_side(partial(player.frame, len(player.story) - 1))
        yield (
            f"{name}, {size:,}",
            f"{duration(times[0])} → {duration(times[1])}",
            f"{times[1] / times[0]:.0f}× ({needed:,}×)",
            f"{peaks[0] / 1e6:.1f} → {peaks[1] / 1e6:.1f} MB",
            duration(last),
        )


def main():
    print_table(["Method, objects", "Time", "Growth (needed)", "Memory", "Last frame"], rows())
    print_table(
        ["`exact`, k = 3", "16 objects", "20 objects"],
        [
            [
                "Time",
                *map(duration, side_by_side(*(partial(cl.exact, points(n), 3) for n in (16, 20)))),
            ]
        ],
    )
