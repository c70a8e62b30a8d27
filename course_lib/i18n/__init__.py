"""The language of everything that a student reads. Mark such text with `_` or a form below."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).parent
LIBRARY = "library"  # the catalogue of the package's own messages; each notebook has another

_language = "en"


def language() -> str:
    return _language


def languages() -> list[str]:
    """English, and every language that has a catalogue."""
    return ["en", *sorted(path.parent.name for path in CATALOGUES.glob(f"*/{LIBRARY}.po"))]


def set_language(language: str) -> None:
    """Write steps, labels and errors in this language from now on: "en", "tr" or "ru"."""
    global _language
    if language not in languages():
        raise ValueError(
            _("There is no edition in “{language}”. Choose from: {choices}.").format(
                language=language, choices=", ".join(languages())
            )
        )
    _language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use this language until the block ends."""
    before = _language
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


@cache
def translations(language: str, name: str = LIBRARY) -> gettext.NullTranslations:
    """A catalogue is read as translators write it, so a correction needs no compiling."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / language / f"{name}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file), use_fuzzy=False)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _(message: str) -> str:
    return translations(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return translations(_language).ngettext(singular, plural, count)


class Counted:
    """A message whose {count} is never 1 in English. Russian has forms for 2, 5 and 21."""

    def __init__(self, message: str) -> None:
        self._message = message

    def format(self, *, count: int, **values: object) -> str:
        return ngettext(self._message, self._message, count).format(count=count, **values)
