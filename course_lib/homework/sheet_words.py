"""The words of an answer sheet. A sheet in any language is read, whatever the grader's own.

They are in no catalogue, because issued homework holds them: add words, and never change one.
"""

from course_lib.i18n import language

WORDS = {
    "tr": {
        "pair": "çift",
        "distance": "uzaklık",
        "new": "yeni",
        "distances": "uzaklıklar",
        "groups": "gruplar",
        "stop": "dur",
        "verdict": "karar",
        "yes": "evet",
        "no": "hayır",
        "accept": "kabul",
        "reject": "ret",
    },
    "ru": {
        "pair": "пара",
        "distance": "расстояние",
        "new": "новые",
        "distances": "расстояния",
        "groups": "группы",
        "stop": "стоп",
        "delta": "дельта",
        "verdict": "решение",
        "yes": "да",
        "no": "нет",
        "accept": "принять",
        "reject": "отклонить",
    },
}


def _folded(word: str) -> str:
    """Blind to case, to the dot of the Turkish i, and to Cyrillic letters in c1 and p."""
    return word.translate(str.maketrans("İıСсРр", "iiccpp")).lower()


_ENGLISH = {_folded(word): english for words in WORDS.values() for english, word in words.items()}
_YES = {"yes", "y", "stop", "accept", "accepted", "true"}
_NO = {"no", "n", "go", "reject", "rejected", "false"}


def sheet_word(english: str) -> str:
    return WORDS.get(language(), {}).get(english, english)


def english_word(word: str) -> str:
    return _ENGLISH.get(_folded(word), _folded(word))


def yes_or_no(text: str) -> bool | None:
    word = english_word(text.strip(" .!"))
    return True if word in _YES else False if word in _NO else None
