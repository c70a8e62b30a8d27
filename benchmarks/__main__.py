"""Print the tables of docs/performance.md. A ratio above 1 means that the course is faster."""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path

PARTS = (
    *("player", "trees", "kmeans", "optima", "grading"),
    *("lectures", "commands", "readers", "exports", "growth"),
)

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all")
parser.add_argument("--optima", type=Path, metavar="FOLDER", help="see benchmarks/optima.py")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(sorted(unknown))}")
if len(options.parts) == 1:
    (part,) = options.parts
    print(f"## {part}\n", flush=True)
    import_module(f"benchmarks.{part}").main(*[options.optima] * (part == "optima"))
else:  # a process for each, because a child's peak memory starts from its parent's
    folder = ["--optima", options.optima] if options.optima else []
    for part in options.parts or PARTS:
        subprocess.run([sys.executable, "-m", "benchmarks", part, *folder], check=True)
