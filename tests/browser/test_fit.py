"""In every language, every frame of every kind of player fits its room."""

import pytest

import course_lib as cl
from course_lib.export.excerpt import Excerpt
from course_lib.export.offline import player, player_assets
from course_lib.export.page import document
from course_lib.i18n import languages, speaking
from tests.browser.lab import opened

CLIPPED = """() => {
  const found = new Set();
  for (const player of document.querySelectorAll(".cl-offline"))
    for (let left = player.querySelector("input").max; left >= 0; left--) {
      for (const part of player.querySelectorAll(".cl-title, .cl-words, th"))
        if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3)
          found.add(part.innerText);
      for (const text of player.querySelectorAll(".cl-picture text")) {
        const [a, b] = [text, text.ownerSVGElement].map((each) => each.getBoundingClientRect());
        if (a.left < b.left - 2 || a.right > b.right + 2 || a.top < b.top - 4)
          found.add(text.textContent);
      }
      player.querySelector(".cl-next").click();
    }
  return [...found];
}"""


def players():
    table, medicines = cl.examples.russian(), cl.examples.medicines()
    sixteen = cl.examples.annealing_problem(1)
    results = [
        *(cl.upgma(cl.examples.turkish()), cl.agglomerate(table, "complete")),
        *(cl.agglomerate(medicines, method) for method in ("ward", "centroid")),
        cl.neighbor_joining(table),
        cl.examples.sequences().distances("jukes-cantor"),
        cl.kmeans(medicines, 2, ["A", "B"]),
        cl.kmeans(cl.examples.penguins(), 3),
        cl.anneal(sixteen, 3, trials=2),
        cl.anneal_centers(sixteen, 3, trials=4),
        cl.exact(medicines, 2),
        cl.compare(sixteen, 3, seeds=1),
    ]
    yield from map(cl.show, results)
    yield from (cl.show_distances(medicines), cl.temperature_slider())
    yield from (cl.tree_playground(table), cl.annealing_playground(sixteen, 3))


@pytest.mark.parametrize("code", languages())
def test_no_label_is_clipped(browser, tmp_path, code):
    with speaking(code):
        body = "".join(player(Excerpt(widget.story, 12)) for widget in players())
        path = tmp_path / "players.html"
        path.write_bytes(document("Players", player_assets(), body, "").encode())
    with opened(browser, path) as page:
        assert page.evaluate(CLIPPED) == []
