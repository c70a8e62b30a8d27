from itertools import pairwise

import numpy as np
import pytest
from pytest import approx
from sklearn.cluster import KMeans

import course_lib as cl


def test_same_as_scikit_learn_from_the_same_start():
    for seed in range(40):
        random = np.random.default_rng(seed)
        values = random.normal(size=(random.integers(20, 300), random.integers(1, 6)))
        k = int(random.integers(1, 7))
        run = cl.kmeans(values, k, start=values[:k])
        theirs = KMeans(k, init=values[:k], n_init=1, tol=0).fit(values)
        assert run.labels.tolist() == theirs.labels_.tolist()
        assert run.centers == approx(theirs.cluster_centers_)
        assert run.sse == approx(theirs.inertia_)


@pytest.mark.parametrize("start", ["k-means++", "random", "sorted", "far away", "all alike"])
def test_crowded_grids_end_with_k_clusters_and_never_climb(start):
    for seed in range(40):
        random = np.random.default_rng(seed)
        values = random.integers(0, 3, size=(random.integers(1, 20), 2))
        k = int(random.integers(1, len(np.unique(values, axis=0)) + 1))
        given = {"far away": random.normal(50, 9, (k, 2)), "all alike": np.zeros((k, 2))}
        run = cl.kmeans(values, k, given.get(start, start), seed)
        assert sorted(set(run.labels)) == list(range(k))
        assert all(later.sse <= earlier.sse + 1e-9 for earlier, later in pairwise(run.steps))
        assert run.steps[-1].sse == approx(run.sse)
        assert run.steps[-1].changed.size == 0


def test_an_empty_centre_jumps_to_the_farthest_object():
    run = cl.kmeans([0, 1, 10, 13], 3, start=[0, 10, 100])
    assert run.steps[1].emptied == {2: 2}
    assert run.sse == 0.5


def test_a_tie_goes_to_the_first_centre_despite_rounding():
    assert cl.assign([[0.2]], [[0.1], [0.3]]).tolist() == [0]


def test_plus_plus_draws_by_squared_distance():
    starts = [cl.kmeans([0, 1, 3], 2, seed=seed).start_objects for seed in range(1500)]
    seconds = [second for first, second in starts if first == 0]
    assert len(seconds) == approx(500, abs=60)
    assert seconds.count(2) / len(seconds) == approx(0.9, abs=0.04)


def test_random_objects_stand_at_different_places():
    for seed in range(20):
        assert sorted(cl.kmeans([1, 1, 1, 1, 5], 2, "random", seed).trail[0].flat) == [1, 5]


@pytest.mark.parametrize("method", [cl.kmeans, cl.anneal])
def test_a_large_offset_keeps_its_digits(method):
    assert method(1700000000 + np.array([0, 1, 5, 6]), 2).sse == 1


@pytest.mark.parametrize("method", [cl.kmeans, cl.anneal])
@pytest.mark.parametrize("values", [[0, 1e-120, 2e-120], [0, 1e-200, 1], [-1e100, 0, 1e100]])
def test_extreme_sizes_end_without_nan(method, values):
    run = method(values, 2)
    assert np.isfinite([run.sse, *run.centers.flat]).all()
    assert sorted(set(run.labels)) == [0, 1]


@pytest.mark.parametrize("seed", range(8))
def test_a_large_run_skips_objects_but_takes_the_same_steps(seed):
    random = np.random.default_rng(seed)
    k = int(random.integers(9, 40))
    values = [
        random.normal(size=(12_000, 3)),
        random.integers(0, 12, (40_000, 2)) * 0.1,  # ties everywhere
        random.normal(size=(12_000, 1)) + 1e9,
        np.append(random.normal(size=(12_000, 2)), [[1e90, 0]], axis=0),
    ][seed % 4]
    start = values[:k] + (seed > 3) * random.choice([0, 1e60], (k, 1))  # some begin empty
    run = cl.kmeans(values, k, start)
    origin, shifted = run.points.rebased
    for centers, following in pairwise(run.trail):
        assert (origin + cl.move(shifted, cl.assign(values, centers), k) == following).all()
    assert (run.labels == cl.assign(values, run.trail[-1])).all()


@pytest.mark.parametrize("k", [1, 3, 255, 256, 300])
def test_many_objects_are_assigned_and_averaged_as_a_few_are(k):
    random = np.random.default_rng(k)
    values, centers = (random.integers(0, 9, (count, 2)) * 1.0 for count in (9000, k))
    labels = cl.assign(values, centers)
    assert (labels == ((values[:, None] - centers) ** 2).sum(axis=2).argmin(axis=1)).all()
    moved = cl.move(values, labels, k)
    assert all(np.allclose(moved[c], values[labels == c].mean(axis=0)) for c in set(labels))


@pytest.mark.parametrize("count", [3, 17, 300, 5000])
def test_one_odd_object_among_equal_ones_is_counted(count):
    for place in (0, 1, count // 2 + 1, count - 1):
        values = np.zeros((count, 2))
        values[::2], values[place] = -0.0, 1
        assert sorted(cl.kmeans(values, 2).sizes) == [1, count - 1]
        with pytest.raises(cl.DataError, match="only 2 distinct"):
            cl.kmeans(values, 3)


@pytest.mark.parametrize("constant", [1_798_761_600_123, 1.7e15 + 1, -1e20])
@pytest.mark.parametrize(("method", "count"), [(cl.kmeans, 30_000), (cl.anneal_centers, 300)])
def test_a_huge_constant_feature_changes_nothing(method, count, constant):
    values = np.random.default_rng(0).integers(0, 100, count) / 100
    plain, run = (method(np.column_stack((np.full(count, c), values)), 2) for c in (0, constant))
    assert (run.labels == plain.labels).all()
    assert run.sse == approx(plain.sse)
    assert (run.centers[:, 0] == constant).all()


def test_the_worked_distance_is_not_that_of_a_centre_to_itself():
    told = cl.worked_solution(cl.kmeans(cl.examples.medicines(), 2, ["D", "B"]))
    assert "d(C, c1) = √((4 − 5)² + (3 − 4)²) ≈ 1.41" in told
