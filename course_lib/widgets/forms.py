"""A question's form as HTML. `practice.js` reads the answer from it."""

from course_lib.i18n import Counted, _
from course_lib.problems.question import Form, Numbers, Question
from course_lib.views import palette
from course_lib.views.blocks import Text
from course_lib.views.markup import as_html, escape


def form_html(question: Question) -> str:
    form = question.form
    if not form.fields:
        buttons = (
            f'<button type="button" value="{at}">{escape(option)}</button>'
            for at, option in enumerate(form.options)
        )
        table_note = as_html([Text(_("Click their entry in the table."), "note")])
        return f'<div class="cl-line">{"".join(buttons) or table_note}</div>'
    note = ""
    if isinstance(question, Numbers):
        rounding = Counted("to {count} places, or as a fraction").format(count=question.places)
        note = as_html([Text(rounding, "note")])
    check = f'<div class="cl-line"><button type="submit">{escape(_("Check"))}</button>{note}</div>'
    return (_choices(form) if form.options else _boxes(form)) + check


def _boxes(form: Form) -> str:
    boxes = "".join(
        f'<label><span>{escape(field)}</span><input name="{at}" autocomplete="off"></label>'
        for at, field in enumerate(form.fields)
    )
    return f'<div class="cl-fields" style="--cl-per-line: {form.per_line}">{boxes}</div>'


def _choices(form: Form) -> str:
    """A group of radio buttons for each field, laid out like the table G."""
    groups = []
    for at, field in enumerate(form.fields):
        options = "".join(
            f'<label style="--cl-color: {palette.color(number)}">'
            f'<input type="radio" name="{at}" value="{number}">{escape(option)}</label>'
            for number, option in enumerate(form.options)
        )
        groups.append(f"<fieldset><legend>{escape(field)}</legend>{options}</fieldset>")
    return f'<div class="cl-choices">{"".join(groups)}</div>'
