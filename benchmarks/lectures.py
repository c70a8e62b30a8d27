"""Each lecture from top to bottom in a fresh kernel, imports included."""

import subprocess
import time
from statistics import median

import nbformat
from nbclient import NotebookClient

from benchmarks.timing import print_table
from course_lib.data.files import course_notebooks


def seconds(path):
    moments = []
    client = NotebookClient(nbformat.read(path, 4), store_widget_state=False)
    client.on_cell_start = client.on_cell_executed = lambda **_: moments.append(time.perf_counter())
    client.execute(stderr=subprocess.DEVNULL)
    return moments[-1] - moments[0]


def main():
    paths = sorted(course_notebooks().glob("lectures/*.ipynb"))
    times = [f"{median(seconds(path) for _run in range(3)):.1f} s" for path in paths]
    print_table(["Lecture", *(path.name[:2] for path in paths)], [["Time", *times]])
