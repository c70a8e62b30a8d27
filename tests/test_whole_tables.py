"""A written solution has room for tables that the player shows only a window on."""

import numpy as np
import pytest

import course_lib as cl

POINTS = cl.Points(np.random.default_rng(0).normal(size=(15, 2)))


@pytest.mark.parametrize(
    "result",
    [cl.agglomerate(POINTS, "ward"), cl.neighbor_joining(POINTS), cl.kmeans(POINTS, 7)],
    ids=["ward", "joining", "kmeans"],
)
def test_nothing_is_left_out_for_fifteen_objects(result):
    text = cl.worked_solution(result).rpartition("\nResult")[0]
    assert "Step 3." in text
    assert [word for word in ("window", "Showing", "of the 15") if word in text] == []


def test_every_new_distance_is_worked_out():
    assert cl.worked_solution(cl.upgma(POINTS)).count("\nd(") == sum(range(14))
