"""The practice widget from Python: typed numbers, ties, hints, and progress that lasts."""

import json
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import course_lib as cl
from course_lib.problems.attempt import load
from course_lib.problems.problem import KINDS
from course_lib.problems.typed import read_number

RUSSIAN, TURKISH, MEDICINES = cl.examples.russian(), cl.examples.turkish(), cl.examples.medicines()
STORED = Path(__file__).parent / "stored"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def progress_file():
    (path,) = Path(".course-progress").iterdir()
    return path


def solve(practice):
    while not practice.attempt.solved:
        assert practice.answer(*practice.attempt.scene.solution()).status == "right"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3,755", 3.755),
        (" 3.755\u00a0", 3.755),
        ("11/3", 11 / 3),
        ("−2", -2),
        (",5", 0.5),
        ("007", 7),
        ("1,5e-3", 0.0015),
        ("37%", 0.37),
        ("=(2×4,4925 + 4,23) : 3", 4.405),
        ("√13", 13**0.5),
        ("sqrt(2^2 + 3²)", 13**0.5),
        ("exp(-1/2)", 0.60653066),
    ],
)
def test_numbers_as_people_type_them(text, value):
    assert read_number(text) == approx(value)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "abc",
        "1 2",
        "1,234.5",
        "3 2/3",
        "1/0",
        "nan",
        "1e999",
        "9^9^9",
        "√-1",
        "True",
        "(" * 199,
    ],
)
def test_what_is_not_a_number(text):
    with pytest.raises(cl.DataError, match="is not a number"):
        read_number(text)


def test_typed_text_is_never_run():
    with pytest.raises(cl.DataError):
        read_number("open('made', 'w')")
    assert not Path("made").exists()
    draw = random.Random(0)
    pieces = [*"0123456789.,+-*/^()e%√ \n\0'[j", "exp", "sqrt", "lambda", "if"]
    for _ in range(3000):
        try:
            assert np.isfinite(read_number("".join(draw.choices(pieces, k=draw.randrange(9)))))
        except cl.DataError as error:
            assert "is not a number" in str(error)


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ("3,755", ()),
        ("3.755", ()),
        ("3.76", ()),
        ("3.75", ()),
        ("751/200", ()),
        ("3.74", ("rounding",)),
        ("2.08", ("minimum",)),
        ("5.43", ("maximum",)),
        ("1.88", ("halved",)),
        ("9", ("unknown",)),
    ],
)
def test_the_russian_matrix_with_one_slip(typed, outcome):
    practice = cl.practice("upgma", RUSSIAN)
    practice.answer(1, 0)
    verdict = practice.answer("2.06", "3.765", "5.22", typed)
    assert (verdict.mistakes, verdict.wrong) == (outcome, (3,) if outcome else ())


def test_a_pair_from_the_old_table_is_named():
    practice = cl.practice("upgma", RUSSIAN)
    practice.answer(0, 1), practice.answer(2.06, 3.765, 5.22, 3.755)
    assert "stale_table" in practice.answer(4, 5).mistakes
    assert practice.answer(2, 4).mistakes == ("not_smallest",)


def test_an_unreadable_answer_is_no_mistake():
    practice = cl.practice("upgma", RUSSIAN)
    practice.answer(0, 1)
    assert "Fill in d({1,2}, 3)" in practice.answer("2.06", "").message
    assert practice.answer("2.06", "<b>", "1", "1").status == "unread"
    assert "<b>" not in practice.feedback["html"]
    assert practice.attempt.mistakes == []


def test_the_other_branch_of_a_tie_is_followed():
    practice = cl.practice("wpgma", TURKISH)
    assert practice.answer(0, 2).status == "right"
    solve(practice)
    assert [height for *_, height in practice.attempt.scene.merges] == [2, 3, 5.5]


