"""The playgrounds' state. The browser tests drive them by mouse."""

import numpy as np
import pytest
from pytest import approx

import course_lib as cl
from course_lib.algorithms import progress


def drag(playground, kind, key, position):
    x, y = playground.story.place_of(np.array(position))
    playground.stage.on_edit({"act": "move", "kind": kind, "key": key, "x": x, "y": y})


def test_the_board_stays_still_and_undo_goes_back():
    playground = cl.kmeans_playground(start=["A", "B"])
    corner = playground.story.place_of(np.zeros(2))
    drag(playground, "point", "D", [99, 99])
    assert 5 < playground.points.values[3, 0] < 8
    drag(playground, "center", "1", [3, 2.5])
    assert playground.start.tolist() == [[1, 1], [3, 2.5]]
    assert playground.story.place_of(np.zeros(2)) == approx(corner)
    for _ in range(3):
        playground.undo.click()
    assert playground.points.values.tolist() == cl.examples.medicines().values.tolist()


def test_too_large_a_k_is_refused_in_place():
    playground = cl.kmeans_playground()
    playground.k.value = 5
    assert "only 4 distinct points" in playground.message
    assert (playground.k.value, playground.run.k) == (2, 2)
    playground.add.click()
    playground.k.value = 5
    assert (playground.message, playground.run.sse) == ("", 0)


@pytest.mark.parametrize("typed", ["", "abc", "-1", "nan", "inf", "<b>"])
def test_a_bad_distance_keeps_the_last_good_table(typed):
    playground = cl.tree_playground()
    playground.cells[3, 0].value = "7,5"
    playground.cells[0, 3].value = typed
    assert playground.message.startswith("A–D")
    assert playground.cells[0, 3].value == playground.cells[3, 0].value == "7.5"
    assert playground.distances["A", "D"] == 7.5


def test_editing_one_distance_keeps_every_digit_of_the_others():
    playground = cl.tree_playground(cl.examples.medicines())
    playground.cells[0, 1].value = "2"
    assert playground.distances["A", "C"] == 13**0.5


def test_the_race_starts_both_methods_alike():
    playground = cl.annealing_playground(cl.examples.annealing_problem(2), 3)
    labels = playground.annealing.steps[0].labels
    assert playground.kmeans.trail[0] == approx(cl.move(playground.points, labels, 3))
    for extreme in (playground.temperature.min, playground.temperature.max):
        playground.temperature.value = 10**extreme
        assert playground.annealing.temperatures[0] == approx(10**extreme)


def test_the_distance_player_writes_out_each_metric():
    expected = {
        "euclidean": "√((4 − 1)² + (3 − 1)²) ≈ 3.606",
        "manhattan": "|4 − 1| + |3 − 1| = 5",
        "chebyshev": "max(|4 − 1|, |3 − 1|) = 3",
    }
    for metric, working in expected.items():
        player = cl.show_distances(cl.examples.medicines(), metric)
        player.step = 2
        assert f"d(A, C) = {working}" in player.text
        assert "<svg" in player.frame(6)["html"]


def test_progress_is_quiet_at_first_and_cleared_by_an_interrupt(monkeypatch):
    lines = []

    def interrupting(line):
        lines.append(line)
        if line:
            raise KeyboardInterrupt

    monkeypatch.setattr(progress.gauge, "show", interrupting)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 1e6)
    cl.anneal([0, 1, 5], 2)
    assert lines == []
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        cl.anneal([0, 1, 5], 2)
    assert lines == ["Annealing: 0 / 66", ""]
    assert not progress.gauge.busy
