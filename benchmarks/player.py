"""A step in real JupyterLab: our player beside `interact` drawing the same picture.

Each time runs from the input event to the first paint that holds the new picture.
"""

import math
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.timing import print_table
from tests.browser.lab import command, in_kernel, running_lab

DATA = """
from course_lib.data.examples import annealing_problem as problem, medicines, russian, sequences
def cloud(count):
    return cl.Points(np.random.default_rng(1).normal(size=(count, 2)))
"""
SHOW = "cl.show(given)"
CASES = {  # what is worked out beforehand, and its player
    "distances, 4 points": ("medicines()", "cl.show_distances(given)"),
    "sequences, 5 × 2,000": ("sequences().distances('jukes-cantor')", SHOW),
    "UPGMA, 5 objects": ("cl.upgma(russian())", SHOW),
    "UPGMA, 1,000 objects": ("cl.upgma(cloud(1000))", SHOW),
    "neighbour joining, 5": ("cl.neighbor_joining(russian())", SHOW),
    "neighbour joining, 200": ("cl.neighbor_joining(cloud(200))", SHOW),
    "k-means, 4 points": ("cl.kmeans(medicines(), 2, ['A', 'B'])", SHOW),
    "k-means, 10,000 points": ("cl.kmeans(cloud(10_000), 5)", SHOW),
    "temperature slider": ("None", "cl.temperature_slider()"),
    "annealing, 16 points": ("cl.anneal(problem(1), 3)", SHOW),
    "annealing, 500 points": ("cl.anneal(problem(4), 6)", SHOW),
    "centre annealing, 16": ("cl.anneal_centers(problem(1), 3)", SHOW),
    "centre annealing, 3,000": ("cl.anneal_centers(cloud(3000), 8, trials=60)", SHOW),
    "exact, 16 points": ("cl.exact(problem(1), 3)", SHOW),
    "comparison, 150 points": ("cl.compare(problem(3), 6, seeds=2)", SHOW),
    "tree playground": ("russian()", "cl.tree_playground(given)"),
    "k-means playground, 150": ("problem(3)", "cl.kmeans_playground(given, 6)"),
    "annealing playground, 150": ("problem(3)", "cl.annealing_playground(given, 6)"),
}
MOST_STEPS = 5
PAUSE_MS = 400  # a brisk lecturer
AIM_MS = 150  # that a hand rests on the track before it clicks

INTERACT = """
import ipywidgets, matplotlib.pyplot as plt
from course_lib.views.canvas import SIZE, WIDE_SIZE
from course_lib.views.style import course_style
story = {player}.story
slider, button = ipywidgets.IntSlider(max=len(story) - 1), ipywidgets.Button().add_class("cl-next")
button.on_click(lambda _: setattr(slider, "value", slider.value + 1))
display(button)

@ipywidgets.interact(step=slider)
def draw(step):
    with course_style():
        story.set_stage(plt.figure(figsize=WIDE_SIZE if story.wide else SIZE, dpi=96))
        story.draw(step)
        plt.show()
"""

# Resolves, in `window.timing`, once a picture other than the present one has been painted.
WATCH = """(cell) => {
  const picture = () => cell.querySelector(".cl-layer svg, .jp-RenderedImage img");
  const old = picture();
  let start = performance.now(), blanks = 0;
  for (const kind of ["keydown", "pointerdown", "pointermove"])
    window.addEventListener(kind, (e) => { start = e.timeStamp; }, {capture: true, once: true});
  window.timing = new Promise((resolve, reject) => {
    setTimeout(reject, 20000, new Error("The picture did not change."));
    (function look() {
      const now = picture(), ready = now && now.complete !== false;
      if (ready && now !== old) setTimeout(() => resolve([performance.now() - start, blanks]));
      else { blanks += Boolean(old && !ready); requestAnimationFrame(look); }
    })();
  });
}"""


def timed(page, cell, act):
    cell.evaluate(WATCH)
    act()
    result = page.evaluate("timing")
    page.wait_for_timeout(PAUSE_MS)
    return result


def measure(page, cell, frames):
    """Median milliseconds for each way to step, and the number of blank paints."""
    cell.scroll_into_view_if_needed()
    handle, steps = cell.locator(".noUi-handle").last, min(MOST_STEPS, frames - 1)
    times, blanks = {}, 0

    track, button = (cell.locator(part).last.bounding_box() for part in (".noUi-base", ".cl-next"))
    left, level = track["x"], track["y"] + track["height"] / 2
    notch = math.ceil(track["width"] / (frames - 1))  # one frame, in whole pixels
    leap = (track["width"] - 2) / steps
    ways = {
        "button": lambda _: page.mouse.click(button["x"] + 9, button["y"] + 9),
        "key": lambda _: page.keyboard.press("ArrowRight"),
        "drag": lambda step: page.mouse.move(left + step * notch, level),
        "jump": lambda step: page.mouse.click(left + step * leap, level),
        "aimed": lambda _: (page.mouse.down(), page.mouse.up()),
    }
    for way, act in ways.items():
        handle.press("Home")
        page.wait_for_timeout(800)
        if way == "drag":
            page.mouse.move(left, level)
            page.mouse.down()
        results = []
        for step in range(1, steps + 1):
            if way == "aimed":  # beside the places of the jumps, whose frames are kept
                page.mouse.move(left + (step - 0.3) * leap, level)
                page.wait_for_timeout(AIM_MS)
            results.append(timed(page, cell, partial(act, step)))
        if way == "drag":
            page.mouse.up()
        times[way] = median(milliseconds for milliseconds, _ in results)
        blanks += sum(count for _, count in results)
    return times, blanks


def rows(lab):
    for name, (given, player) in CASES.items():
        cells = (
            f"{DATA}given = {given}",
            f"player = {player}\nplayer",
            INTERACT.format(player=player),
        )
        with lab.notebook(*cells) as page:
            ours, theirs = (page.locator(".jp-CodeCell").nth(at) for at in (2, 3))
            for _cell in range(2):
                command(page, "notebook:run-cell-and-select-next")
            first, _ = timed(
                page, ours, partial(command, page, "notebook:run-cell-and-select-next")
            )
            command(page, "notebook:run-cell")
            frames = int(in_kernel(page, "print(len(player.story))"))
            fast, blanks = measure(page, ours, frames)
            slow, _ = measure(page, theirs, frames)
        ratios = [f"{slow[way] / fast[way]:.1f}× ({fast[way]:.0f} ms)" for way in fast]
        yield name, f"{first:.0f} ms", *ratios, blanks


def main():
    header = [
        "Player",
        "First picture",
        "Button",
        "Key",
        "Slider",
        "Jump",
        "Aimed jump",
        "Blank paints",
    ]
    with tempfile.TemporaryDirectory() as scratch, running_lab(Path(scratch)) as lab:
        print_table(header, rows(lab))
