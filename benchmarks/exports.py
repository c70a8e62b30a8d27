"""Each export of a small run and of two large ones."""

import math
import tempfile
import time
from pathlib import Path

import numpy as np

import course_lib as cl
from benchmarks.timing import print_table
from course_lib.export.saving import FORMATS
from course_lib.views.stories import story_of


def cell(result, path):
    cut = {"k": 3} if path.suffix == ".csv" and hasattr(result, "cut") else {}
    if path.suffix == ".nwk" and not hasattr(result, "newick"):
        return "–"
    started = time.perf_counter()
    cl.save(result, path, overwrite=True, **cut)
    return f"{time.perf_counter() - started:.2f} s, {math.ceil(path.stat().st_size / 1000):,} kB"


def main():
    cloud = np.random.default_rng(0).normal(size=(10_000, 2))
    runs = {
        "UPGMA, 4 objects": cl.upgma(cl.examples.turkish()),
        "UPGMA, 1,000 objects": cl.upgma(cl.Points(cloud[:1000]).distances()),
        "k-means, 10,000 points": cl.kmeans(cloud, 5),
    }
    headings = [f"{name} ({len(story_of(run))} steps)" for name, run in runs.items()]
    with tempfile.TemporaryDirectory() as folder:
        cl.save(runs["UPGMA, 4 objects"], Path(folder, "warm-up.png"))
        rows = (
            [f"`{suffix}`", *(cell(run, Path(folder, f"run{suffix}")) for run in runs.values())]
            for suffix in FORMATS
        )
        print_table(["File", *headings], rows)
