"""A result for other programs: a tree as Newick, clusters as CSV."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from course_lib.algorithms.comparison import Comparison
from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.partition import Partition
from course_lib.algorithms.tree import Tree
from course_lib.data.checks import DataError, Ints, one_of
from course_lib.data.spreadsheet import as_csv, as_text_cell
from course_lib.i18n import _, language

DELIMITERS = (",", ";", "\t")


def as_newick(result: object) -> str:
    if not isinstance(result, Tree | JoinedTree):
        raise DataError(_("Newick holds a tree, and this result is not one. Try .csv or .html."))
    return result.newick() + "\n"


def as_cluster_csv(result: object, delimiter: str | None = None, **cut: Any) -> bytes:
    """Clusters count from 1, as in the tables and pictures. A tree's `cut` is `k` or `height`."""
    if delimiter is None:  # Excel expects semicolons wherever the decimal sign is a comma
        delimiter = "," if language() == "en" else ";"
    one_of(delimiter, "delimiter", DELIMITERS)
    names, labels = _clusters(result, cut)
    rows = zip(map(as_text_cell, names), map(str, (labels + 1).tolist()), strict=True)
    return as_csv(chain([(_("object"), _("cluster"))], rows), delimiter)


def _clusters(result: object, cut: dict[str, Any]) -> tuple[Sequence[str], Ints]:
    match result:
        case Tree():
            return result.names, result.cut(**cut)
        case Partition():
            return result.points.names, result.labels
        case Comparison():
            return result.points.names, result.best.labels
        case JoinedTree():
            raise DataError(
                _("A neighbour-joining tree has no heights to cut at. Save it as .nwk.")
            )
    raise DataError(_("This result has no clusters yet: build a tree from it first."))
