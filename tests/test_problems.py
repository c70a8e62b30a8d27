"""Generated problems over 1,000 seeds, worked by students who each make one known mistake."""

import hashlib
import json
import math
from collections import Counter
from functools import cache

import numpy as np
import pytest

import course_lib as cl
from course_lib.problems import annealing_questions as annealing
from course_lib.problems import kmeans_questions as kmeans
from course_lib.problems import tree_questions as trees
from course_lib.problems.generate import generate
from course_lib.problems.problem import KINDS, LINKAGES, as_data, from_data
from course_lib.problems.question import Numbers, Question, right_path
from course_lib.problems.telling import first_question

SEEDS = range(1000)


@cache
def problems(kind):
    return [generate(kind, seed, level=1 + seed % 3) for seed in SEEDS]


def questions(problem):
    return [scene for scene in right_path(first_question(problem)) if isinstance(scene, Question)]


def written(values):
    return [f"{value:.2f}" for value in np.ravel(values)]


def tree_answers(problem):
    """For each question, the right answer and each mistaken one, from the library's own run."""
    tree = cl.agglomerate(problem.distances, problem.method)
    for step in tree.steps:
        rows, table = tree.clusters_after(step.index).tolist(), step.before.values
        farthest = np.unravel_index(table.argmax(), table.shape)
        yield list(map(str, step.clusters)), {"not_smallest": [str(rows[at]) for at in farthest]}

        (u, v), (m, n) = step.clusters, map(len, step.pair)
        others = [row for row in rows if row not in (u, v)]
        a, b = (table[rows.index(end), [rows.index(w) for w in others]] for end in (u, v))
        right = step.after.values[-1, :-1]
        slips = {"minimum": np.minimum(a, b), "maximum": np.maximum(a, b)}
        if problem.kind in ("upgma", "wpgma"):
            slips |= {"plain_mean": (a + b) / 2, "weighted_mean": (m * a + n * b) / (m + n)}
        else:
            slips["mean"] = (a + b) / 2
        if v == step.merger - 1 and step.index:  # v is new: read its row from the table before
            part = tree.steps[step.index - 1].clusters[0]
            old = tree.ledger.row(part, np.array(others, dtype=int))
            slips["stale_table"] = cl.update_distances(a, old, m, n, problem.method)
        answers = {code: written([step.distance, *values]) for code, values in slips.items()}
        answers["halved"] = written([step.distance / 2, *right])
        yield written([step.distance, *right]), answers


def kmeans_answers(problem):
    run, values = (
        cl.kmeans(problem.points, len(problem.start), problem.start),
        problem.points.values,
    )
    measured = (q.subject for q in questions(problem) if isinstance(q, kmeans.Measure))
    for iteration, centers in enumerate(run.trail):
        step, gaps = run.steps[2 * iteration], abs(values[:, None] - centers.round(2))
        at = next(measured)
        slips = {"squared": (gaps[at] ** 2).sum(axis=1), "manhattan": gaps[at].sum(axis=1)}
        yield written(step.distances[:, at]), {code: written(v) for code, v in slips.items()}
        taxi = abs(values[:, None] - centers).sum(axis=2).argmin(axis=1)
        yield list(map(str, step.labels)), {"manhattan": list(map(str, taxi))}
        if iteration == len(run.trail) - 1:
            yield ["0"], {"never_stopping": ["1"]}
            return
        if iteration:
            yield ["1"], {"stopped_early": ["0"]}
        padded = [[*values[step.labels == c], center] for c, center in enumerate(centers)]
        slip = [np.mean(members, axis=0) for members in padded]
        yield written(run.trail[iteration + 1]), {"old_center": written(slip)}


def annealing_answers(problem):
    for trial in problem.proposals:
        old, new = (cl.sum_of_squares(problem.points, s) for s in (trial.labels, trial.proposed))
        delta, t = new - old, trial.temperature
        yield written(delta), {"delta_sign": written(-delta)}
        p = min(1, math.exp(-delta / t))
        slips = {
            "delta_sign": written(min(1, math.exp(delta / t))),
            "no_uphill": written(delta < 0),
        }
        yield written(p), slips
        yield ["0" if trial.drawn < p else "1"], {"no_uphill": ["0" if delta < 0 else "1"]}


