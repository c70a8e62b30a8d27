"""The player and its frames, driven from Python."""

import base64
import gettext
import re
from html.parser import HTMLParser

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest

import course_lib as cl
from course_lib import i18n
from course_lib.views.numbers import column, equals, number

AWKWARD = ["<b>", "$x_1$", "50%", "=1+1", "Iğdır", "Пермь", r"$\frac$"]


def texts(player):
    result = []
    for index in range(len(player.story)):
        player.step = index
        result.append(player.text)
    return result


def results(points, k):
    """One result of every kind that the player can show."""
    trees = [cl.agglomerate(points, method) for method in ("average", "ward")]
    return [*trees, cl.kmeans(points, k), cl.anneal(points, k, trials=2, cooling=0.3)]


def sample_of_frames(player):
    last = len(player.story) - 1
    return [player.frame(at)["html"] for at in {0, 1, min(2, last), last // 2, last - 1, last}]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (4.4925, "4.4925"),
        (4.36125, "4.36125"),
        (16 / 3, "5.333"),
        (0.1 + 0.2, "0.3"),
        (-0.0, "0"),
        (-2, "−2"),
        (100, "100"),
        (1700000000.5, "1700000000.5"),
        (2.5e-7, "2.5e−7"),
        (3.2000123, "3.200"),
    ],
)
def test_numbers_keep_the_digits_that_matter(value, text):
    assert number(value) == text


def test_rounding_is_owned_up_to():
    assert (equals(4.405, 2), equals(4.405, 11 / 3)) == ("=", "≈")
    assert column([0.5, 10.25**0.5, 5]) == ["0.5", "3.20", "5"]


def test_upgma_writes_out_its_sums_and_ties():
    russian = texts(cl.show(cl.upgma(cl.examples.russian())))
    assert "d({1,2}, 3) = (1×4.03 + 1×3.5) / (1 + 1) = 3.765" in russian[2]
    assert "d({1,2,5}, {3,4}) = (1×4.23 + 2×4.4925) / (1 + 2) = 4.405" in russian[8]
    player = cl.show(cl.upgma(cl.examples.turkish(), prefer=[("B", "C")]))
    assert "A tie with A–C. We take the first" in texts(player)[1]
    assert "A tie with C–D. This run was asked" in texts(player)[4]
    marks = re.findall(r'class="cl-(best|tie)">(\d)<', player.frame(1)["html"])
    assert marks == [("best", "2"), ("tie", "2")]


def test_kmeans_tells_the_slides():
    told = texts(cl.show(cl.kmeans(cl.examples.medicines(), 2, ["A", "B"])))
    assert len(told) == 9
    assert "(2 + 4 + 5) / 3 , (1 + 3 + 4) / 3 ) ≈ (3.667, 2.667)" in told[3]
    assert re.search(r"c2 +3\.14 +2\.36 +0\.47 +1\.89", told[4])
    assert re.search(r"c1 +1 +1 +0 +0", told[5])
    assert "1 object changed cluster (B)" in told[5]
    assert "G repeats, so we stop" in told[8]


def test_kmeans_tells_of_an_empty_cluster():
    told = texts(cl.show(cl.kmeans([0, 1, 10, 13], 3, [0, 10, 100])))
    assert "c3 has no objects, so it jumps to the farthest one, C." in told[3]


def test_annealing_tells_every_trial_of_a_small_run():
    run = cl.anneal(
        [0, 1, 5, 6], 2, trials=6, cooling=0.3, improve_probability=0, return_probability=0
    )
    told = texts(cl.show(run))[1:-1]
    assert len(told) == run.trials
    for trial, text in zip(run.steps[1:], told, strict=True):
        assert ("Accepted" if trial.accepted else "Rejected") in text
        if 0 < trial.delta < np.inf:
            assert all(number(x) in text for x in (trial.delta, trial.probability, trial.drawn))


@pytest.mark.parametrize(("shape", "k"), [((2, 1), 1), ((8, 5), 8), ((30, 2), 14), ((700, 3), 4)])
def test_any_shape_gives_small_frames_and_a_plot(shape, k):
    for result in results(cl.Points(np.random.default_rng(0).normal(size=shape)), k):
        for html in sample_of_frames(cl.show(result)):
            assert Page(html).tags.count("td") <= 150
            assert "nan" not in Page(html).text
            assert len(html) < 250_000
        ax = plt.figure().add_subplot()
        assert result.plot(ax) is ax
        assert ax.lines


def test_names_stay_text():
    points = cl.Points(np.random.default_rng(0).normal(size=(7, 2)), AWKWARD, ["$a^$", "<i>"])
    for result in results(points, 2):
        player = cl.show(result)
        page = Page("".join([player.stage.opening["backdrop"], *sample_of_frames(player)]))
        assert all(name in page.text for name in AWKWARD)
        assert "<b>" not in player.stage.opening["backdrop"]
        result.plot(title="$b^$").figure.canvas.draw()
    assert "&lt;b&gt;" in points._repr_html_()
    assert "$x_1$" not in points._repr_html_()  # MathJax would typeset it


def test_a_frame_is_the_same_whatever_came_before():
    def without_ids(frame):
        return re.sub(r"\b[pm][0-9a-f]{10}\b", "", frame["html"])

    player = cl.show(cl.kmeans(cl.examples.medicines(), 2, ["A", "B"]))
    first = without_ids(player.frame(2))
    player.frame(8), player._repr_mimebundle_()
    assert without_ids(player.frame(2)) == first


def test_a_saved_player_has_a_picture_and_its_numbers():
    bundle = cl.show(cl.upgma(cl.examples.russian()))._repr_mimebundle_()
    assert base64.b64decode(bundle["image/png"]).startswith(b"\x89PNG")
    assert "4.405" in bundle["text/plain"]
    assert "text/html" not in bundle  # it would hide the picture


def test_matplotlib_is_left_as_it_was():
    with mpl.rc_context({"font.size": 5, "text.color": "red"}):
        before = dict(mpl.rcParams)
        player = cl.show(cl.upgma(cl.examples.russian()))
        assert "#ff0000" not in player.frame(5)["html"]
        assert plt.get_fignums() == []
        cl.upgma(cl.examples.russian()).plot()
        assert dict(mpl.rcParams) == before


class Blanked(gettext.NullTranslations):
    """Blanks out every word that goes through gettext, and keeps the placeholders."""

    def gettext(self, message):
        return re.sub(r"({.*?})|[A-Za-z]+", lambda match: match[1] or "_", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.mark.parametrize("count", [5, 40])
def test_every_word_is_marked_for_translation(monkeypatch, count):
    monkeypatch.setattr(i18n, "translations", lambda _language: Blanked())
    points = cl.Points(np.random.default_rng(0).normal(size=(count, 2)))
    for player in [*map(cl.show, results(points, 2)), cl.temperature_slider()]:
        pictures = Page(player.stage.opening["backdrop"] + "".join(sample_of_frames(player)))
        shown = " ".join([*texts(player), repr(player), player.next.description, pictures.text])
        assert set(re.findall(r"[a-z]{3,}", shown)) <= {"exp", "min"}


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="Choose from: en"):
        cl.set_language("xx")
