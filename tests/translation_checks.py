"""What a translation must share with its English, whatever the words."""

import re
from collections import Counter

FENCE = re.compile(r"```.*?```", re.S)
FORMULA = re.compile(r"\$\$.+?\$\$|\$[^$\n]+\$", re.S)
WORDS_IN_FORMULA = re.compile(r"\\text\{[^{}]*\}")
CODE = re.compile(r"`[^`]+`")
LINK = re.compile(r"\]\(([^)\s]+)\)|(https?://[^\s)>]+)")
PLACEHOLDER = re.compile(r"\{[^{}]*\}")
ARGUMENT = re.compile(r"(?<![\w-])--[a-z][a-z-]+|\b[a-z_]+=(?:True|False)?")
THOUSANDS = re.compile(r"(?<=\d)[, \u00a0\u202f](?=\d{3}(?!\d))")
NUMBER = re.compile(r"\d+(?:\.\d+)?")
MARKUP = re.compile(r"</?[a-z]+>|^#+ |^> |^- |^\|| · ", re.M)


def fixed_parts(text):
    """Each kind of part, with how often each one occurs."""
    parts = {"code blocks": [re.sub(r" *#.*", "", block) for block in FENCE.findall(text)]}
    text = FENCE.sub(" ", text)
    parts["code"], text = CODE.findall(text), CODE.sub(" ", text)
    formulas, text = FORMULA.findall(text), FORMULA.sub(" ", text)
    parts["formulas"] = [WORDS_IN_FORMULA.sub("", formula) for formula in formulas]
    parts["links"], text = ["".join(link) for link in LINK.findall(text)], LINK.sub(" ", text)
    parts["placeholders"] = PLACEHOLDER.findall(text)
    parts["arguments"] = ARGUMENT.findall(text)
    parts["numbers"] = NUMBER.findall(THOUSANDS.sub("", PLACEHOLDER.sub(" ", text)))
    parts["markup"] = MARKUP.findall(text)
    return {kind: Counter(found) for kind, found in parts.items()}


def differences(english, translation):
    """Only markup is counted: a sentence may name a number or a symbol once more or less."""
    ours, theirs = fixed_parts(english), fixed_parts(translation)
    for kind in ours:
        old, new = ours[kind], theirs[kind]
        if kind != "markup":
            old, new = Counter(set(old)), Counter(set(new))
        if old != new:
            yield f"{kind}: lost {sorted(old - new)}, gained {sorted(new - old)}"


def faults(message):
    """Of one catalogue entry. Each plural form is held against the English plural."""
    english = message.id[-1] if message.pluralizable else message.id
    for translation in message.string if message.pluralizable else [message.string]:
        yield from differences(english, translation)
        if "in a code cell" in message.auto_comments and re.search(r'["\\\n]', translation):
            yield "a straight quote, a backslash or a line break would break the code"
