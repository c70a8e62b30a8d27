"""`compare`, and the players of the three methods that seek the optimum."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

import course_lib as cl
from course_lib.algorithms import progress

SIXTEEN = cl.examples.annealing_problem(1)


@pytest.fixture(scope="module")
def comparison():
    return cl.compare(SIXTEEN, 3, seeds=2)


def said(result):
    player, texts = cl.show(result), []
    for index in range(len(player.story)):
        player.step = index
        texts.append(player.text)
    return texts


def test_scores_are_those_of_the_methods_themselves(comparison):
    scores, optimum = comparison.scores, cl.exact(SIXTEEN, 3).sse
    tree = cl.sum_of_squares(SIXTEEN, cl.agglomerate(SIXTEEN, "average").cut(3))
    assert comparison.proven
    assert comparison.best.sse == optimum
    assert scores["kmeans"].sse == [cl.kmeans(SIXTEEN, 3, seed=seed).sse for seed in (0, 1)]
    assert scores["average"].gaps == pytest.approx([100 * (tree / optimum - 1)])
    assert scores["restarts"].sse[0] == min(cl.kmeans(SIXTEEN, 3, seed=s).sse for s in range(10))
    assert all(score.seconds > 0 for score in scores.values())


def test_the_table_names_the_stand_ins_and_can_leave_out_the_times(comparison):
    assert all(name in repr(comparison) for name in ("Lingo", "SPSS TwoStep", "proven", " ms"))
    again = cl.compare(SIXTEEN, 3, seeds=2).without_times()
    assert repr(again) == repr(comparison.without_times())
    assert "time" not in repr(again)


def test_equal_solutions_have_equal_labels(comparison):
    optimal = [step.solution for step in comparison.steps if comparison.gap(step.solution.sse) == 0]
    assert len(optimal) > 3
    assert {tuple(solution.labels) for solution in optimal} == {tuple(comparison.best.labels)}


def test_past_twenty_objects_nothing_is_proven():
    result = cl.compare(np.arange(21) ** 2, 2, seeds=1)
    assert "exact" not in result.scores
    assert "best found" in repr(result)


def test_the_figure_has_a_dot_for_each_run(comparison):
    ax = comparison.plot()
    dots = [x for line in ax.lines if line.get_marker() == "o" for x in line.get_xdata()]
    assert sorted(dots) == sorted(comparison.gap(step.solution.sse) for step in comparison.steps)
    assert len(ax.texts) == 7
    assert not comparison.without_times().plot().texts
    plt.close("all")


def test_birch_does_not_depend_on_units():
    values = cl.examples.annealing_problem(2).values
    plain, scaled = (cl.compare(v, 3, methods="birch").best for v in (values, values * 1e-6 + 5))
    assert plain.groups == scaled.groups


def test_a_failure_of_birch_is_reported():
    result = cl.compare([0, 1e-12, 1], 3, methods=["birch", "kmeans"])
    assert list(result.scores) == ["kmeans"]
    assert "Birch cannot" in repr(result)


@pytest.mark.parametrize(
    ("values", "k", "sse"),
    [(1700000000 + np.array([0, 1, 5, 6]), 2, 1), ([3], 1, 0), ([0, 0, 4], 2, 0), ([0, 2], 1, 2)],
)
def test_awkward_data_is_solved_and_shown_by_every_method(values, k, sse):
    result = cl.compare(values, k, seeds=1)
    assert [step.solution.sse for step in result.steps] == [sse] * 7
    for shown in (result, cl.exact(values, k), cl.anneal_centers(values, k, trials=3)):
        player = cl.show(shown)
        for index in range(len(player.story)):
            assert "nan" not in player.frame(index)["html"]
        assert all(map(repr, shown.steps))
        shown.plot()
    plt.close("all")


@pytest.mark.parametrize(
    ("count", "settings", "message"),
    [
        (5001, {}, "at most 5000"),
        (21, {"methods": ["anneal", "exact"]}, "at most 20"),
        (5, {"methods": ["lingo"]}, "anneal_centers"),
        (5, {"methods": []}, "methods"),
        (5, {"seeds": 0}, "seeds"),
        (5, {"seeds": 101}, "seeds"),
    ],
)
def test_refusals(count, settings, message):
    with pytest.raises(cl.DataError, match=message):
        cl.compare(np.arange(count), 2, **settings)


def test_the_players_write_out_their_sums(comparison):
    exact = said(cl.exact([0, 2, 6, 10, 11], 2))
    assert "cost = Σd² = 1 + 1 = 2" in exact[4]
    assert "total = 2 + 14 = 16" in exact[4]
    jumps = said(cl.anneal_centers(cl.examples.rectangle(), 2, start=["A", "B"], trials=1))
    assert "4 / 16 = 0.25" in jumps[1]
    assert "Δ = 1 − 16 = −15" in jumps[2]
    least, tree = (comparison.scores[method].sse[0] for method in ("exact", "average"))
    assert f"({tree:.4f} − {least:.4f}) / {least:.4f} ≈ 9.91%" in said(comparison)[1]


@pytest.mark.parametrize(
    ("method", "title"),
    [(cl.exact, "Exact search"), (cl.anneal_centers, "over centres"), (cl.compare, "Comparing")],
)
def test_long_runs_show_progress(method, title, monkeypatch):
    lines = []
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress.gauge, "show", lines.append)
    method([0, 1, 5, 6, 9], 3)
    assert any(title in line for line in lines)
    assert lines[-1] == ""