MISTAKES = {
    "upgma": "not_smallest plain_mean minimum maximum halved stale_table",
    "wpgma": "not_smallest weighted_mean minimum maximum halved stale_table",
    "single": "not_smallest mean maximum halved stale_table",
    "complete": "not_smallest mean minimum halved stale_table",
    "kmeans": "squared manhattan old_center stopped_early never_stopping",
    "annealing": "delta_sign no_uphill",
}


@pytest.mark.parametrize("kind", KINDS)
def test_mistakes_are_named_and_right_answers_never_blamed(kind):
    answers = {"kmeans": kmeans_answers, "annealing": annealing_answers}.get(kind, tree_answers)
    occurred, named = Counter(), Counter()
    for problem in problems(kind):
        first_verdicts = {}
        for question, (right, slips) in zip(questions(problem), answers(problem), strict=True):
            assert question.judge(right).status == "right"
            for code, answer in slips.items():
                if code not in first_verdicts and answer != right:
                    verdict = question.judge(answer)
                    if verdict.status == "wrong":
                        first_verdicts[code] = verdict
        occurred.update(first_verdicts.keys())
        named.update(code for code, verdict in first_verdicts.items() if code in verdict.mistakes)
    print(kind, {code: (named[code], occurred[code]) for code in occurred})
    for code in MISTAKES[kind].split():
        assert named[code] >= 0.95 * occurred[code] > 0
        assert code == "stale_table" or occurred[code] == len(SEEDS)


@pytest.mark.parametrize("kind", LINKAGES)
def test_tree_problems_have_no_ties_and_merge_unequal_clusters(kind):
    for problem in problems(kind):
        steps = cl.agglomerate(problem.distances, problem.method).steps
        assert not any(step.ties for step in steps)
        assert any(len(step.pair[0]) != len(step.pair[1]) for step in steps[:-1])
        assert set(problem.distances.values.flat) <= set(range(40))


def test_kmeans_problems_change_their_groups_and_have_no_ties():
    for problem in problems("kmeans"):
        run = cl.kmeans(problem.points, len(problem.start), problem.start)
        assert run.steps[2].changed.size
        assert len(run.trail) <= 4
        for step in run.steps[::2]:
            assert np.diff(np.sort(step.distances, axis=0)[:2], axis=0).min() > 0.05


def test_annealing_problems_have_each_kind_of_trial():
    for problem in problems("annealing"):
        moments = [q.moment for q in questions(problem) if isinstance(q, annealing.FindDelta)]
        kinds = sorted((moment.delta > 0, moment.accepted) for moment in moments)
        assert kinds == [(False, True), (True, False), (True, True)]


@pytest.mark.parametrize(
    ("kind", "digest"),
    [
        ("upgma", "6eee8e2c2761"),
        ("wpgma", "fe3e3d1c55ac"),
        ("single", "1d8a6e50960f"),
        ("complete", "1f75abf905a8"),
        ("kmeans", "027f9d62ea11"),
        ("annealing", "4c0f7e15fc40"),
    ],
)
def test_a_seed_gives_the_same_problem_everywhere(kind, digest):
    stored = json.dumps(list(map(as_data, problems(kind))))
    assert hashlib.sha256(stored.encode()).hexdigest()[:12] == digest
    assert json.dumps([as_data(from_data(data)) for data in json.loads(stored)]) == stored


@pytest.mark.parametrize("kind", KINDS[:-1])
def test_ties_come_when_asked_for(kind):
    for seed in range(15):
        path = questions(generate(kind, seed, 1 + seed % 3, ties=True))
        tied = [len(q.nearest) > 1 for q in path if isinstance(q, trees.PickPair)]
        for question in path:
            if isinstance(question, kmeans.AssignObjects):
                tied += list(np.isclose(*np.sort(question.squares, axis=0)[:2]))
        assert any(tied)


@pytest.mark.parametrize("kind", KINDS)
def test_a_wild_answer_is_seldom_given_a_name(kind):
    random, verdicts = np.random.default_rng(0), []
    for problem in problems(kind)[:60]:
        for question in questions(problem):
            assert all(question.hints())
            assert question.judge(question.solution()).status == "right"
            if isinstance(question, Numbers):
                wild = question.expected() + random.uniform(0.3, 3, len(question.form.fields))
                verdicts.append(question.judge(written(wild)))
    assert {verdict.status for verdict in verdicts} == {"wrong"}
    assert np.mean([verdict.mistakes == ("unknown",) for verdict in verdicts]) > 0.95
