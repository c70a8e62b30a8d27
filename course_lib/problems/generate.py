"""Seeded problems with numbers fit for hand work, drawn until one tells right from wrong."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import combinations, compress, starmap
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.agglomerative import agglomerate
from course_lib.algorithms.cooling import acceptance_probability
from course_lib.algorithms.kmeans import kmeans
from course_lib.algorithms.partition import checked_k, shuffled, squared_distances, sum_of_squares
from course_lib.algorithms.solution_matrix import SolutionMatrix, random_places
from course_lib.data.checks import DataError, at_most, one_of, whole_number
from course_lib.data.distances import Distances
from course_lib.data.points import Points, as_distances, as_points
from course_lib.i18n import _
from course_lib.problems.problem import (
    KINDS,
    LINKAGES,
    AnnealingProblem,
    KMeansProblem,
    Problem,
    Proposal,
    TreeProblem,
)
from course_lib.problems.question import Numbers, Scene, right_path
from course_lib.problems.telling import first_question
from course_lib.problems.tree_questions import NewDistances, PickPair

MOST_OBJECTS = 8  # of a user's own data
CLEAR_GAP = 0.1  # nearer than this, a rounded answer could not tell two values apart
KMEANS_MISTAKES = {"squared", "manhattan", "old_center"}


def generate(kind: str, seed: int = 0, level: int = 1, *, ties: bool = False) -> Problem:
    """The same problem for the same arguments, on every machine. Levels are 1, 2 and 3."""
    one_of(kind, "kind", KINDS)
    one_of(str(level), "level", ["1", "2", "3"])
    if ties and kind == "annealing":
        raise DataError(_("Annealing decisions have no ties."))
    level, random = int(level), Random(f"{kind} {level} {whole_number(seed, 'seed', 0)}")
    while True:
        problem: Problem | None
        if kind == "annealing":
            problem = _annealing(random, level)
        elif kind == "kmeans":
            problem = _kmeans(random, level, ties)
        else:
            problem = _tree(kind, random, level, ties)
        if problem:
            return problem


def from_own_data(kind: str, data: ArrayLike, seed: int, k: int, start: ArrayLike) -> Problem:
    """A problem on a user's table. It has whatever ties and awkward numbers the table has."""
    table = as_distances(data) if one_of(kind, "kind", KINDS) in LINKAGES else as_points(data)
    at_most(len(table), MOST_OBJECTS, _("Practice"))
    if isinstance(table, Distances):
        return TreeProblem(kind, agglomerate(table).distances)  # refuses what makes no tree
    if not 2 <= checked_k(table, k) <= min(4, len(table) - 1) or len(table.features) > 3:
        raise DataError(
            _("Practice takes up to 3 features, and k from 2 to 4 with more objects than that.")
        )
    if kind == "kmeans":
        return KMeansProblem(table, kmeans(table, k, start, seed).trail[0])
    random = Random(f"own {whole_number(seed, 'seed', 0)}")
    return AnnealingProblem(table, [_proposal(table, k, random) for _trial in range(3)], False)


def _integers(random: Random, count: int, below: int) -> list[int]:
    """Different whole numbers from 0."""
    return list(shuffled(below, random)[:count].tolist())


def _is_short(values: ArrayLike, places: int) -> bool:
    return bool(np.abs(np.round(np.asarray(values), places) - values).max() < 1e-9)


def _gaps_suit(gaps: Iterable[float], ties: bool) -> bool:
    """Each gap between a best and a second best is a tie or is clear; ties only if asked for."""
    close = [gap for gap in gaps if gap < CLEAR_GAP]
    return bool(close) == ties and all(gap < 1e-9 for gap in close)


def _shows_mistakes(path: Iterable[Scene], codes: set[str]) -> bool:
    """Whether each mistake, somewhere, gives clearly wrong values which no other mistake gives."""
    unseen = set(codes)
    for question in path:
        if isinstance(question, Numbers):
            names, answers = zip(("right", question.expected()), *question.replays(), strict=True)
            rows = np.array(answers)
            alike = np.abs(rows[:, None] - rows).max(axis=2) < CLEAR_GAP
            unseen -= {
                name
                for name, is_alike in zip(names, alike.tolist(), strict=True)
                if set(compress(names, is_alike)) == {name}
            }
            if not unseen:
                return True
    return False


