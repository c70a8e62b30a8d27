"""Draw the simulated example data again. The results are committed; this is their recipe."""

import csv
import math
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


def shapes() -> dict[str, list[list[float]]]:
    random = Random(0)

    def blob(x: float, y: float, wide: float, tall: float, count: int) -> list[list[float]]:
        across, up = NormalDist(x, wide), NormalDist(y, tall)
        return [
            [across.inv_cdf(random.random()), up.inv_cdf(random.random())] for _ in range(count)
        ]

    def ring(radius: float, count: int) -> list[list[float]]:
        angles = [math.tau * at / count for at in range(count)]
        return [blob(radius * math.cos(a), radius * math.sin(a), 0.15, 0.15, 1)[0] for a in angles]

    corners = [(0, 0), (5, 0.5), (1, 5), (6.5, 5.5)]
    bridge = [blob(1.2 + 0.36 * at, 0, 0.04, 0.1, 1)[0] for at in range(11)]
    return {
        "blobs": [point for x, y in corners for point in blob(x, y, 0.7, 0.7, 30)],
        "bridge": [*blob(0, 0, 0.6, 0.6, 40), *bridge, *blob(6, 0, 0.6, 0.6, 40), [6.5, 3]],
        "noise": [[7 * random.random(), 7 * random.random()] for _ in range(120)],
        "rings": ring(1, 50) + ring(3, 130),
        "stripes": [
            [x / 6, y] for row in (0, 2) for x in range(60) for _, y in blob(0, row, 1, 0.15, 1)
        ],
        "uneven": blob(0, 0, 1.3, 1.3, 200) + blob(5, 0, 0.25, 0.25, 12),
    }


def store(name: str, header: list[str], rows: list[list[float]]) -> None:
    with (STORED / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


if __name__ == "__main__":
    for number in PROBLEMS:
        store(f"annealing_problem_{number}.csv", ["x", "y"], annealing_problem(number))
    for name, points in shapes().items():
        store(f"{name}.csv", ["x", "y"], [[round(x, 3), round(y, 3)] for x, y in points])
