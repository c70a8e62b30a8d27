"""A step in real JupyterLab: our player beside `interact` drawing the same picture.

Usage: python -m benchmarks.player
Each time runs from the input event to the first paint that holds the new picture.
"""

import tempfile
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
from course_lib.views.canvas import SIZE
from course_lib.views.palette import course_style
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
  for (const kind of ["keydown", "pointerdown"])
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

    def click_track(frame):
        track = cell.locator(".noUi-base").bounding_box()
        x = track["x"] + track["width"] * frame / (frames - 1)
        return lambda: page.mouse.click(x, track["y"] + track["height"] / 2)

    def click_next(_step):
        box = cell.locator(".cl-next").bounding_box()
        return lambda: page.mouse.click(box["x"] + 9, box["y"] + 9)

    ways = {
        "button": click_next,
        "key": lambda _step: lambda: page.keyboard.press("ArrowRight"),
        "slider": lambda step: click_track((step + 1) * (frames - 1) // (STEPS + 1)),
    }
    for way, prepare in ways.items():
        handle.press("Home")
        page.wait_for_timeout(1000)
        results = [timed(page, cell, prepare(step)) for step in range(STEPS)]
        times[way] = median(milliseconds for milliseconds, _ in results)
        blanks += sum(count for _, count in results)
    return times, blanks


def main():
    print("| Run | First picture | Button | Key | Slider | Blank paints |\n" + "|---" * 6 + "|")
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
