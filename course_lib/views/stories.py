"""Which story tells which result."""

from collections.abc import Callable
from typing import Any

from course_lib.algorithms.annealing_steps import Annealing
from course_lib.algorithms.center_steps import CenterAnnealing
from course_lib.algorithms.comparison import Comparison
from course_lib.algorithms.exact import Optimum
from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.kmeans import KMeans
from course_lib.algorithms.tree import Tree
from course_lib.data.alignment import Alignment, SequenceDistances
from course_lib.data.checks import DataError
from course_lib.i18n import _
from course_lib.views.annealing_story import AnnealingStory
from course_lib.views.center_story import CenterStory
from course_lib.views.comparison_story import ComparisonStory
from course_lib.views.exact_story import ExactStory
from course_lib.views.joining_story import JoiningStory
from course_lib.views.kmeans_story import KMeansStory
from course_lib.views.sequence_story import SequenceStory
from course_lib.views.story import Story
from course_lib.views.tree_story import TreeStory

STORIES: dict[type, Callable[[Any], Story]] = {
    Tree: TreeStory,
    JoinedTree: JoiningStory,
    SequenceDistances: SequenceStory,
    Alignment: lambda alignment: SequenceStory(alignment.distances()),
    KMeans: KMeansStory,
    Annealing: AnnealingStory,
    CenterAnnealing: CenterStory,
    Optimum: ExactStory,
    Comparison: ComparisonStory,
}


def story_of(result: object, *, on_paper: bool = False) -> Story:
    if type(result) not in STORIES:
        raise DataError(
            _("A {kind} has no steps. Run a method first, as in show(upgma(distances)).").format(
                kind=type(result).__name__
            )
        )
    story = STORIES[type(result)](result)
    story.on_paper = on_paper
    return story
