"""Answer sheets: the text in which a student writes a hand calculation.

A sheet has numbered sections in square brackets, each with lines of `key: value`. An entry
is named by its section's number and its key.
"""

import re
from collections.abc import Iterator

from course_lib.homework.sheet_words import english_word, sheet_word
from course_lib.i18n import _
from course_lib.problems import kmeans_questions as kmeans
from course_lib.problems.problem import AnnealingProblem, KMeansProblem, Problem, TreeProblem
from course_lib.views.blocks import Table

Entry = tuple[int, str]
Sheet = dict[Entry, str]

ITERATIONS = 4  # sections offered for k-means; a generated problem needs no more
KEY = re.compile(r"pair|distances?|new|groups|c\d|stop|delta|p|verdict")
LONGEST = 500


def read_sheet(text: str) -> Sheet:
    """An entry goes on over the lines below if it is a list, or if its own line is unfinished."""
    sheet: Sheet = {}
    section, going_on = -1, None
    for line in text.splitlines():
        line = line.partition("#")[0].strip()
        entry = re.match(r"(\w+)\s*[:=]\s*(.*)", line)
        if heading := re.fullmatch(r"\[\D*(\d{1,3})\D*\]", line):
            section, going_on = int(heading[1]), None
        elif entry and KEY.fullmatch(key := english_word(entry[1])):
            is_open = key == "new" or entry[2][-1:] in ("", ";", ",", "|")
            going_on = (section, key) if is_open else None
            if entry[2]:
                sheet[section, key] = entry[2][:LONGEST]
        elif line and going_on:
            parts = sheet.get(going_on, "").rstrip(";,| "), line
            sheet[going_on] = "; ".join(filter(None, parts))[:LONGEST]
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
