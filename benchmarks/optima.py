"""How often `anneal_centers` finds the optimum, beside scikit-learn restarts given the same time.

The published optima are not distributed with the course. To include them, give --optima a folder
with optima.json, {name: {"sse": {k: least sum of squares}}}, and a NAME.csv for each name, with
no header. Times are processor time on one thread.
"""

import json
from time import process_time

import numpy as np
from sklearn import datasets
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

import course_lib as cl
from benchmarks.timing import duration, print_table, ratio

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


def race(title, cases):
    """With no known optimum, the mark is the best of all runs, a long one included."""
    gaps, times = [], []
    for _name, values, k, mark in cases:
        runs = [timed(cl.anneal_centers, values, k, seed) for seed in SEEDS]
        found = np.array(
            [(run.sse, restarts(values, k, seed, time)) for seed, (run, time) in enumerate(runs)]
        )
        if mark is None:
            long_run = cl.anneal_centers(values, k, 100, trials=LONG_RUN * runs[0][0].trials)
            mark = min(long_run.sse, found.min())
        gaps.extend(found / mark - 1)
        times.extend(time for _run, time in runs)
    ours, theirs = both = np.maximum(gaps, 0).T
    return (
        f"{len(ours) // len(SEEDS)} {title}",
        *(f"{(own <= REACHED).sum()} of {len(own)}; {own.mean():.4%}" for own in both),
        ratio(theirs.mean(), ours.mean()),
        f"{duration(np.median(times))}; {duration(max(times))}",
    )


def main(folder):
    cl.kmeans([0, 1], 2)  # imports SciPy before any clock starts
    groups = {"published": published(folder)} if folder else {}
    groups["held out"] = held_out()
    header = ["Cases", "Ours: reached; mean gap", "Restarts", "Gap ratio", "A run: median; longest"]
    with threadpool_limits(1):
        print_table(header, (race(*group) for group in groups.items()))
