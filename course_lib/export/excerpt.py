"""The frames of a story that go into an export: all of a short run, a sample of a long one."""

from collections.abc import Iterator

from course_lib.algorithms.progress import tracked
from course_lib.data.checks import whole_number
from course_lib.i18n import Counted, _
from course_lib.views.blocks import Block
from course_lib.views.story import Story


class Excerpt:
    """Iterating gives the index of each frame that is kept."""

    def __init__(self, story: Story, frames: int) -> None:
        self.story = story
        self.indices = sampled(len(story), whole_number(frames, "frames", 2))

    def __len__(self) -> int:
        return len(self.indices)

    def __iter__(self) -> Iterator[int]:
        return tracked(self.indices, _("Writing the steps"))

    @property
    def title(self) -> str:
        """The method's name, with which every frame's title begins."""
        return self.story.words(0).title.partition(" · ")[0]

    @property
    def note(self) -> str:
        """Says that steps are left out. It is empty if none is."""
        if len(self) == len(self.story):
            return ""
        note = Counted("A sample of a long run: {shown} of its {count} steps.")
        return note.format(shown=len(self), count=len(self.story))

    def sections(self) -> Iterator[tuple[str, list[Block]]]:
        """A heading and blocks for each step, and then for the result."""
        prefix = self.title + " · "
        for index in self:
            words = self.story.words(index)
            heading = _("Step {number}. {title}")
            title = words.title.removeprefix(prefix)
            yield heading.format(number=index + 1, title=title), list(words.blocks)
        yield _("Result"), self.story.summary()


def sampled(count: int, most: int) -> list[int]:
    """The opening and the ending unbroken, so that they can be followed; even steps between.

    >>> sampled(100, 8)
    [0, 1, 20, 39, 59, 78, 98, 99]
    """
    if count <= most:
        return list(range(count))
    ends = max(most // 4, 1)
    gaps, span = most - 2 * ends + 1, count - 2 * ends + 1
    between = (ends - 1 + span * gap // gaps for gap in range(1, gaps))
    return [*range(ends), *between, *range(count - ends, count)]
