"""The `course` command. It parses and delegates."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.editions.lab import open_lab
from course_lib.editions.notebooks import course_notebooks, student_files
from course_lib.editions.working_copy import deliver
from course_lib.i18n import _


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every console can write every name
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    split = words.index("--") if "--" in words else len(words)
    options = _parser().parse_args(words[:split], argparse.Namespace(rest=words[split + 1 :]))
    try:
        options.run(options)
    except (DataError, OSError) as error:
        print(f"course: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("course", description=_("An open course on clustering."))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser(
        "start",
        help=_("copy the notebooks to a working folder and open JupyterLab there"),
        epilog=_("Options after -- go to JupyterLab, as in: course start -- --port 9000"),
    )
    start.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("clustering-course"),
        metavar="DIR",
        help=_("the working folder (default: clustering-course)"),
    )
    start.add_argument("--copy-only", action="store_true", help=_("do not open JupyterLab"))
    start.set_defaults(run=_start)
    return parser


def _start(options: argparse.Namespace) -> None:
    delivery = deliver(student_files(course_notebooks()), options.folder)
    for yours, new in delivery.beside.items():
        print(_("Kept your {yours}; the new version is {new}.").format(yours=yours, new=new.name))
    print(_("The course is in {folder}.").format(folder=options.folder.resolve()), flush=True)
    if not options.copy_only:
        open_lab(options.folder, options.rest)
