"""Neighbour joining: join the pair with the smallest Q until one branch is left.

The tie rule: a new fork goes to the end of the table, and the first smallest entry
in reading order wins.
"""

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.joining_rules import (
    branch_lengths,
    distances_to_fork,
    q_table,
    smallest_entries,
)
from course_lib.algorithms.ledger import Ledger
from course_lib.algorithms.progress import tracked
from course_lib.algorithms.rooting import Fork
from course_lib.data.checks import DataError, Floats, at_most
from course_lib.data.points import Points, as_distances
from course_lib.i18n import _

MOST_OBJECTS = 2_000  # the time grows with the cube of this
ROUNDING = 1e-14  # a length this small, relative to the largest distance, is 0


def neighbor_joining(distances: ArrayLike) -> JoinedTree:
    """Saitou and Nei's unrooted tree. It needs no clock, and keeps negative branches.

    >>> neighbor_joining([[0, 3, 4], [3, 0, 5], [4, 5, 0]]).newick()
    '(A:1,B:2,C:3);'
    """
    if isinstance(distances, Points):  # before their table is worked out
        at_most(len(distances), MOST_OBJECTS, _("Neighbour joining"))
    given = as_distances(distances)
    count = len(given)
    at_most(count, MOST_OBJECTS, _("Neighbour joining"))
    if count < 2:
        raise DataError(_("A tree needs at least 2 objects."))

    table = given.values
    noise = ROUNDING * table.max()
    ledger = Ledger(table)
    nodes = np.arange(count)  # the rows of the current table, top to bottom
    forks: list[Fork] = []
    for fork in tracked(range(count, 2 * count - 2), _("Joining")):
        i, j = divmod(int(smallest_entries(q_table(table)).argmax()), len(table))
        lengths = _denoised(branch_lengths(table, i, j), noise)
        forks.append(list(zip(nodes[[i, j]].tolist(), lengths.tolist(), strict=True)))

        new = _denoised(distances_to_fork(table, i, j), noise)
        others = nodes[(nodes != nodes[i]) & (nodes != nodes[j])]
        ledger.write(fork, nodes[i], ledger.columns(others), new)
        nodes, table = np.append(others, fork), _next_table(table, i, j, new)

    last = float(table[0, 1])
    if forks:
        forks[-1].append((int(nodes[0]), last))
    else:
        forks.append([(0, last / 2), (1, last / 2)])
    return JoinedTree(given, forks, ledger)


def _denoised(values: ArrayLike, noise: float) -> Floats:
    """Rounding must not turn the branch to a duplicate into a negative one."""
    return np.where(np.abs(values) <= noise, 0.0, values)


def _next_table(table: Floats, i: int, j: int, new: Floats) -> Floats:
    """Without the rows and columns i < j, and with the fork's at the end."""
    smaller = np.empty((len(table) - 1, len(table) - 1))
    moves = [  # three runs of rows stay, and close up
        (slice(0, i), slice(0, i)),
        (slice(i + 1, j), slice(i, j - 1)),
        (slice(j + 1, None), slice(j - 1, -1)),
    ]
    for old_rows, rows in moves:
        for old_columns, columns in moves:
            smaller[rows, columns] = table[old_rows, old_columns]
    smaller[-1] = smaller[:, -1] = np.append(new, 0)
    return smaller
