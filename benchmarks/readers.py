"""Time the readers beside pandas.read_csv, on files made here.

Usage: python -m benchmarks.readers
"""

import tempfile
import timeit
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import course_lib as cl

REPEATS = 3
PLAIN = {"sep": ",", "decimal": ".", "encoding": "utf-8"}
RUSSIAN = {"sep": ";", "decimal": ",", "encoding": "cp1251"}


def points(count):
    values = np.random.default_rng(0).normal(50, 10, (count, 4)).round(4)
    return pd.DataFrame(values, [f"Город {at}" for at in range(count)], list("abcd"))


def distances(count):
    table = cl.Points(points(count)).distances()
    return pd.DataFrame(table.values.round(4), table.names, table.names)


def milliseconds(call):
    return 1000 * min(timeit.repeat(call, "import gc; gc.enable()", number=1, repeat=REPEATS))


def main():
    print("| Table | Saved as | MB | Reader, ms | pandas, ms |\n|---|---|---|---|---|")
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
                ours = milliseconds(partial(read, path))
                theirs = milliseconds(partial(pd.read_csv, path, index_col=0, **style))
                size, saved = path.stat().st_size / 1e6, f"{style['encoding']}, `{style['sep']}`"
                print(f"| {title} | {saved} | {size:.3g} | {ours:.1f} | {theirs:.1f} |", flush=True)


if __name__ == "__main__":
    main()
