"""The examples in docstrings and in the manual run, and print what they say."""

import doctest
import importlib
import pkgutil
from pathlib import Path

import pytest

import course_lib as cl

ROOT = Path(__file__).parents[1]
PAGES = [page for page in sorted(ROOT.glob("docs/*.md")) if b">>>" in page.read_bytes()]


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
