"""The readers beside pandas.read_csv, on files made here."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import course_lib as cl
from benchmarks.timing import beside, duration, print_table, side_by_side

PLAIN = {"sep": ",", "decimal": ".", "encoding": "utf-8"}
RUSSIAN = {"sep": ";", "decimal": ",", "encoding": "cp1251"}


def points(count):
    values = np.random.default_rng(0).normal(50, 10, (count, 4)).round(4)
    return pd.DataFrame(values, [f"Город {at}" for at in range(count)], list("abcd"))


def distances(count):
    table = cl.Points(points(count)).distances()
    return pd.DataFrame(table.values.round(4), table.names, table.names)


def rows():
    cases = [
        ("20×20 distances", cl.read_distances, distances(20)),
        ("2,000×2,000 distances", cl.read_distances, distances(2_000)),
        ("300 points", cl.read_points, points(300)),
        ("500,000 points", cl.read_points, points(500_000)),
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for title, read, frame in cases:
            for style in (PLAIN, RUSSIAN):
                frame.to_csv(path, **style)
                data = read(path)
                assert data.names == tuple(frame.index)
                assert np.array_equal(data.values, frame.to_numpy())
                ours, theirs = side_by_side(
                    partial(read, path), partial(pd.read_csv, path, index_col=0, **style)
                )
                saved = f"{style['encoding']}, `{style['sep']}`"
                yield title, saved, duration(ours), beside(ours, theirs)


def main():
    print_table(["Table", "Saved as", "Ours", "pandas"], rows())
