"""Bring the catalogues into step with the English, and list what is left to translate.

Usage: python -m tools.update_translations [NEW_LANGUAGE ...]
A changed message keeps its old translation, marked fuzzy, which is not shown until reviewed.
"""

import ast
import io
import json
import sys
from pathlib import Path

from babel.messages import Catalog, pofile

import course_lib as cl
from course_lib.algorithms.center_annealing import jump
from course_lib.data.files import course_notebooks, write_whole
from course_lib.i18n import CATALOGUES, LIBRARY, languages
from course_lib.i18n.notebooks import reworded

PACKAGE = CATALOGUES.parent
SOURCES = ("start.ipynb", "lectures/*.ipynb", "solutions/*.ipynb")
SHOWN = (cl.update_distances, cl.move, cl.acceptance_probability, cl.accept, jump)  # by cl.source


def templates() -> dict[str, Catalog]:
    """The English messages of each catalogue, by its name."""
    found = {LIBRARY: _library_messages()}
    for pattern in SOURCES:
        for path in sorted(course_notebooks().glob(pattern)):
            name = path.relative_to(course_notebooks()).with_suffix("").as_posix()
            found[name] = _notebook_messages(path)
    return found


def _library_messages() -> Catalog:
    """Through `ast`: before Python 3.12, Babel's own extractor misses calls in f-strings."""
    catalog = Catalog()
    for path in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        where = [(path.relative_to(PACKAGE).as_posix(), 0)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
            match getattr(call.func, "id", ""), texts:
                case "_", [message]:
                    catalog.add(message, locations=where)
                case "ngettext", [singular, plural]:
                    catalog.add((singular, plural), locations=where)
                case "Counted", [message]:
                    catalog.add((message, message), locations=where)
    _add_cell(catalog, "code", cl.source(*SHOWN))
    return catalog


def _notebook_messages(path: Path) -> Catalog:
    catalog = Catalog()
    for cell in json.loads(path.read_bytes())["cells"]:
        _add_cell(catalog, cell["cell_type"], "".join(cell["source"]))
    return catalog


def _add_cell(catalog: Catalog, kind: str, source: str) -> None:
    def add(message: str) -> str:
        catalog.add(message, auto_comments=["in a code cell"] * (kind == "code"))
        return message

    reworded(kind, source, add)


def read(language: str, name: str) -> Catalog:
    path = CATALOGUES / language / f"{name}.po"
    if not path.exists():
        return Catalog(locale=language)
    with path.open("rb") as file:
        return pofile.read_po(file, locale=language)


def write(catalog: Catalog, language: str, name: str) -> None:
    """With a header of only what gettext needs, so that no date changes at each run."""
    header = [f"Language: {language}", "Content-Type: text/plain; charset=utf-8"]
    header.append(f"Plural-Forms: {catalog.plural_forms}")
    lines = ['msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "", ""]
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel takes "5% of" for a printf format
    body = io.BytesIO()
    pofile.write_po(
        body,
        catalog,
        width=0,
        omit_header=True,
        ignore_obsolete=True,
        include_previous=True,
        include_lineno=False,
    )
    content = "\n".join(lines).encode() + body.getvalue().rstrip() + b"\n"
    write_whole(CATALOGUES / language / f"{name}.po", content)


def unfinished(catalog: Catalog) -> list[str]:
    """The messages whose translation is missing or fuzzy."""
    return [
        message.id[0] if message.pluralizable else message.id
        for message in catalog
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


if __name__ == "__main__":
    english = templates()
    for language in sorted({*languages(), *sys.argv[1:]} - {"en"}):
        for name, template in english.items():
            catalog = read(language, name)
            catalog.update(template)
            write(catalog, language, name)
            if left := unfinished(catalog):
                print(f"{language}/{name}.po: {len(left)} to translate")
