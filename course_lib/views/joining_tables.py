"""Neighbour joining in brief: the tree, one join, and the Q table."""

from collections.abc import Callable, Sequence

import numpy as np

from course_lib.algorithms.joined_tree import Join, JoinedTree, QTable
from course_lib.algorithms.joining_rules import smallest_entries
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Mark, Table, Text
from course_lib.views.numbers import number
from course_lib.views.tables import listed, shortened, square_table, window_note


def q_grid(
    q: QTable, rows: Sequence[int], mark: Callable[[int, int], Mark], caption: str = ""
) -> Table:
    """Some rows of Q and their columns, with a blank diagonal."""
    table = square_table(
        [Cell(q.names[row]) for row in rows],
        q.values[np.ix_(rows, rows)],
        lambda row, column: mark(rows[row], rows[column]),
    )
    cells = [[*row[: at + 1], "", *row[at + 2 :]] for at, row in enumerate(table.rows)]
    wide = len(rows) * len(number(q.values.min())) > 24
    return Table(["Q", *table.header[1:]], cells, caption, table.dense or wide)


def fork_table(tree: JoinedTree, indices: Sequence[int]) -> Table:
    rows = [
        [
            tree.labels[len(tree.names) + index],
            ", ".join(shortened(tree.labels[child]) for child, _length in tree.forks[index]),
            ", ".join(number(length) for _child, length in tree.forks[index]),
        ]
        for index in indices
    ]
    return Table([_("fork"), _("joins"), _("lengths")], rows, dense=len(rows) > 4)


def negative_note(tree: JoinedTree) -> list[Text]:
    negative = [f"{name} ({number(size)})" for name, size in tree.lengths.items() if size < 0]
    note = ngettext(
        "A negative branch, kept as computed: {branches}. No tree without one fits this table.",
        "Negative branches, kept as computed: {branches}. No tree without one fits this table.",
        len(negative),
    )
    return [Text(note.format(branches=listed(negative, 3)))] if negative else []


def tree_summary(tree: JoinedTree, most: int) -> list[Block]:
    heading = (
        Counted("Neighbour-joining tree of {count} objects, unrooted")
        if tree.root_branch is None
        else Counted("Neighbour-joining tree of {count} objects, rooted on an outgroup")
    )
    return [Text(heading.format(count=len(tree.names))), *all_branches(tree, most)]


def all_branches(tree: JoinedTree, most: int) -> list[Block]:
    if not tree.steps:
        line = _("Two objects need no join: one branch of length {length} links them.")
        return [Text(line.format(length=number(tree.distances[0, 1])))]
    return [
        fork_table(tree, range(len(tree.forks))[-most:]),
        *window_note(most, len(tree.forks)),
        *negative_note(tree),
    ]


def join_summary(join: Join) -> list[Block]:
    return [fork_table(join.tree, [join.index])]


def q_summary(q: QTable, most: int) -> list[Block]:
    pairs = np.argwhere(np.triu(smallest_entries(q.values)))
    smallest = _("Smallest: {value}, at {pairs}.").format(
        value=number(q.values.min()),
        pairs=listed((f"{q.names[i]}–{q.names[j]}" for i, j in pairs), 3),
    )
    return [
        q_grid(q, range(len(q.names))[:most], lambda *_cell: ""),
        *window_note(most, len(q.names)),
        Text(smallest),
    ]
