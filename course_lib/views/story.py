"""A run told as frames. The player and every export read a story, never the run itself."""

from abc import ABC, abstractmethod

from matplotlib.figure import Figure

from course_lib.views.blocks import Block, Words

MOST_ON_PAPER = 15  # objects whose tables and sums a document gives in full


class Story(ABC):
    wide = False  # whether the picture takes the whole width, with one line of words under it
    on_paper = False  # whether the words are for a document, which has more room than a screen

    @abstractmethod
    def __len__(self) -> int:
        """The number of frames."""

    @abstractmethod
    def words(self, index: int) -> Words:
        """What a frame says."""

    @abstractmethod
    def set_stage(self, figure: Figure) -> None:
        """Draw, once, what never changes: axes, scales and names."""

    @abstractmethod
    def draw(self, index: int) -> None:
        """Draw one frame on the axes of `set_stage`."""

    @abstractmethod
    def summary(self) -> list[Block]:
        """The whole story in brief, with its numbers."""

    def position(self, index: int) -> str:
        """What the slider reads at a frame."""
        return f"{index + 1} / {len(self)}"

    def poster(self) -> int:
        """The frame whose picture stands for the story in a saved notebook."""
        return len(self) - 1

    def room(self, objects: int, on_screen: int) -> int:
        """How many rows or sums to give, for a run of this many objects."""
        return MOST_ON_PAPER if self.on_paper and objects <= MOST_ON_PAPER else on_screen
