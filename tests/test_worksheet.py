import re

import pytest

import course_lib as cl
from course_lib.cli import main
from course_lib.problems.problem import KINDS
from course_lib.problems.worksheet import different_problems
from course_lib.views.numbers import number


def sections(path):
    return path.read_text(encoding="utf-8").split("<section")[1:]


@pytest.mark.parametrize("kind", KINDS)
def test_different_sheets_and_a_separate_key(kind, tmp_path):
    assert main(["worksheet", kind, "-n", "3", "-o", str(tmp_path / "sınav.html")]) == 0
    sheets, keys = sections(tmp_path / "sınav.html"), sections(tmp_path / "sınav-key.html")
    assert len({sheet.partition("</h1>")[2] for sheet in sheets}) == len(keys) == 3
    assert not any("cl-formula" in sheet or "<svg" in sheet for sheet in sheets)
    assert all("cl-formula" in key and "<svg" in key for key in keys)


def test_the_key_belongs_to_its_sheet_and_a_seed_repeats_it(tmp_path):
    for name in ("a.html", "b.html"):
        main(["worksheet", "upgma", "--seed", "7", "-o", str(tmp_path / name)])
    assert sections(tmp_path / "a.html") == sections(tmp_path / "b.html")
    for sheet, key in zip(
        sections(tmp_path / "a.html"), sections(tmp_path / "a-key.html"), strict=True
    ):
        entries = list(map(float, re.findall(r"<td[^>]*>(\d+)</td>", sheet)))
        tree = cl.upgma([entries[at : at + 5] for at in range(0, 25, 5)])
        stated = re.findall(r"merge distance</span> <span>=</span> <b>(.*?)</b>", key)
        assert stated == list(map(number, tree.heights))


def test_a_large_class_gets_no_repeats():
    problems = different_problems("single", 200, seed=0, level=1, ties=False)
    assert len({problem.distances.values.tobytes() for problem in problems}) == 200


@pytest.mark.parametrize("options", [["-n", "0"], ["-n", "501"], ["--seed", "-1"], []])
def test_refusals_write_nothing(options, tmp_path, capsys):
    existing = [] if options else [tmp_path / "quiz-key.html"]
    for path in existing:
        path.write_bytes(b"mine")
    assert main(["worksheet", "-o", str(tmp_path / "quiz.html"), *options]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"] * len(existing)
