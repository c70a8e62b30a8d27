"""Every catalogue is whole and current, and says what the English says."""

import ast
import gettext
import re
from importlib.resources import files

import pytest
from babel.messages import Catalog, Message

import course_lib as cl
from course_lib.data.files import course_notebooks
from course_lib.editions.notebooks import edition
from course_lib.i18n import CATALOGUES, Counted, languages, speaking
from tests.translation_checks import differences, faults
from tools.update_translations import SHOWN, read, templates, unfinished

ENGLISH = templates()
FOREIGN = languages()[1:]


def keys(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def test_turkish_and_russian_ship():
    assert {"tr", "ru"} <= set(FOREIGN)


@pytest.mark.parametrize("code", FOREIGN)
@pytest.mark.parametrize("name", ENGLISH)
def test_no_entry_is_missing_stale_obsolete_or_unlike_its_english(name, code):
    catalog, advice = read(code, name), "run: python -m tools.update_translations"
    assert keys(catalog) == keys(ENGLISH[name]), advice
    assert not catalog.obsolete, advice
    assert unfinished(catalog) == []
    assert [(m.id, fault) for m in catalog if m.id for fault in faults(m)] == []


@pytest.mark.parametrize("code", FOREIGN)
def test_no_catalogue_has_lost_its_notebook(code):
    folder = CATALOGUES / code
    assert {p.relative_to(folder).as_posix()[:-3] for p in folder.rglob("*.po")} == set(ENGLISH)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("2.06", "2.6"),
        ("2.06", "2,06"),
        ("T_u", "T_v"),
        ("{count}", "{sayı}"),
        ("02_upgma", "03_upgma"),
        ("`cut`", "`kes`"),
        ("--points", "--noktalar"),
        ("</summary>", ""),
    ],
)
def test_the_comparison_sees_a_changed_part(right, wrong):
    text = "<summary>2.06</summary> $T_u$ {count} [x](02_upgma.ipynb) `cut` --points"
    assert list(differences(text, text.replace(right, wrong)))


def test_the_comparison_allows_other_words():
    assert not list(differences(r"$\text{gap}$ of 10,000 runs", r"10 000 için $\text{sapma}$"))


def test_a_fuzzy_entry_and_a_half_filled_plural_are_unfinished():
    catalog = Catalog(locale="ru")
    catalog["old"] = Message("old", "старый", flags=["fuzzy"])
    catalog["cat"] = Message(("cat", "cats"), ("кот", "кота", ""))
    assert unfinished(catalog) == ["old", "cat"]


def without_words(code):
    """The program, and in any order the values that each of its strings takes in."""

    class Wordless(ast.NodeTransformer):
        def visit_Constant(self, node):
            return ast.Constant("") if isinstance(node.value, str) else node

        def visit_JoinedStr(self, node):
            fields = {ast.dump(part) for part in node.values if not isinstance(part, ast.Constant)}
            return ast.Constant(repr(sorted(fields)))

    return ast.dump(Wordless().visit(ast.parse(code)))


def test_an_edition_has_the_same_code_and_no_english_prose_or_output(language):
    patterns = ("start.ipynb", "lectures/*.ipynb", "exercises/*.ipynb", "solutions/*.ipynb")
    for pattern in patterns:
        with speaking("en"):
            originals = dict(edition(course_notebooks(), pattern))
        for name, notebook in edition(course_notebooks(), pattern):
            call = f'cl.set_language("{language}")'
            assert sum(call in cell["source"] for cell in notebook["cells"]) == 1, name
            for cell, original in zip(notebook["cells"], originals[name]["cells"], strict=True):
                english = "".join(original["source"])
                if cell["cell_type"] == "code":
                    assert without_words(cell["source"].replace(call, "")) == without_words(english)
                    assert cell["outputs"] == []
                elif re.search("[a-z]{4}", english):
                    assert cell["source"] != english


def test_lessons_name_the_menu_as_jupyterlab_does(language):
    (pack,) = files("jupyterlab_server").parent.glob(f"jupyterlab_language_pack_{language}_??")
    menus = gettext.translation("jupyterlab", pack / "locale", [pack.name[-5:]])
    item = f"{menus.pgettext('menu', 'Run')} ▸ {menus.gettext('Run All Cells')}"
    naming = [m for name in ENGLISH for m in read(language, name) if "Run ▸" in m.id]
    assert len(naming) > 5
    assert [message.id for message in naming if item not in message.string] == []


def test_the_code_that_lectures_show_has_translated_comments(language):
    scripts = (path.read_text(encoding="utf-8") for path in course_notebooks().glob("l*/*.py"))
    calls = " ".join(re.findall(r"cl\.source\((.*)\)", "\n".join(scripts)))
    assert set(re.findall(r"\w+", calls)) - {"cl"} == {function.__name__ for function in SHOWN}
    for function in SHOWN:
        assert function.__doc__.splitlines()[0] not in cl.source(function)


def test_russian_has_three_plural_forms():
    with speaking("ru"):
        counts = [Counted("{count} objects").format(count=count) for count in (2, 5, 11, 21, 112)]
    assert counts == ["2 объекта", "5 объектов", "11 объектов", "21 объект", "112 объектов"]
