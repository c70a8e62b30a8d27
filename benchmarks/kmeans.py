"""k-means beside scikit-learn on 2 threads: the same array, the same start, until groups repeat."""

from functools import partial

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits, load_iris, load_sample_image
from threadpoolctl import threadpool_limits

import course_lib as cl
from benchmarks.timing import beside, duration, print_table, side_by_side


def cases():
    random = np.random.default_rng(7)
    yield "4 medicines", np.array(cl.examples.medicines()), 2
    yield "50 points", random.normal(size=(50, 2)), 3
    yield "150 irises", load_iris().data, 3
    yield "200 points", random.normal(size=(200, 2)), 5
    yield "200 points, 10 features", random.normal(size=(200, 10)), 8
    yield "1,797 digits, 64 features", load_digits().data, 10
    yield "20,000 points, 5 features", random.normal(size=(20_000, 5)), 10
    for name, k in [("china", 16), ("flower", 8), ("flower", 64)]:
        yield f"273,280 pixels ({name})", load_sample_image(f"{name}.jpg").reshape(-1, 3) / 255, k


def ours(values, k, start):
    return cl.kmeans(values, k, start).sse


def rows():
    for name, values, k in cases():
        start = cl.kmeans(values, k, "random", seed=1).trail[0]
        start += np.random.default_rng(0).normal(0, 1e-6, start.shape)  # or ties part the paths
        model = KMeans(k, init=start, n_init=1, tol=0, max_iter=10_000)
        times = side_by_side(partial(ours, values, k, start), partial(model.fit, values))
        run = cl.kmeans(values, k, start)
        assert abs(run.sse / model.inertia_ - 1) < 1e-9
        yield name, k, f"{len(run.trail)} / {model.n_iter_}", duration(times[0]), beside(*times)


def main():
    with threadpool_limits(2):
        print_table(["Data", "k", "Iterations, ours / theirs", "Ours", "scikit-learn"], rows())
