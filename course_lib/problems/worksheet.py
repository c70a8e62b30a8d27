"""Printable problems, and their answer key."""

import json
from itertools import count
from pathlib import Path

from course_lib.data.checks import number_between, whole_number
from course_lib.data.files import refuse_to_overwrite, write_whole
from course_lib.export.page import page, picture
from course_lib.i18n import _
from course_lib.problems.generate import generate
from course_lib.problems.problem import Problem, as_data
from course_lib.problems.question import right_path
from course_lib.problems.telling import first_question, statement, title, worked_steps
from course_lib.views.markup import as_html, escape

MOST_SHEETS = 500


def different_problems(kind: str, number: int, seed: int, level: int, ties: bool) -> list[Problem]:
    problems: dict[str, Problem] = {}
    seeds = count(whole_number(seed, "seed", 0) * 10**6)  # far from other worksheets and practice
    while len(problems) < number:
        problem = generate(kind, next(seeds) + 1000, level, ties=ties)
        problems.setdefault(json.dumps(as_data(problem)), problem)
    return list(problems.values())


def worked_solution(problem: Problem) -> str:
    """Every step with its working, and the result, as HTML."""
    *_questions, end = right_path(first_question(problem))
    steps = (
        f"<div class='cl-step'><h3>{escape(prompt)}</h3>{as_html(working)}</div>"
        for prompt, working in worked_steps(problem)
    )
    result = f"<div>{as_html(end.context())}</div>{picture(end.draw, _('The result, drawn.'))}"
    return f"<div class='cl-steps'>{''.join(steps)}</div><div class='cl-result'>{result}</div>"


def write_worksheet(
    kind: str, number: int, path: Path, *, seed: int, level: int = 2, ties: bool = False
) -> Path:
    """Write `number` different problems, a page each, to `path`. Returns the answer key's path."""
    key_path = path.with_stem(f"{path.stem}-key")
    refuse_to_overwrite(path, key_path)
    number_between(whole_number(number, "-n", 1), "-n", 1, MOST_SHEETS)
    problems = different_problems(kind, number, seed, level, ties)
    name_line = f"<p class='cl-name'>{escape(_('Name and number:'))}</p>"
    sheets, answers = [], []
    for variant, problem in enumerate(problems, 1):
        heading = _("{method}, variant {number}").format(method=title(problem), number=variant)
        task = as_html(statement(problem))
        sheets.append(f"<h1>{escape(heading)}</h1>{name_line}{task}")
        heading = _("Key: {heading} (seed {seed})").format(heading=heading, seed=seed)
        answers.append(f"<h1>{escape(heading)}</h1>{task}{worked_solution(problem)}")
    write_whole(key_path, page(_("Answer key"), answers).encode())
    write_whole(path, page(title(problems[0]), sheets).encode())
    return key_path
