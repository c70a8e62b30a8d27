"""The course in Turkish and Russian, from the command line to the last frame."""

import re
import subprocess
import sys

import nbformat
import pytest

import course_lib as cl
from course_lib.cli import main
from course_lib.i18n import language as present_language
from course_lib.i18n import languages, speaking
from course_lib.problems.checking import all_tasks
from course_lib.problems.generate import generate
from course_lib.problems.problem import KINDS
from course_lib.problems.telling import statement, worked_steps
from course_lib.views.plain import as_text

ENGLISH_WORDS = re.compile(r"\b(the|and|with|from|is|are|of|to|each|cluster|distance|step)\b", re.I)


def first_line(folder):
    return nbformat.read(folder / "start.ipynb", 4).cells[0].source.splitlines()[0]


def start(folder, *options):
    assert main(["start", str(folder), "--copy-only", *options]) == 0


def test_a_folder_keeps_its_language_until_told_otherwise(tmp_path):
    start(tmp_path, "--lang", "ru")
    assert present_language() == "en"
    mine = tmp_path / "lectures" / "02_upgma.ipynb"
    mine.write_bytes(b"my notes")
    start(tmp_path)
    assert first_line(tmp_path) == "# Кластеризация шаг за шагом"
    assert not list(tmp_path.rglob("*.new*"))
    start(tmp_path, "--lang=tr")
    assert first_line(tmp_path) == "# Adım adım kümeleme"
    assert mine.read_bytes() == b"my notes"
    assert "uzaklık" in mine.with_suffix(".new.ipynb").read_text(encoding="utf-8")


def test_an_unknown_language_gets_one_line(tmp_path, capsys):
    with pytest.raises(SystemExit):
        start(tmp_path / "course", "--lang", "de")
    (line,) = capsys.readouterr().err.splitlines()
    assert all(code in line for code in languages())
    assert not (tmp_path / "course").exists()


@pytest.mark.parametrize(("code", "word"), [("tr", "uzaklı"), ("ru", "расстояни")])
def test_solve_and_worksheet_take_the_language(code, word, tmp_path, capsys):
    (tmp_path / "d.csv").write_bytes(b",A,B,C\nA,0,2,5\nB,2,0,4\nC,5,4,0\n")
    assert main(["solve", str(tmp_path / "d.csv"), "--method", "upgma", "--lang", code]) == 0
    printed = capsys.readouterr().out
    assert word in printed
    assert not ENGLISH_WORDS.search(printed)
    assert main(["worksheet", "--lang", code, "-n", "1", "-o", str(tmp_path / "w.html")]) == 0
    for page in tmp_path.glob("w*.html"):
        assert f'lang="{code}"' in page.read_text(encoding="utf-8")
        assert word in page.read_text(encoding="utf-8")


def test_every_method_tells_the_same_numbers_with_no_english(language):
    points, table = cl.examples.annealing_problem(1), cl.examples.turkish()
    results = [
        *(cl.agglomerate(table, method) for method in ("average", "weighted", "single")),
        cl.agglomerate(points, "ward"),
        cl.neighbor_joining(cl.examples.russian()),
        cl.kmeans(points, 3),
        cl.anneal(points, 3, trials=2),
        cl.anneal_centers(points, 3, trials=5),
        cl.exact(cl.examples.medicines(), 2),
    ]
    for result in results:
        told = cl.worked_solution(result, frames=40)
        with speaking("en"):
            english = cl.worked_solution(result, frames=40)
        assert not ENGLISH_WORDS.search(told)
        assert sorted(re.findall(r"\d+\.\d+", told)) == sorted(re.findall(r"\d+\.\d+", english))


def test_problems_hints_and_errors_have_no_english(language):
    texts = [hint for task in all_tasks().values() for hint in task.hints]
    for problem in (generate(kind, 3, 2) for kind in KINDS):
        texts.append(as_text(statement(problem)))
        texts += [prompt + as_text(working) for prompt, working in worked_steps(problem)]
    with pytest.raises(cl.DataError) as refusal:
        cl.Distances([[0, 2], [3, 0]])
    assert [text for text in [*texts, str(refusal.value)] if ENGLISH_WORDS.search(text)] == []


def test_an_edition_runs_under_nbval(language, tmp_path):
    start(tmp_path, "--lang", language)
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    notebooks = (nbformat.read(path, 4) for path in tmp_path.rglob("*.ipynb"))
    cells = sum(cell.cell_type == "code" for notebook in notebooks for cell in notebook.cells)
    assert f"{cells} passed" in result.stdout, result.stdout[-3000:]
