"""Neighbour joining, four frames to a join: row sums, Q, branch lengths, new distances."""

from functools import lru_cache

from matplotlib.figure import Figure

from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.i18n import Counted, _
from course_lib.views.blocks import Block, Words
from course_lib.views.joining_words import (
    WINDOW,
    tell_branches,
    tell_finished,
    tell_last_fork,
    tell_last_table,
    tell_new_distances,
    tell_smallest,
    tell_sums,
)
from course_lib.views.phylogram import Phylogram
from course_lib.views.story import Story
from course_lib.views.summaries import summary

PHASES = SUMS, SMALLEST, BRANCHES, DISTANCES = range(4)


class JoiningStory(Story):
    """The last three rows need no Q, so their join has two frames. One more ends the story."""

    def __init__(self, tree: JoinedTree) -> None:
        self._tree = tree
        self._join = lru_cache(2)(lambda index: tree.steps[index])  # a join keeps its tables

    def __len__(self) -> int:
        return len(PHASES) * (len(self._tree.steps) - 1) + 3 if self._tree.steps else 1

    def summary(self) -> list[Block]:
        return summary(self._tree)

    def set_stage(self, figure: Figure) -> None:
        self._phylogram = Phylogram(figure.add_subplot(), self._tree)

    def _moment(self, index: int) -> tuple[int, int]:
        """The join and the phase of a frame."""
        at, phase = divmod(index, len(PHASES))
        last = at >= len(self._tree.steps) - 1
        return at, BRANCHES if last and index == len(self) - 1 else phase + (last and phase > 0)

    def draw(self, index: int) -> None:
        at, phase = self._moment(index)
        made = phase >= BRANCHES
        self._phylogram.grown(at + made, fresh=made and index < len(self) - 1)
        if phase == SMALLEST:
            self._phylogram.proposal(at)

    def words(self, index: int) -> Words:
        at, phase = self._moment(index)
        joins, room = len(self._tree.steps), self.room(len(self._tree.names), WINDOW)
        if index == len(self) - 1:
            title, blocks = tell_finished(self._tree, room)
        else:
            tell = [tell_sums, tell_smallest, tell_branches, tell_new_distances]
            if at == joins - 1:
                tell[SUMS], tell[BRANCHES] = tell_last_table, tell_last_fork
            task, blocks = tell[phase](self._join(at), room)
            title = _("Join {number} of {count}: {task}").format(
                number=at + 1, count=joins, task=task
            )
        alt = Counted("Tree of {count} objects; joins made: {made}.").format(
            count=len(self._tree.names), made=min(at + (phase >= BRANCHES), joins)
        )
        return Words(f"{_('Neighbour joining')} · {title}", blocks, alt)
