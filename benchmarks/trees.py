"""Trees beside SciPy, fastcluster and Biopython. Each is given the table in its own form."""

from functools import partial

import fastcluster
import numpy as np
from Bio.Phylo.TreeConstruction import DistanceMatrix, DistanceTreeConstructor
from scipy.cluster.hierarchy import linkage

import course_lib as cl
from benchmarks.timing import beside, duration, print_table, side_by_side
from course_lib.algorithms.linkage import METHODS


def cloud(count, width=10):
    return cl.Points(np.random.default_rng(count + width).normal(size=(count, width))).distances()


def cases():
    for count in (20, 200, 1000, 5000):
        yield f"UPGMA, {count:,}", cloud(count), "average"
    for width in (2, 100):
        yield f"UPGMA, 5,000, {width} features", cloud(5000, width), "average"
    yield "UPGMA, 10,000", cloud(10_000), "average"
    grid = cl.Points(np.random.default_rng(0).integers(0, 5, (5000, 4))).distances("manhattan")
    yield "UPGMA, 5,000, many ties", grid, "average"
    table = cloud(5000)
    yield from ((f"{method}, 5,000", table, method) for method in METHODS if method != "average")


def beside_scipy():
    for name, table, method in cases():
        condensed = table.condensed()
        if "ties" not in name:
            assert np.allclose(
                cl.agglomerate(table, method).heights, linkage(condensed, method)[:, 2]
            )
        ours, *peers = side_by_side(
            partial(cl.agglomerate, table, method),
            *(partial(peer, condensed, method) for peer in (linkage, fastcluster.linkage)),
        )
        yield name, duration(ours), *(beside(ours, theirs) for theirs in peers)


def beside_biopython():
    builder = DistanceTreeConstructor()
    for count in (20, 200):
        table = cloud(count)
        triangle = [row[: at + 1] for at, row in enumerate(table.values.tolist())]
        matrix = DistanceMatrix(list(table.names), triangle)
        for name, method, peer in [
            ("UPGMA", cl.upgma, builder.upgma),
            ("neighbour joining", cl.neighbor_joining, builder.nj),
        ]:
            ours, theirs = side_by_side(partial(method, table), partial(peer, matrix))
            yield f"{name}, {count}", duration(ours), beside(ours, theirs)


def main():
    print_table(["Method, objects", "Ours", "SciPy", "fastcluster"], beside_scipy())
    print_table(["Method, objects", "Ours", "Biopython"], beside_biopython())
