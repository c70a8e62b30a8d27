"""Trees in the Newick format."""

import re
from collections.abc import Iterable, Sequence


def newick(names: Sequence[str], forks: Iterable[Iterable[tuple[int, float]]]) -> str:
    """Tips are numbered from 0 and forks go on from there, the root last.

    A fork lists its children, each with the length of the branch that leads to it.
    """
    texts = dict(enumerate(map(_quoted, names)))
    for number, fork in enumerate(forks, len(names)):
        branches = [f"{texts.pop(child)}:{length + 0.0:.12g}" for child, length in fork]
        texts[number] = f"({','.join(branches)})"
    (root,) = texts.values()
    return root + ";"


def _quoted(name: str) -> str:
    """Quote all but plain names: unquoted, an underscore would be read as a blank."""
    if re.fullmatch(r"(?:[^\W_]|[.-])+", name):
        return name
    return "'" + re.sub(r"[\r\n]+", " ", name).replace("'", "''") + "'"
