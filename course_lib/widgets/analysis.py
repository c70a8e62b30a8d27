"""What the explorer does with its settings: read the data, then run a method on it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from course_lib.algorithms.agglomerative import agglomerate
from course_lib.algorithms.annealing import anneal
from course_lib.algorithms.center_annealing import anneal_centers
from course_lib.algorithms.exact import exact
from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.joining import neighbor_joining
from course_lib.algorithms.kmeans import kmeans
from course_lib.algorithms.linkage import METHODS
from course_lib.algorithms.partition import Partition
from course_lib.algorithms.tree import Tree
from course_lib.data.alignment import Alignment
from course_lib.data.checks import DataError, Ints, one_of
from course_lib.data.distances import Distances
from course_lib.data.points import Points, as_distances
from course_lib.data.readers import read_alignment, read_distances, read_points
from course_lib.data.readers.points import ColumnError
from course_lib.i18n import _
from course_lib.views.tables import method_name

Data = Points | Distances | Alignment
KINDS = ("auto", "points", "distances", "sequences")
PARTITIONS: dict[str, Any] = {
    "kmeans": kmeans,
    "anneal": anneal,
    "anneal_centers": anneal_centers,
    "exact": exact,
}


def methods_for(data: Data) -> dict[str, str]:
    """The methods that suit the data, each with its name."""
    trees = {method: method_name(method) for method in METHODS} | {"nj": _("Neighbour joining")}
    if not isinstance(data, Points):
        return trees
    names = [_("k-means"), _("Annealing"), _("Annealing over centres"), _("Exact optimum")]
    return dict(zip(PARTITIONS, names, strict=True)) | trees


@dataclass(frozen=True)
class Reading:
    """A source, and how to read it."""

    source: Any
    kind: str = "auto"
    drop_missing: bool = False
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    header: bool | None = None
    sheet: str | None = None
    _parts: dict[tuple[str, ...], Points] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def whole(self) -> Data:
        """The data, with every column."""
        if isinstance(self.source, Data):
            return self.source
        if one_of(self.kind, "kind", KINDS) != "auto":
            return self._read_as(self.kind)
        for kind in ("sequences", "distances"):  # few tables pass for these by chance
            try:
                return self._read_as(kind)
            except DataError:
                continue
        try:
            return self._read_as("points")
        except DataError as error:
            message = _("Read as points: {fault} If these are not points, choose what they are.")
            error.args = (message.format(fault=error),)
            raise

    @cached_property
    def features(self) -> tuple[str, ...]:
        """The columns to choose from, even if one of them has a fault."""
        try:
            return self.whole.features if isinstance(self.whole, Points) else ()
        except DataError as error:
            return error.features if isinstance(error, ColumnError) else ()

    def with_columns(self, columns: tuple[str, ...] | None) -> Data:
        """Read anew, since a row may lack only a value that is no longer wanted."""
        if columns is None or not self.features or columns == self.features:
            return self.whole
        if not columns:
            raise DataError(_("Keep at least one column."))
        if isinstance(self.source, Points):
            return self.source.select(*columns)
        if columns not in self._parts:
            self._parts[columns] = read_points(
                self.source, columns=columns, drop_missing=self.drop_missing, **self._options()
            )
        return self._parts[columns]

    def _options(self) -> dict[str, Any]:
        names = ("encoding", "delimiter", "decimal", "header", "sheet")
        return {name: getattr(self, name) for name in names}

    def _read_as(self, kind: str) -> Data:
        if kind == "sequences":
            return read_alignment(self.source, self.encoding)
        if kind == "distances":
            return read_distances(self.source, **self._options())
        return read_points(self.source, drop_missing=self.drop_missing, **self._options())


@dataclass(frozen=True)
class Analysis:
    reading: Reading
    columns: tuple[str, ...] | None
    standardize: bool
    method: str
    k: int

    @cached_property
    def data(self) -> Data:
        return self.reading.with_columns(self.columns)

    @cached_property
    def result(self) -> Partition | Tree | JoinedTree:
        one_of(self.method, "method", methods_for(self.data))
        data = self.data.distances() if isinstance(self.data, Alignment) else self.data
        if self.standardize and isinstance(data, Points):
            data = data.standardized()
        if self.method in PARTITIONS:
            run: Partition = PARTITIONS[self.method](data, self.k)
            return run
        if self.method == "nj":
            return neighbor_joining(as_distances(data))
        return agglomerate(data, self.method)

    @cached_property
    def labels(self) -> Ints | None:
        """A tree is cut into k clusters. A neighbour-joining tree has no cut."""
        if isinstance(self.result, Tree):
            return self.result.cut(self.k)
        return self.result.labels if isinstance(self.result, Partition) else None


def fitted(
    reading: Reading, columns: tuple[str, ...] | None, method: str | None, k: int
) -> dict[str, Any]:
    """Settings for new data: as near to the old method and k as the data allow."""
    data = reading.with_columns(columns)
    methods = methods_for(data)
    usual = "kmeans" if "kmeans" in methods else "average"
    return {
        "reading": reading,
        "columns": columns,
        "method": method if method in methods else usual,
        "k": min(k, len(data)),
    }
