"""The exercise notebooks, and the checks behind them."""

import re

import nbformat
import numpy as np
import pytest

import course_lib as cl
from course_lib.data.files import course_notebooks
from course_lib.problems.checking import all_tasks
from course_lib.problems.source_form import as_exercise, read_source
from course_lib.problems.tasks import FunctionTask

NOTEBOOKS = course_notebooks()
SOURCES = sorted(NOTEBOOKS.glob("solutions/[0-9]*.py"))
TASKS = all_tasks()
FUNCTIONS = [name for name, task in TASKS.items() if isinstance(task, FunctionTask)]

each_source = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)


def reports(notebook):
    """Run the checked cells, and the imports before them."""
    space, found = {}, {}
    imports, *cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    exec(imports.source, space)
    for cell in cells:
        if "cl.check(" in cell.source:
            work, _, check = cell.source.rpartition("\n")
            exec(work, space)
            found[cell.metadata.tags[0]] = eval(check, space)
    return found


def test_every_lecture_has_exercises_and_every_task_is_used_once():
    lectures = sorted(NOTEBOOKS.glob("lectures/0[1-8]*.py"))
    assert [path.name for path in SOURCES] == [path.name for path in lectures]
    for path in lectures:
        assert f"(../exercises/{path.stem}.ipynb)" in path.read_text(encoding="utf-8")
    text = "".join(path.read_text(encoding="utf-8") for path in SOURCES)
    used = re.findall(
        r'tags=\["(\w+)"\]\n(?:(?!# %%).*\n)*cl.check\("\1".*\n\n# %%\ncl.hint\("\1"', text
    )
    assert sorted(used) == sorted(TASKS)


@each_source
def test_the_exercise_has_not_drifted_from_its_solution(source):
    stored = nbformat.read(NOTEBOOKS / "exercises" / f"{source.stem}.ipynb", 4)
    expected = [cell.source for cell in as_exercise(read_source(source)).cells]
    assert [cell.source for cell in stored.cells] == expected, "run tools/refresh_notebooks.py"
    assert not re.search("SOLUTION|BUG", "".join(expected))


@each_source
def test_solutions_pass_and_blanks_are_not_attempted(source):
    assert all(reports(read_source(source)).values())
    blanks = reports(as_exercise(read_source(source)))
    assert {report.status for report in blanks.values()} == {"not attempted"}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_known_slip_fails_and_is_explained(name):
    assert cl.check(name, TASKS[name].expected)
    assert not cl.check(name, lambda *_arguments: 0)
    for explanation, slip in TASKS[name].slips.items():
        assert cl.check(name, slip).lines[-1] == explanation


@pytest.mark.parametrize("name", TASKS)
def test_nonsense_gets_a_report_and_no_traceback(name):
    nonsense = ["what", [], [[1, 2], [3]], {"a": 1}, np.nan, object(), (3, 75), [...], 10**400]
    for value in nonsense:
        assert cl.check(name, value).status == "wrong"
        assert cl.check(name, lambda *_arguments, value=value: value).status == "wrong"
    assert all(cl.hint(name).texts)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("distance", 49, "squared distance"),
        ("next_distance", "14", "plain mean"),
        ("which_feature", "C", "only after standardising"),
        ("metrics_disagree", [[0, 0], [1, 1], [5, 0]], "Both metrics say that B"),
        ("different_trees", cl.examples.russian(), "the same clusters"),
        ("inversion", [[0, 0], [1, 0], [5, 5]], "none is below"),
        ("mislead_upgma", [1, 1, 1, 1, 1], "true neighbours"),
        ("bad_start", [0, 10, 20], "finds the optimum"),
        ("outlier", 20, "still apart"),
        ("outlier", 22, "not the smallest"),
        ("choose_temperature", 5, "0.135"),
        ("ward_misses", [0, 1, 10, 11], "can reach the optimum"),
    ],
)
def test_a_wrong_value_hears_why(name, value, message):
    assert message in repr(cl.check(name, value))


def test_the_smallest_failing_input_is_shown_with_both_values():
    def manhattan(a, b):
        a -= b  # must not spoil the later cases or the report
        return a.sum()

    assert cl.check("manhattan", manhattan).lines == [
        "The smallest input that fails: manhattan([2], [5])",
        "Expected: 3",
        "Yours: -3",
        "The differences need their absolute values.",
    ]


def test_a_crash_a_missing_return_and_an_interrupt_are_explained():
    def crashing(a, b):
        return a[7] - b

    def endless(a, b):
        raise KeyboardInterrupt

    assert re.search(r"IndexError.*at: return a\[7\] - b", repr(cl.check("manhattan", crashing)))
    assert "return missing" in repr(cl.check("manhattan", lambda a, b: None))
    assert "every loop end" in repr(cl.check("manhattan", endless))
    assert "<b>" not in cl.check("manhattan", lambda a, b: "<b>")._repr_html_()


@pytest.mark.parametrize("name", ["manhattan", "nearest_pair", "bad_start"])
def test_the_solution_shown_is_code_that_passes(name):
    space = {}
    exec(cl.solution(name), {"np": np}, space)
    assert cl.check(name, *space.values())
