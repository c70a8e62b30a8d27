"""`course homework check`: run a student's notebook through nbval, and hear from every check."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.homework.assignment import CodeTask, unpack
from course_lib.homework.notebook_file import new_notebook, write_notebook
from course_lib.homework.student import LOG_VARIABLE, mark_text
from course_lib.homework.submission import LANGUAGE, Submission
from course_lib.i18n import _, language


def self_check(submission: Submission, seconds: float) -> list[tuple[str, bool, str]]:
    """Each task's name, whether it passed, and one line about it."""
    student_id = submission.student_id()
    if not submission.setups():
        raise DataError(
            _("The homework's set-up cell is missing. Copy it again from the original.")
        )
    assignment = unpack(submission.setups()[-1][1])
    heard = _checks_heard(submission, seconds)
    silent = _("Its check did not run. Is the check cell there, and do the cells above it run?")
    results = []
    for task in assignment.tasks:
        passed, note = heard.get(task.name, (False, silent))
        if not isinstance(task, CodeTask):  # the grader reads these from the file, so we do too
            mark = mark_text(assignment, task, student_id, submission.text(task.name))
            if mark.status not in ("right", "written"):
                passed, note = False, mark.note
        results.append((task.name, passed, note))
    return results


def _checks_heard(submission: Submission, seconds: float) -> dict[str, tuple[bool, str]]:
    """Run a copy of the code cells in an empty folder, as the grader will."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log, copy = Path(folder, "checks.jsonl"), Path(folder, "homework.ipynb")
        log.touch()
        Path(folder, "pytest.ini").touch()
        spoken = f'set_language("{language()}")'
        codes = [LANGUAGE.sub(spoken, code) for code in submission.cells]
        opening = f"__import__('course_lib').{spoken}"
        write_notebook(new_notebook(("code", code) for code in [opening, *codes]), copy)
        options = ["--nbval-lax", "--nbval-current-env", f"--nbval-cell-timeout={seconds}"]
        subprocess.run(
            [sys.executable, "-m", "pytest", *options, copy.name],
            cwd=folder,
            env=os.environ | {LOG_VARIABLE: str(log), "PYTEST_ADDOPTS": ""},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        lines = map(json.loads, log.read_text(encoding="utf-8").splitlines())
        return {name: (passed, note) for name, passed, note in lines}
