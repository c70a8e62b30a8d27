import io
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from Bio import Phylo
from pytest import approx
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform
from sklearn.metrics import adjusted_rand_score

import course_lib as cl
from course_lib.algorithms.linkage import METHODS

M = squareform([2, 6, 10, 4, 12, 14])


@pytest.mark.parametrize("method", METHODS)
def test_same_as_scipy_without_ties(method):
    for seed in range(25):
        random = np.random.default_rng(seed)
        points = cl.Points(random.normal(size=(random.integers(3, 60), random.integers(1, 5))))
        tree, theirs = cl.agglomerate(points, method), hierarchy.linkage(points.values, method)
        assert tree.linkage == approx(theirs)
        assert tree.cophenetic().condensed() == approx(hierarchy.cophenet(theirs))
        height = random.uniform(0, tree.heights.max())
        flat = hierarchy.fcluster(theirs, height, "distance")
        assert adjusted_rand_score(tree.cut(height=height), flat) == 1
        for k in range(1, len(points) + 1, 3):
            assert sorted(set(tree.cut(k))) == list(range(k))


def by_definition(square, between):
    """Exact arithmetic on the objects' own distances: each merge and all its ties."""
    clusters = [(at,) for at in range(len(square))]
    while len(clusters) > 1:
        table = {
            (u, v): between([Fraction(int(square[a, b])) for a in u for b in v])
            for u, v in combinations(clusters, 2)
        }
        least = min(table.values())
        (u, v), *ties = [pair for pair, distance in table.items() if distance == least]
        yield (u, v), least, ties
        clusters = [w for w in clusters if w not in (u, v)] + [tuple(sorted(u + v))]


@pytest.mark.parametrize(
    ("method", "between"),
    [("average", lambda ds: sum(ds) / len(ds)), ("single", min), ("complete", max)],
)
def test_tie_rule_and_recorded_ties_match_the_definition(method, between):
    def numbered(pair):
        return tuple(tuple(map(int, names)) for names in pair)

    for seed in range(60):
        random = np.random.default_rng(seed)
        count = random.integers(2, 12)
        square = squareform(random.integers(0, 5, count * (count - 1) // 2))
        tree = cl.agglomerate(cl.Distances(square / 10, range(count)), method)
        for step, (pair, least, ties) in zip(
            tree.steps, by_definition(square, between), strict=True
        ):
            assert numbered(step.pair) == pair
            assert step.distance == approx(float(least) / 10)
            assert list(map(numbered, step.ties)) == ties
            assert step.before.condensed().min() == approx(step.distance)


def test_scipys_tree_is_one_of_the_tied_trees():
    for seed in range(20):
        condensed = np.random.default_rng(seed).integers(1, 5, 10).astype(float)
        theirs = hierarchy.cophenet(hierarchy.linkage(condensed, "average"))
        ours = cl.all_trees(cl.Distances(squareform(condensed)))
        assert any(np.allclose(tree.cophenetic().condensed(), theirs) for tree in ours)


def test_a_preference_settles_only_ties():
    assert cl.upgma(M, prefer=[("C", "D")]).linkage.tolist() == cl.upgma(M).linkage.tolist()


def test_too_many_tied_trees_are_refused():
    with pytest.raises(cl.DataError, match="too many branches"):
        cl.all_trees(cl.Distances(1 - np.eye(12)))


def test_a_bare_square_is_read_as_distances():
    assert cl.upgma(M).heights.tolist() == [2, 5, 12]
    with pytest.raises(cl.DataError, match="distances or points"):
        cl.agglomerate(M, "average")


def test_upgma_is_not_wpgma():
    square = squareform([2, 4, 8, 30, 4, 8, 30, 8, 30, 14])
    assert cl.upgma(square).heights.tolist() == [2, 4, 8, 26]
    assert cl.wpgma(square).heights[-1] == 22


def test_duplicates_merge_first():
    assert cl.upgma(cl.Points([5, 0, 5])).steps[0].pair == (("A",), ("C",))


def test_both_branches_of_a_tie_on_a_line():
    heights = [tree.heights.tolist() for tree in cl.all_trees(cl.Points([0, 3, 6, 10]))]
    assert heights == [[3, 4, 6.5], [3, 4.5, 7]]


def test_ward_heights_are_scipys_and_give_the_rises():
    heights = cl.agglomerate(cl.Points([0, 2, 7, 15]), "ward").heights
    assert heights == approx([2, 6.9282, 14.6969], abs=1e-4)
    assert heights**2 / 2 == approx([2, 24, 108])


def test_an_inversion_does_not_break_the_cut():
    tree = cl.agglomerate(cl.Points([[0, 0], [10, 0], [5, 9]]), "centroid")
    assert tree.heights == approx([10, 9])
    assert tree.cut(2).tolist() == [0, 0, 1]
    assert tree.cut(height=9.5).tolist() == [0, 1, 2]


def test_a_cut_through_a_tie_gives_k_clusters():
    assert cl.upgma(cl.Points([0, 1, 10, 11])).cut(3).tolist() == [0, 0, 1, 2]


def test_newick_tips_are_level():
    assert cl.upgma(M).newick() == "(((A:1,B:1):1.5,C:2.5):3.5,D:6);"


def test_newick_names_are_read_back_intact():
    names = ["Homo sapiens", "Grevy's zebra", "strain_7", "E. coli (K-12)"]
    text = cl.upgma(cl.Distances(M, names)).newick()
    assert "'strain_7'" in text
    assert [tip.name for tip in Phylo.read(io.StringIO(text), "newick").get_terminals()] == names


def test_a_deep_tree_needs_no_recursion():
    tree = cl.agglomerate(cl.Points(np.arange(1500.0) ** 2), "single")
    assert tree.newick().startswith("(" * 1499)
    assert tree.leaves.tolist() == list(range(1500))
