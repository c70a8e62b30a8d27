"""Making a homework, solving it, and the student's self-check."""

import json
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from course_lib.cli import main
from course_lib.data.files import course_notebooks
from course_lib.homework import issuing
from course_lib.homework.assignment import CodeTask, read_key, unpack
from course_lib.homework.submission import Submission
from course_lib.problems.problem import as_data
from tests.homework.conftest import Class
from tools.refresh_notebooks import SAMPLE

ROOT = Path(__file__).parents[2]
WRONG_ROW = ("def new_row", lambda _: ["def new_row(table, sizes, i, j):\n    return [0]"])


def homework(*words):
    return main(["homework", *map(str, words)])


def check(path, capsys, *options):
    capsys.readouterr()
    code = homework("check", path, *options)
    lines = capsys.readouterr().out.splitlines()
    return code, {line.split()[1].rstrip(":"): line for line in lines}


@pytest.mark.parametrize("template", issuing.TEMPLATES)
def test_committed_templates_have_not_drifted(template):
    def cells(notebook):
        """With the set-up unpacked: compressors differ, and so do last digits."""
        submission = Submission.read(json.dumps(notebook).encode())
        ((_stamp, packed),) = submission.setups()
        data = json.loads(unpack(packed).as_json(), parse_float=lambda x: round(float(x), 9))
        return data, [cell["source"].replace(packed, "") for cell in notebook["cells"]]

    fresh = issuing.notebook(issuing.draw(issuing.source_path(template), **SAMPLE))
    assert cells(nbformat.read(course_notebooks() / "homework" / f"{template}.ipynb", 4)) == cells(
        fresh
    )


def test_a_handout_is_a_valid_notebook_as_jupyter_would_save_it(issued):
    text = (issued / "hw.ipynb").read_text(encoding="utf-8")
    nbformat.validate(json.loads(text))
    assert nbformat.writes(nbformat.reads(text, 4)) + "\n" == text


@pytest.mark.parametrize("template", issuing.TEMPLATES)
def test_a_solution_passes_the_check_and_earns_everything(template, tmp_path, capsys, sandbox):
    homework("new", template, "--term", "t", "--variants", 5, "-o", tmp_path / "hw.ipynb")
    desk = Class(tmp_path / "hw.key", tmp_path)
    for name in ("ödev 1.ipynb", "../worked.html"):
        assert homework("solve", desk.key, "--student", "007", "-o", desk.inbox / name) == 0
    code, lines = check(desk.inbox / "ödev 1.ipynb", capsys)
    assert (code, len(lines)) == (0, 5)
    row = desk.grade()["007"]
    assert (row["status"], row["total"], row["max"], row["final"]) == ("graded", "17", "17", "")
    assert "cl-formula" in (tmp_path / "worked.html").read_text(encoding="utf-8")


def test_the_handout_holds_no_solution_and_no_hidden_case(issued):
    text = (issued / "hw.ipynb").read_text(encoding="utf-8")
    ((_stamp, packed),) = Submission.read(text.encode()).setups()
    public, key = unpack(packed), read_key(issued / "hw.key")
    for secret in ("np.mean(", "sizes[i] *", "A tie allows"):
        assert secret in key.as_json().decode()
        assert secret not in text + public.as_json().decode()
    cases = [
        [len(task.cases) for task in a.tasks if isinstance(task, CodeTask)] for a in (public, key)
    ]
    assert cases == [[3, 3], [5, 5]]


def test_students_get_their_own_numbers_and_each_issue_is_fresh(issued, tmp_path):
    key = read_key(issued / "hw.key")
    assert len({str(as_data(key.problem(key.tasks[0], f"s{n}"))) for n in range(60)}) > 10
    homework("new", "upgma", "--term", "2027-spring", "--variants", 20, "-o", tmp_path / "hw.ipynb")
    assert read_key(tmp_path / "hw.key").tasks[0].pool != key.tasks[0].pool


@pytest.mark.parametrize("existing", ["hw.ipynb", "hw.key"])
def test_neither_file_is_ever_overwritten(existing, tmp_path):
    (tmp_path / existing).write_bytes(b"mine")
    assert homework("new", "upgma", "--term", "t", "-o", tmp_path / "hw.ipynb") == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_a_blank_handout_fails_with_or_without_an_id(issued, tmp_path, capsys):
    assert homework("check", issued / "hw.ipynb") == 1
    assert "no student ID" in capsys.readouterr().err
    text = (issued / "hw.ipynb").read_text(encoding="utf-8")
    (tmp_path / "hw.ipynb").write_text(
        text.replace('ID = \\"\\"', 'ID = \\"7\\"'), encoding="utf-8"
    )
    code, lines = check(tmp_path / "hw.ipynb", capsys)
    assert code == 1
    assert [line.endswith("Not attempted.") for line in lines.values()] == [True] * 5


