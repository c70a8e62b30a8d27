"""An assignment as a notebook: the blank handout, or one student's solution."""

from collections.abc import Iterator

from course_lib.homework.assignment import FORMAT, Assignment, CodeTask, HandTask, Task, clean_id
from course_lib.homework.marking import solved_sheet
from course_lib.homework.notebook_file import Notebook, new_notebook
from course_lib.homework.sheets import write_sheet
from course_lib.i18n import _
from course_lib.i18n.notebooks import with_language
from course_lib.problems.problem import from_data
from course_lib.problems.source_form import blanked, solved
from course_lib.problems.telling import worked_steps
from course_lib.views.plain import as_text


def notebook(assignment: Assignment, student_id: str | None = None) -> Notebook:
    """The blank handout or, given an ID, that student's solution."""
    about = {"format": FORMAT, "term": assignment.term, "language": assignment.language}
    return new_notebook(_cells(assignment, student_id), course_homework=about)


def _cells(assignment: Assignment, student_id: str | None) -> Iterator[tuple[str, str]]:
    typed = clean_id(student_id or "").replace("\\", "\\\\").replace('"', '\\"')
    yield "code", f'STUDENT_ID = "{typed}"  # ' + _("type your student ID between the quotes")
    tasks = {task.name: task for task in assignment.tasks}
    for cell in assignment.cells:
        kind, source = cell["type"], cell["source"]
        if kind == "setup":
            note = _("Set-up for {term}. Run this cell and leave it as it is.")
            note = note.format(term=" ".join(assignment.term.split()))
            packed = assignment.for_students().packed()
            call = f'hw = cl.open_homework(STUDENT_ID, "{assignment.stamp}", "{packed}")'
            yield "setup", with_language(f"# {note}\nimport course_lib as cl\n\n{call}")
        elif kind == "task":
            yield from _task_cells(assignment, tasks[source], student_id)
        elif kind == "code":
            yield kind, blanked(source) if student_id is None else solved(source)
        elif kind != "answer":
            yield kind, source


def _task_cells(
    assignment: Assignment, task: Task, student_id: str | None
) -> Iterator[tuple[str, str]]:
    name = task.name
    if isinstance(task, HandTask):
        yield "code", f'hw.show("{name}")'
        problem = assignment.problem(task, student_id) if student_id else from_data(task.pool[0])
        sheet = write_sheet(problem, solved_sheet(problem) if student_id else {})
        yield "code", f'{name} = """\n{sheet}\n"""'
        if student_id:
            steps = (f"{prompt}\n{as_text(working)}" for prompt, working in worked_steps(problem))
            yield "markdown", "```text\n" + "\n\n".join(steps) + "\n```"
    elif not isinstance(task, CodeTask):
        model = (task.model_answer or "—").replace('"""', '"') if student_id else ""
        yield "code", f'{name} = r"""\n{model}\n"""'
    yield "code", f'hw.check("{name}", {name})'
