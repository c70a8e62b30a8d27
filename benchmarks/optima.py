"""How often `anneal_centers` finds the optimum, beside scikit-learn restarts given the same time.

    python -m benchmarks.optima FOLDER [published] [held-out] [exact] [large]

FOLDER holds optima.json, {name: {"sse": {k: least sum of squares}}}, and a NAME.csv for each
name, with no header. Times are processor time on one thread.
"""

import argparse
import json
from pathlib import Path
from time import process_time

import numpy as np
from sklearn import datasets
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

import course_lib as cl

SEEDS = range(3)
REACHED = 2e-5  # the published values are rounded
LONG_RUN = 4  # times the default number of trials


def timed(method, *arguments, **options):
    began = process_time()
    return method(*arguments, **options), process_time() - began


def restarts(values, k, seed, seconds):
    """The best of as many k-means++ runs as start within the time."""
    state, best, end = np.random.RandomState(seed), np.inf, process_time() + seconds
    while process_time() < end:
        best = min(best, KMeans(k, n_init=3, tol=0, random_state=state).fit(values).inertia_)
    return best


def published(folder):
    for name, case in json.loads((folder / "optima.json").read_text(encoding="utf-8")).items():
        values = np.loadtxt(folder / f"{name}.csv", delimiter=",")
        for k, optimum in case["sse"].items():
            yield name, values, int(k), optimum


def held_out():
    """Data that played no part in choosing the defaults. Their optima are not known."""
    random = np.random.RandomState(2)
    for name, values, ks in [
        ("digits, first 300", datasets.load_digits().data[:300], (10, 25)),
        ("breast cancer", datasets.load_breast_cancer().data, (8, 20)),
        ("diabetes", datasets.load_diabetes().data, (4, 12)),
        ("simulated uniform", random.uniform(size=(400, 2)), (10, 30)),
        ("simulated heavy tails", random.standard_t(2, size=(300, 3)), (15, 40)),
        ("simulated blobs", datasets.make_blobs(600, centers=35, random_state=2)[0], (7, 35)),
    ]:
        for k in ks:
            yield name, values, k, None


def race(cases):
    """With no known optimum, the mark is the best of all runs, a long one included."""
    gaps, times = [], []
    for name, values, k, mark in cases:
        runs = [timed(cl.anneal_centers, values, k, seed) for seed in SEEDS]
        found = np.array(
            [(run.sse, restarts(values, k, seed, time)) for seed, (run, time) in enumerate(runs)]
        )
        if mark is None:
            long_run = cl.anneal_centers(values, k, 100, trials=LONG_RUN * runs[0][0].trials)
            mark = min(long_run.sse, found.min())
        gaps.extend(found / mark - 1)
        times.extend(time for _run, time in runs)
        ours, theirs = (" ".join(f"{gap:7.3%}" for gap in row) for row in abs(found / mark - 1).T)
        print(f"{name:22} k={k:<3} {max(times[-3:]):5.2f} s  ours {ours}  restarts {theirs}")
    for method, own in zip(["anneal_centers", "restarts"], np.maximum(gaps, 0).T, strict=True):
        hits = int((own <= REACHED).sum())
        print(
            f"{method}: reached {hits} of {len(own)} ({hits / len(own):.1%}), "
            f"mean gap {own.mean():.4%}, worst {own.max():.3%}"
        )
    print(f"a run: median {np.median(times):.2f} s, longest {max(times):.2f} s")


def exact_times():
    random = np.random.RandomState(0)
    for count, width, k in [(16, 2, 3), (20, 2, 2), (20, 2, 3), (20, 50, 3), (20, 2, 10)]:
        seconds = timed(cl.exact, random.uniform(size=(count, width)), k)[1]
        print(f"exact: {count} objects, {width} features, k={k}: {seconds:.2f} s")


def large_times():
    random = np.random.RandomState(0)
    for count, width, k in [(3000, 2, 50), (20_000, 10, 20), (100_000, 3, 16), (100_000, 2, 98)]:
        run, seconds = timed(cl.anneal_centers, random.uniform(size=(count, width)), k)
        saved = 1 - run.sse / run.steps[0].energy
        print(
            f"anneal_centers: {count} objects, {width} features, k={k}: {run.trials} trials, "
            f"{seconds:.1f} s, {saved:.2%} below k-means"
        )


def main():
    parts = {
        "published": lambda: race(published(arguments.folder)),
        "held-out": lambda: race(held_out()),
        "exact": exact_times,
        "large": large_times,
    }
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", help=f"some of {', '.join(parts)}; default: all")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    cl.kmeans([0, 1], 2)  # imports SciPy before any clock starts
    with threadpool_limits(1):
        for part in arguments.parts or parts:
            parts[part]()


if __name__ == "__main__":
    main()
