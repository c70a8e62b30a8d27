"""Answer sheets: the text in which a student writes a hand calculation.

A sheet has numbered sections in square brackets, each with lines of `key: value`. An entry
is named by its section's number and its key. This file turns entries into the answers that
the practice questions judge, and back.
"""

import re
from collections.abc import Iterator

from course_lib.homework.sheet_words import english_word, sheet_word, yes_or_no
from course_lib.i18n import _
from course_lib.problems import annealing_questions as annealing
from course_lib.problems import kmeans_questions as kmeans
from course_lib.problems import tree_questions as trees
from course_lib.problems.problem import AnnealingProblem, KMeansProblem, Problem, TreeProblem
from course_lib.problems.question import Question
from course_lib.views.blocks import Table

Entry = tuple[int, str]
Sheet = dict[Entry, str]

ITERATIONS = 4  # sections offered for k-means; a generated problem needs no more
# Letters typed on a Russian keyboard look the same as the names.
NAME_LETTERS = str.maketrans("abcdefghАВСЕНавсен", "ABCDEFGHABCEHABCEH")
JOINING_WORDS = re.compile(r"\b(and|with|to|ve|ile|и)\b|\bd\s*(?=\()|\b[cс]\d\b")


def read_sheet(text: str) -> Sheet:
    sheet, section = {}, -1
    for line in text.splitlines():
        line = line.partition("#")[0].strip()
        if heading := re.fullmatch(r"\[\D*(\d{1,3})\D*\]", line):
            section = int(heading[1])
        elif (entry := re.match(r"(\w+)\s*[:=](.*)", line)) and entry[2].strip():
            sheet[section, english_word(entry[1])] = entry[2].strip()[:500]
    return sheet


def write_sheet(problem: Problem, sheet: Sheet) -> str:
    """The form for any problem of this kind and size, with these entries filled in."""
    lines = []
    for heading, section, keys in _sections(problem):
        lines.append(f"[{heading} {section}]")
        lines += [f"{sheet_word(key)}: {sheet.get((section, key), '')}" for key in keys]
        lines.append("")
    return "\n".join(lines[:-1])


def _sections(problem: Problem) -> Iterator[tuple[str, int, list[str]]]:
    match problem:
        case TreeProblem(distances=distances):
            for merge in range(1, len(distances)):
                yield (
                    _("merge"),
                    merge,
                    ["pair", "distance", *["new"] * (merge < len(distances) - 1)],
                )
        case KMeansProblem(start=start):
            yield _("iteration"), 0, ["distances", "groups"]
            centers = [f"c{cluster + 1}" for cluster in range(len(start))]
            for iteration in range(1, ITERATIONS):
                yield _("iteration"), iteration, [*centers, "groups", "stop"]
        case AnnealingProblem(proposals=proposals):
            for trial in range(1, len(proposals) + 1):
                yield _("trial"), trial, ["delta", "p", "verdict"]


def how_to_write(problem: Problem) -> Table:
    match problem:
        case TreeProblem():
            rows = [
                ("pair", "A, BC", _("the two clusters that merge")),
                ("distance", "7", _("their distance")),
                ("new", "D = 9.5; E = 12", _("from the new cluster to each of the others")),
            ]
        case KMeansProblem():
            measured = _("from object {name} to each starting centre")
            stop = _("or {no}; after a {yes}, leave the rest empty")
            rows = [
                ("distances", "3.61; 2", measured.format(name=kmeans.first_question(problem).name)),
                ("groups", "A B | C D E", _("the objects of each centre")),
                ("c1", "11/3; 2.5", _("the centre's x and y")),
                ("stop", "yes", stop.format(no=sheet_word("no"), yes=sheet_word("yes"))),
            ]
        case AnnealingProblem():
            rows = [
                ("delta", "-1.5", _("the change in energy")),
                ("p", "0.37", _("the probability of accepting")),
                ("verdict", "accept", _("or {reject}").format(reject=sheet_word("reject"))),
            ]
    return Table(
        [_("line"), _("example"), _("meaning")],
        [[f"{sheet_word(key)}:", sheet_word(example), meaning] for key, example, meaning in rows],
    )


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
            values = {}
            for piece in re.split(
                r";|,?\s+(?=(?:d\s*\([^()]*\)|[^\W\d]+)\s*=)", "".join(texts[1:])
            ):
                name, _equals, value = re.sub(r"^([^=:]*):", r"\1=", piece).partition("=")
                values[tuple(_clusters(sheet, name, question.others))] = value.rpartition("=")[2]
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
