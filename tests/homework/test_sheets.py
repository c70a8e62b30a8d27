"""Hand answers: read as people write them, and marked from the student's own values."""

import random
import re

import pytest
from pytest import approx

import course_lib as cl
from course_lib.homework.marking import mark_hand, solved_sheet
from course_lib.homework.sheets import write_sheet
from course_lib.problems.generate import generate
from course_lib.problems.problem import (
    KINDS,
    AnnealingProblem,
    KMeansProblem,
    Proposal,
    TreeProblem,
)

# AB = 2, then ABC at 5, then D at 12.
TREE = TreeProblem(
    "upgma", cl.Distances([[0, 2, 6, 10], [2, 0, 4, 12], [6, 4, 0, 14], [10, 12, 14, 0]])
)
MEDICINES = KMeansProblem(cl.examples.medicines(), cl.examples.medicines().values[:2])
# From 0 1 | 5 (energy 0.5) to 0 | 1 5 (energy 8).
TRIAL = AnnealingProblem(cl.Points([0, 1, 5]), [Proposal([0, 0, 1], [0, 1, 1], 10, 0.4)], False)


def marked(problem, changes):
    return mark_hand(problem, write_sheet(problem, solved_sheet(problem) | changes))


@pytest.mark.parametrize("kind", KINDS)
def test_a_solved_sheet_earns_all_and_a_blank_one_nothing(kind):
    for seed in range(30):
        problem = generate(kind, seed, 1 + seed % 3, ties=seed > 24 and kind != "annealing")
        assert (marked(problem, {}).status, marked(problem, {}).share) == ("right", 1)
        assert mark_hand(problem, write_sheet(problem, {})).status == "blank"


@pytest.mark.parametrize(
    ("problem", "entry", "texts"),
    [
        (TREE, (1, "pair"), ["AB", "b-a", "A and B", "A ve B", "А и В", "(A, B)", "{A}+{B}"]),
        (TREE, (2, "pair"), ["C, AB", "(A,B),C", "BA – C", "AB with C  # the smallest"]),
        (
            TREE,
            (1, "new"),
            ["D=11;C=5", "C = 5,0, D = 11,0", "c = (6+4)/2 = 5 d = 22/2", "С: 5; D: 11"],
        ),
        (TREE, (1, "new"), ["d(AB, C) = 5, d(AB,D) = 11", "AB-C = 5; AB-D = 11;"]),
        (MEDICINES, (0, "groups"), ["B C D | A", "{A}, {B, C, D}", "a; bcd", "(A) (B,C,D)"]),
        (MEDICINES, (0, "groups"), ["c1: A | c2: B C D"]),
        (
            MEDICINES,
            (1, "c2"),
            ["(3.67, 2.67)", "3,67; 2,67", "3,67 2,67", "3.67,2.67", "(3,67, 2,67)"],
        ),
        (MEDICINES, (1, "c2"), ["(2+4+5)/3; (1+3+4)/3", "((2+4+5)/3, 8/3)"]),
        (MEDICINES, (2, "stop"), ["Yes.", "evet", "ДА"]),
        (MEDICINES, (1, "stop"), ["HAYIR", "hayır", "нет"]),
        (TRIAL, (1, "p"), ["47%", "exp(-0,75)", "0,472"]),
    ],
)
def test_answers_as_people_write_them(problem, entry, texts):
    assert [text for text in texts if marked(problem, {entry: text}).status != "right"] == []


def test_a_slip_in_a_tree_is_punished_once():
    followed = {(1, "new"): "C = 5; D = 8", (2, "new"): "D = 10", (3, "distance"): "10"}
    mark = marked(TREE, followed)
    assert [row[3] == "✓" for row in mark.details] == [True, False, True, True, True, True]
    assert mark.share == approx((5 + 2 / 3) / 6)


@pytest.mark.parametrize(
    ("problem", "entry", "typo"),
    [
        (TREE, (1, "pair"), "C D"),
        (TREE, (1, "new"), "C = 55; D = 11"),
        (MEDICINES, (1, "c1"), "11; 1"),
        (MEDICINES, (0, "groups"), "A B C | D"),
        (TRIAL, (1, "delta"), "75"),
    ],
)
def test_a_typing_slip_that_was_not_carried_on_is_punished_once(problem, entry, typo):
    assert sum(row[3] != "✓" for row in marked(problem, {entry: typo}).details) == 1


def test_a_wrong_pair_is_followed():
    sheet = """[merge 1]\npair: B C\ndistance: 4\nnew: A = 4; D = 13
    [merge 2]\npair: A, BC\ndistance: 4\nnew: D = 12\n[merge 3]\npair: ABC D\ndistance: 12"""
    mark = mark_hand(TREE, sheet)
    assert (mark.share, mark.mistakes) == (approx(5 / 6), ["not the smallest pair"])


def test_wrong_groups_are_followed_to_their_own_end():
    sheet = """[0]\ndistances: 5; 4.24\ngroups: A B | C D
    [1]\nc1: 1.5; 1\nc2: 4.5; 3.5\ngroups: A B | C D\nstop: yes"""
    assert [row[3] == "✓" for row in mark_hand(MEDICINES, sheet).details] == [1, 0, 1, 1, 1]


def test_a_wrong_sign_is_followed():
    mark = marked(TRIAL, {(1, "delta"): "-7.5", (1, "p"): "1", (1, "verdict"): "accept"})
    assert (mark.share, mark.mistakes) == (approx(2 / 3), ["the sign of Δ"])
    assert "7.5" not in mark.note


@pytest.mark.parametrize("kind", KINDS)
def test_any_scribble_gets_a_mark_and_one_gap_costs_one_step(kind):
    draw = random.Random(0)
    scribbles = ["", "?", "A", "A B", "A B C D E F G H", "|||", "A|B|C|D|E", "1e308", "-5", "0; 0"]
    scribbles += ["1e308; -1e308", "A = 1; B = -1e308; C = 1e308; D = 0; E = 2", "yes", "no", "(("]
    for seed in range(40):
        problem = generate(kind, seed, 1 + seed % 3)
        entries = list(solved_sheet(problem))
        changes = {entry: draw.choice(scribbles) for entry in entries if draw.random() < 0.6}
        assert 0 <= marked(problem, changes).share <= 1
        gap = marked(problem, {draw.choice(entries): ""})
        assert sum(row[3] != "✓" for row in gap.details) == 1


@pytest.mark.parametrize("kind", ["upgma", "kmeans"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"; (?=[A-H])", "\n"),  # each new distance on a line of its own
        (r"; ", ";\n  "),
        (r": ", ":\n"),
        (r": (.*) \| ", r":\n\1\n"),
        (r"new: \w+ = ([^;\n]*)\n", r"new: \1\n"),  # the last new distance, with no name
        (r"((?:new|groups|distance): .+)", r"\1\nI checked A, B and D = 3 times"),
    ],
)
def test_an_answer_may_go_on_over_several_lines(kind, old, new):
    for seed in range(5):
        problem = generate(kind, seed, 2)
        text = re.sub(old, new, write_sheet(problem, solved_sheet(problem)))
        assert mark_hand(problem, text).status == "right", text
