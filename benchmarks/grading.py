"""Grade the same 30 notebooks with `course homework grade`, sandbox on, and with nbgrader.

Usage: python -m benchmarks.grading NBGRADER
NBGRADER is the `nbgrader` command of an environment that has this course installed too.
nbgrader gets its own markup on the same cells, and scores the same five check cells.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from course_lib.homework import issuing
from course_lib.homework.assignment import read_key

WRONG = "def new_row(table, sizes, i, j):\n    return np.delete((table[i] + table[j]) / 2, [i, j])"


def with_nbgrader_markup(notebook):
    notebook = nbformat.from_dict(notebook)
    for cell in notebook.cells:
        is_check = cell.source.startswith("hw.check(")
        if is_check or re.match(r'def |STUDENT_ID|\w+ = r?"""', cell.source):
            name = re.sub(r"\W", "", cell.source.partition("=")[0].partition("\n")[0])
            cell.metadata.nbgrader = {
                "schema_version": 3,
                "grade_id": name,
                "grade": is_check,
                "solution": not is_check,
                "locked": is_check,
                **({"points": 1} if is_check else {}),
            }
    return notebook


def hand_in(assignment, folder, count):
    """A third of the class gets a function wrong, and a third a hand step."""
    for number in range(count):
        work = with_nbgrader_markup(issuing.notebook(assignment, f"s{number}"))
        for cell in work.cells:
            if number % 3 == 1 and cell.source.startswith("def new_row"):
                cell.source = WRONG
            if number % 3 == 2 and cell.source.startswith("upgma_tree ="):
                cell.source = cell.source.replace("distance: ", "distance: 1", 1)
        issuing.write_notebook(work, folder / f"s{number}" / "hw" / "hw.ipynb")


def timed(command, folder, **options):
    """Seconds, and the megabytes of the largest single process."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, cwd=folder, **quiet, **options)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(nbgrader):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        assignment = read_key(issuing.issue("upgma", "benchmark", folder / "hw.ipynb", 200))
        seconds = {}
        for count, inbox in [(30, "submitted"), (300, "large")]:
            hand_in(assignment, folder / inbox, count)
            grade = [sys.executable, "-m", "course_lib", "homework", "grade", "hw.key", inbox]
            seconds[count], megabytes = timed([*grade, "-o", f"out{count}"], folder)
            marks = (folder / f"out{count}" / "marks.csv").read_text(encoding="utf-8-sig")
            assert marks.count(",graded,") == count
            print(f"ours, {count}: {seconds[count]:.1f} s, {megabytes:.0f} MB", flush=True)

        source = with_nbgrader_markup(issuing.notebook(assignment, "source"))
        issuing.write_notebook(source, folder / "source" / "hw" / "hw.ipynb")
        path = {"PATH": f"{Path(nbgrader).parent}{os.pathsep}{os.environ['PATH']}"}
        timed([nbgrader, "generate_assignment", "hw"], folder, env=os.environ | path)
        theirs, megabytes = timed([nbgrader, "autograde", "hw"], folder, env=os.environ | path)
        assert len(list(folder.glob("autograded/*/hw/hw.ipynb"))) == 30
        print(f"nbgrader autograde, 30: {theirs:.1f} s, {megabytes:.0f} MB")
        print(f"ratio: {theirs / seconds[30]:.1f}x")


if __name__ == "__main__":
    main(sys.argv[1])
