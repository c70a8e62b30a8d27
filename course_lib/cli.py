"""The `course` command. It parses and delegates."""

import argparse
import os
import secrets
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from course_lib.data.checks import DataError
from course_lib.data.files import course_notebooks
from course_lib.editions.lab import open_lab
from course_lib.editions.notebooks import student_files
from course_lib.editions.working_copy import deliver, language_of
from course_lib.export.command import add_solve_options
from course_lib.export.console import spell_out_missing_signs
from course_lib.homework.commands import add_commands
from course_lib.i18n import _, languages, set_language, speaking
from course_lib.problems.problem import KINDS
from course_lib.views.plain import one_line


def main(arguments: Sequence[str] | None = None) -> int:
    spell_out_missing_signs()
    words = list(sys.argv[1:] if arguments is None else arguments)
    split = words.index("--") if "--" in words else len(words)
    early = _Parser("course", add_help=False, allow_abbrev=False, parents=[_language_option()])
    with speaking(early.parse_known_args(words[:split])[0].lang or "en"):  # for the help too
        rest = argparse.Namespace(rest=words[split + 1 :])
        return _run(_parser().parse_args(words[:split], rest))


def _run(options: argparse.Namespace) -> int:
    try:
        return options.run(options) or 0
    except BrokenPipeError:  # a pager was closed; Python must not flush into it at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (DataError, OSError) as error:
        print(f"course: {one_line(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage that would bury it."""
        line = _("{command}: {problem} (see {command} --help)")
        self.exit(2, line.format(command=self.prog, problem=one_line(message)) + "\n")


def _language_option() -> argparse.ArgumentParser:
    option = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    meaning = _("the language (default: en, or that of the working folder or the homework)")
    option.add_argument("--lang", choices=languages(), help=meaning)
    return option


def _parser() -> argparse.ArgumentParser:
    common = [_language_option()]
    parser: argparse.ArgumentParser = _Parser(
        "course", description=_("An open course on clustering.")
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    command = partial(commands.add_parser, parents=common)

    start = command(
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

    site = command("site", help=_("build the lectures as web pages that need no network"))
    site.add_argument("folder", type=Path, metavar="DIR", help=_("a new folder, or an older site"))
    site.set_defaults(run=_site)

    sheet = command("worksheet", help=_("write printable problems and an answer key"))
    sheet.add_argument("kind", nargs="?", default="upgma", choices=KINDS)
    sheet.add_argument("-n", "--number", type=int, default=4, help=_("problems (default: 4)"))
    sheet.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("worksheet.html"),
        metavar="FILE",
        help=_("default: worksheet.html; the key goes beside it, as worksheet-key.html"),
    )
    sheet.add_argument("--level", type=int, choices=(1, 2, 3), default=2)
    sheet.add_argument("--ties", action="store_true", help=_("put a tie in every problem"))
    sheet.add_argument("--seed", type=int, help=_("repeat a worksheet (default: a fresh one)"))
    sheet.set_defaults(run=_worksheet)

    add_solve_options(
        command("solve", help=_("cluster your own file, and print or save the steps"))
    )
    add_commands(commands.add_parser("homework", help=_("set, check and grade homework")), common)
    return parser


def _start(options: argparse.Namespace) -> None:
    set_language(options.lang or language_of(options.folder))
    _deliver(student_files(course_notebooks()), options.folder)
    print(_("The course is in {folder}.").format(folder=options.folder.resolve()), flush=True)
    if not options.copy_only:
        open_lab(options.folder, options.rest)


def _site(options: argparse.Namespace) -> None:
    from course_lib.editions.site import site_files

    set_language(options.lang or language_of(options.folder))
    _deliver(site_files(), options.folder)
    front = options.folder.resolve() / "index.html"
    print(_("Open {page}. To share the site, copy its whole folder.").format(page=front))


def _deliver(files: Iterable[tuple[str, bytes]], folder: Path) -> None:
    for yours, new in deliver(files, folder).beside.items():
        print(_("Kept your {yours}; the new version is {new}.").format(yours=yours, new=new.name))


def _worksheet(options: argparse.Namespace) -> None:
    from course_lib.problems.worksheet import write_worksheet

    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    key = write_worksheet(
        options.kind,
        options.number,
        options.output,
        seed=seed,
        level=options.level,
        ties=options.ties,
    )
    print(_("Wrote {sheets} and its answer key, {key}.").format(sheets=options.output, key=key))
