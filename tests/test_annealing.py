import math
from itertools import combinations, product
from random import Random

import numpy as np
import pytest
from pytest import approx

import course_lib as cl
from course_lib.algorithms.annealing_steps import Improvement, Return, Trial
from course_lib.algorithms.solution_matrix import SolutionMatrix, random_places


def plain_energy(values, matrix):
    """The paper's energy, summed afresh from the matrix."""
    rows = [values[row[row > 0] - 1] for row in matrix]
    return sum(((row - row.mean(axis=0)) ** 2).sum() if len(row) else math.inf for row in rows)


def swapped(matrix, first, second):
    result = matrix.copy()
    result[first], result[second] = matrix[second], matrix[first]
    return result


def plain_operator(values, matrix):
    """The paper's four nested loops."""
    k, count = matrix.shape
    kept = 0
    for (a, b), i, j in product(combinations(range(k), 2), range(count), range(count)):
        if matrix[a, i] or matrix[b, j]:
            neighbor = swapped(matrix, (a, i), (b, j))
            if plain_energy(values, neighbor) < plain_energy(values, matrix) - 1e-9:
                matrix, kept = neighbor, kept + 1
    return matrix, kept


@pytest.mark.parametrize("seed", range(16))
def test_fast_operator_equals_the_plain_one(seed):
    random = np.random.default_rng(seed)
    count, k = int(random.integers(4, 26)), int(random.integers(2, 5))
    values = random.normal(size=(count, 2)) if seed % 2 else random.integers(0, 4, (count, 2)) * 1.0
    solution = SolutionMatrix(values, k, random_places(count, k, Random(seed)))
    expected, kept = plain_operator(values, solution.cells.copy())
    assert solution.improve(noise=1e-9) == kept
    assert solution.cells.tolist() == expected.tolist()
    assert solution.energy == approx(plain_energy(values, expected))


@pytest.mark.parametrize("seed", range(4))
def test_every_recorded_step_follows_the_paper(seed):
    values = np.random.default_rng(seed).normal(size=(7, 3))
    run = cl.anneal(
        values, 3, seed, trials=20, cooling=0.6, improve_probability=0.03, return_probability=0.05
    )
    assert run.stride == 1
    matrix, best = run.steps[0].matrix, run.steps[0].energy
    for step in run.steps[1:]:
        energy = plain_energy(values, matrix)
        if isinstance(step, Trial):
            first, second = step.cells
            assert first[0] != second[0]
            assert matrix[first] or matrix[second]
            assert step.matrix_before.tolist() == matrix.tolist()
            neighbor = swapped(matrix, first, second)
            delta = plain_energy(values, neighbor) - energy
            assert step.delta == approx(delta)
            assert step.accepted == (step.drawn < math.exp(min(0, -delta / step.temperature)))
            assert step.temperature == approx(run.temperatures[0] * 0.6 ** ((step.trial - 1) // 20))
            matrix = neighbor if step.accepted else matrix
        elif isinstance(step, Improvement):
            matrix = plain_operator(values, matrix)[0]
        else:
            matrix = step.matrix
            assert step.energy == approx(best)
        best = min(best, plain_energy(values, matrix))
        assert step.matrix.tolist() == matrix.tolist()
        assert (step.energy, step.best) == approx((plain_energy(values, matrix), best))
    assert {type(step) for step in run.steps[1:]} == {Trial, Improvement, Return}
    assert run.sse == approx(best)


def test_the_acceptance_rule():
    assert cl.acceptance_probability(2, 4) == approx(0.60653066)
    assert [cl.accept(2, 4, drawn) for drawn in (0.6, 0.61)] == [True, False]
    assert cl.accept(-1e9, 1e-9, 0.999)
    assert not cl.accept(math.inf, 1e9, 0)


def test_small_problems_reach_the_optimum():
    for seed in range(5):
        values = np.random.default_rng(seed).normal(size=(8, 2))
        splits = (labels for labels in product((0, 1), repeat=8) if 0 < sum(labels) < 8)
        assert cl.anneal(values, 2, seed).sse == approx(
            min(cl.sum_of_squares(values, s) for s in splits)
        )


@pytest.mark.parametrize("unit", [1e-6, 1000])
def test_a_change_of_units_changes_nothing(unit):
    values = cl.examples.annealing_problem(2).values
    run, scaled = cl.anneal(values, 3, trials=20), cl.anneal(values * unit, 3, trials=20)
    assert [s.places.tolist() for s in scaled.steps] == [s.places.tolist() for s in run.steps]


def test_problem_4_ends_near_k_means_restarts_with_a_bounded_record():
    points = cl.examples.annealing_problem(4)
    run = cl.anneal(points, 6)
    assert run.sse <= 1.01 * min(cl.kmeans(points, 6, seed=seed).sse for seed in range(10))
    assert run.trials > 100_000
    assert len(run.steps) < 400


def test_one_cluster_and_as_many_as_objects():
    assert cl.anneal([0, 2, 7], 1).sse == 26
    assert cl.anneal([0, 2, 7], 3).sse == 0
    assert cl.anneal([4], 1).sse == 0


def test_clusters_far_apart_are_still_refined():
    values = np.array([0, 1, 10, 11, 1e9, 1e9 + 1])
    assert cl.anneal(values, 3).sse == approx(1.5)
