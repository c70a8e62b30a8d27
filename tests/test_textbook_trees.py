"""Published worked examples of hierarchical clustering, and how faithful a tree is."""

from itertools import combinations

import numpy as np
import pytest
from pytest import approx
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

import course_lib as cl

RNA = [17, 21, 31, 23, 30, 34, 21, 28, 39, 43]  # Wikipedia's 5S ribosomal RNA example
CARR = [20, 60, 100, 90, 50, 90, 80, 40, 50, 30]  # S. Carr's teaching pages
PUBLISHED = [
    (RNA, "average", [17, 22, 28, 33], [17, 33, 33, 22, 33, 33, 22, 28, 33, 33]),
    (RNA, "weighted", [17, 22, 28, 35], [17, 35, 35, 22, 35, 35, 22, 28, 35, 35]),
    (RNA, "single", [17, 21, 21, 28], [17, 21, 28, 21, 21, 28, 21, 28, 21, 28]),
    (RNA, "complete", [17, 23, 28, 43], [17, 43, 43, 23, 43, 43, 23, 28, 43, 43]),
    (CARR, "weighted", [20, 30, 45, 72.5], [20, 72.5, 72.5, 72.5, 72.5, 72.5, 72.5, 45, 45, 30]),
    (
        CARR,
        "average",
        [20, 30, 45, 235 / 3],
        [20, 235 / 3, 235 / 3, 235 / 3, 235 / 3, 235 / 3, 235 / 3, 45, 45, 30],
    ),
]


@pytest.mark.parametrize(("table", "method", "heights", "cophenetic"), PUBLISHED)
def test_published_trees(table, method, heights, cophenetic):
    tree = cl.agglomerate(cl.Distances(squareform(table)), method)
    assert tree.heights == approx(heights)
    assert tree.cophenetic().condensed() == approx(cophenetic)


def test_mannings_centroid_inversion():
    tree = cl.agglomerate(cl.Points([[1.01, 1], [5, 1], [3, 4.4641016151]]), "centroid")
    assert tree.heights == approx([3.99, 3.4641052236])
    assert tree.cophenetic().condensed() == approx([3.99, 3.4641052236, 3.4641052236])
    player = cl.show(tree)
    player.step = 4
    assert "An inversion" in player.text


def test_cophenetic_correlation_is_scipys():
    for seed in range(10):
        distances = cl.Points(np.random.default_rng(seed).normal(size=(20, 3))).distances()
        tree = cl.upgma(distances)
        theirs = hierarchy.cophenet(tree.linkage, distances.condensed())[0]
        assert tree.cophenetic_correlation() == approx(theirs)
    with pytest.raises(cl.DataError, match="no correlation"):
        cl.upgma(1 - np.eye(3)).cophenetic_correlation()


def test_the_ultrametric_check_agrees_with_trying_every_triple():
    verdicts = set()
    for seed in range(200):
        random = np.random.default_rng(seed)
        square = np.array(cl.upgma(squareform(random.integers(1, 5, 15))).cophenetic())
        if seed % 2:
            a, b = random.choice(6, 2, replace=False)
            square[a, b] = square[b, a] = random.integers(0, 5)
        sides = (
            sorted([square[a, b], square[a, c], square[b, c]])
            for a, b, c in combinations(range(6), 3)
        )
        distances = cl.Distances(square)
        violation = distances.ultrametric_violation()
        assert (violation is None) == all(middle == approx(top) for _, middle, top in sides)
        verdicts.add(violation is None)
        if violation:
            a, b, c = violation.names
            assert violation.distances == (distances[a, b], distances[a, c], distances[b, c])
            assert distances[a, b] > max(distances[a, c], distances[b, c])
    assert verdicts == {True, False}
