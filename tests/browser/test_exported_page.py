"""The exported player, opened from a file with the network cut off."""

import pytest
from playwright.sync_api import expect

import course_lib as cl
from course_lib.export.excerpt import Excerpt
from course_lib.export.offline import player, player_assets
from course_lib.export.page import document
from course_lib.views.stories import story_of
from tests.browser.lab import opened, run_all

NAMES = ["<b>", "$x_1$", "50%", "=1+1", "a|b", "Iğdır", "Пермь"]
TREE = cl.upgma(cl.Points([1, 2, 4, 8, 16, 32, 64], NAMES).distances())


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return cl.save(TREE, tmp_path_factory.mktemp("export") / "ağaç дерево.html")


def expect_step(page, step):
    expect(page.locator(".cl-position")).to_have_text(f"{step} / 18")
    expect(page.locator(".cl-title")).to_have_text(story_of(TREE).words(step - 1).title)


def test_buttons_keys_and_slider_step(browser, exported):
    with opened(browser, exported) as page:
        expect(page.locator(".cl-layer thead th")).to_have_text(["", *NAMES])
        for key, step in [("ArrowLeft", 1), ("PageDown", 2), ("End", 18), ("Home", 1)]:
            page.keyboard.press(key)
            expect_step(page, step)
        first_picture = page.locator(".cl-layer .cl-picture").screenshot()
        for name, step in [("next", 2), ("first", 1), ("last", 18), ("next", 18), ("back", 17)]:
            page.click(f".cl-{name}")
            expect_step(page, step)
        assert page.locator(".cl-layer .cl-picture").screenshot() != first_picture
        page.get_by_role("slider").fill("6")
        expect_step(page, 7)
        page.get_by_role("slider").press("ArrowRight")
        expect_step(page, 8)


def test_play_stops_at_the_end_and_f_fills_the_screen(browser, exported):
    with opened(browser, exported) as page:
        page.get_by_role("slider").fill("16")
        page.click(".cl-play")
        expect_step(page, 18)
        expect(page.locator(".cl-play")).to_have_attribute("aria-pressed", "false")
        page.keyboard.press("f")
        expect(page.locator(".cl-offline:fullscreen")).to_be_visible()
        page.dispatch_event(".cl-offline", "keydown", {"key": "а", "code": "KeyF"})
        expect(page.locator(".cl-offline:fullscreen")).to_have_count(0)


def test_a_phone_taps_and_swipes(browser, exported):
    phone = {"width": 360, "height": 740}
    with opened(browser, exported, phone, has_touch=True, is_mobile=True) as page:
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        box = page.locator(".cl-next").bounding_box()
        assert min(box["width"], box["height"]) >= 44
        page.tap(".cl-next")
        expect_step(page, 2)
        screen = page.context.new_cdp_session(page)
        for kind, places in [("Start", [300]), ("Move", [200]), ("Move", [100]), ("End", [])]:
            points = [{"x": x, "y": 280} for x in places]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect_step(page, 3)


def test_without_scripts_the_first_step_shows(browser, exported):
    with opened(browser, exported, java_script_enabled=False) as page:
        assert "own cluster" in page.locator(".cl-title").inner_text()


def test_two_players_on_a_page_step_apart(browser, tmp_path):
    players = player(Excerpt(story_of(TREE), 2)) * 2
    path = tmp_path / "two.html"
    path.write_text(document("Two", player_assets(), players, ""), encoding="utf-8")
    with opened(browser, path) as page:
        page.locator(".cl-title").last.click()
        page.keyboard.press("ArrowRight")
        expect(page.locator(".cl-position")).to_have_text(["1 / 18", "18 / 18"])


def test_the_live_player_answers_the_same_keys(lab):
    with lab.notebook("cl.show(cl.upgma(cl.examples.turkish()))") as page:
        run_all(page)
        page.locator(".cl-title").click()
        page.keyboard.press("End")
        expect(page.locator(".cl-title")).to_contain_text("The tree is complete")
        page.click(".cl-full-screen")
        expect(page.locator(".cl-player:fullscreen")).to_be_visible()
        page.dispatch_event(".cl-player", "keydown", {"key": "а", "code": "KeyF"})
        expect(page.locator(".cl-player:fullscreen")).to_have_count(0)
