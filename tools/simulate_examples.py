"""Draw the simulated example data again. The results are committed; this is their recipe."""

import csv
from pathlib import Path
from random import Random
from statistics import NormalDist

STORED = Path(__file__).parents[1] / "course_lib" / "data" / "stored"

# Our reading of the annealing paper's six Gaussian components: means, then deviations.
COMPONENTS = [
    ((3, 0), (0.3, 1)),
    ((0, 3), (1, 0.5)),
    ((1.5, 2.5), (2, 1)),
    ((0.2, 0.1), (0.03, 1)),
    ((1.2, 0.8), (2, 0.5)),
    ((0.1, 1.1), (0.2, 0.4)),
]
PROBLEMS = {1: (16, 3), 2: (50, 3), 3: (150, 6), 4: (500, 6)}  # objects, components


def annealing_problem(number: int) -> list[list[float]]:
    count, components = PROBLEMS[number]
    random = Random(number)
    return [
        [
            round(NormalDist(mean, deviation).inv_cdf(random.random()), 3)
            for mean, deviation in zip(*COMPONENTS[row % components], strict=True)
        ]
        for row in range(count)
    ]


def store(name: str, header: list[str], rows: list[list[float]]) -> None:
    with (STORED / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


if __name__ == "__main__":
    for number in PROBLEMS:
        store(f"annealing_problem_{number}.csv", ["x", "y"], annealing_problem(number))
