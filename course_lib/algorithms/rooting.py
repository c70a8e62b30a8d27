"""An unrooted tree hung from one point, so that it can be drawn or written down.

Tips are numbered from 0 and forks go on from there, each after its children.
A branch goes by the number of the child that it leads to.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

Fork = list[tuple[int, float]]  # each child, with the length of its branch


@dataclass(frozen=True)
class Limb:
    """A branch as it hangs. Rooting may turn it round, but it keeps its number."""

    parent: int
    child: int
    length: float
    branch: int


def branch_between(group: Collection[int], count: int, forks: Sequence[Fork]) -> int | None:
    """The branch with just these tips on one side, if there is one."""
    sizes, inside = [1] * count, [int(tip in group) for tip in range(count)]
    for fork in forks[:-1]:
        sizes.append(sum(sizes[child] for child, _length in fork))
        inside.append(sum(inside[child] for child, _length in fork))
    sides = {(len(group), len(group)), (count - len(group), 0)}
    return next(
        (at for at, side in enumerate(zip(sizes, inside, strict=True)) if side in sides), None
    )


def hung(count: int, forks: Sequence[Fork], root_branch: int | None = None) -> list[Limb]:
    """Every limb, depth first, from the last fork or from the middle of `root_branch`.

    The children of a fork come in the order of their first tips.
    """
    top = count + len(forks) - 1 + (root_branch is not None)
    around: dict[int, list[Limb]] = defaultdict(list)
    for parent, fork in enumerate(forks, count):
        for child, length in fork:
            if child == root_branch:
                around[top] = [Limb(top, end, length / 2, child) for end in (parent, child)]
            else:
                around[parent].append(Limb(parent, child, length, child))
                around[child].append(Limb(child, parent, length, child))

    outward = list(around[top])
    for limb in outward:  # grows as it is read
        around[limb.child] = [on for on in around[limb.child] if on.child != limb.parent]
        outward += around[limb.child]
    first_tip = {tip: tip for tip in range(count)}
    for limb in reversed(outward):
        first_tip[limb.parent] = min(first_tip.get(limb.parent, count), first_tip[limb.child])

    def last_first(node: int) -> list[Limb]:
        return sorted(around[node], key=lambda limb: -first_tip[limb.child])

    limbs, waiting = [], last_first(top)
    while waiting:
        limbs.append(waiting.pop())
        waiting += last_first(limbs[-1].child)
    return limbs


def as_forks(count: int, limbs: Sequence[Limb]) -> list[Fork]:
    """The hung tree's forks, numbered afresh so that each comes after its children."""
    parents = list(dict.fromkeys(limb.parent for limb in limbs))[::-1]
    numbers = {parent: number for number, parent in enumerate(parents, count)}
    forks: dict[int, Fork] = {parent: [] for parent in parents}
    for limb in limbs:
        forks[limb.parent].append((numbers.get(limb.child, limb.child), limb.length))
    return list(forks.values())
