"""The site, opened from a folder with every network request blocked."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from course_lib.cli import main
from course_lib.data.files import course_notebooks
from course_lib.problems.source_form import BLOCK
from tests.browser.lab import Lab, opened, serving

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """In Russian, whose words are the longest."""
    folder = tmp_path_factory.mktemp("stick") / "ders сайт"
    assert main(["site", str(folder), "--lang", "ru"]) == 0
    return folder


def test_a_player_steps_and_formulas_are_typeset(browser, site):
    with opened(browser, site / "index.html", folder=site) as page:
        page.locator("header summary").click()
        page.locator("nav a", has_text="2. UPGMA").click()
        first, second = (page.locator(".cl-offline").nth(at) for at in (0, 1))
        first.locator(".cl-next").click()
        page.keyboard.press("ArrowRight")
        expect(first.locator(".cl-position")).to_have_text("3 / 12")
        expect(first.locator(".cl-words")).to_contain_text("3.765")
        expect(second.locator(".cl-position")).to_have_text("1 / 9")
        top, bottom = (page.locator("mfrac").first.locator("> *").nth(at) for at in (0, 1))
        assert top.bounding_box()["y"] + 10 < bottom.bounding_box()["y"]
        assert page.evaluate("document.fonts.ready.then(f => [...f][0].status)") == "loaded"
        page.locator("a[rel=next]").click()
        page.locator("aside", has_text="lectures/03_linkages.ipynb").first.locator("a").click()
        expect(page.locator("pre")).to_contain_text("course start --lang ru")


def test_every_page_fits_a_phone_and_links_only_to_what_is_there(browser, site):
    paths = sorted(site.rglob("*.html"))
    assert len(paths) == len(list(course_notebooks().glob("lectures/*.ipynb"))) + 2
    for path in paths:
        with opened(browser, path, folder=site, **PHONE) as page:
            assert page.evaluate("document.documentElement.scrollWidth") == 360, path.name
            text = page.locator("main").inner_text()
            assert "$" not in "".join(page.locator(".prose :is(p, li, td)").all_inner_texts())
            assert ("▸" in text) == (path.name == "run.html")
            links = page.eval_on_selector_all("a", "links => links.map(link => link.href)")
            local = {unquote(link) for link in links if link.startswith("file:")}
            assert local <= {unquote(other.as_uri()) for other in paths}
            assert page.locator("img:not([alt*='График'])").count() == 0
            for player in page.locator(".cl-offline").all():
                player.locator(".cl-last").tap()
                expect(player.locator("input")).to_have_value(
                    player.locator("input").get_attribute("max")
                )


def test_it_holds_no_solution(site):
    pages = "".join(path.read_text(encoding="utf-8") for path in site.rglob("*.html"))
    text = re.sub(r"<[^<>]*>", "", pages)
    assert "def my_upgma(distances):" in text
    scripts = (p.read_text(encoding="utf-8") for p in course_notebooks().glob("solutions/*.py"))
    solutions = [body.strip() for script in scripts for _indent, body in BLOCK.findall(script)]
    assert [body for body in solutions if body in text] == []
    assert {path.suffix for path in site.rglob("[!.]*.*")} == {".html", ".css", ".txt"}


def test_jupyterlab_menus_follow_the_edition(browser, tmp_path):
    with (
        serving(tmp_path / "ders", tmp_path, "tr") as (address, token),
        Lab(browser, tmp_path / "ders", address, token).open("start.ipynb") as page,
    ):
        expect(page.locator("#jp-MainMenu")).to_contain_text("Çalıştır")
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Adım adım kümeleme")
