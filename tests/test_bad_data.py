"""Bad input gets a DataError that names the place; good input in any form is left as it was."""

import random
import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import course_lib as cl

NAN = float("nan")
MEDICINES, TURKISH = cl.examples.medicines(), cl.examples.turkish()

REFUSALS = {
    "B–A is 3 but A–B is 2": lambda: cl.upgma([[0, 2], [3, 0]]),
    "A–B is -1": lambda: cl.upgma([[0, -1], [-1, 0]]),
    "Van–Muş is missing": lambda: cl.Distances([[0, NAN], [NAN, 0]], ["Van", "Muş"]),
    "A–B is missing": lambda: cl.Distances([[0, None], [1, 0]]),
    "B–A is missing": lambda: cl.Distances(np.ma.masked_equal([[0, 1], [9, 0]], 9)),
    "A–B is inf": lambda: cl.Distances([[0, np.inf], [np.inf, 0]]),
    "A–B is “2,5”": lambda: cl.Distances([[0, "2,5"], ["2,5", 0]]),
    "B–B is 1": lambda: cl.Distances([[0, 2], [2, 1]]),
    "look like similarities": lambda: cl.Distances([[1, 0.2], [0.2, 1]]),
    "this one is 3×2": lambda: cl.upgma([[0, 1], [1, 0], [2, 2]]),
    "Row 2 has length 1": lambda: cl.Points([[1, 2], [3]]),
    "is empty": lambda: cl.kmeans([], 1),
    "Give a table": lambda: cl.Points("data.csv"),
    "at positions 1 and 3": lambda: cl.Points([1, 2, 3], "ABA"),
    "length of names is 2": lambda: cl.Points([1, 2, 3], "AB"),
    "Entry 2 of names is blank": lambda: cl.Points([1, 2], ["A", " "]),
    "“pH” of B (row 2) is missing": lambda: cl.Points([[1, 1], [2, NAN]], "AB", ["w", "pH"]),
    "“kind” of an object (row 1) is “cat”": lambda: cl.Points(
        pd.DataFrame({"x": [1], "kind": "cat"})
    ),
    "is “(1+2j)”": lambda: cl.Points([1 + 2j]),
    "no larger than": lambda: cl.Points([0, 1e200]),
    "not defined for B": lambda: cl.Points([[1, 2], [0, 0], [2, 1]]).distances("cosine"),
    "metric is 'taxi'": lambda: MEDICINES.distances("taxi"),
    "at least 2 objects": lambda: cl.upgma([[0]]),
    "at most 10000 objects": lambda: cl.upgma(cl.Points(np.arange(10_001))),
    "method is 'upgma'": lambda: cl.agglomerate(TURKISH, "upgma"),
    "named “E”": lambda: cl.upgma(TURKISH, prefer=[("A", "E")]),
    "prefer takes pairs": lambda: cl.upgma(TURKISH, prefer=("A", "C")),
    "only 4 objects": lambda: cl.upgma(TURKISH).cut(5),
    "give one": lambda: cl.upgma(TURKISH).cut(),
    "This needs points": lambda: cl.kmeans(TURKISH, 2),
    "k is 0": lambda: cl.kmeans(MEDICINES, 0),
    "k is 2.5": lambda: cl.anneal(MEDICINES, 2.5),
    "only 2 distinct points": lambda: cl.kmeans([[1, 1]] * 3 + [[4, 5]] * 2, 3),
    "only 1 distinct point": lambda: cl.kmeans([0, 1e-200], 2),
    "only 4 distinct points": lambda: cl.anneal(MEDICINES, 5),
    "named “Z”": lambda: cl.kmeans(MEDICINES, 2, ["A", "Z"]),
    "“A” is repeated in start": lambda: cl.kmeans(MEDICINES, 2, ["A", "A"]),
    "length of start is 1": lambda: cl.kmeans(MEDICINES, 2, ["A"]),
    "names in quotes": lambda: cl.kmeans(MEDICINES, 2, [0, 1]),
    "“pH” of starting centre 2": lambda: cl.kmeans(MEDICINES, 2, [[0, 0], [1, NAN]]),
    "start is 'best'": lambda: cl.kmeans(MEDICINES, 2, "best"),
    "seed is None": lambda: cl.kmeans(MEDICINES, 2, seed=None),
    "cooling is 1": lambda: cl.anneal(MEDICINES, 2, cooling=1),
    "cool faster": lambda: cl.anneal(MEDICINES, 2, cooling=1 - 1e-12),
    "temperature is nan": lambda: cl.anneal(MEDICINES, 2, temperature=NAN),
    "final_temperature is 0": lambda: cl.anneal(MEDICINES, 2, final_temperature=0),
    "above the starting": lambda: cl.anneal(MEDICINES, 2, temperature=1, final_temperature=2),
    "improve_probability is 2": lambda: cl.anneal(MEDICINES, 2, improve_probability=2),
    "trials, and the limit": lambda: cl.anneal(MEDICINES, 2, trials=10**9),
    "labels in start is 1": lambda: cl.anneal(MEDICINES, 2, start=[0, 0, 0, 0]),
    "at most 5000 objects": lambda: cl.anneal(np.arange(5001), 2),
    "has no steps": lambda: cl.show(TURKISH),
}


