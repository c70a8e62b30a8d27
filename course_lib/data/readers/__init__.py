"""A user's own data, from a file, an upload or pasted text."""

from course_lib.data.readers.distances import read_distances
from course_lib.data.readers.fasta import read_alignment
from course_lib.data.readers.points import read_points

__all__ = ["read_alignment", "read_distances", "read_points"]
