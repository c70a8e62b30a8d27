"""`course solve`: read a file, run a method, and print or save what it did."""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence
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
from course_lib.export.command import PARTITION_METHODS
from course_lib.export.options import (
    TABLE_OPTIONS,
    check_options,
    checked_outputs,
    given,
    in_option_words,
)
from course_lib.export.saving import (
    CUT,
    MOST_FRAMES,
    contents,
    worked_solution,
    write_file,
)
from course_lib.i18n import _

SCIPY_NAMES = {"upgma": "average", "wpgma": "weighted"}


def solve(options: Namespace) -> None:
    try:
        kind = _kind_of_file(options)
        check_options(options, kind)
        outputs = checked_outputs(options)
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
        raise DataError(in_option_words(str(error))) from error


def _kind_of_file(options: Namespace) -> str:
    if not options.file.is_file():
        raise DataError(_("There is no file {path}.").format(path=options.file))
    if options.kind:
        return str(options.kind)
    with options.file.open("rb") as file:  # the bytes skipped are blanks, UTF-16's zeros and marks
        if file.read(1024).lstrip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff").startswith(b">"):
            return "sequences"
    return "points" if options.method in PARTITION_METHODS else "distances"


def _read(options: Namespace, kind: str) -> Points | Distances:
    """The data, after saying how the file was understood."""
    path, table = options.file, given(options, "encoding", *TABLE_OPTIONS)
    if kind == "sequences":
        alignment, model = read_alignment(path, **table), options.model or "p"
        line = _("Read as sequences, to be compared by --model {model}.")
        _tell(line.format(model=model), *alignment.notes)
        return alignment.distances(model)
    if kind == "points":
        points = read_points(path, **table, **given(options, "columns", "drop_missing", "names"))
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
    print(*map(in_option_words, lines), sep="\n", file=sys.stderr)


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
    settings = given(options, "k", "seed")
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
    if not isinstance(result, Tree) or not (cut := given(options, *CUT)):
        return []
    line = _("Cluster {number} holds {names}.")
    return [
        line.format(number=number, names=", ".join(result.members(cluster)))
        for number, cluster in enumerate(result.cut_clusters(**cut).tolist(), 1)
    ]