def test_groups_and_centres_count_in_any_numbering():
    practice = cl.practice("kmeans", MEDICINES, start=["A", "B"])
    practice.answer(*practice.attempt.scene.solution())
    assert practice.answer(0, 0, 1, 1).status == "wrong"
    assert practice.answer(1, 0, 0, 0).status == "right"
    assert practice.answer(3.25, 2.25, 1, 1).mistakes == ("old_center",)
    assert practice.answer("11/3", "2,67", 1, 1).status == "right"


def test_working_on_from_rounded_centres_is_right():
    for seed in range(12):
        practice = cl.practice("kmeans", seed=seed, level=3)
        while not practice.attempt.solved:
            scene = practice.attempt.scene
            answer = scene.solution()
            if hasattr(scene, "subject"):
                gaps = scene.board.values[scene.subject] - scene.board.trail[-1].round(2)
                answer = np.linalg.norm(gaps, axis=1).round(2)
            assert practice.attempt.submit(list(map(str, answer))).status == "right"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scale", [1e-3, 1e3])
def test_own_data_of_any_scale_with_duplicates(kind, scale):
    rows = scale * np.array([[0, 0], [0, 0], [1, 0], [4, 3], [5, 5]])
    practice = cl.practice(kind, cl.Points(rows, ["<b>", "$x$", "Iğdır", "Пермь", "a b"]))
    while not practice.attempt.solved:
        scene = practice.attempt.scene
        assert all(scene.hints())
        assert practice.attempt.submit(scene.solution()).status == "right"
    assert "<b>" not in practice.scene["words"].replace("</span> <b>", "")


def test_hints_come_in_rungs():
    practice = cl.practice("upgma", RUSSIAN)
    practice.answer(0, 1)
    rungs = []
    for _ in range(4):
        practice.hint()
        rungs.append(practice.feedback["html"])
    assert ["3.765" in rung for rung in rungs] == [False, False, True, True]
    assert "d(u, w)" in rungs[1]
    assert practice.attempt.hints == 3


def test_progress_outlives_the_widget_and_undo_steps_back_through_problems():
    practice = cl.practice("kmeans", seed=3)
    practice.answer(99, 99)
    solve(practice)
    assert "not recognised" in practice.scene["words"]
    practice.new_problem()
    practice.answer(*practice.attempt.scene.solution())

    again = cl.practice("kmeans", seed=3)
    assert again.scene["title"] == practice.scene["title"]
    assert again.scene["tally"] == "Problem 2 · solved: 1"
    assert repr(again) == repr(practice)
    again.undo(), again.undo()
    assert again.attempt.solved
    assert cl.practice("kmeans", seed=4).attempt.answers == []


@pytest.mark.parametrize("content", ["{", "[]", json.dumps({"format": 99})])
def test_a_file_that_cannot_be_used_is_reported_and_kept(content):
    cl.practice("upgma").hint()
    progress_file().write_text(content, encoding="utf-8")
    practice = cl.practice("upgma")
    practice.hint()
    assert "not being saved" in practice.feedback["html"]
    assert progress_file().read_text(encoding="utf-8") == content


def test_progress_in_format_1_opens_whole():
    attempts = load(STORED / "progress-format-1.json")
    assert [attempt.problem.kind for attempt in attempts] == list(KINDS)
    assert all(attempt.solved and attempt.mistakes and attempt.hints for attempt in attempts)
    cl.practice("upgma", seed=1).hint()
    assert progress_file().name == "upgma-fbee0f22bda8.json"
    shutil.copy(STORED / "progress-format-1.json", progress_file())
    assert cl.practice("upgma", seed=1).scene["tally"] == "Problem 6 · solved: 6"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"kind": "ward"}, "kind is 'ward'"),
        ({"kind": "upgma", "level": 4}, "level is"),
        ({"kind": "annealing", "ties": True}, "no ties"),
        ({"kind": "upgma", "data": 1 - np.eye(9)}, "at most 8"),
        ({"kind": "kmeans", "data": MEDICINES, "k": 4}, "k from 2 to 4"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(cl.DataError, match=message):
        cl.practice(**arguments)
