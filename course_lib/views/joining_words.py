"""What each frame of neighbour joining says. `room` is the most rows that a table may have."""

from collections.abc import Callable
from itertools import chain

import numpy as np

from course_lib.algorithms.joined_tree import Join, JoinedTree
from course_lib.algorithms.joining_rules import smallest_entries
from course_lib.i18n import Counted, _
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Mark, Table, Text
from course_lib.views.joining_tables import all_branches, q_grid
from course_lib.views.numbers import bracketed, equals, number
from course_lib.views.tables import listed, shortened, square_table, window_note

WINDOW = 6  # rows in a table that is shown whole
MOST_SUMS = 3

Told = tuple[str, list[Block]]


def tell_sums(join: Join, room: int) -> Told:
    rows = _window(join, room)
    table = _distance_table(join, rows)
    with_sums = [
        [*cells, Cell(number(join.sums[row]), "used")]
        for cells, row in zip(table.rows, rows, strict=True)
    ]
    own = join.before.values[rows[0]]
    terms = np.concatenate((own[rows[1:]], np.delete(own, rows)))  # those on show come first
    wide = len(rows) > 4 and max(len(number(total)) for total in join.sums[rows]) > 3
    total = listed(map(bracketed, terms), room - 1, " + ")
    return _("add up each row"), [
        Table([*table.header, "r"], with_sums, table.caption, table.dense or wide),
        Text(_("The sum r says how far a row is from all the others.")),
        _line(f"r({_name(join, rows[0])})", [total], join.sums[rows[0]], *terms[: room - 1]),
        Text(_("Which two are near each other, yet far from the rest?"), "question"),
    ]


def tell_smallest(join: Join, room: int) -> Told:
    rows, count = _window(join, room), len(join.before)
    tied = smallest_entries(join.q.values)
    sums = (
        f"r({_name(join, row)}) {equals(r)} {number(r)}" for row in rows for r in [join.sums[row]]
    )

    def mark(i: int, j: int) -> Mark:
        return "best" if (i, j) == join.rows else "tie" if tied[i, j] else ""

    blocks: list[Block] = [
        q_grid(join.q, rows, mark, _caption(join, rows)),
        Text(_("Q(i, j) = (n − 2) × d(i, j) − r(i) − r(j), with n = {n}.").format(n=count), "note"),
        Text(", ".join(sums), "note"),
        _q_line(join, *join.rows),
    ]
    verdict = _("{pair} has the smallest Q.").format(pair=_pair(join, *join.rows))
    ties = listed((_pair(join, i, j) for i, j in join.tied_rows), 3)
    nearest = _nearest(join)
    if count == 4 and len(join.tied_rows) == 1:
        remark = _("With four rows the other pair always ties: {pairs} gives the same tree.")
    elif ties:
        remark = _("A tie with {pairs}. We take the first in reading order; any is a right answer.")
    elif join.before[nearest] < join.before[join.rows]:
        blocks.append(_q_line(join, *nearest))
        remark = _("{nearest} is the nearest pair, but Q decides.")
    else:
        remark = ""
    remark = remark.format(pairs=ties, nearest=_pair(join, *nearest))
    return _("find the smallest Q"), [*blocks, Text(f"{verdict} {remark}".strip())]


def tell_branches(join: Join, room: int) -> Told:
    (i, j), (to_i, to_j) = join.rows, join.lengths
    first, second = _name(join, i), _name(join, j)
    between, r_i, r_j = join.before[i, j], join.sums[i], join.sums[j]
    rule = _(
        "{first} and {second} meet at a new fork, {fork}. Each gets half of their distance, "
        "and then the one with the larger r gets more, and the other less."
    )
    half = Fraction(number(between), "2")
    shift = Fraction(f"{number(r_i)} − {bracketed(r_j)}", f"2 × ({len(join.before)} − 2)")
    rest = f"{number(between)} − {bracketed(to_i)}"
    return _("measure the two branches"), [
        Table(
            ["", _("distance"), "r"],
            [
                [first, Cell(number(between), "used"), Cell(number(r_i), "used")],
                [second, Cell(number(between), "faint"), Cell(number(r_j), "used")],
            ],
        ),
        Text(rule.format(first=first, second=second, fork=join.fork)),
        _line(f"d({first}, {join.fork})", [half, "+", shift], to_i, between, r_i, r_j),
        _line(f"d({second}, {join.fork})", [rest], to_j, between, to_i),
        *(
            _why_negative(join, [(i, j, to_i), (j, i, to_j)])
            or [Text(_("How far is {fork} from the others?").format(fork=join.fork), "question")]
        ),
    ]


def tell_new_distances(join: Join, room: int) -> Told:
    (i, j), d = join.rows, join.before
    rows = _window(join, room)
    most = room if room > WINDOW else MOST_SUMS
    others = [row for row in rows if row not in (i, j)][: most + 1]
    columns = [j, *others]
    cells: list[list[Cell | str]] = [
        [d.names[row], *(Cell(number(d[row, k]), "used" if row != k else "faint") for k in columns)]
        for row in (i, j)
    ]
    rule = _("Add the distances from {first} and {second}, take off their own, and halve.")
    tree, nodes = join.tree, join.tree.nodes_after(join.index)
    new = tree.ledger.row(len(tree.names) + join.index, nodes[others[:most]])
    sums = [
        _half_sum(join, f"d({join.fork}, {_name(join, k)})", (i, k), (j, k), (i, j), result)
        for k, result in zip(others, new, strict=False)
    ]
    return _("work out the distances from {fork}").format(fork=join.fork), [
        Table(["", *(d.names[k] for k in columns)], cells, dense=len(columns) > 4),
        Text(rule.format(first=_name(join, i), second=_name(join, j))),
        *sums,
        *window_note(most, len(d) - 2),
    ]


