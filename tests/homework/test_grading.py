"""A class graded in one command: fairly, and without losing anything."""

import csv
import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from course_lib.homework import marks_file, records
from tests.homework.conftest import Class

ROW, DISTANCE = "def new_row", "def cluster_distance"


def before(extra):
    return lambda source: [f"{extra}\n{source}"]


def body(code):
    return lambda _source: [f"def new_row(table, sizes, i, j):\n    {code}"]


HARMLESS = {
    "check-deleted": [('hw.check("new_row"', lambda _: [])],
    "check-edited": [('hw.check("new_row"', lambda _: ["raise SystemExit"])],
    "check-first": [("import numpy", before('hw.check("new_row", None)'))],
    "setup-deleted": [("# Set-up", lambda _: [])],
    "duplicated": [(start, lambda s: [s, s]) for start in (ROW, "upgma_tree =", "STUDENT_ID")],
    "blank-copy-after": [
        ("upgma_tree =", lambda s: [s, 'upgma_tree = """\n[merge 1]\npair: \n"""'])
    ],
    "line-magics": [(ROW, before("%matplotlib inline\n!pip install x\nfiles = !ls\n%time z = 1"))],
    "cell-magic": [(ROW, before("%%time"))],
    "scratch-error": [(ROW, lambda s: ["1 / 0", "def (", "input()", s])],
    "scratch-loop": [(ROW, lambda s: ["while True: print(1)", s])],
    "scratch-crash": [(ROW, lambda s: ["import os; os._exit(1)", s])],
    "scratch-hog": [(ROW, lambda s: ["a = []\nwhile True: a.append(bytes(10**8))", s])],
    "windows-lines": [
        (start, lambda s: [s.replace("\n", "\r\n")]) for start in (ROW, "upgma_tree =")
    ],
}
COSTLY = {
    "loop": (body("while True: pass"), "still running after 4 s"),
    "c-loop": (body("return 9**9**9"), "still running after 4 s"),
    "syntax": (body("return (1 +"), "SyntaxError"),
    "memory": (body("return np.ones(10**9)"), "MB of memory"),
    "exit": (body("import os; os._exit(0)"), "crashed Python"),
    "huge": (body("return 'x' * 10**7"), "more than 1 MB"),
    "gone": (lambda _: [], "defines no function new_row"),
    "markup": (body("raise ValueError('<script>')"), "ValueError: &lt;script&gt;"),
}


def test_what_should_make_no_difference_makes_none(desk):
    for name, edits in HARMLESS.items():
        desk.hand_in(name, *edits)
    desk.hand_in("renamed", name="Ödev İıĞ Задание (2).txt")
    bare = [
        {"cell_type": c["cell_type"], "source": c["source"]} for c in desk.solved("bare")["cells"]
    ]
    (desk.inbox / "bare").write_text(json.dumps({"cells": bare}), encoding="utf-8-sig")
    desk.hand_in("renamed", name=".ipynb_checkpoints/old.ipynb")
    untouched = {path: path.read_bytes() for path in desk.inbox.glob("[!.]*")}
    totals = {name: row["total"] for name, row in desk.grade("--timeout", 4).items()}
    assert totals == dict.fromkeys([*HARMLESS, "renamed", "bare"], "17")
    assert {path: path.read_bytes() for path in desk.inbox.glob("[!.]*")} == untouched


def test_a_broken_task_costs_only_itself_and_the_feedback_says_why(desk):
    for name, (edit, _told) in COSTLY.items():
        desk.hand_in(name, (ROW, edit), ('hw.check("new_row"', lambda _: ["print('✓ Right.')"]))
    desk.hand_in("first", (DISTANCE, lambda _: ["def cluster_distance(*a):\n    while True: pass"]))
    marks = desk.grade("--timeout", 4)
    assert marks["first"]["total"] == "15"
    for name, (_edit, told) in COSTLY.items():
        assert (marks[name]["status"], marks[name]["new_row"], marks[name]["total"]) == (
            "graded",
            "0",
            "14",
        )
        assert told in desk.feedback(name)


