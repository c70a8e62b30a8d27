"""The library's own code, shown in a lesson."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from course_lib.i18n import _
from course_lib.i18n.notebooks import reworded


class Source(str):
    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return f"```python\n{self}\n```"


def source(*functions: Callable[..., Any]) -> Source:
    """The code that really runs, with each docstring cut to its first line.

    The comments of the functions that the lectures show are in the library's catalogue.
    """
    codes = (
        re.sub(r'"""([^\n"]*)\n.*?"""', r'"""\1"""', inspect.getsource(function), flags=re.S)
        for function in functions
    )
    return Source(reworded("code", "\n\n".join(codes).rstrip(), _))