def test_check_and_grade_agree_on_flawed_work(desk, capsys):
    halved = ("upgma_tree =", lambda s: [re.sub(r"(distance: )(\d+)", r"\1\2/2", s, count=1)])
    endless = (
        "def cluster_distance",
        lambda _: ["def cluster_distance(t, u, v):\n    while True: pass"],
    )
    path = desk.hand_in("s1", halved, endless)
    code, lines = check(path, capsys, "--timeout", 8)
    row = desk.grade("--timeout", 2)["s1"]
    assert code == 1
    for task in read_key(desk.key).tasks[:4]:
        assert lines[task.name].startswith("PASS") == (float(row[task.name]) == task.points)
    assert "That is d/2" in lines["upgma_tree"]
    assert "every loop end" in lines["cluster_distance"]
    assert lines["new_row"].startswith("PASS")


def test_skipped_deleted_and_wrong_checks_fail_without_the_answer(desk, capsys):
    skipped = ('hw.check("upgma_tree"', lambda source: ["# NBVAL_SKIP\n" + source])
    deleted = ('hw.check("cluster_distance"', lambda _: [])
    code, lines = check(desk.hand_in("s1", skipped, deleted, WRONG_ROW), capsys)
    assert code == 1
    assert [line[:4] for line in lines.values()] == ["FAIL", "PASS", "FAIL", "FAIL", "PASS"]
    assert "did not run" in lines["upgma_tree"]
    assert "Yours: [0]" in lines["new_row"]
    assert "Expected" not in lines["new_row"]


def test_plain_nbval_passes_right_work_and_fails_wrong_work(desk):
    paths = [desk.hand_in("right"), desk.hand_in("wrong", WRONG_ROW)]
    pytest_ = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-q", "-rf"]
    result = subprocess.run([*pytest_, *paths], cwd=desk.inbox, capture_output=True)
    assert re.findall(rb"FAILED (\w+)", result.stdout) == [b"wrong"]


def own_source():
    manual = (ROOT / "docs" / "homework.md").read_text(encoding="utf-8")
    return re.search(r"```python\n(# %%.*?)```", manual, re.S)[1]


def test_the_manuals_own_assignment_works(tmp_path, sandbox):
    (tmp_path / "mine.py").write_text(own_source(), encoding="utf-8")
    assert homework("new", tmp_path / "mine.py", "--term", "t", "-o", tmp_path / "hw.ipynb") == 0
    desk = Class(tmp_path / "hw.key", tmp_path)
    desk.hand_in("s1")
    assert desk.grade()["s1"]["total"] == "8"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("# BEGIN SOLUTION", "# begin solution", "between # BEGIN SOLUTION"),
        ("    # END SOLUTION\n", "", "between # BEGIN SOLUTION"),
        ('"complete"', '"ward"', "kind is 'ward'"),
        ('"tree"', '"total"', "cannot name a task"),
        ('"tree"', '"class"', "cannot name a task"),
        ('"why"', '"tree"', "a name and a cell of its own"),
        ("hw = cl", "work = cl", "NameError"),
    ],
)
def test_a_faulty_source_is_refused(old, new, message, tmp_path, capsys):
    (tmp_path / "mine.py").write_text(own_source().replace(old, new), encoding="utf-8")
    new = ["new", tmp_path / "mine.py", "--term", "t", "-o", tmp_path / "hw.ipynb"]
    assert homework(*new) == 1
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.py"]


@pytest.mark.parametrize("template", issuing.TEMPLATES)
def test_homework_in_format_1_still_earns_its_marks(template, tmp_path, sandbox):
    stored = ROOT / "tests" / "stored" / "homework-format-1"
    desk = Class(stored / f"{template}.key", tmp_path)
    assert desk.grade(submissions=stored / f"{template}.json")["007"]["total"] == "17"
    ((_stamp, packed),) = Submission.read((stored / f"{template}.json").read_bytes()).setups()
    assert unpack(packed) == read_key(desk.key).for_students()


def test_a_key_from_a_newer_release_is_refused(tmp_path, capsys):
    (tmp_path / "hw.key").write_bytes(b'{"format": 3}')
    assert homework("solve", tmp_path / "hw.key", "--student", 1, "-o", tmp_path / "s.html") == 1
    assert "newer release" in capsys.readouterr().err


def test_a_term_that_the_locale_cannot_decode_still_gives_a_handout(tmp_path):
    assert (
        homework("new", "upgma", "--term", "g\udcfcz", "--variants", 2, "-o", tmp_path / "h.ipynb")
        == 0
    )
    assert "g?z" in (tmp_path / "h.ipynb").read_text(encoding="utf-8")
