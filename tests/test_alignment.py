"""Aligned sequences, their distances, and the story of the working."""

import math
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

import course_lib as cl
from tools import simulate_sequences

TINY = {"Ant": "ACGTTAGCATGGCTAACGTC", "Bee": "ACGTCAGCATGACTAACGTC", "Fly": "ATGTCAG-ATCACTGANGTT"}


def test_gaps_and_ambiguous_letters_are_left_out_pair_by_pair():
    alignment = cl.Alignment(TINY)
    assert alignment.distances().condensed().tolist() == [2 / 20, 6 / 18, 4 / 18]
    corrected = alignment.distances("jukes-cantor")
    assert corrected["Ant", "Fly"] == pytest.approx(0.75 * math.log(9 / 5))
    assert not np.signbit(corrected.values).any()


def test_case_blanks_and_u_do_not_matter():
    alignment = cl.Alignment(["acgu uACG\n", "ACGTTACG"])
    assert (alignment.names, alignment.sites) == (("A", "B"), 8)
    assert alignment.distances()["A", "B"] == 0
    assert cl.Alignment(pd.Series(TINY)).names == tuple(TINY)


@pytest.mark.parametrize("seed", range(3))
def test_counts_agree_with_a_plain_loop(seed):
    rows = np.random.default_rng(seed).choice(list("AACGTt-NR"), (5, 9000))
    texts = ["".join(row) for row in rows]
    expected = [
        np.mean([a != b for a, b in zip(one, other, strict=True) if {a, b} <= set("ACGT")])
        for one, other in combinations(map(str.upper, texts), 2)
    ]
    assert cl.Alignment(texts).distances().condensed() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("sequences", "message"),
    [
        (["ACG", "ACGT", "ACGA"], "A has length 3 but B has length 4"),
        (["ACGT", "ACET"], "Site 3 of B is “E”"),
        (["ACGT", "AСGT"], "Site 2 of B is “С”.*Latin"),  # a Cyrillic letter
        (["ACGT", "A.GT"], "Site 2 of B is “.”: write the letter"),
        (["ACGT", ""], "B is empty"),
        (["ACGT", None], "B is not text"),
        (["ACGT", "--NN"], "B has only gaps"),
        (["ACGT", "AC--", "--GT"], "B and C have no site to compare"),
        (["AAAA", "AAAC", "ACCC"], "A and C differ at 3 of 4 sites"),
        (["ACGT"], "at least 2"),
        ("ACGT", "Give a list"),
        (["A"] * 2001, "at most 2000"),
    ],
)
def test_refusals_name_the_place(sequences, message):
    with pytest.raises(cl.DataError, match=message):
        cl.Alignment(sequences).distances("jukes-cantor")


def test_saturation_stops_only_the_correction():
    assert cl.Alignment(["AAAA", "CCCC"]).distances()["A", "B"] == 1
    with pytest.raises(cl.DataError, match=r"p is 0\.75"):
        cl.jukes_cantor([0.1, 0.75])


@pytest.mark.parametrize("method", [cl.upgma, cl.neighbor_joining])
def test_a_tree_asks_for_the_distances(method):
    with pytest.raises(cl.DataError, match=r"alignment\.distances\(\)"):
        method(cl.Alignment(TINY))


def test_the_table_marks_the_differing_sites():
    heading, _sites, *rows = repr(cl.Alignment(TINY)).splitlines()
    assert "differ at 6 of 20 sites" in heading
    assert "".join(rows[2].split()) == "Fly·T··C··—··CA··G·N··T"


def test_the_story_writes_out_the_arithmetic():
    player = cl.show(cl.Alignment(TINY).distances("jukes-cantor"))
    player.step = 2
    assert "2 sites have a gap or an ambiguous letter" in player.text
    assert "They differ at 6 of 18 sites." in player.text
    assert player.frame(2)["html"].count("cl-used") == 12
    player.step = 3
    assert "p = 6 / 18 ≈ 0.3333" in player.text
    assert "ln(1 − 4 / 3 × 0.3333) ≈ 0.4408" in player.text


@pytest.mark.parametrize("model", ["p", "jukes-cantor"])
def test_names_stay_text(model):
    alignment = cl.Alignment(TINY.values(), ["<u>", "$x_1$", "{0}"])
    player = cl.show(alignment.distances(model))
    pages = [alignment._repr_html_(), *(player.frame(index)["html"] for index in range(6))]
    assert "&lt;u&gt;" in pages[0]
    assert not any("<u>" in page for page in pages)
    assert "<u> and $x_1$" in player.text


def test_the_stored_sequences_follow_their_recipe():
    for clock, tree in [(True, simulate_sequences.CLOCK), (False, simulate_sequences.FAST_B)]:
        stored = cl.examples.sequences(clock=clock)
        assert {name: stored[name] for name in stored.names} == simulate_sequences.evolved(tree)


def test_without_a_clock_only_neighbour_joining_finds_the_sisters():
    d = cl.examples.sequences(clock=False).distances("jukes-cantor")
    assert cl.upgma(d).steps[-1].pair[0] == ("B",)
    assert [step.pair for step in cl.neighbor_joining(d).steps[:2]] == [("C", "D"), ("A", "B")]