def tell_last_table(join: Join, room: int) -> Told:
    return _("three rows are left"), [
        _distance_table(join, [0, 1, 2]),
        Text(_("Three rows can meet in only one way, at one fork. There is no need for Q.")),
        Text(_("Which three branch lengths add up to these distances?"), "question"),
    ]


def tell_last_fork(join: Join, room: int) -> Told:
    lengths = [join.tree.lengths[name] for name in join.before.names]
    triples = [(0, 1, 2), (1, 0, 2), (2, 0, 1)]
    sums = [
        _half_sum(join, f"d({_name(join, i)}, {join.fork})", (i, j), (i, k), (j, k), lengths[i])
        for i, j, k in triples
    ]
    return _("measure the last three branches"), [
        _distance_table(join, [0, 1, 2], lambda i, j: "used"),
        *sums,
        *_why_negative(join, [(i, j, lengths[i]) for i, j, _k in triples]),
    ]


def tell_finished(tree: JoinedTree, room: int) -> Told:
    misfit = np.abs(tree.patristic().values - tree.distances.values).max()
    fit = (
        _("Every path in the tree is exactly as long as the table says.")
        if misfit <= 1e-9 * tree.distances.values.max()
        else _("The paths in the tree differ from the table by up to {misfit}.")
    )
    blocks = [*all_branches(tree, room), Text(fit.format(misfit=number(misfit)))]
    if tree.root_branch is None:
        blocks.append(Text(_("The tree has no root: its left end is no ancestor."), "note"))
    return _("The tree is complete"), blocks


def _why_negative(join: Join, branches: list[tuple[int, int, float]]) -> list[Text]:
    """A branch is a mean of (d(j, i) + d(i, k) − d(j, k)) / 2, so some detour is a short cut."""
    d = join.before.values
    for i, j, length in branches:
        if length < 0:
            saving = d[j] - d[i]
            saving[[i, j]] = -np.inf
            k = int(saving.argmax())
            why = _(
                "{pair} is {direct}, but only {detour} by way of {via}. Only a negative branch "
                "makes a detour shorter. We keep it, as a warning."
            ).format(
                pair=_pair(join, *sorted((j, k))),
                direct=number(d[j, k]),
                detour=f"{number(d[j, i])} + {bracketed(d[i, k])}",
                via=_name(join, i),
            )
            return [Text(why, "no")]
    return []


def _window(join: Join, room: int) -> list[int]:
    """The whole table if it is small; else the pair, its rivals and its neighbours."""
    near = join.before.values[join.rows[0]].argsort(kind="stable")[:room]
    newest = [len(join.before) - 1] if join.index else []
    wanted = chain(join.rows, newest, *join.tied_rows[:1], _nearest(join), near)
    return sorted(list(dict.fromkeys(map(int, wanted)))[:room])


def _nearest(join: Join) -> tuple[int, int]:
    apart = join.before.values.copy()
    np.fill_diagonal(apart, np.inf)
    return divmod(int(apart.argmin()), len(apart))


def _caption(join: Join, rows: list[int]) -> str:
    caption = Counted("A window on {shown} of the {count} rows")
    count = len(join.before)
    return caption.format(shown=len(rows), count=count) if len(rows) < count else ""


def _distance_table(
    join: Join, rows: list[int], mark: Callable[[int, int], Mark] | None = None
) -> Table:
    """Unless `mark` says otherwise, the distances of the newest fork stand out."""
    newest = len(join.before) - 1 if join.index else None
    return square_table(
        [Cell(join.before.names[row]) for row in rows],
        join.before.values[np.ix_(rows, rows)],
        mark or (lambda _row, column: "new" if rows[column] == newest else ""),
        _caption(join, rows),
    )


def _q_line(join: Join, i: int, j: int) -> Formula:
    d, r_i, r_j = join.before[i, j], join.sums[i], join.sums[j]
    working = f"{len(join.before) - 2} × {bracketed(d)} − {bracketed(r_i)} − {bracketed(r_j)}"
    name = f"Q({_name(join, i)}, {_name(join, j)})"
    return _line(name, [working], join.q.values[i, j], d, r_i, r_j)


def _half_sum(
    join: Join,
    name: str,
    one: tuple[int, int],
    other: tuple[int, int],
    less: tuple[int, int],
    result: float,
) -> Formula:
    a, b, c = (join.before[cell] for cell in (one, other, less))
    return _line(
        name, [Fraction(f"{number(a)} + {bracketed(b)} − {bracketed(c)}", "2")], result, a, b, c
    )


def _line(name: str, working: list[str | Fraction], result: float, *used: float) -> Formula:
    return Formula([name, equals(*used), *working, equals(result, *used)], number(result))


def _name(join: Join, row: int) -> str:
    return shortened(join.before.names[row])


def _pair(join: Join, i: int, j: int) -> str:
    return f"{_name(join, i)}–{_name(join, j)}"