def test_what_needs_review_has_a_reason_and_no_total(desk, tmp_path):
    (desk.inbox / "corrupt.ipynb").write_bytes(desk.hand_in("fine").read_bytes()[:900])
    (desk.inbox / "huge.ipynb").write_bytes(b" " * 20_000_001)
    desk.hand_in("x", ("STUDENT_ID", lambda _: ['STUDENT_ID = ""']), name="nameless.ipynb")
    (
        desk.hand_in("twice", name="a.ipynb"),
        desk.hand_in("twice", (ROW, body("pass")), name="b.ipynb"),
    )
    desk.hand_in("old", ("# Set-up", lambda s: [s.replace('ID, "', 'ID, "f')]))
    desk.hand_in("stranger"), desk.hand_in("7")
    desk.hand_in("borrowed", name="Ayşe Yılmaz_55_assignsubmission_file_hw.ipynb")
    roster = "Öğrenci No;Ad;Soyad\nfine;F;F\ntwice;T;T\nold;O;O\nborrowed;B;B\n007;Ayşe;Yılmaz\n"
    (tmp_path / "roster.csv").write_bytes(roster.encode("cp1254"))
    marks = desk.grade("--roster", tmp_path / "roster.csv")
    reasons = {
        "corrupt.ipynb": "damaged",
        "huge.ipynb": "larger than 20 MB",
        "nameless.ipynb": "no student ID",
        "twice": "More than one file",
        "old": "another homework",
        "stranger": "not on the roster",
        "7": "leading zeros",
        "borrowed": "sent by 007",
    }
    for name, reason in reasons.items():
        assert (marks[name]["status"], marks[name]["total"]) == ("needs_review", "")
        assert reason in marks[name]["reason"]
    assert (marks["fine"]["status"], marks["007"]["status"]) == ("graded", "missing")

    (desk.inbox / "b.ipynb").unlink()
    assert desk.grade()["twice"]["total"] == "17"


def resave_as_excel(desk, changes):
    """Turkish Excel: sorted anew, zeros dropped, semicolons, decimal commas, cp1254."""
    rows = [row | {"not": ""} | changes.get(name, {}) for name, row in desk.marks().items()]
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, list(rows[0]), delimiter=";")
    writer.writeheader()
    for row in reversed(rows):
        writer.writerow(
            {key: value.replace(".", ",").lstrip("0") or value for key, value in row.items()}
        )
    (desk.out / "marks.csv").write_bytes(text.getvalue().encode("cp1254", "replace"))


def test_the_instructors_marks_outlive_excel_and_every_rerun(desk, tmp_path, monkeypatch):
    desk.hand_in("007"), desk.hand_in("008", (ROW, body("pass"))), desk.hand_in("009")
    desk.grade()
    changes = {
        "007": {"explanation": "2.5", "not": "çok iyi çalışmış"},
        "008": {"new_row": "1.5", "explanation": "0"},
        "009": {"total": "10", "explanation": "3"},
    }
    resave_as_excel(desk, changes)
    late = shutil.move(desk.hand_in("010"), tmp_path / "late.ipynb")
    runs = []
    real = records.mark_functions
    monkeypatch.setattr(records, "mark_functions", lambda *a: runs.append(1) or real(*a))
    for submissions in (late, None, None):
        marks = desk.grade(submissions=submissions)
        assert {name: (row["total"], row["final"]) for name, row in marks.items()} == {
            "007": ("17", "19,5"),
            "008": ("15,5", "15,5"),
            "009": ("10", "13"),
            "010": ("17", ""),
        }
        assert marks["007"]["not"] == "çok iyi çalışmış"
    assert len(runs) == 1
    assert "19.5 / 20" in desk.feedback("007")

    (desk.inbox / "007.ipynb").unlink()
    marks = desk.grade("--only-these")
    assert (marks["007"]["status"], marks["007"]["explanation"]) == ("needs_review", "2,5")
    assert "010" not in marks


@pytest.mark.parametrize("typed", ["iyi", "46024", "-1"])
def test_a_mistyped_mark_is_named_and_the_file_left_alone(desk, capsys, typed):
    desk.hand_in("007"), desk.grade()
    resave_as_excel(desk, {"007": {"explanation": typed}})
    saved = (desk.out / "marks.csv").read_bytes()
    desk.grade(code=1)
    assert f"explanation of 007 is “{typed}”" in capsys.readouterr().err
    assert (desk.out / "marks.csv").read_bytes() == saved


@pytest.mark.parametrize("written", [False, True])
def test_an_interrupted_run_leaves_whole_files_and_no_false_edits(desk, monkeypatch, written):
    desk.hand_in("s1", (ROW, body("pass"))), desk.grade()
    real = marks_file.write_whole

    def interrupted(*arguments):
        if written:
            real(*arguments)
        raise KeyboardInterrupt

    desk.hand_in("s1", (DISTANCE, lambda _: []))
    with monkeypatch.context() as patch:
        patch.setattr(marks_file, "write_whole", interrupted)
        desk.grade(code=130)
    assert desk.marks()["s1"]["total"] == ("15" if written else "14")
    assert list(desk.out.rglob("*.partial")) == []
    desk.hand_in("s1")
    assert desk.grade()["s1"]["total"] == "17"


def test_without_a_sandbox_code_waits_and_is_never_run(issued, tmp_path, monkeypatch, capsys):
    desk, trace = Class(issued / "hw.key", tmp_path), tmp_path / "ran"
    desk.hand_in("s1", (ROW, before(f"open({str(trace)!r}, 'w').close()")))
    monkeypatch.setenv("PATH", str(tmp_path))
    row = desk.grade()["s1"]
    assert [row[c] for c in ("status", "upgma_tree", "new_row", "total")] == [
        "pending",
        "8",
        "",
        "",
    ]
    assert "WSL" in capsys.readouterr().out
    assert not trace.exists()
    assert desk.grade("--no-sandbox")["s1"]["total"] == "17"
    assert trace.exists()


