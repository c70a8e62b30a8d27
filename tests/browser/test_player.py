"""The players as a lecturer meets them: real JupyterLab, real clicks and keys."""

import urllib.error

import pytest
from playwright.sync_api import expect

from tests.browser.lab import LOOPBACK, command, in_kernel, run_all

STORIES = {
    "cl.upgma(cl.examples.russian())": "4.4925",
    "cl.upgma(cl.examples.turkish())": "A tie with C–AB",
    "cl.kmeans(cl.examples.medicines(), 2, ['A', 'B'])": "G repeats",
    "cl.anneal([0, 1, 5, 6, 9], 2, trials=3, cooling=0.2)": "the number drawn",
}
OVERFLOWS = "e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight"


def at_frame(player, index):
    expect(player.locator(".cl-stage")).to_have_attribute("data-frame", str(index))


def test_the_server_wants_its_token_and_opens_on_the_start_page(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        LOOPBACK.open(f"{lab.address}/api/contents")
    page = lab.browser.new_page()
    page.goto(f"{lab.address}/?token={lab.token}")
    expect(page.get_by_role("heading", name="Clustering, one step at a time")).to_be_visible()
    page.close()


def test_a_lecture_shows_stills_until_it_is_run(lab):
    with lab.open("lectures/02_upgma.ipynb") as page:
        output = page.locator(".jp-CodeCell", has_text="cl.show(tree)").locator(".jp-OutputArea")
        output.scroll_into_view_if_needed()
        expect(output.locator("img")).to_be_visible()
        run_all(page)
        output.scroll_into_view_if_needed()
        expect(output.locator(".cl-title")).to_contain_text("UPGMA")


def test_clicking_through_every_frame_of_each_player(lab):
    with lab.notebook(*(f"cl.show({result})" for result in STORIES)) as page:
        run_all(page)
        for number, expected in enumerate(STORIES.values(), 1):
            player = page.locator(".jp-CodeCell").nth(number).locator(".cl-player")
            player.locator(".cl-last").click()
            expect(player.locator(".cl-stage")).not_to_have_attribute("data-frame", "0")
            last = int(player.locator(".cl-stage").get_attribute("data-frame"))
            player.locator(".cl-first").click()
            told, sizes = "", set()
            for index in range(last + 1):
                at_frame(player, index)
                told += player.inner_text()
                sizes.add(player.bounding_box()["height"])
                assert not player.locator(".cl-words").evaluate(OVERFLOWS)
                expect(player.get_by_role("img").first.locator("svg")).to_be_visible()
                player.locator(".cl-next").click()
            player.locator(".cl-back").click()
            at_frame(player, last - 1)
            assert expected in told
            assert len(sizes) == 1
            assert sizes.pop() < 560  # what JupyterLab leaves of a laptop's 768 pixels


def test_keys_slider_play_and_full_screen(lab):
    with lab.notebook("player = cl.show(cl.upgma(cl.examples.russian()))\nplayer", "1") as page:
        run_all(page)
        player = page.locator(".cl-player")
        player.locator(".cl-title").click()
        keys = {"ArrowRight": 1, "PageDown": 2, "End": 11, "PageUp": 10, "ArrowLeft": 9, "Home": 0}
        for key, index in keys.items():
            page.keyboard.press(key)
            at_frame(player, index)

        track = player.locator(".noUi-base").bounding_box()
        player.locator(".noUi-handle").hover()
        page.mouse.down()
        page.mouse.move(track["x"] + track["width"] * 6 / 11, track["y"], steps=5)
        page.mouse.up()
        at_frame(player, 6)
        page.keyboard.press("ArrowRight")  # the slider has the focus, and must not step twice
        at_frame(player, 7)
        expect(player.locator(".cl-position")).to_have_attribute("data-position", "8 / 12")

        in_kernel(page, "player.play.interval = 50")
        player.locator(".widget-play button").first.click()
        at_frame(player, 11)

        small = player.locator(".cl-title").bounding_box()["height"]
        player.locator(".cl-full-screen").click()
        page.wait_for_function("document.fullscreenElement?.classList.contains('cl-player')")
        page.keyboard.press("PageUp")
        at_frame(player, 10)
        assert player.locator(".cl-title").bounding_box()["height"] > 1.3 * small
        assert not player.evaluate(OVERFLOWS)
        page.keyboard.press("f")
        page.wait_for_function("!document.fullscreenElement")


def test_a_fast_drag_over_a_large_run_is_never_blank(lab):
    with lab.notebook("cl.show(cl.upgma(cl.examples.annealing_problem(4)))") as page:
        run_all(page)
        player = page.locator(".cl-player")
        at_frame(player, 0)
        page.evaluate("""() => {
          window.paints = [];
          (function watch() {
            paints.push(document.querySelectorAll(".cl-picture svg, .cl-words table").length);
            requestAnimationFrame(watch);
          })();
        }""")
        track = player.locator(".noUi-base").bounding_box()
        player.locator(".noUi-handle").hover()
        page.mouse.down()
        page.mouse.move(track["x"] + track["width"] + 9, track["y"], steps=40)
        page.mouse.up()
        at_frame(player, 1496)
        assert set(page.evaluate("paints")) == {3}


def test_a_second_view_of_a_player_follows_the_first(lab):
    with lab.notebook("cl.show(cl.upgma(cl.examples.turkish()))") as page:
        run_all(page)
        page.locator(".cl-title").click()
        command(page, "notebook:create-output-view")
        expect(page.locator(".cl-title")).to_have_count(2)
        page.locator(".cl-last").first.click()
        expect(page.locator(".cl-title")).to_contain_text(["complete", "complete"])


COUNT = """
import gc, ipywidgets, matplotlib.figure
gc.collect()
figures = sum(type(thing) is matplotlib.figure.Figure for thing in gc.get_objects())
print(len(ipywidgets.widgets.widget._instances), figures)
"""


@pytest.mark.parametrize(
    ("cell", "runs"),
    [
        ("cl.show(cl.upgma(cl.examples.turkish()))", 16),
        ("board = cl.tree_playground(cl.examples.turkish())\nboard", 6),
        ("cl.explore()", 6),
        ("cl.practice('upgma')", 6),
    ],
)
def test_running_a_cell_again_leaks_nothing(lab, cell, runs):
    with lab.notebook(cell) as page:
        command(page, "notebook:run-cell-and-select-next")
        counts = []
        for count in (4, runs - 4):  # IPython itself holds the last three results
            for _run in range(count):
                command(page, "notebook:run-cell")
            counts.append(in_kernel(page, COUNT))
        assert counts[0] == counts[1]
        assert counts[0].replace(" ", "").isdigit()
        expect(page.locator(".cl-title")).to_have_count(1)


def test_a_player_that_the_user_keeps_stays_open(lab):
    cell = "kept.append(cl.show(cl.upgma(cl.examples.turkish())))\nkept[-1]"
    with lab.notebook("kept = []", cell) as page:
        for name in ["run-cell-and-select-next"] * 2 + ["run-cell"] * 3:
            command(page, f"notebook:{name}")
        assert in_kernel(page, "print([bool(p.comm) for p in kept])") == "[True, True, True]"


def test_the_frame_under_the_pointer_is_fetched_before_the_click(lab):
    watch = "asked = []\nplayer.stage._frame = lambda at: asked.append(at) or player.frame(at)"
    with lab.notebook("player = cl.show(cl.upgma(cl.Points(range(300))))\nplayer", watch) as page:
        run_all(page)
        track = page.locator(".noUi-base")
        track.hover(position={"x": 333, "y": 2})
        page.wait_for_timeout(1500)
        before = in_kernel(page, "print(*asked)").split()
        page.mouse.down()
        page.mouse.up()
        expect(page.locator(".cl-stage")).not_to_have_attribute("data-frame", "0")
        assert page.locator(".cl-stage").get_attribute("data-frame") in before


def test_the_track_keeps_its_width_as_the_step_number_grows(lab):
    with lab.notebook("cl.show(cl.upgma(cl.Points(np.arange(400) ** 2)))") as page:
        run_all(page)
        player = page.locator(".cl-player")
        player.locator(".cl-next").click()
        at_frame(player, 1)
        track = player.locator(".noUi-base")
        width = track.bounding_box()["width"]
        player.locator(".cl-last").click()
        at_frame(player, 1196)
        assert track.bounding_box()["width"] == width


def test_quick_clicks_all_count_and_stop_at_the_ends(lab):
    with lab.notebook("player = cl.show(cl.upgma(cl.examples.turkish()))\nplayer") as page:
        run_all(page)
        player = page.locator(".cl-player")
        at_frame(player, 0)
        for button, clicks, index in [
            ("back", 1, 0),
            ("next", 5, 5),
            ("next", 9, 8),
            ("back", 2, 6),
        ]:
            player.locator(f".cl-{button}").click(click_count=clicks)
            at_frame(player, index)
        page.wait_for_timeout(300)  # a late echo from the kernel must not move it
        assert in_kernel(page, "print(player.step)") == "6"
        at_frame(player, 6)
