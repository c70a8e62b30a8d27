"""A homework handed out in any language grades the same."""

import json
import re
from pathlib import Path

import pytest

from course_lib.cli import main
from course_lib.homework.assignment import read_key
from course_lib.homework.issuing import TEMPLATES, draw, source_path
from course_lib.homework.marking import mark_hand, solved_sheet
from course_lib.homework.sheet_words import WORDS, english_word, yes_or_no
from course_lib.homework.sheets import write_sheet
from course_lib.i18n import languages, speaking
from course_lib.problems.generate import generate
from course_lib.problems.problem import KINDS
from tests.homework.conftest import Class


@pytest.mark.parametrize("kind", KINDS)
def test_a_sheet_earns_the_same_in_whatever_language_it_is_written_or_read(kind):
    for seed in range(4):
        problem, shares = generate(kind, seed, 2), set()
        for written in languages():
            with speaking(written):
                sheet = solved_sheet(problem)
                spoiled = sheet | {list(sheet)[seed]: "99"}
                texts = [write_sheet(problem, each) for each in (sheet, spoiled)]
            for read in languages():
                with speaking(read):
                    shares.add(tuple(mark_hand(problem, text).share for text in texts))
        ((whole, partial),) = shares
        assert 0 < partial < whole == 1


def test_sheet_words_are_distinct_and_are_read_in_capitals():
    for words in WORDS.values():
        assert [english_word(word.upper()) for word in words.values()] == list(words)
    assert english_word("ÇİFT") == "pair"
    assert [english_word(cyrillic) for cyrillic in ("С1", "р")] == ["c1", "p"]
    assert list(map(yes_or_no, ["HAYIR", "Да!", "dur", "belki"])) == [False, True, True, None]


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_holds_the_same_tasks(template, language):
    def tasks():
        drawn = json.loads(draw(source_path(template), "t", 2, seed=0).as_json())["tasks"]
        return [t | {"slips": [*t.get("slips", {}).values()], "model_answer": ""} for t in drawn]

    translated = tasks()
    with speaking("en"):
        assert translated == tasks()


@pytest.mark.parametrize(("code", "word"), [("tr", "doğru"), ("ru", "верн")])
def test_from_handout_to_feedback(code, word, tmp_path, sandbox, capsys):
    handout, work = tmp_path / "hw.ipynb", tmp_path / "inbox" / "7.ipynb"
    new = ["new", "upgma", "--term", "t", "--variants", "3", "--lang", code, "-o", str(handout)]
    assert main(["homework", *new]) == 0
    assert read_key(tmp_path / "hw.key").language == code
    assert f"{WORDS[code]['pair']}:" in handout.read_text(encoding="utf-8")
    assert not re.search(r"\b(the|your)\b", handout.read_text(encoding="utf-8").split('"cells"')[1])

    desk = Class(tmp_path / "hw.key", tmp_path)
    assert main(["homework", "solve", str(desk.key), "--student", "7", "-o", str(work)]) == 0
    capsys.readouterr()
    assert main(["homework", "check", str(work)]) == 0
    assert word in capsys.readouterr().out

    marks = desk.grade()
    assert (marks["7"]["status"], marks["7"]["total"]) == ("graded", "17")
    assert word in desk.feedback("7")
    assert desk.grade("--lang", "en") == marks
    assert "It passed all" in desk.feedback("7")


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("code", ["tr", "ru"])
def test_homework_in_format_2_still_earns_its_marks(code, template, tmp_path, sandbox):
    stored = Path(__file__).parents[1] / "stored" / "homework-format-2" / f"{template}-{code}"
    desk = Class(stored.with_suffix(".key"), tmp_path)
    assert desk.grade(submissions=stored.with_suffix(".json"))["007"]["total"] == "17"
    assert f'lang="{code}"' in desk.feedback("007")
