"""Neighbour joining: published examples, properties, and the story."""

import io
from itertools import combinations

import numpy as np
import pytest
from Bio import Phylo
from Bio.Phylo.TreeConstruction import DistanceMatrix, DistanceTreeConstructor
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import squareform

import course_lib as cl
from course_lib.algorithms import progress

WIKIPEDIA = cl.Distances(squareform([5, 9, 9, 8, 10, 10, 9, 8, 7, 3]), "abcde")
NEGATIVE = squareform([2, 3, 3, 7, 7, 4])
# The test data of PHYLIP's manual for neighbor, and the paths of its tree.
MAMMALS = """1.6866 1.7198 1.6606 1.5243 1.6043 1.5905 1.5232 1.4841 1.4465 1.4389 1.4629
0.7115 0.5958 0.6179 0.5583 0.4631 0.5061 0.4710 0.3484 0.3083 0.2692"""
MAMMAL_PATHS = """1.6866 1.69589 1.66913375 1.5653275 1.60289 1.56874 1.54711 1.52035375 1.4165475
1.45411 1.41996 0.68910625 0.5853 0.6228625 0.5887125 0.46558125 0.50314375 0.46899375
0.345425 0.311275 0.2692"""


def numbers(text):
    return np.array(text.split(), dtype=float)


def additive(count, seed):
    """The path lengths of a random tree."""
    random = np.random.default_rng(seed)
    graph, loose = np.zeros((2 * count - 1, 2 * count - 1)), list(range(count))
    for fork in range(count, 2 * count - 1):
        random.shuffle(loose)
        graph[fork, [loose.pop(), loose.pop()]] = random.uniform(0.1, 5, 2)
        loose.append(fork)
    return cl.Distances(shortest_path(graph, directed=False)[:count, :count])


