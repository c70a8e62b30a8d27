import os

import matplotlib
import pytest

from course_lib.i18n import languages, speaking

matplotlib.use("agg")
os.environ["OMP_NUM_THREADS"] = "1"  # scikit-learn's threads crawl when the other cores are busy


@pytest.fixture(params=languages()[1:])
def language(request):
    """The test runs in each language but English."""
    with speaking(request.param):
        yield request.param


@pytest.fixture(autouse=True)
def closed_figures():
    import matplotlib.pyplot as plt

    yield
    plt.close("all")
