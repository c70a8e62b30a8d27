"""A course on clustering, one step at a time. Start with `import course_lib as cl`."""

from course_lib.algorithms.agglomerative import agglomerate, all_trees, upgma, wpgma
from course_lib.algorithms.annealing import anneal
from course_lib.algorithms.kmeans import kmeans
from course_lib.data import examples
