"""The parser of `course solve`. The work is in `solving`, which is imported only when it runs."""

import argparse
from pathlib import Path

from course_lib.data.alignment import MODELS
from course_lib.data.points import METRICS
from course_lib.i18n import _

TREE_METHODS = ("upgma", "wpgma", "single", "complete", "centroid", "median", "ward", "nj")
PARTITION_METHODS = ("kmeans", "anneal", "anneal-centers", "exact")


def add_solve_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_solve)
    parser.epilog = _("Example: course solve cities.xlsx --method upgma -o cities.html")
    parser.add_argument("file", type=Path, metavar="FILE", help=_("distances, points or FASTA"))

    add = parser.add_argument_group(_("the method")).add_argument
    methods = TREE_METHODS + PARTITION_METHODS
    add("--method", required=True, choices=methods, metavar="METHOD", help=", ".join(methods))
    add("-k", type=int, help=_("the number of clusters; a tree is cut into this many"))
    add("--height", type=float, help=_("cut a tree at this merge distance instead"))
    add(
        "--start",
        nargs="+",
        help=_(
            'first centres: names (A B), positions ("(1,1)" "(-2,1.5)"), k-means++, random or '
            "sorted; for anneal, each object's first cluster (1 2 2 1)"
        ),
    )
    add("--seed", type=int, metavar="N", help=_("of the random draws (default: 0)"))
    add("--outgroup", nargs="+", metavar="NAME", help=_("root a neighbour-joining tree here"))

    reading = parser.add_argument_group(_("reading the file"))
    kinds = reading.add_mutually_exclusive_group()
    for kind, meaning in {
        "points": _("it has a row for each object and a column for each feature"),
        "distances": _("it is a distance table (a tree's default, unless the file is FASTA)"),
        "sequences": _("it holds aligned sequences in FASTA"),
    }.items():
        kinds.add_argument(f"--{kind}", action="store_const", const=kind, dest="kind", help=meaning)
    add = reading.add_argument
    add("--encoding", help=_("such as cp1254 or cp1251 (default: detected)"))
    add("--sheet", metavar="NAME", help=_("of a workbook"))
    add(
        "--delimiter", type=_delimiter, help=_('between cells: ";", "," or tab (default: detected)')
    )
    add("--decimal", choices=(".", ","), metavar="MARK", help=_('"." or "," (default: detected)'))
    add(
        "--header", action=argparse.BooleanOptionalAction, help=_("the first row names the columns")
    )
    add("--names", metavar="COLUMN", help=_("the column that names the points"))
    add("--no-names", dest="names", action="store_const", const=False, help=_("no column does"))
    add("--columns", nargs="+", metavar="NAME", help=_("the features to use"))
    add(
        "--drop-missing",
        action="store_true",
        default=None,
        help=_("leave out rows with a missing value"),
    )
    add(
        "--standardize",
        action="store_true",
        default=None,
        help=_("give each feature mean 0 and deviation 1"),
    )
    metrics = _("between points, for a tree: {choices}").format(choices=", ".join(METRICS))
    add("--metric", choices=METRICS, metavar="METRIC", help=metrics)
    add("--model", choices=MODELS, help=_("of the distance between sequences (default: p)"))

    add = parser.add_argument_group(_("writing")).add_argument
    add(
        "-o",
        "--output",
        type=Path,
        action="append",
        default=[],
        metavar="OUT",
        help=_("a file to write: .html .pdf .gif .md .tex .txt .svg .png .nwk .csv; repeatable"),
    )
    add("--overwrite", action="store_true", help=_("replace a file that exists"))
    add("--frames", type=int, metavar="N", help=_("most steps (default: 200; PDF and GIF: 60)"))
    add("--seconds", type=float, help=_("for each step of a GIF"))
    add("--step", type=int, metavar="N", help=_("the step to draw in an SVG or a PNG"))
    add(
        "--csv-delimiter",
        type=_delimiter,
        metavar="MARK",
        help=_('";" for Turkish or Russian Excel'),
    )


def _delimiter(word: str) -> str:
    return "\t" if word in ("tab", r"\t") else word


def _solve(options: argparse.Namespace) -> None:
    from course_lib.export.solving import solve

    solve(options)
