"""What each exercise expects, by topic. The wording of the tasks is in notebooks/solutions."""

from typing import Any

import numpy as np

from course_lib.data.checks import Floats


def arrays(*cases: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    """The same cases, with every list as a NumPy array."""
    return [tuple(np.array(x) if isinstance(x, list) else x for x in case) for case in cases]


def floats(rows: Any) -> Floats:
    return np.array(rows, dtype=float)
