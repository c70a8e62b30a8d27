"""A whole problem: its title, its statement on paper, its first question and its working."""

from collections.abc import Iterator

from course_lib.i18n import Counted, _
from course_lib.problems import annealing_questions, kmeans_questions, tree_questions
from course_lib.problems.problem import AnnealingProblem, KMeansProblem, Problem, TreeProblem
from course_lib.problems.question import Question, right_path
from course_lib.views.blocks import Block, Readings, Text
from course_lib.views.tables import method_name


def first_question(problem: Problem) -> Question:
    match problem:
        case TreeProblem():
            return tree_questions.first_question(problem)
        case KMeansProblem():
            return kmeans_questions.first_question(problem)
        case AnnealingProblem():
            return annealing_questions.first_question(problem)


def title(problem: Problem) -> str:
    if isinstance(problem, TreeProblem):
        return method_name(problem.method)
    return _("k-means") if isinstance(problem, KMeansProblem) else _("Annealing")


def statement(problem: Problem) -> list[Block]:
    rounding = " " + Counted("Give decimals to {count} places.").format(count=problem.places)
    match problem:
        case TreeProblem():
            task = _(
                "{method}: build the tree. For each merge give the two clusters, their distance d "
                "and the new table. Then draw the dendrogram."
            ).format(method=title(problem))
            return [Text(task + rounding), tree_questions.first_question(problem).sheet.table()]
        case KMeansProblem():
            task = _(
                "Run k-means with Euclidean distance from these starting centres until it stops. "
                "For each iteration give the centres, the distances and the groups."
            )
            return [Text(task + rounding), *first_question(problem).context()]
        case AnnealingProblem():
            task = _(
                "These are separate trials of annealing. The energy is the sum of squares. "
                "For each give Δ, the probability of accepting, and the verdict."
            )
            blocks: list[Block] = [Text(task + rounding)]
            for index in range(len(problem.proposals)):
                moment = annealing_questions.Moment(problem, index)
                heading = Text(_("Trial {number}").format(number=index + 1), "note")
                blocks += [heading, *moment.givens(), Readings(moment.readings())]
            return blocks


def worked_steps(problem: Problem) -> Iterator[tuple[str, list[Block]]]:
    """Each question with its working. After the first merge, the new table comes too."""
    for scene in right_path(first_question(problem)):
        if isinstance(scene, tree_questions.PickPair) and scene.sheet.merges:
            yield scene.prompt, [scene.sheet.table(), *scene.hints()[-1]]
        elif isinstance(scene, Question):
            yield scene.prompt, scene.hints()[-1]
