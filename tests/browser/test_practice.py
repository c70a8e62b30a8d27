"""A problem solved by mouse and by keyboard alone, with a mistake on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import run_all

# Each step is a button's name, values to type or centres to choose; then what should be said.
UPGMA = [
    ("1–5: 2.08", "not the smallest entry"),
    ("1–2: 2.06", "was right"),
    (["2,06", "3,765", "5.22", "3.76"], "was right"),
    ("3–4: 2.25", "was right"),
    (["2.25", "4.23", "4.49"], "was right"),
    ("5–{1,2}: 3.755", "was right"),
    (["3.755", "4.36"], "That is the plain mean"),
    (["3.755", "(2*4.4925+4.23)/3"], "was right"),
    ("{3,4}–{1,2,5}: 4.405", "was right"),
    (["4.405"], "was right"),
]
KMEANS = [
    (["25", "18"], "squared distance"),
    (["5", "4.24"], "was right"),
    ((0, 1, 1, 1), "was right"),
    (["1", "1", "11/3", "8/3"], "was right"),
    (["1", "2.36"], "was right"),
    ((0, 0, 1, 1), "was right"),
    ("Stop", "Too early"),
    ("Go round again", "was right"),
    (["1,5", "1", "4,5", "3,5"], "was right"),
    (["3.2", "0.71"], "was right"),
    ((1, 1, 0, 0), "was right"),
    ("Stop", "was right"),
]
PROBLEMS = {
    "upgma": ("cl.practice('upgma', cl.examples.russian())", UPGMA, "plain mean"),
    "kmeans": (
        "cl.practice('kmeans', cl.examples.medicines(), start=['A', 'B'])",
        KMEANS,
        "stopping early",
    ),
}


def by_mouse(page, widget, answer):
    if isinstance(answer, str):
        widget.get_by_role("button", name=answer, exact=True).click()
        return
    for at, part in enumerate(answer):
        if isinstance(part, str):
            widget.get_by_role("textbox").nth(at).click(click_count=3)
            page.keyboard.type(part)
        else:
            widget.locator("fieldset").nth(at).get_by_text(f"c{part + 1}").click()
    widget.get_by_role("button", name="Check").click()


def tab_to(page, target):
    """Press Tab, or Shift+Tab, until the target has the focus."""
    where = (
        "e => e === document.activeElement ? 0 : document.activeElement.compareDocumentPosition(e)"
    )
    for _ in range(40):
        if not (position := target.evaluate(where)):
            return
        page.keyboard.press("Tab" if position & 4 else "Shift+Tab")
    pytest.fail("the keyboard cannot reach it")


def by_keyboard(page, widget, answer):
    if isinstance(answer, str):
        tab_to(page, widget.get_by_role("button", name=answer, exact=True))
    for at, part in enumerate([] if isinstance(answer, str) else answer):
        if isinstance(part, str):
            tab_to(page, widget.get_by_role("textbox").nth(at))
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.type(part)
        else:
            tab_to(page, widget.locator("fieldset").nth(at).get_by_role("radio").first)
            page.keyboard.press("ArrowDown" if part else "Space")
    page.keyboard.press("Enter")


@pytest.mark.parametrize("give", [by_mouse, by_keyboard])
@pytest.mark.parametrize("kind", PROBLEMS)
def test_solving_with_a_mistake(lab, tmp_path, kind, give):
    code, steps, mistake = PROBLEMS[kind]
    with lab.notebook(f"import os; os.chdir({str(tmp_path)!r})\n{code}") as page:
        run_all(page)
        widget, turn = page.locator(".cl-practice"), 1
        for answer, said in steps:
            expect(widget).to_have_attribute("data-turn", str(turn))
            give(page, widget, answer)
            expect(widget.locator(".cl-feedback")).to_contain_text(said)
            turn += said == "was right"
        expect(widget.locator(".cl-title")).to_contain_text("Solved")
        expect(widget.locator("form")).to_contain_text(mistake)


def test_hints_undo_and_a_kernel_restart(lab):
    with lab.notebook("cl.practice('upgma', cl.examples.turkish())") as page:
        run_all(page)
        widget = page.locator(".cl-practice")
        for rung in range(1, 4):
            widget.get_by_role("button", name="Hint").click()
            expect(widget.locator(".cl-feedback")).to_contain_text(f"Hint {rung} of 3")
        by_mouse(page, widget, "A–C: 2")
        expect(widget.locator(".cl-title")).to_contain_text("A–C merge")

        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        run_all(page)
        expect(widget).to_have_attribute("data-turn", "1")
        expect(widget.locator(".cl-title")).to_contain_text("A–C merge")
        widget.get_by_role("button", name="Undo").click()
        expect(widget.locator(".cl-title")).to_contain_text("which two clusters")
        widget.get_by_role("button", name="New problem").click()
        expect(widget.locator(".cl-tools")).to_contain_text("Problem 2")
