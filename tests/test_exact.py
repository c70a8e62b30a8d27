"""The exact search, against brute force."""

import itertools

import numpy as np
import pytest

import course_lib as cl
from course_lib.algorithms.subsets import cheapest_splits


def brute_force(values, k):
    labellings = np.array(
        [(0, *rest) for rest in itertools.product(range(k), repeat=len(values) - 1)]
    )
    members = labellings[:, None, :] == np.arange(k)[:, None]
    members = members[members.any(axis=2).all(axis=1)]
    explained = ((members @ values) ** 2).sum(axis=2) / members.sum(axis=2)
    return (values**2).sum() - explained.sum(axis=1).max()


@pytest.mark.parametrize(("count", "k"), [(1, 1), (5, 5), (6, 5), (8, 4), (9, 4), (11, 3), (14, 2)])
@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_brute_force(count, k, seed):
    values = np.random.RandomState(seed).normal(size=(count, 1 + 2 * seed))
    run = cl.exact(values, k)
    assert run.sse == pytest.approx(brute_force(values, k), abs=1e-9)
    assert list(dict.fromkeys(run.labels.tolist())) == list(range(k))


@pytest.mark.parametrize("seed", range(5))
def test_ties_and_duplicates(seed):
    values = np.random.RandomState(seed).randint(3, size=(10, 2)).astype(float)
    assert cl.exact(values, 3).sse == pytest.approx(brute_force(values, 3))


@pytest.mark.parametrize("bits", [0, 3, 9])
def test_cheapest_splits(bits):
    first, second = np.random.RandomState(bits).uniform(size=(2, 2**bits))
    expected = [
        min(first[part] + second[whole - part] for part in range(whole + 1) if part & whole == part)
        for whole in range(2**bits)
    ]
    assert cheapest_splits(first, second).tolist() == expected


def test_twenty_objects_on_a_line_split_into_the_best_intervals():
    values = np.random.RandomState(0).uniform(size=20)
    ranks = values.argsort().argsort()
    cuts = itertools.combinations(range(1, 20), 2)
    least = min(cl.sum_of_squares(values, np.digitize(ranks, cut)) for cut in cuts)
    assert cl.exact(values, 3).sse == pytest.approx(least)


def test_a_large_offset_and_tiny_units():
    assert cl.exact(1700000000 + np.array([0, 1, 5, 6]), 2).sse == 1
    assert cl.exact(1e-60 * np.array([0, 5, 1, 6]), 2).labels.tolist() == [0, 1, 0, 1]


def test_refusals():
    with pytest.raises(cl.DataError, match=r"at most 20 objects, and here are 21.*anneal_centers"):
        cl.exact(range(21), 3)
    with pytest.raises(cl.DataError, match="only 2 distinct points"):
        cl.exact([[1, 1]] * 3 + [[4, 5]] * 2, 3)


def test_the_steps_hold_the_arithmetic():
    run = cl.exact([0, 2, 6, 10, 11], 2)
    first, last = run.steps
    assert (run.groupings, first.tried, last.tried) == (15, 15, 1)
    winner, runner_up = first.candidates[:2]
    assert (winner.members.tolist(), winner.cost, winner.rest) == ([0, 1], 2, 14)
    assert (runner_up.cost, runner_up.rest) == pytest.approx((56 / 3, 0.5))
    assert last.labels.tolist() == [0, 0, -1, -1, -1]
