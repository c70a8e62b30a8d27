"""Imports and `course` commands, each as a whole process; and the generation of problems."""

import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import numpy as np

from benchmarks.timing import duration, print_table, side_by_side
from course_lib.problems.generate import generate
from course_lib.problems.problem import KINDS

COMMANDS = [
    "--help",
    "start en --copy-only",
    "start ru --copy-only --lang ru",
    "solve 10-points.csv --points --method upgma",
    "solve 10-points.csv --points --method upgma --lang ru",
    "solve 2000-points.csv --points --method upgma",
    "solve 100000-points.csv --method kmeans -k 5 -o clusters.csv",
    "worksheet upgma -n 4 -o 4.html",
    "worksheet kmeans -n 40 -o 40.html",
    *(f"homework new {name} --term t -o {name}.ipynb" for name in ("upgma", "kmeans", "annealing")),
    "homework solve upgma.key --student 1 -o 1.ipynb",
    "homework check 1.ipynb",
    "homework grade upgma.key 1.ipynb -o marks",
    "site site",
]


def process_seconds(folder, *arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began


def processes(folder):
    for size in (10, 2000, 100_000):
        values = np.random.default_rng(size).normal(size=(size, 3))
        np.savetxt(folder / f"{size}-points.csv", values, "%.4f", ",", header="x,y,z", comments="")
    for module in ("course_lib", "scipy.cluster.hierarchy", "sklearn.cluster"):
        seconds = min(process_seconds(folder, "-c", f"import {module}") for _run in range(3))
        yield f"`import {module}`", duration(seconds)
    for command in COMMANDS:
        seconds = process_seconds(folder, "-m", "course_lib", *command.split())
        yield f"`course {command}`", duration(seconds)


def generation(level):
    seeds = count()
    calls = (lambda kind=kind: generate(kind, next(seeds), level) for kind in KINDS)
    return level, *map(duration, side_by_side(*calls))


def main():
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Process", "Time"], processes(Path(folder)))
    print_table(["A problem of level", *KINDS], map(generation, (1, 2, 3)))
