"""A sheet's entries as the answers that the practice questions judge, and back."""

import re

from course_lib.homework.sheet_words import sheet_word, yes_or_no
from course_lib.homework.sheets import Entry
from course_lib.problems import annealing_questions as annealing
from course_lib.problems import kmeans_questions as kmeans
from course_lib.problems import tree_questions as trees
from course_lib.problems.question import Question

# Letters typed on a Russian keyboard look the same as the names.
NAME_LETTERS = str.maketrans("abcdefghАВСЕНавсен", "ABCDEFGHABCEHABCEH")
JOINING_WORDS = re.compile(r"\b(and|with|to|ve|ile|и)\b|\bd\s*(?=\()|\b[cс]\d\b")


def entries_of(question: Question) -> list[Entry]:
    """Where a question is answered. Nowhere, if the sheet does not ask it."""
    match question:
        case trees.PickPair(sheet):
            return [(len(sheet.merges) + 1, "pair")]
        case trees.NewDistances(sheet):
            keys = ["distance", *["new"] * bool(question.others)]
            return [(len(sheet.merges) + 1, key) for key in keys]
        case kmeans.Measure(board):
            return [(0, "distances")] * (len(board.trail) == 1)
        case kmeans.AssignObjects(board):
            return [(len(board.trail) - 1, "groups")]
        case kmeans.StopOrGo(board):
            return [(len(board.trail) - 1, "stop")]
        case kmeans.MoveCenters(board):
            return [(len(board.trail), f"c{cluster + 1}") for cluster in range(board.k)]
        case annealing.AtMoment(moment):
            named: dict[type, str] = {annealing.FindDelta: "delta", annealing.FindProbability: "p"}
            return [(moment.index + 1, named.get(type(question), "verdict"))]
    raise TypeError(question)


def as_answer(question: Question, texts: list[str]) -> list[str]:
    """What was written in a question's entries, in the form that the question judges."""
    match question:
        case trees.PickPair(sheet):
            return list(map(str, _clusters(sheet, texts[0], sheet.clusters)))
        case trees.NewDistances(sheet):
            if len(question.others) == 1 and not re.search("[=:;]", texts[1]):
                return texts  # the only distance that is due needs no name
            values: dict[tuple[int, ...], str] = {}
            for piece in re.split(
                r";|,?\s+(?=(?:d\s*\([^()]*\)|[^\W\d]+)\s*=)", "".join(texts[1:])
            ):
                name, _equals, value = re.sub(r"^([^=:]*):", r"\1=", piece).partition("=")
                named = tuple(_clusters(sheet, name, question.others))
                values[named] = values.get(named) or value.rpartition("=")[2]
            return [texts[0], *(values.get((other,), "") for other in question.others)]
        case kmeans.AssignObjects(board):
            groups = [
                _letters(group) for group in re.split(r"[|;/]|(?<=[)}\]]),?\s*(?=[({\[])", texts[0])
            ]
            names = board.problem.points.names
            return ["".join(str(at) for at, g in enumerate(groups) if name in g) for name in names]
        case kmeans.Measure():
            return _numbers(texts[0], question.board.k)
        case kmeans.MoveCenters(board):
            return [part for text in texts for part in _numbers(text, board.values.shape[1])]
        case kmeans.StopOrGo() | annealing.GiveVerdict():
            return {True: ["0"], False: ["1"], None: []}[yes_or_no(texts[0])]
    return texts


def as_texts(question: Question) -> list[str]:
    """The right answer, as it would be written in the question's entries."""
    answer = question.solution()
    match question:
        case trees.PickPair(sheet):
            return [", ".join(sheet.tree.label(int(cluster)) for cluster in answer)]
        case trees.NewDistances(sheet):
            new = zip(map(sheet.tree.label, question.others), answer[1:], strict=True)
            return [answer[0], *["; ".join(map(" = ".join, new))] * bool(question.others)]
        case kmeans.AssignObjects(board):
            named = list(zip(board.problem.points.names, map(int, answer), strict=True))
            return [" | ".join(" ".join(n for n, c in named if c == at) for at in range(board.k))]
        case kmeans.MoveCenters(board):
            width = board.values.shape[1]
            return ["; ".join(answer[at : at + width]) for at in range(0, len(answer), width)]
        case kmeans.StopOrGo():
            return [sheet_word("yes" if question.holds() else "no")]
        case annealing.GiveVerdict():
            return [sheet_word("accept" if question.holds() else "reject")]
    return ["; ".join(answer)]


def _letters(text: str) -> set[str]:
    return set(JOINING_WORDS.sub("", text).translate(NAME_LETTERS))


def _clusters(sheet: trees.Sheet, text: str, among: list[int]) -> list[int]:
    letters = _letters(text)
    return [cluster for cluster in among if letters & set(sheet.tree.members(cluster))]


def _numbers(text: str, count: int) -> list[str]:
    """Split at the first kind of separator that gives `count` parts, so 3,5 can stay one number."""
    bare = (text.strip()[1:-1] if _is_bracketed(text) else text).strip()
    splits = (re.split(separator, bare) for separator in (";", r",\s+", r"\s+", ","))
    return next((parts for parts in splits if len(parts) == count), [""] * count)


def _is_bracketed(text: str) -> bool:
    """Whether one pair of brackets holds it all, as in (1; 2) but not in (1 + 2)/3; (4 + 5)."""
    flat = text.strip()
    while (flatter := re.sub(r"(?<!^)\([^()]*\)", "", flat)) != flat:
        flat = flatter
    return bool(re.fullmatch(r"\([^()]*\)", flat))
