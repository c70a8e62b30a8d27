"""The result of neighbour joining, and its steps."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from course_lib.algorithms.joining_rules import q_table, smallest_entries
from course_lib.algorithms.ledger import Ledger
from course_lib.algorithms.newick import newick
from course_lib.algorithms.rooting import Fork, Limb, as_forks, branch_between, hung
from course_lib.algorithms.steps import Steps
from course_lib.algorithms.tree import Names
from course_lib.data.checks import DataError, Floats, Ints, position_of
from course_lib.data.distances import Distances
from course_lib.data.shown import Plotted, Shown
from course_lib.i18n import _


@dataclass(frozen=True, eq=False, repr=False)
class JoinedTree(Plotted):
    """The n objects are nodes 0 to n − 1, and each join makes the next node, a fork.

    The last fork has three children. Two objects need no join: they share one branch.
    """

    distances: Distances
    forks: list[Fork]
    ledger: Ledger
    root_branch: int | None = None

    @property
    def names(self) -> Names:
        return self.distances.names

    @property
    def steps(self) -> Steps[Join]:
        return Steps(len(self.names) - 2, lambda index: Join(self, index))

    @cached_property
    def labels(self) -> Names:
        """Each node's name. The forks are u1, u2, …, with primes if an object is so named."""
        forks = [f"u{number}" for number in range(1, len(self.forks) + 1)]
        while not set(forks).isdisjoint(self.names):
            forks = [label + "′" for label in forks]
        return (*self.names, *forks)

    @property
    def lengths(self) -> dict[str, float]:
        """The branch from each object or fork to the fork that took it in."""
        return {self.labels[child]: length for fork in self.forks for child, length in fork}

    @cached_property
    def limbs(self) -> list[Limb]:
        return hung(len(self.names), self.forks, self.root_branch)

    def nodes_after(self, joins: int) -> Ints:
        """The rows of the table after this many joins."""
        present = np.ones(len(self.names) + joins, dtype=bool)
        present[[child for fork in self.forks[:joins] for child, _length in fork[:2]]] = False
        return np.flatnonzero(present)

    def table(self, nodes: Ints) -> Distances:
        return Distances.computed(self.ledger.table(nodes), (self.labels[node] for node in nodes))

    def rooted(self, outgroup: str | Iterable[str]) -> JoinedTree:
        """The same tree, with a root halfway along the branch to a name or a list of names."""
        alone = isinstance(outgroup, str) or not isinstance(outgroup, Iterable)
        names = [outgroup] if alone else list(outgroup)
        group = {position_of(name, self.names) for name in names}
        if not 0 < len(group) < len(self.names):
            raise DataError(_("An outgroup holds at least one object, and not all of them."))
        branch = branch_between(group, len(self.names), self.forks)
        if branch is None:
            message = _("No branch separates {names} from the rest: root on just one of them.")
            raise DataError(message.format(names=", ".join(map(str, names))))
        return replace(self, root_branch=branch) if self.steps else self

    def patristic(self) -> Distances:
        """The table that the tree stands for: the length of the path between two objects."""
        count = len(self.names)
        square, climbed = np.zeros((count, count)), np.zeros(count)
        below = {tip: np.array([tip]) for tip in range(count)}
        for node, fork in enumerate(self.forks, count):
            sides = [below.pop(child) for child, _length in fork]
            for tips, (_child, length) in zip(sides, fork, strict=True):
                climbed[tips] += length
            for left, right in combinations(sides, 2):
                paths = np.add.outer(climbed[left], climbed[right])
                square[np.ix_(left, right)], square[np.ix_(right, left)] = paths, paths.T
            below[node] = np.concatenate(sides)
        return Distances.computed(square, self.names)

    def newick(self) -> str:
        """The tree as Newick text. Unless it is `rooted`, it starts with a three-way fork."""
        return newick(self.names, as_forks(len(self.names), self.limbs))


@dataclass(frozen=True, eq=False, repr=False)
class QTable(Shown):
    """Q for every pair. The diagonal is infinite: nothing is its own neighbour."""

    values: Floats
    names: Names

    def __getitem__(self, pair: tuple[str, str]) -> float:
        row, column = (position_of(name, self.names) for name in pair)
        return float(self.values[row, column])


@dataclass(frozen=True, repr=False)
class Join(Shown):
    """One step: two neighbours get a fork, which takes their place in the table."""

    tree: JoinedTree
    index: int

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def fork(self) -> str:
        return self.tree.labels[len(self.tree.names) + self.index]

    @property
    def pair(self) -> tuple[str, str]:
        (u, _to_u), (v, _to_v) = self.tree.forks[self.index][:2]
        return self.tree.labels[u], self.tree.labels[v]

    @property
    def lengths(self) -> tuple[float, float]:
        """The branches from the pair to their fork."""
        (_u, to_u), (_v, to_v) = self.tree.forks[self.index][:2]
        return to_u, to_v

    @cached_property
    def before(self) -> Distances:
        return self.tree.table(self.tree.nodes_after(self.index))

    @cached_property
    def after(self) -> Distances:
        return self.tree.table(self.tree.nodes_after(self.number))

    @property
    def rows(self) -> tuple[int, int]:
        """Where the pair stands in the table `before`."""
        i, j = map(self.before.names.index, self.pair)
        return i, j

    @cached_property
    def sums(self) -> Floats:
        """The sum of each row of the table `before`."""
        sums: Floats = self.before.values.sum(axis=1)
        return sums

    @cached_property
    def q(self) -> QTable:
        return QTable(q_table(self.before.values), self.before.names)

    @cached_property
    def tied_rows(self) -> Ints:
        """The rows of every other pair whose Q is just as small, in reading order."""
        return np.argwhere(np.triu(smallest_entries(self.q.values)))[1:]

    @property
    def ties(self) -> list[tuple[str, str]]:
        """The same pairs by name."""
        return [(self.before.names[i], self.before.names[j]) for i, j in self.tied_rows]
