"""Annealing over centres, and the polish that it uses."""

import itertools

import numpy as np
import pytest
from sklearn.datasets import load_iris

import course_lib as cl
from course_lib.algorithms.polish import polish

CLOUD = cl.examples.annealing_problem(3)


@pytest.mark.parametrize(("k", "optimum"), [(3, 78.851441), (7, 34.298230), (10, 25.834055)])
def test_it_reaches_published_optima_of_iris(k, optimum):
    assert cl.anneal_centers(load_iris().data, k).sse == pytest.approx(optimum)


@pytest.mark.parametrize("seed", range(8))
def test_it_reaches_the_proven_optimum(seed):
    values, k = np.random.RandomState(seed).normal(size=(14, 1 + seed)), 2 + seed % 4
    assert cl.anneal_centers(values, k, seed).sse == pytest.approx(cl.exact(values, k).sse)


@pytest.mark.parametrize("seed", range(5))
def test_no_single_move_improves_a_polished_solution(seed):
    values = np.random.RandomState(seed).normal(size=(30, 2))
    labels = polish(cl.Points(values), np.arange(30) % 5, 5, rounds=200)
    reached = cl.sum_of_squares(values, labels)
    assert len(set(labels)) == 5
    for mover, cluster in itertools.product(range(30), range(5)):
        moved = np.where(np.arange(30) == mover, cluster, labels)
        assert cl.sum_of_squares(values, moved) >= reached - 1e-9


@pytest.mark.parametrize(
    ("values", "k", "sse"),
    [
        (1700000000 + np.array([0, 1, 5, 6]), 2, 1),
        ([7], 1, 0),
        ([0, 2, 4], 1, 8),
        ([0, 2, 4], 3, 0),
        ([0.1] * 3 + [0.7] * 3, 2, 0),
        ([0, 0, 0, 1, 1, 9, 9], 2, 1.2),
        ([0, 1e-100, 1e100, -1e100], 3, 0),
    ],
)
def test_awkward_data(values, k, sse):
    run = cl.anneal_centers(values, k)
    assert run.sse == pytest.approx(sse)
    assert len(set(run.labels)) == k


@pytest.mark.parametrize("values", [CLOUD.values, np.indices((6, 6)).reshape(2, -1).T])
def test_rounding_and_units_do_not_change_the_path(values):
    def path(points, seed=0):
        steps = cl.anneal_centers(points, 5, seed, trials=100, record=100).steps[1:]
        return [(step.target, step.center, step.accepted) for step in steps]

    assert path(values) == path(values * 1e-7) == path(values * 3.3 + 0.1) != path(values, seed=1)


def test_the_steps_add_up():
    run = cl.anneal_centers(CLOUD, 12, trials=150, record=150)
    assert [step.trial for step in run.steps] == list(range(151))
    for previous, step in itertools.pairwise(run.steps):
        assert step.before is previous.solution
        assert step.delta == pytest.approx(step.proposed.sse - previous.energy, abs=1e-6)
        assert step.accepted == (step.drawn < step.probability)
        assert step.solution is (step.proposed if step.accepted else step.before)
        assert step.best == pytest.approx(min(previous.best, step.energy))
    assert any(step.accepted and step.delta > 0 for step in run.steps[1:])
    assert run.sse <= run.steps[-1].best < run.steps[0].energy


def test_without_heat_it_never_climbs():
    steps = cl.anneal_centers(CLOUD, 12, trials=150, record=150, heat=0).steps[1:]
    assert not any(step.accepted and step.delta > 0 for step in steps)


def test_the_record_is_bounded_and_does_not_change_the_run():
    brief, full = (cl.anneal_centers(CLOUD, 20, trials=200, record=most) for most in (4, 200))
    assert len(brief.steps) <= 1 + 2 * 4
    assert brief.labels.tolist() == full.labels.tolist()


@pytest.mark.parametrize(
    ("count", "settings", "message"),
    [
        (100_001, {"k": 2}, "at most 100000 objects"),
        (50_000, {"k": 500}, "smaller k"),
        (5, {"k": 6}, "only 5 distinct"),
        (5, {"k": 2, "trials": 0}, "trials"),
        (5, {"k": 2, "trials": 10**7}, "the limit is"),
        (5, {"k": 2, "heat": -1}, "heat"),
        (5, {"k": 2, "record": 0}, "record"),
    ],
)
def test_refusals(count, settings, message):
    with pytest.raises(cl.DataError, match=message):
        cl.anneal_centers(np.arange(count), **settings)
