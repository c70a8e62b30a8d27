"""Every number of the lectures' source examples."""

import numpy as np
import pytest
from pytest import approx
from scipy.cluster.hierarchy import linkage

import course_lib as cl


def merged(tree):
    return ["".join(step.members) for step in tree.steps]


def test_turkish_matrix_step_by_step():
    assert cl.examples.turkish().condensed().tolist() == [2, 2, 7, 4, 6, 3]
    first, second, third = cl.upgma(cl.examples.turkish()).steps
    assert (first.pair, first.distance) == ((("A",), ("B",)), 2)
    assert first.ties == [(("A",), ("C",))]
    assert first.after.names == ("C", "D", "AB")
    assert first.after.condensed().tolist() == [3, 3, 6.5]
    assert (second.pair, second.distance) == ((("C",), ("D",)), 3)
    assert second.ties == [(("C",), ("A", "B"))]
    assert second.after["AB", "CD"] == 4.75
    assert (third.pair, third.distance, third.ties) == ((("A", "B"), ("C", "D")), 4.75, [])


@pytest.mark.parametrize(
    ("prefer", "path", "upgma_end", "wpgma_end"),
    [
        ([], ["AB", "CD"], 4.75, 4.75),
        ([("B", "C")], ["AB", "ABC"], 16 / 3, 4.75),
        ([("A", "C")], ["AC", "ABC"], 16 / 3, 5.5),
    ],
)
def test_turkish_ties_allow_three_trees(prefer, path, upgma_end, wpgma_end):
    for method, end in [(cl.upgma, upgma_end), (cl.wpgma, wpgma_end)]:
        tree = method(cl.examples.turkish(), prefer=prefer)
        assert merged(tree)[:2] == path
        assert tree.heights == approx([2, 3, end])


def test_turkish_trees_are_listed_with_ours_first():
    paths = [merged(tree)[:2] for tree in cl.all_trees(cl.examples.turkish())]
    assert paths == [["AB", "CD"], ["AB", "ABC"], ["AC", "ABC"]]


def test_scipy_takes_the_second_branch():
    turkish = cl.examples.turkish()
    ours = cl.upgma(turkish, prefer=[("B", "C")])
    assert ours.linkage == approx(linkage(turkish.condensed(), "average"))


def test_russian_matrix_step_by_step():
    tree = cl.upgma(cl.examples.russian())
    assert merged(tree) == ["12", "34", "125", "12345"]
    assert tree.heights == approx([2.06, 2.25, 3.755, 4.405])
    assert [tree.steps[0].after["{1,2}", other] for other in "345"] == approx([3.765, 5.22, 3.755])
    assert [tree.steps[1].after["{3,4}", other] for other in ("{1,2}", "5")] == approx(
        [4.4925, 4.23]
    )
    assert tree.steps[2].after["{1,2,5}", "{3,4}"] == approx(4.405)
    assert not any(step.ties for step in tree.steps)


@pytest.mark.parametrize(
    ("method", "heights"),
    [
        ("weighted", [2.06, 2.25, 3.755, 4.36125]),
        ("single", [2.06, 2.08, 2.25, 3.5]),
        ("complete", [2.06, 2.25, 4.81, 6.32]),
    ],
)
def test_russian_matrix_by_other_linkages(method, heights):
    assert cl.agglomerate(cl.examples.russian(), method).heights == approx(heights)


@pytest.mark.parametrize(
    ("iteration", "centers", "table", "groups"),
    [
        (0, [[1, 1], [2, 1]], [[0, 1, 3.61, 5], [1, 0, 2.83, 4.24]], [0, 1, 1, 1]),
        (1, [[1, 1], [11 / 3, 8 / 3]], [[0, 1, 3.61, 5], [3.14, 2.36, 0.47, 1.89]], [0, 0, 1, 1]),
        (2, [[1.5, 1], [4.5, 3.5]], [[0.5, 0.5, 3.2, 4.61], [4.3, 3.54, 0.71, 0.71]], [0, 0, 1, 1]),
    ],
)
def test_medicines_as_on_the_slides(iteration, centers, table, groups):
    run = cl.kmeans(cl.examples.medicines(), 2, start=["A", "B"])
    step = run.steps[2 * iteration]
    assert step.iteration == iteration
    assert step.centers == approx(np.array(centers))
    assert step.distances.round(2).tolist() == table
    assert step.labels.tolist() == groups
    assert step.membership.tolist() == [[1 - group for group in groups], groups]
    assert len(run.steps) == 5


@pytest.mark.parametrize("start", [a + b for a in "ABCD" for b in "ABCD" if a != b])
def test_every_start_among_the_medicines_ends_alike(start):
    assert cl.kmeans(cl.examples.medicines(), 2, list(start)).sse == 1.5


def test_sorted_start_takes_b_and_d():
    shuffled = cl.Points(cl.examples.medicines().values[[3, 0, 2, 1]], "DACB")
    assert cl.kmeans(shuffled, 2, "sorted").trail[0].tolist() == [[2, 1], [5, 4]]


def test_rectangle_has_a_local_minimum():
    assert cl.kmeans(cl.examples.rectangle(), 2, ["A", "B"]).sse == 16
    assert cl.kmeans(cl.examples.rectangle(), 2, ["A", "C"]).sse == 1


@pytest.mark.parametrize(("number", "count"), [(1, 16), (2, 50), (3, 150), (4, 500)])
def test_annealing_problems_have_their_sizes(number, count):
    assert cl.examples.annealing_problem(number).values.shape == (count, 2)


def test_problem_4_follows_its_six_components():
    means = [[3, 0], [0, 3], [1.5, 2.5], [0.2, 0.1], [1.2, 0.8], [0.1, 1.1]]
    deviations = np.array([[0.3, 1], [1, 0.5], [2, 1], [0.03, 1], [2, 0.5], [0.2, 0.4]])
    values = cl.examples.annealing_problem(4).values
    for component in range(6):
        scores = (values[component::6] - means[component]) / deviations[component]
        assert scores.mean(axis=0) == approx([0, 0], abs=0.35)
        assert scores.std(axis=0) == approx([1, 1], abs=0.25)