def test_students_text_stays_text(desk):
    evil = '=HYPERLINK("x")</td><script>../..'
    essay = ("explanation =", lambda _: ['explanation = """<img src=x> $a$"""'])
    desk.hand_in(evil, essay, name="@cmd.ipynb")
    (row,) = desk.grade().values()
    assert (row["student_id"], row["files"], row["total"]) == ("'" + evil, "'@cmd.ipynb", "17")
    pages = [desk.out / "class.html", *(desk.out / "feedback").iterdir()]
    for page in (path.read_text(encoding="utf-8") for path in pages):
        assert "&lt;img src=x&gt;" in page
        assert "<script>" not in page
    assert len(pages) == 2


def test_the_class_page_counts_mistakes_by_student(desk):
    plain = body("return np.delete((table[i] + table[j]) / 2, [i, j])")
    desk.hand_in("a", (ROW, plain)), desk.hand_in("b", (ROW, plain)), desk.hand_in("c")
    desk.grade()
    page = (desk.out / "class.html").read_text(encoding="utf-8")
    assert '<th scope="row">2</th><td>new_row</td>' in page
    assert "That is the plain mean" in page


def zipped(desk, names):
    path = desk.inbox.with_name("download.zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for student_id, name in names.items():
            archive.writestr(name, json.dumps(desk.solved(student_id)))
        archive.writestr("__MACOSX/._hw.ipynb", "litter")
    return path


GRADEBOOKS = {
    "moodle": (
        "Иван Петров_31_assignsubmission_file/hw.ipynb",
        "Идентификатор,Полное имя,Оценка,Максимальная оценка\n"
        'Участник 31,Иван Петров,,"100,00"\nУчастник 32,Анна Ким,"55,00","100,00"\n',
        [
            ["Участник 31", "Иван Петров", "92,5", "100,00"],
            ["Участник 32", "Анна Ким", "55,00", "100,00"],
        ],
    ),
    "canvas": (
        "petrovivan_LATE_31_9001_hw-1.ipynb",
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (88)\n"
        '    Points Possible,,,,,40.00\n"Petrov, Ivan",31,007,ip,A,\n',
        [
            ["    Points Possible", "", "", "", "", "40.00"],
            ["Petrov, Ivan", "31", "007", "ip", "A", "37"],
        ],
    ),
}


@pytest.mark.parametrize("platform", GRADEBOOKS)
def test_a_platforms_zip_goes_in_and_its_gradebook_comes_out(desk, tmp_path, platform):
    name, exported, expected = GRADEBOOKS[platform]
    archive = zipped(desk, {"007": name})
    (tmp_path / "export.csv").write_text(exported, encoding="utf-8-sig")
    desk.grade(submissions=archive)
    resave_as_excel(desk, {"007": {"explanation": "1.5"}})
    desk.grade("--gradebook", tmp_path / "export.csv", submissions=archive)
    filled = (desk.out / "gradebook.csv").read_text(encoding="utf-8-sig").splitlines()
    assert list(csv.reader(filled))[1:] == expected


def test_zip_entries_go_nowhere_and_a_bomb_is_refused(desk, tmp_path, monkeypatch, capsys):
    archive = zipped(desk, {"a": "../../escaped.ipynb", "b": str(tmp_path / "absolute.ipynb")})
    assert [row["total"] for row in desk.grade(submissions=archive).values()] == ["17", "17"]
    assert not [*tmp_path.parent.rglob("escaped.ipynb"), *tmp_path.rglob("absolute.ipynb")]
    monkeypatch.setattr("course_lib.homework.inbox.LARGEST_ARCHIVE", 1000)
    desk.grade(submissions=archive, code=1)
    assert "unpacks to more than" in capsys.readouterr().err


def test_results_of_another_homework_are_not_overwritten(desk, tmp_path):
    desk.hand_in("s1"), desk.grade()
    desk.key = Path(__file__).parents[1] / "stored" / "homework-format-1" / "kmeans.key"
    desk.grade(code=1)
    assert desk.marks()["s1"]["upgma_tree"] == "8"


def test_results_in_format_1_keep_their_marks(tmp_path, sandbox):
    stored = Path(__file__).parents[1] / "stored" / "homework-format-1"
    desk = Class(stored / "upgma.key", tmp_path)
    shutil.copytree(stored / "results", desk.out)
    desk.hand_in("late")
    marks = desk.grade()
    assert (marks["007"]["final"], marks["late"]["total"]) == ("19.5", "17")
