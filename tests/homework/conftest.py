import csv
import json
import os

import pytest

from course_lib.cli import main
from course_lib.homework.assignment import read_key
from course_lib.homework.handout import notebook
from course_lib.homework.sandbox import sandbox_works


@pytest.fixture(scope="session")
def issued(tmp_path_factory):
    """A folder with hw.ipynb and hw.key for the UPGMA template: 17 automatic points."""
    folder = tmp_path_factory.mktemp("issued")
    new = ["homework", "new", "upgma", "--term", "2027-spring", "--variants", "20"]
    assert main([*new, "-o", str(folder / "hw.ipynb")]) == 0
    return folder


@pytest.fixture(scope="session")
def sandbox():
    if not sandbox_works():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("bubblewrap does not work here")


class Class:
    """An instructor's desk: a folder of submissions, and the results of grading it."""

    def __init__(self, key, folder):
        self.key, self.inbox, self.out = key, folder / "inbox", folder / "out"
        self.inbox.mkdir()

    def solved(self, student_id):
        return json.loads(json.dumps(notebook(read_key(self.key), student_id)))

    def hand_in(self, student_id, *edits, name=None):
        """Each edit is the start of a cell, and a function from its source to its replacements."""
        work = self.solved(student_id)
        for start, edit in edits:
            at = next(at for at, cell in enumerate(work["cells"]) if start in cell["source"][:90])
            old = work["cells"][at]
            work["cells"][at : at + 1] = [old | {"source": new} for new in edit(old["source"])]
        path = self.inbox / (name or f"{student_id}.ipynb")
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(work), encoding="utf-8")
        return path

    def grade(self, *options, submissions=None, code=0):
        words = [self.key, submissions or self.inbox, "-o", self.out, *options]
        assert main(["homework", "grade", *map(str, words)]) == code
        return self.marks() if code == 0 else None

    def marks(self):
        lines = (self.out / "marks.csv").read_text(encoding="utf-8-sig").splitlines(keepends=True)
        rows = csv.DictReader(lines, delimiter=";" if ";" in lines[0] else ",")
        return {row["student_id"] or row["files"]: row for row in rows}

    def feedback(self, student_id):
        (path,) = (self.out / "feedback").glob(f"*{self.marks()[student_id]['ref']}.html")
        return path.read_text(encoding="utf-8")


@pytest.fixture
def desk(issued, tmp_path, sandbox):
    return Class(issued / "hw.key", tmp_path)
