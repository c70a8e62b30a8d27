"""`course solve`: read a file, run a method, and print or save what it did."""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from course_lib.algorithms.agglomerative import agglomerate
from course_lib.algorithms.annealing import anneal
from course_lib.algorithms.center_annealing import anneal_centers
from course_lib.algorithms.exact import exact
from course_lib.algorithms.joining import neighbor_joining
from course_lib.algorithms.kmeans import kmeans
from course_lib.algorithms.linkage import GEOMETRIC
from course_lib.algorithms.starts import STRATEGIES
from course_lib.algorithms.tree import Tree
from course_lib.data.checks import DataError
from course_lib.data.distances import Distances
from course_lib.data.points import Points
from course_lib.data.readers import read_alignment, read_distances, read_points
from course_lib.export.command import PARTITION_METHODS, TREE_METHODS
from course_lib.export.saving import (
    CUT,
    MOST_FRAMES,
    check_target,
    contents,
    format_of,
    worked_solution,
    write_file,
)
from course_lib.i18n import _

SCIPY_NAMES = {"upgma": "average", "wpgma": "weighted"}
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


def solve(options: Namespace) -> None:
    try:
        kind = _kind_of_file(options)
        _check_options(options, kind)
        outputs = _outputs(options)
        result = _run(options, _read(options, kind))
        if not outputs:
            groups = _cut_groups(result, options)
            frames = MOST_FRAMES if options.frames is None else options.frames
            print(worked_solution(result, frames), *groups, sep="\n")
        # If one file is refused, none is written, and the mended command meets no leftovers.
        files = {path: contents(result, path, settings) for path, settings in outputs.items()}
        for path, content in files.items():
            write_file(path, content)
            print(_("Wrote {path}.").format(path=path))
    except DataError as error:
        message = str(error).replace("anneal_centers", "--method anneal-centers")
        raise DataError(ARGUMENT.sub(_as_option, message)) from error


def _as_option(argument: re.Match[str]) -> str:
    name, value = argument.groups()
    value = re.sub(r"""(?<=['"]), (?=['".…])""", " ", value.strip("[]"))
    value = re.sub(r"['“](.*?)['”](?= |$)", r'"\1"', value)  # cmd.exe knows only these quotes
    if value == "False":
        return _flag(f"no_{name}")
    return _flag(name) if value in ("True", "") else f"{_flag(name)} {value}"


def _flag(name: str) -> str:
    return "-k" if name == "k" else "--" + name.replace("_", "-")


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    values = {name: getattr(options, name) for name in names}
    return {name: value for name, value in values.items() if value is not None}


def _kind_of_file(options: Namespace) -> str:
    if not options.file.is_file():
        raise DataError(_("There is no file {path}.").format(path=options.file))
    if options.kind:
        return str(options.kind)
    with options.file.open("rb") as file:  # the bytes skipped are blanks, UTF-16's zeros and marks
        if file.read(1024).lstrip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff").startswith(b">"):
            return "sequences"
    return "points" if options.method in PARTITION_METHODS else "distances"


def _check_options(options: Namespace, kind: str) -> None:
    """An option that would do nothing is refused, lest it be thought to have worked."""
    method = options.method
    if method in PARTITION_METHODS and kind != "points":
        message = _("{method} needs points. For distances or sequences, use upgma or nj.")
        raise DataError(message.format(method=method))
    if method in PARTITION_METHODS and options.k is None:
        raise DataError(_("{method} needs -k, the number of clusters.").format(method=method))
    for name in _given(options, *METHODS_OF_OPTION):
        if method not in METHODS_OF_OPTION[name]:
            message = _("{option} does nothing for {method}. It is for: {suited}.")
            suited = ", ".join(METHODS_OF_OPTION[name])
            raise DataError(message.format(option=_flag(name), method=method, suited=suited))
    for name in _given(options, *KIND_OF_OPTION):
        if kind != KIND_OF_OPTION[name]:
            message = _("{option} needs {kind}: add that, or leave out {option}.")
            raise DataError(message.format(option=_flag(name), kind=_flag(KIND_OF_OPTION[name])))
    if kind == "sequences" and (unused := list(_given(options, *TABLE_OPTIONS))):
        message = _("{option} is for tables, and this file holds sequences.")
        raise DataError(message.format(option=_flag(unused[0])))


