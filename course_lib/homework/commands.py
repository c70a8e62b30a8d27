"""The four `course homework` commands."""

import argparse
from functools import partial
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.files import refuse_to_overwrite, write_whole
from course_lib.i18n import _, set_language


def add_commands(parser: argparse.ArgumentParser, common: list[argparse.ArgumentParser]) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add_command = partial(commands.add_parser, parents=common)

    new = add_command("new", help=_("write a handout for the class, and its private key"))
    new.add_argument("template", help=_("upgma, kmeans, annealing, or your own source notebook"))
    new.add_argument("--term", required=True, help=_("such as 2027-spring"))
    new.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.ipynb")
    new.add_argument("--variants", type=int, default=200, help=_("for each task (default: 200)"))
    new.set_defaults(run=_new)

    check = add_command("check", help=_("check your own work before you hand it in"))
    check.add_argument("notebook", type=Path)
    check.set_defaults(run=_check)

    solve = add_command("solve", help=_("write one student's worked solution"))
    solve.add_argument("key", type=Path)
    solve.add_argument("--student", required=True, metavar="ID")
    solve.add_argument(
        "-o", "--output", type=Path, required=True, help=_("an .ipynb or .html file")
    )
    solve.set_defaults(run=_solve)

    grade = add_command("grade", help=_("grade a folder, or a Moodle or Canvas zip"))
    grade.add_argument("key", type=Path)
    grade.add_argument("submissions", type=Path)
    grade.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    grade.add_argument("--roster", type=Path, metavar="CSV", help=_("the class's student IDs"))
    grade.add_argument("--gradebook", type=Path, metavar="CSV", help=_("an export to fill in"))
    grade.add_argument("--column", help=_("the gradebook's column, if it has several"))
    grade.add_argument("--only-these", action="store_true", help=_("forget files from elsewhere"))
    grade.add_argument("--memory", type=int, default=2048, metavar="MB", help=_("default: 2048"))
    grade.add_argument(
        "--no-sandbox", action="store_true", help=_("run students' code with your own rights")
    )
    grade.set_defaults(run=_grade)
    for command in (check, grade):
        command.add_argument(
            "--timeout", type=float, default=10, help=_("seconds for each cell (default: 10)")
        )


def _new(options: argparse.Namespace) -> None:
    from course_lib.homework.issuing import issue

    key = issue(options.template, options.term, options.output, options.variants)
    message = _("Hand out {handout}. Keep {key} private, and safe: grading needs it.")
    print(message.format(handout=options.output, key=key))


def _check(options: argparse.Namespace) -> int:
    from course_lib.homework.self_check import self_check
    from course_lib.homework.submission import Submission

    submission = Submission.read(options.notebook.read_bytes())
    set_language(options.lang or submission.language())
    results = self_check(submission, options.timeout)
    for name, passed, note in results:
        print(f"{_('PASS') if passed else _('FAIL')}  {name}: {' '.join(note.split())}")
    return 0 if all(passed for _name, passed, _note in results) else 1


def _solve(options: argparse.Namespace) -> None:
    from course_lib.homework.assignment import clean_id, read_key
    from course_lib.homework.handout import notebook
    from course_lib.homework.notebook_file import write_notebook
    from course_lib.homework.pages import solution_page

    path, student_id = options.output, clean_id(options.student)
    if path.suffix not in (".ipynb", ".html") or not student_id:
        raise DataError(_("Give a student ID, and a file name that ends in .ipynb or .html."))
    refuse_to_overwrite(path)
    assignment = read_key(options.key)
    set_language(options.lang or assignment.language)
    if path.suffix == ".html":
        write_whole(path, solution_page(assignment, student_id).encode())
    else:
        write_notebook(notebook(assignment, student_id), path)
    print(_("Wrote {path}.").format(path=path))


def _grade(options: argparse.Namespace) -> None:
    from course_lib.homework.assignment import read_key
    from course_lib.homework.grading import grade
    from course_lib.homework.sandbox import Limits

    set_language(options.lang or read_key(options.key).language)
    lines = grade(
        options.key,
        options.submissions,
        options.output,
        Limits(options.timeout, options.memory, not options.no_sandbox),
        roster_path=options.roster,
        gradebook_path=options.gradebook,
        column=options.column,
        only_these=options.only_these,
    )
    print(*lines, sep="\n")
