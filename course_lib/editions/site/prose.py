"""Markdown as HTML. Formulas become MathML, which a browser typesets with no script."""

import re
from typing import Any

from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

RUNNING_PAGE = "run.html"
PUNCTUATED_FORMULA = re.compile(r"<math (?:(?!</math>).)*</math>[.,:;?]")


def page_of(link: str) -> str:
    """Where a link to a notebook leads on the site. Exercises need Python, so they are not on it.

    >>> page_of("../exercises/02_upgma.ipynb"), page_of("lectures/02_upgma.ipynb")
    ('../run.html', 'lectures/02_upgma.html')
    """
    link = re.sub(r"exercises/\w+\.ipynb$", RUNNING_PAGE, link)
    return re.sub(r"\.ipynb$", ".html", link.replace("start.ipynb", "index.ipynb"))


class _Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return _mathml(body, "inline")

    def block_math(self, body: str) -> str:
        """Formulas that stand side by side may wrap, as on a phone."""
        formulas = (_mathml(part, "block") for part in body.split(r"\qquad"))
        return f'<span class="formulas">{"".join(formulas)}</span>'

    def link(self, text: str, url: str, *rest: Any, **options: Any) -> str:
        return super().link(text, page_of(url), *rest, **options)


def _mathml(tex: str, display: str) -> str:
    """As in TeX, the bars of a norm do not stretch."""
    return convert(tex, display=display).replace("<mo>&#x02016;", '<mo stretchy="false">&#x02016;')


def as_prose(markdown: str) -> str:
    html = MarkdownWithMath(_Renderer(escape=False, exclude_anchor_links=True)).render(markdown)
    return PUNCTUATED_FORMULA.sub(r'<span class="unbroken">\g<0></span>', html)
