"""Each playground, driven by real mouse events."""

from contextlib import contextmanager

from playwright.sync_api import expect
from pytest import approx

from tests.browser.lab import command, in_kernel, run_all


@contextmanager
def redrawn(page):
    stage = page.locator(".cl-stage")
    edition = stage.get_attribute("data-edition")
    yield
    expect(stage).not_to_have_attribute("data-edition", edition)
    page.wait_for_timeout(150)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    with redrawn(page):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=6)
        page.mouse.up()


def numbers(page, array):
    return [float(text) for text in in_kernel(page, f"print(*{array})").split()]


def test_kmeans_playground(lab):
    with lab.notebook("p = cl.kmeans_playground(start=[[1, 3], [4, 1]])\np") as page:
        run_all(page)
        page.locator(".cl-handles").scroll_into_view_if_needed()
        a, c = (middle(page.get_by_role("button", name=name, exact=True)) for name in "AC")

        def at(x, y):  # A is at (1, 1) and C at (4, 3)
            return a[0] + (x - 1) * (c[0] - a[0]) / 3, a[1] + (y - 1) * (c[1] - a[1]) / 2

        with redrawn(page):
            page.mouse.click(*at(3, 4))
        assert numbers(page, "p.points.values[-1]") == approx([3, 4], abs=0.11)
        drag(page, at(2, 1), at(2, 2))
        assert numbers(page, "p.points.values[1]") == approx([2, 2], abs=0.11)
        drag(page, at(4, 1), at(5, 2))
        assert numbers(page, "p.start[1]") == approx([5, 2], abs=0.11)
        with redrawn(page):
            page.mouse.dblclick(*a)
        assert in_kernel(page, "print(*p.points.names)") == "B C D E"

        with redrawn(page):
            page.get_by_role("button", name="C", exact=True).press("ArrowUp")
        assert numbers(page, "p.points.values[1]")[1] > 3
        expect(page.get_by_role("button", name="C", exact=True)).to_be_focused()
        page.locator(".cl-settings select").select_option("6")
        expect(page.locator(".cl-message")).to_contain_text("only 4 distinct points")
        expect(page.locator(".cl-settings select")).to_have_value("2")
        with redrawn(page):
            page.locator(".cl-settings select").select_option("3")
        page.locator(".cl-last").click()
        expect(page.locator(".cl-words")).to_contain_text("G repeats")
        assert in_kernel(page, "print(p.run.k)") == "3"


def test_tree_playground(lab):
    with lab.notebook("p = cl.tree_playground(left='average', right='average')\np") as page:
        run_all(page)
        title = page.locator(".cl-title")
        expect(title).to_contain_text("2 clusters: the trees agree")
        page.get_by_label("Ties").last.select_option("merge 2: C–AB, not C–D")
        expect(title).to_contain_text("2 clusters: the trees differ")
        page.get_by_label("Left").select_option("Complete linkage")
        expect(page.locator(".cl-words")).to_contain_text("Complete linkage")

        for typed in ("9,5", "far"):
            page.get_by_label("A–D").click(click_count=3)
            page.keyboard.type(typed)
            page.keyboard.press("Enter")
            expect(page.get_by_label("D–A")).to_have_value("9.5")
        expect(page.locator(".cl-message")).to_contain_text("A–D is “far”")
        expect(page.get_by_label("A–D")).to_have_value("9.5")
        assert in_kernel(page, "print(p.distances['D', 'A'])") == "9.5"

        track = page.locator(".noUi-base").bounding_box()
        page.locator(".noUi-handle").hover()
        page.mouse.down()
        page.mouse.move(track["x"] + track["width"], track["y"], steps=5)
        page.mouse.up()
        expect(title).to_contain_text("4 clusters")


def test_annealing_playground(lab):
    with lab.notebook(
        "p = cl.annealing_playground(cl.examples.annealing_problem(2), 3)\np"
    ) as page:
        run_all(page)
        expect(page.locator(".cl-title")).to_contain_text("the same random groups")
        before = numbers(page, "[p.settings.temperature, p.settings.cooling]")
        for handle in page.locator(".cl-settings .noUi-handle").all():
            x, y = middle(handle)
            drag(page, (x, y), (x - 30, y))
        with redrawn(page):
            page.get_by_label("Operator").click()
        first, second = numbers(page, "p.annealing.temperatures[:2]")
        assert first < before[0]
        assert second / first < before[1]
        assert in_kernel(page, "print(p.settings.operator)") == "True"
        expect(page.locator(".cl-position")).not_to_have_attribute("data-position", "1 / 62")


def test_a_long_run_shows_progress_and_can_be_interrupted(lab):
    with lab.notebook("cl.anneal(cl.examples.annealing_problem(4), 6, trials=200_000)") as page:
        command(page, "notebook:run-cell-and-select-next")
        page.keyboard.press("Shift+Enter")
        expect(page.locator(".cl-progress")).to_contain_text("/ 66")
        command(page, "notebook:interrupt-kernel")
        expect(page.locator(".jp-OutputArea").nth(1)).to_contain_text("KeyboardInterrupt")
        expect(page.locator(".cl-progress")).to_have_count(0)