def _tree(kind: str, random: Random, level: int, ties: bool) -> TreeProblem | None:
    count = 3 + level
    entries = [value + 2 for value in _integers(random, math.comb(count, 2), 10 * level + 8)]
    if ties:
        entries[int(random.random() * len(entries))] = sorted(entries)[int(random.random() * 2)]
    square = np.zeros((count, count))
    square[np.triu_indices(count, 1)] = entries
    problem = TreeProblem(kind, Distances(square + square.T))
    path = list(right_path(first_question(problem)))
    tables = [sorted(step.entries.values()) for step in path if isinstance(step, PickPair)]
    merges = [step for step in path if isinstance(step, NewDistances) and step.others]
    unequal = any(len(set(map(step.sheet.size, step.pair))) == 2 for step in merges)
    if not (
        unequal
        and _gaps_suit((table[1] - table[0] for table in tables[:-1]), ties)
        and (level == 3 or all(_is_short(table, 2) for table in tables))
    ):
        return None
    needed = {
        "upgma": {"plain_mean", "minimum", "maximum"},
        "wpgma": {"weighted_mean", "minimum", "maximum"},
        "single": {"mean", "maximum"},
        "complete": {"mean", "minimum"},
    }[kind]
    return problem if _shows_mistakes(path, needed | {"halved"}) else None


def _kmeans(random: Random, level: int, ties: bool) -> KMeansProblem | None:
    count, k = [(5, 2), (6, 2), (8, 3)][level - 1]
    places = sorted(divmod(cell, 10) for cell in _integers(random, count, 100))
    if min(starmap(math.dist, combinations(places, 2))) < 1.4:  # leave room for the names
        return None
    points = Points(places)
    run = kmeans(points, k, points.values[sorted(_integers(random, k, count))])
    if not 3 <= len(run.trail) <= (3 if level == 1 else 4):
        return None
    problem = KMeansProblem(points, run.trail[0])
    tables = (np.sort(squared_distances(at, points.values) ** 0.5, axis=0) for at in run.trail)
    suits = (
        _gaps_suit((gap for table in tables for gap in table[1] - table[0]), ties)
        and all(len(set(run.labels_at(at))) == k for at in range(len(run.trail)))
        and _shows_mistakes(right_path(first_question(problem)), KMEANS_MISTAKES)
    )
    return problem if suits else None


def _proposal(points: Points, k: int, random: Random) -> Proposal:
    """A real neighbour, at a round temperature near its Δ, with a number drawn clear of P."""
    solution = SolutionMatrix(points.values, k, random_places(len(points), k, random))
    labels = (solution.places // len(points)).tolist()
    while math.isinf(delta := solution.delta(*(cells := solution.neighbor(random)))):
        pass
    solution.swap(*cells, delta)
    rough = (abs(delta) if abs(delta) > 1e-9 * solution.energy else 1) * (0.6 + 2 * random.random())
    temperature = float(f"{rough or 1:.0e}")
    probability = acceptance_probability(delta, temperature)
    while abs((drawn := (1 + int(99 * random.random())) / 100) - probability) < 0.0301:
        pass
    return Proposal(labels, (solution.places // len(points)).tolist(), temperature, drawn)


def _annealing(random: Random, level: int) -> AnnealingProblem | None:
    """One trial downhill, one uphill accepted and one uphill rejected, in any order."""
    if level == 3:
        points = Points(sorted(divmod(cell, 6) for cell in _integers(random, 5, 36)))
    else:
        points = Points(sorted(_integers(random, 5, 13)))
    found: dict[tuple[bool, bool], Proposal] = {}
    for _attempt in range(40):
        proposal = _proposal(points, 2, random)
        old, new = (sum_of_squares(points, side) for side in (proposal.labels, proposal.proposed))
        if abs(new - old) >= 0.5 - 1e-9 and all(
            proposal.labels != p.labels for p in found.values()
        ):
            passes = proposal.drawn < acceptance_probability(new - old, proposal.temperature)
            found.setdefault((new > old, passes), proposal)
        if len(found) == 3:
            proposals = list(found.values())
            return AnnealingProblem(
                points, [proposals[at] for at in shuffled(3, random)], level == 1
            )
    return None
