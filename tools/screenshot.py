"""Retake the README's picture in real JupyterLab. Usage: python -m tools.screenshot"""

import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import run_all, running_lab

PICTURE = Path(__file__).parents[1] / "docs" / "player.png"

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_lab(Path(scratch)) as lab,
        lab.notebook("cl.show(cl.upgma(cl.examples.russian()))") as page,
    ):
        run_all(page)
        page.locator(".cl-title").click()
        for _step in range(5):
            page.keyboard.press("ArrowRight")
        expect(page.locator(".cl-stage")).to_have_attribute("data-frame", "5")
        page.wait_for_timeout(500)  # the slider's handle glides
        page.locator(".cl-player").screenshot(path=PICTURE)
