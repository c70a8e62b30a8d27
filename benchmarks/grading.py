"""Grade the same 30 notebooks with `course homework grade`, sandbox on, and with nbgrader.

nbgrader gets an environment of its own, because it adds extensions to JupyterLab. It gets its
markup on the same cells, and scores the same five check cells.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from benchmarks.timing import duration, print_table, ratio
from course_lib.homework import handout, issuing
from course_lib.homework.assignment import read_key
from course_lib.homework.notebook_file import write_notebook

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
        work = with_nbgrader_markup(handout.notebook(assignment, f"s{number}"))
        for cell in work.cells:
            if number % 3 == 1 and cell.source.startswith("def new_row"):
                cell.source = WRONG
            if number % 3 == 2 and cell.source.startswith("upgma_tree ="):
                cell.source = cell.source.replace("distance: ", "distance: 1", 1)
        write_notebook(work, folder / f"s{number}" / "hw" / "hw.ipynb")


def timed(command, folder, **options):
    """Seconds, and the megabytes of the largest single process."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, cwd=folder, **quiet, **options)
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def install_nbgrader(folder):
    uv, course = [sys.executable, "-m", "uv", "--quiet"], Path(__file__).parents[1]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    packages = ["--compile-bytecode", "nbgrader", course]
    subprocess.run([*uv, "pip", "install", "--python", folder, *packages], check=True)
    return os.environ | {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def rows(folder):
    assignment = read_key(issuing.issue("upgma", "benchmark", folder / "hw.ipynb", 200))
    hand_in(assignment, folder / "submitted", 30)
    hand_in(assignment, folder / "large", 300)
    source = with_nbgrader_markup(handout.notebook(assignment, "source"))
    write_notebook(source, folder / "source" / "hw" / "hw.ipynb")
    environment = install_nbgrader(folder / ".venv")
    timed(["nbgrader", "generate_assignment", "hw"], folder, env=environment)
    theirs, megabytes = timed(["nbgrader", "autograde", "hw"], folder, env=environment)
    assert len(list(folder.glob("autograded/*/hw/hw.ipynb"))) == 30
    yield "nbgrader", 30, duration(theirs), f"{megabytes:.0f} MB", ""

    for count, inbox in [(30, "submitted"), (300, "large")]:
        grade = [sys.executable, "-m", "course_lib", "homework", "grade", "hw.key", inbox]
        ours, megabytes = timed([*grade, "-o", f"out{count}"], folder)
        marks = (folder / f"out{count}" / "marks.csv").read_text(encoding="utf-8-sig")
        assert marks.count(",graded,") == count
        yield (
            "ours",
            count,
            duration(ours),
            f"{megabytes:.0f} MB",
            ratio(theirs, ours) * (count == 30),
        )


def main():
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Grader", "Notebooks", "Time", "Memory", "Ratio"], rows(Path(folder)))
