"""The examples in docstrings and in the manual run, and print what they say."""

import doctest
import importlib
import pkgutil
import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

import course_lib as cl
from course_lib.cli import main
from course_lib.editions import site

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [page for page in MANUAL if b">>>" in page.read_bytes()]


def test_docstring_examples():
    names = [module.name for module in pkgutil.walk_packages(cl.__path__, "course_lib.")]
    modules = [importlib.import_module(name) for name in names if "__main__" not in name]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_manual_examples(page):
    text = page.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_reference_covers_every_public_name():
    reference = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in cl.__all__ if f"`{name}" not in reference] == []


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def commands(page):
    """Its `course` lines, without optional parts and shell variables."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    words = (shlex.split(re.sub(r"\[.*\]|\$\{.*\}", "", line), comments=True) for line in lines)
    return [each[1:] for each in words if each[:1] == ["course"]]


def scripts(page):
    """Python with no stated output. The homework's source notebook is tested with homework."""
    found = blocks(page, "python")
    return [code for code in found if "cl." in code and ">>>" not in code and "# %%" not in code]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the files that the manual speaks of."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("course_lib.cli.open_lab", lambda _folder, _options: None)
    monkeypatch.setattr(site, "site_files", lambda: [])  # tests/browser builds a real one
    book = openpyxl.Workbook()
    for row in [["", "Van", "Muş", "Kars"], ["Van", 0, 2, 4], ["Muş", 2, 0, 3], ["Kars", 4, 3, 0]]:
        book.active.append(row)
    book.save("cities.xlsx")
    shutil.copy(cl.examples.penguins_file(), "penguins.csv")
    Path("genes.fasta").write_bytes(b">a\nACGTACGT\n>b\nACGTACGA\n>c\nATGAACGA\n")
    Path("class.csv").write_bytes(b"student_id\n007\n")


@pytest.mark.parametrize("page", list(filter(commands, MANUAL)), ids=lambda page: page.name)
def test_manual_commands(page, desk):
    for words in commands(page):
        if "submissions.zip" in words:
            main(["homework", "solve", "hw.key", "--student", "007", "-o", "inbox/007.ipynb"])
            shutil.make_archive("submissions", "zip", "inbox")
        blank_homework = words[:2] == ["homework", "check"]
        assert main(words) == blank_homework, words


@pytest.mark.parametrize("page", list(filter(scripts, MANUAL)), ids=lambda page: page.name)
def test_manual_scripts(page, desk):
    exec("\n".join(scripts(page)), {"cl": cl, "my_points": cl.examples.medicines()})


@pytest.mark.parametrize("page", [ROOT / "README.md", *MANUAL], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
