"""A step in real JupyterLab: our player beside `interact` drawing the same picture.

Usage: python -m benchmarks.player
Each time runs from the input event to the first paint that holds the new picture.
"""

import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from tests.browser.lab import command, in_kernel, run_all, running_lab

CLOUD = "np.random.default_rng(1).normal(size=({}, 2))"
CASES = {
    "UPGMA, 5 objects": "cl.upgma(cl.examples.russian())",
    "UPGMA, 1,000 objects": f"cl.upgma(cl.Points({CLOUD.format(1000)}))",
    "k-means, 4 points": "cl.kmeans(cl.examples.medicines(), 2, ['A', 'B'])",
    "k-means, 10,000 points": f"cl.kmeans({CLOUD.format(10_000)}, 5)",
    "annealing, 16 points": "cl.anneal(cl.examples.annealing_problem(1), 3)",
    "annealing, 500 points": "cl.anneal(cl.examples.annealing_problem(4), 6)",
}
STEPS = 7
PAUSE_MS = 400  # a brisk lecturer

INTERACT = """
import ipywidgets, matplotlib.pyplot as plt
from course_lib.views.canvas import SIZE, course_style
from course_lib.views.stories import story_of
story = story_of(result)
slider, button = ipywidgets.IntSlider(max=len(story) - 1), ipywidgets.Button().add_class("cl-next")
button.on_click(lambda _: setattr(slider, "value", slider.value + 1))
display(button)

@ipywidgets.interact(step=slider)
def draw(step):
    with course_style():
        story.set_stage(plt.figure(figsize=SIZE, dpi=96))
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
  window.timing = new Promise((resolve) => {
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
    handle = cell.locator(".noUi-handle")
    times, blanks = {}, 0

    track, button = (cell.locator(part).bounding_box() for part in (".noUi-base", ".cl-next"))
    left, level = track["x"], track["y"] + track["height"] / 2
    notch = max(track["width"] / (frames - 1), 1)  # one frame, or the least a mouse can move
    leap = track["width"] / (STEPS + 1)
    ways = {
        "button": lambda _: page.mouse.click(button["x"] + 9, button["y"] + 9),
        "key": lambda _: page.keyboard.press("ArrowRight"),
        "drag": lambda step: page.mouse.move(left + step * notch, level),
        "jump": lambda step: page.mouse.click(left + step * leap, level),
    }
    for way, act in ways.items():
        handle.press("Home")
        page.wait_for_timeout(1000)
        if way == "drag":
            page.mouse.move(left, level)
            page.mouse.down()
        results = [timed(page, cell, partial(act, step + 1)) for step in range(STEPS)]
        if way == "drag":
            page.mouse.up()
        times[way] = median(milliseconds for milliseconds, _ in results)
        blanks += sum(count for _, count in results)
    return times, blanks


def main():
    print(
        "| Run | First picture | Button | Key | Slider | Jump | Blank paints |\n" + "|---" * 7 + "|"
    )
    with tempfile.TemporaryDirectory() as scratch, running_lab(Path(scratch)) as lab:
        for name, code in CASES.items():
            with lab.notebook(
                f"result = {code}", "player = cl.show(result)\nplayer", INTERACT
            ) as page:
                ours, theirs = (page.locator(".jp-CodeCell").nth(at) for at in (2, 3))
                for _cell in range(2):
                    command(page, "notebook:run-cell-and-select-next")
                first, _ = timed(page, ours, lambda page=page: command(page, "notebook:run-cell"))
                run_all(page)
                frames = int(in_kernel(page, "print(len(player.story))"))
                fast, blanks = measure(page, ours, frames)
                slow, _ = measure(page, theirs, frames)
            cells = [f"{slow[w] / fast[w]:.1f}× ({fast[w]:.0f} / {slow[w]:.0f} ms)" for w in fast]
            print(f"| {name} | {first:.0f} ms | {' | '.join(cells)} | {blanks} |", flush=True)


if __name__ == "__main__":
    main()
