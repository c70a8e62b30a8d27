"""The language of everything that a student reads. Mark such text with `_` or `ngettext`."""

import gettext
from pathlib import Path

CATALOGUES = Path(__file__).parent

_language = "en"
_translations = gettext.NullTranslations()


def language() -> str:
    return _language


def languages() -> list[str]:
    """English, and every language that has a catalogue."""
    catalogues = CATALOGUES.glob("*/LC_MESSAGES/course.mo")
    return ["en", *sorted(path.parents[1].name for path in catalogues)]


def set_language(language: str) -> None:
    """Write steps, labels and errors in this language from now on."""
    global _language, _translations
    if language not in languages():
        raise ValueError(
            _("There is no edition in “{language}”. Choose from: {choices}.").format(
                language=language, choices=", ".join(languages())
            )
        )
    _language = language
    _translations = gettext.translation("course", CATALOGUES, [language], fallback=True)


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)
