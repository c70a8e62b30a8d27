import os

import pytest

from tests.browser.lab import find_browser, running_lab


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if not find_browser():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium on PATH: install it, or set COURSE_BROWSER to Chrome's or Edge's path.")
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def browser(lab):
    """Playwright runs once in a process, so every browser test shares its Chromium."""
    return lab.browser
