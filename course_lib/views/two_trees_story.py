"""Two trees of one table, side by side. Each frame cuts them into one more cluster."""

from matplotlib.figure import Figure

from course_lib.algorithms.tree import Tree
from course_lib.i18n import _, ngettext
from course_lib.views.blocks import Block, Readings, Words
from course_lib.views.dendrogram import Dendrogram
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import listed, method_name


class TwoTreesStory(Story):
    wide = True

    def __init__(self, trees: tuple[Tree, Tree]) -> None:
        self.trees = trees

    def __len__(self) -> int:
        return len(self.trees[0].names)

    def position(self, index: int) -> str:
        return f"k = {index + 1}"

    def poster(self) -> int:
        return 1

    def summary(self) -> list[Block]:
        return [block for tree in self.trees for block in summary(tree)]

    def words(self, index: int) -> Words:
        k = index + 1
        groups = [[tree.members(top) for top in tree.cut_clusters(k)] for tree in self.trees]
        title = (
            ngettext(
                "Cut into {k} cluster: the trees agree", "Cut into {k} clusters: the trees agree", k
            )
            if groups[0] == groups[1]
            else ngettext(
                "Cut into {k} cluster: the trees differ",
                "Cut into {k} clusters: the trees differ",
                k,
            )
        )
        readings = [
            (method_name(tree.method), " | ".join(map(listed, clusters)))
            for tree, clusters in zip(self.trees, groups, strict=True)
        ]
        return Words(
            title.format(k=k), [Readings(readings)], _("Two dendrograms, each with its cut.")
        )

    def set_stage(self, figure: Figure) -> None:
        self._dendrograms = list(map(Dendrogram, figure.subplots(1, 2), self.trees))
        low, high = max((picture.ax.get_ylim() for picture in self._dendrograms), key=max)
        for picture in self._dendrograms:
            picture.ax.set_ylim(low, high)

    def draw(self, index: int) -> None:
        for picture in self._dendrograms:
            picture.cut(index + 1)
