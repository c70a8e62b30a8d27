"""The options of `course solve`: whether they go together, and their names in a message."""

import re
from argparse import Namespace
from pathlib import Path
from typing import Any

from course_lib.data.checks import DataError
from course_lib.export.command import PARTITION_METHODS, TREE_METHODS
from course_lib.export.saving import (
    CUT,
    check_target,
    format_of,
)
from course_lib.i18n import _

DENDROGRAMS = tuple(method for method in TREE_METHODS if method != "nj")
SEARCHES = ("kmeans", "anneal", "anneal-centers")
METHODS_OF_OPTION = {
    "k": DENDROGRAMS + PARTITION_METHODS,
    "height": DENDROGRAMS,
    "start": SEARCHES,
    "seed": SEARCHES,
    "outgroup": ("nj",),
    "metric": TREE_METHODS,
}
TABLE_OPTIONS = ("sheet", "delimiter", "decimal", "header")
KIND_OF_OPTION = {
    **dict.fromkeys(("columns", "drop_missing", "names", "standardize", "metric"), "points"),
    "model": "sequences",
}
# How the library's messages name an argument: drop_missing=True, columns=["a", "b"].
ARGUMENT = re.compile(
    rf"\b({'|'.join((*TABLE_OPTIONS, *KIND_OF_OPTION))}|encoding|overwrite)="
    r"""(True|False|\[.*?\]|"[^"]*"|'[^']*'|“[^”]*”|)"""
)


def in_option_words(message: str) -> str:
    """A message of the library's, with each argument that it names as an option."""
    return ARGUMENT.sub(_as_option, message.replace("anneal_centers", "--method anneal-centers"))


def _as_option(argument: re.Match[str]) -> str:
    name, value = argument.groups()
    value = re.sub(r"""(?<=['"]), (?=['".…])""", " ", value.strip("[]"))
    value = re.sub(r"['“](.*?)['”](?= |$)", r'"\1"', value)  # cmd.exe knows only these quotes
    if value == "False":
        return _flag(f"no_{name}")
    return _flag(name) if value in ("True", "") else f"{_flag(name)} {value}"


def _flag(name: str) -> str:
    return "-k" if name == "k" else "--" + name.replace("_", "-")


def given(options: Namespace, *names: str) -> dict[str, Any]:
    values = {name: getattr(options, name) for name in names}
    return {name: value for name, value in values.items() if value is not None}


def check_options(options: Namespace, kind: str) -> None:
    """An option that would do nothing is refused, lest it be thought to have worked."""
    method = options.method
    if method in PARTITION_METHODS and kind != "points":
        message = _("{method} needs points. For distances or sequences, use upgma or nj.")
        raise DataError(message.format(method=method))
    if method in PARTITION_METHODS and options.k is None:
        raise DataError(_("{method} needs -k, the number of clusters.").format(method=method))
    for name in given(options, *METHODS_OF_OPTION):
        if method not in METHODS_OF_OPTION[name]:
            message = _("{option} does nothing for {method}. It is for: {suited}.")
            suited = ", ".join(METHODS_OF_OPTION[name])
            raise DataError(message.format(option=_flag(name), method=method, suited=suited))
    for name in given(options, *KIND_OF_OPTION):
        if kind != KIND_OF_OPTION[name]:
            message = _("{option} needs {kind}: add that, or leave out {option}.")
            raise DataError(message.format(option=_flag(name), kind=_flag(KIND_OF_OPTION[name])))
    if kind == "sequences" and (unused := list(given(options, *TABLE_OPTIONS))):
        message = _("{option} is for tables, and this file holds sequences.")
        raise DataError(message.format(option=_flag(unused[0])))


def checked_outputs(options: Namespace) -> dict[Path, dict[str, Any]]:
    """Each file to write, with the settings that suit it. All is checked before a long run."""
    cut = CUT if options.method in DENDROGRAMS else ()
    settings = given(options, "frames", "seconds", "step", *cut)
    if options.csv_delimiter is not None:
        settings["delimiter"] = options.csv_delimiter
    outputs = {}
    for path in options.output:
        kind = format_of(path)
        if path.exists() and path.samefile(options.file):
            raise DataError(_("{path} holds your data: choose another name.").format(path=path))
        check_target(path, overwrite=options.overwrite)
        outputs[path] = {name: value for name, value in settings.items() if name in kind.settings}
    used = set().union(*outputs.values()) if outputs else {"frames", *CUT}
    for name in settings:
        if name not in used:
            format_of(options.output[0] if outputs else Path("solution.txt"), [name])
    return outputs