def noisy(count, seed):
    return cl.Distances(squareform(np.random.default_rng(seed).random(count * (count - 1) // 2)))


def paths(tree, names):
    tips = {tip.name: tip for tip in tree.get_terminals()}
    return [tree.distance(tips[a], tips[b]) for a, b in combinations(names, 2)]


def read(newick):
    return Phylo.read(io.StringIO(newick), "newick")


def texts(result):
    player = cl.show(result)
    told = []
    for index in range(len(player.story)):
        player.step = index
        player.frame(index)
        told.append(player.text)
    return told


def test_wikipedia_example():
    tree = cl.neighbor_joining(WIKIPEDIA)
    first, second, _last = tree.steps
    assert first.sums.tolist() == [31, 34, 34, 30, 27]
    upper = first.q.values[np.triu_indices(5, 1)]
    assert upper.tolist() == [-50, -38, -34, -34, -38, -34, -34, -40, -40, -48]
    assert (first.pair, first.lengths, first.ties, first.q["b", "a"]) == (
        ("a", "b"),
        (2, 3),
        [],
        -50,
    )
    assert first.after.names == ("c", "d", "e", "u1")
    assert first.after.values[-1].tolist() == [7, 7, 6, 0]
    assert (second.pair, second.ties) == (("c", "u1"), [("d", "e")])
    assert tree.newick() == "(((a:2,b:3):3,c:4):2,d:2,e:1);"
    assert tree.patristic().values.tolist() == WIKIPEDIA.values.tolist()


def test_phylip_example():
    tree = cl.neighbor_joining(squareform(numbers(MAMMALS)))
    assert tree.patristic().condensed() == pytest.approx(numbers(MAMMAL_PATHS), abs=1e-9)
    assert "differ from the table by up to 0.04294" in texts(tree)[-1]


def test_a_negative_branch_is_kept_and_explained():
    tree = cl.neighbor_joining(NEGATIVE)
    assert tree.lengths == {"A": -1, "B": 3, "C": 2, "D": 2, "u1": 2}
    assert "A:-1," in tree.newick()
    assert "A negative branch, kept as computed: A (−1)" in repr(tree)
    assert "B–C is 7, but only 2 + 3 by way of A" in texts(tree)[2]
    assert "d(B, u1) = 2 − (−1) = 3" in texts(tree)[2]
    assert (
        "B–C is 5, but only 1 + 2 by way of A"
        in texts(cl.neighbor_joining(squareform([1, 2, 5])))[1]
    )


@pytest.mark.parametrize("seed", range(20))
def test_additive_tables_are_recovered(seed):
    d = additive(2 + 2 * seed, seed)
    tree = cl.neighbor_joining(d)
    assert tree.patristic().values == pytest.approx(d.values)
    assert min(tree.lengths.values()) > 0


@pytest.mark.parametrize("seed", range(15))
def test_agrees_with_biopython(seed):
    d = noisy(3 + seed, seed)
    lower = [row[: at + 1].tolist() for at, row in enumerate(d.values)]
    theirs = DistanceTreeConstructor().nj(DistanceMatrix(list(d.names), lower))
    assert cl.neighbor_joining(d).patristic().condensed() == pytest.approx(paths(theirs, d.names))


@pytest.mark.parametrize("seed", range(8))
def test_newick_reads_back_however_it_is_rooted(seed):
    tree = cl.neighbor_joining(noisy(3 + seed, seed))
    expected = pytest.approx(tree.patristic().condensed())
    assert len(read(tree.newick()).root.clades) == 3
    assert paths(read(tree.newick()), tree.names) == expected
    for name in tree.names:
        rooted = read(tree.rooted(name).newick())
        assert len(rooted.root.clades) == 2
        assert name in [clade.name for clade in rooted.root.clades]
        assert paths(rooted, tree.names) == expected


@pytest.mark.parametrize("seed", range(8))
def test_steps_are_the_public_rules_applied_to_their_tables(seed):
    table = squareform(np.random.default_rng(seed).integers(1, 4, 36))  # full of ties
    for step in cl.neighbor_joining(table).steps:
        q = cl.q_table(step.before)
        first, *others = np.argwhere(np.triu(q == q.min())).tolist()
        assert (list(step.rows), step.tied_rows.tolist()) == (first, others)
        assert step.lengths == pytest.approx(cl.branch_lengths(step.before, *first))
        assert step.after.values[-1, :-1] == pytest.approx(
            cl.distances_to_fork(step.before, *first)
        )


@pytest.mark.parametrize("scale", [0.1, 1 / 3, 1e-30, 1e30])
def test_rounding_settles_no_tie(scale):
    table = squareform(np.random.default_rng(0).integers(1, 4, 66))
    scaled, whole = cl.neighbor_joining(table * scale), cl.neighbor_joining(table)
    assert [(s.pair, s.ties) for s in scaled.steps] == [(s.pair, s.ties) for s in whole.steps]


def test_an_outgroup_of_several():
    tree = cl.neighbor_joining(WIKIPEDIA)
    assert tree.rooted(["a", "b"]).newick() == "((a:2,b:3):1.5,(c:4,(d:2,e:1):2):1.5);"
    assert tree.rooted(["d", "e"]).newick() == "(((a:2,b:3):3,c:4):1,(d:2,e:1):1);"
    for outgroup, message in [(["a", "c"], "No branch separates a, c"), ("z", "“z”"), ([], "one")]:
        with pytest.raises(cl.DataError, match=message):
            tree.plot(outgroup=outgroup)


def test_the_picture_is_to_scale():
    ax = cl.neighbor_joining(WIKIPEDIA).plot(outgroup="c")
    names = [label.get_text() for label in ax.get_yticklabels()]
    depths = dict(zip(names, ax.lines[0].get_xdata(), strict=True))
    assert depths == {"a": 7, "b": 8, "c": 2, "d": 6, "e": 5}


def test_the_radial_picture_is_to_scale():
    ax = cl.neighbor_joining(WIKIPEDIA).plot(radial=True)
    starts, ends, _gaps = ax.lines[0].get_xydata().reshape(-1, 3, 2).swapaxes(0, 1)
    assert sorted(np.hypot(*(ends - starts).T)) == pytest.approx([1, 2, 2, 2, 3, 3, 4])


def test_two_and_three_objects():
    two, three = cl.neighbor_joining([[0, 3], [3, 0]]), cl.neighbor_joining(squareform([3, 4, 5]))
    assert two.newick() == two.rooted("B").newick() == "(A:1.5,B:1.5);"
    assert "one branch of length 3" in texts(two)[0]
    assert "d(C, u1) = (4 + 5 − 3) / 2 = 3" in texts(three)[1]


def test_duplicates_get_branches_of_exactly_zero():
    twice = np.repeat(np.arange(9), 2)
    tree = cl.neighbor_joining(additive(9, 1).values[np.ix_(twice, twice)])
    assert {tree.lengths[name] for name in tree.names} == {0}
    assert "exactly as long" in texts(cl.neighbor_joining(np.zeros((5, 5))))[-1]


def test_a_tree_deeper_than_the_recursion_limit():
    spine = np.arange(1100.0)
    d = np.abs(spine - spine[:, None]) + 2 - 2 * np.eye(1100)
    tree = cl.neighbor_joining(d).rooted("1")
    assert np.allclose(tree.patristic().values, d)
    assert tree.newick().count("(") == 1099
    assert np.nanmax(tree.plot().lines[0].get_xdata()) == 1100


def test_refusals():
    with pytest.raises(cl.DataError, match="at most 2000 objects"):
        cl.neighbor_joining(cl.Points(np.arange(5000)))
    with pytest.raises(cl.DataError, match="at most 2000 objects"):
        cl.neighbor_joining(np.zeros((2001, 2001)))
    with pytest.raises(cl.DataError, match="at least 2"):
        cl.neighbor_joining([[0]])
    with pytest.raises(cl.DataError, match="two different rows"):
        cl.branch_lengths(NEGATIVE, 1, 1)


def test_progress_is_reported(monkeypatch):
    lines = []
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress.gauge, "show", lines.append)
    cl.neighbor_joining(WIKIPEDIA)
    assert (lines[0], lines[-1]) == ("Joining: 0 / 3", "")


def test_the_story_writes_out_the_arithmetic():
    told = texts(cl.neighbor_joining(WIKIPEDIA))
    assert len(told) == 11
    assert "r(a) = 5 + 9 + 9 + 8 = 31" in told[0]
    assert "Q(a, b) = 3 × 5 − 31 − 34 = −50" in told[1]
    assert "d–e is the nearest pair, but Q decides." in told[1]
    assert "d(a, u1) = 5 / 2 + (31 − 34) / (2 × (5 − 2)) = 2" in told[2]
    assert "d(u1, c) = (9 + 10 − 5) / 2 = 7" in told[3]
    assert "d–e gives the same tree" in told[5]
    html = cl.show(cl.neighbor_joining(WIKIPEDIA)).frame(5)["html"]
    assert html.count("cl-best") == html.count("cl-tie") == 1


def test_a_large_table_shows_a_window_on_the_chosen_pair():
    player = cl.show(cl.neighbor_joining(noisy(60, 0)))
    player.step = 41
    assert "A window on 6 of the 50 rows" in player.text
    assert player.frame(41)["html"].count("cl-best") == 1


def test_names_stay_text():
    names = ["<b>", "$x_1$", "E. coli (K-12)", "u1", "{0}"]
    tree = cl.neighbor_joining(cl.Distances(WIKIPEDIA, names))
    assert [tip.name for tip in read(tree.newick()).get_terminals()] == names
    assert tree.steps[0].fork == "u1′"
    player = cl.show(tree)
    pages = [player.frame(index)["html"] for index in range(len(player.story))]
    assert "&lt;b&gt;" in pages[0]
    assert all(page.count("<b>") == page.count("</b>") for page in [*pages, tree._repr_html_()])
    assert "<span>$</span>x_1<span>$</span>" in pages[0]
    assert not any(label.get_parse_math() for label in tree.plot().get_yticklabels())
