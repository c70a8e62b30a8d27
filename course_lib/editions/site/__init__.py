"""The lectures as web pages that need no kernel and no network."""

import base64
from collections.abc import Iterator
from importlib.resources import files

from course_lib.data.files import asset, course_notebooks
from course_lib.editions.notebooks import START_PAGE, edition
from course_lib.editions.site.pages import Page, as_web_pages
from course_lib.editions.site.running import run_all

NOTEBOOK_ONLY = "notebook-only"  # the tag of a cell that speaks of JupyterLab


def site_files() -> Iterator[tuple[str, bytes]]:
    """Each file's relative path and content, in the present language."""
    patterns = (START_PAGE, "lectures/*.ipynb")
    notebooks = dict(found for each in patterns for found in edition(course_notebooks(), each))
    for notebook in notebooks.values():
        cells = notebook["cells"]
        notebook["cells"] = [c for c in cells if NOTEBOOK_ONLY not in c["metadata"].get("tags", ())]
    pages = list(map(Page, notebooks, run_all(list(notebooks.values()))))
    yield from as_web_pages(pages)
    yield "site.css", _style().encode()
    yield "font-credit.txt", asset("editions.site", "font-credit.txt").encode()


def _style() -> str:
    """The font is inside it, because a browser may refuse a font file on a USB stick."""
    font = base64.b64encode((files(__name__) / "latinmodern-math.woff2").read_bytes()).decode()
    face = f'@font-face {{ font-family: "Course Math"; src: url(data:font/woff2;base64,{font}); }}'
    return asset("editions.site", "site.css") + face