def _outputs(options: Namespace) -> dict[Path, dict[str, Any]]:
    """Each file to write, with the settings that suit it. All is checked before a long run."""
    cut = CUT if options.method in DENDROGRAMS else ()
    settings = _given(options, "frames", "seconds", "step", *cut)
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


def _read(options: Namespace, kind: str) -> Points | Distances:
    """The data, after saying how the file was understood."""
    path, table = options.file, _given(options, "encoding", *TABLE_OPTIONS)
    if kind == "sequences":
        alignment, model = read_alignment(path, **table), options.model or "p"
        line = _("Read as sequences, to be compared by --model {model}.")
        _tell(line.format(model=model), *alignment.notes)
        return alignment.distances(model)
    if kind == "points":
        points = read_points(path, **table, **_given(options, "columns", "drop_missing", "names"))
        _tell(_("Read as points."), *points.notes)
        return points.standardized() if options.standardize else points
    try:
        distances = read_distances(path, **table)
    except DataError as error:
        advice = _("If the file holds points and not distances, add --points.")
        raise DataError(f"{error} {advice}" if options.kind is None else str(error)) from error
    _tell(_("Read as distances."), *distances.notes)
    return distances


def _tell(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)


def _run(options: Namespace, data: Points | Distances) -> object:
    method = options.method
    if isinstance(data, Points) and method in PARTITION_METHODS:
        return _partition(options, data)
    if isinstance(data, Points) and options.metric:
        if method in GEOMETRIC and options.metric != "euclidean":
            message = _("{method} rests on Euclidean distances: leave out --metric.")
            raise DataError(message.format(method=method))
        data = data.distances(options.metric)
    if method != "nj":
        return agglomerate(data, SCIPY_NAMES.get(method, method))
    tree = neighbor_joining(data)
    return tree.rooted(options.outgroup) if options.outgroup else tree


def _partition(options: Namespace, points: Points) -> object:
    settings = _given(options, "k", "seed")
    if options.start and options.method == "anneal":
        settings["start"] = _first_clusters(options.start, options.k)
    elif options.start:
        settings["start"] = _first_centers(options.start, points)
    methods: dict[str, Any] = {
        "kmeans": kmeans,
        "anneal": anneal,
        "anneal-centers": anneal_centers,
        "exact": exact,
    }
    return methods[options.method](points, **settings)


def _first_clusters(words: Sequence[str], k: int) -> list[int]:
    if not all(re.fullmatch("[0-9]{1,9}", word) and 1 <= int(word) <= k for word in words):
        message = _("For anneal, --start gives each object's first cluster, from 1 to {k}.")
        raise DataError(message.format(k=k))
    return [int(word) - 1 for word in words]


def _first_centers(words: list[str], points: Points) -> str | list[str] | list[list[float]]:
    if len(words) == 1 and words[0] in STRATEGIES:
        return words[0]
    if set(words) <= set(points.names) or not all(re.search(r"^\(|[0-9],", word) for word in words):
        return words
    try:
        return [[float(value) for value in word.strip("()").split(",")] for word in words]
    except ValueError:
        message = _('Write each position of --start with decimal points, as in "(1.5,-2)".')
        raise DataError(message) from None


def _cut_groups(result: object, options: Namespace) -> list[str]:
    """A line for each cluster of a tree that is to be cut."""
    if not isinstance(result, Tree) or not (cut := _given(options, *CUT)):
        return []
    line = _("Cluster {number} holds {names}.")
    return [
        line.format(number=number, names=", ".join(result.members(cluster)))
        for number, cluster in enumerate(result.cut_clusters(**cut).tolist(), 1)
    ]