@pytest.mark.parametrize("message", REFUSALS, ids=range(len(REFUSALS)))
def test_refusal_names_the_place(message):
    with pytest.raises(cl.DataError, match=re.escape(message)):
        REFUSALS[message]()


def test_any_jumble_gives_a_finite_result_or_a_data_error():
    cells = [0, 0, 0, 1, 1, 1, 2.5, -1, NAN, np.inf, None, "x", "3", [1], 1e99, 1e-300, 10**400]
    draw, outcomes = random.Random(0), set()
    for _ in range(1500):
        size = draw.randrange(4)
        table = [draw.choices(cells, k=size + (draw.random() < 0.1)) for _ in range(size)]
        for numbers in (lambda t: cl.upgma(t).linkage, lambda t: cl.kmeans(t, 2).centers):
            try:
                assert np.isfinite(numbers(table)).all()
                outcomes.add("result")
            except cl.DataError:
                outcomes.add("refusal")
    assert outcomes == {"result", "refusal"}


def test_rounding_noise_is_accepted():
    distances = cl.Distances([[1e-17, 0.1 + 0.2], [0.3, 0]])
    assert distances.values.tolist() == [[0, 0.3], [0.3, 0]]


def test_frames_bring_their_names_and_rows_match_columns_by_name():
    frame = pd.DataFrame(TURKISH.values, list("ABCD"), list("ABCD"))[list("DBAC")]
    assert cl.upgma(frame).newick() == cl.upgma(TURKISH).newick()
    points = cl.Points(pd.DataFrame({"boy": [1, 2]}, ["Iğdır", "Пермь"]))
    assert (points.names, points.features) == (("Iğdır", "Пермь"), ("boy",))


def test_standardized_features_and_a_constant_one():
    scores = cl.Points([[1, 0.1], [2, 0.1], [3, 0.1]]).standardized().values
    assert scores == approx(np.array([[-(1.5**0.5), 0], [0, 0], [1.5**0.5, 0]]))


def test_the_users_arrays_and_random_state_are_untouched():
    square, state = np.array(TURKISH.values), random.getstate()
    cl.upgma(square), cl.kmeans(square, 2, square[:2]), cl.anneal(square, 2)
    assert square.tolist() == TURKISH.values.tolist()
    assert square.flags.writeable
    assert random.getstate() == state


def test_a_large_table_is_smoothed_and_checked_everywhere():
    exact = cl.Points(range(300)).distances().values
    noisy = exact * (1 + 1e-12 * np.random.default_rng(0).random(exact.shape))
    assert np.array_equal(cl.Distances(noisy).values, np.minimum(noisy, noisy.T))
    noisy[3, 290], noisy[200, 260] = 1, 2
    with pytest.raises(cl.DataError, match=r"261–201 is 60\S* but 201–261 is 2:"):
        cl.Distances(noisy)
