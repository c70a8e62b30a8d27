"""Evolve the simulated sequences again. The results are committed; this is their recipe."""

import csv
from math import exp
from pathlib import Path
from random import Random

STORED = Path(__file__).parents[1] / "course_lib" / "data" / "stored"
SITES = 2_000

# Each node's parent, and the expected changes per site on the branch between them.
CLOCK = {
    "ABCD": ("root", 0.06),
    "AB": ("ABCD", 0.05),
    "CD": ("ABCD", 0.04),
    "A": ("AB", 0.05),
    "B": ("AB", 0.05),
    "C": ("CD", 0.06),
    "D": ("CD", 0.06),
    "Out": ("root", 0.16),
}
FAST_B = CLOCK | {"B": ("AB", 0.30)}


def evolved(tree: dict[str, tuple[str, float]]) -> dict[str, str]:
    """The tips' sequences under the Jukes–Cantor model. Each branch has its own random stream."""

    def base(random: Random) -> str:
        return "ACGT"[int(4 * random.random())]

    random = Random("root")
    sequences = {"root": "".join(base(random) for _site in range(SITES))}
    for node, (parent, length) in tree.items():
        random, kept = Random(node), exp(-4 / 3 * length)  # a site not kept is drawn afresh
        sequences[node] = "".join(
            letter if random.random() < kept else base(random) for letter in sequences[parent]
        )
    parents = {parent for parent, _length in tree.values()}
    return {node: sequence for node, sequence in sequences.items() if node not in parents}


if __name__ == "__main__":
    for name, tree in {"sequences_clock.csv": CLOCK, "sequences_fast_b.csv": FAST_B}.items():
        with (STORED / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(evolved(tree).items())
