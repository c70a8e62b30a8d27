"""Aligned DNA or RNA sequences, and the distances between them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from statistics import mode
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.data import checks
from course_lib.data.checks import DataError, Floats
from course_lib.data.distances import Distances
from course_lib.data.shown import Shown
from course_lib.i18n import _

BASES = "ACGT"
UNREAD = "-?NXRYSWKMBDHV"  # a gap, and the codes for a letter that is not known for sure
FOREIGN = re.compile(f"[^{re.escape(BASES + 'U' + UNREAD)}]", re.IGNORECASE | re.ASCII)
MODELS = ("p", "jukes-cantor")
SATURATED = 0.75  # the share of sites at which two unrelated sequences differ
MOST_SEQUENCES = 2_000
SITES_AT_ONCE = 4_096  # bounds the memory of a count

Sites = NDArray[np.bool_]


def jukes_cantor(p: ArrayLike) -> Any:
    """Changes per site, hidden ones included: −3/4 ln(1 − 4p/3).

    >>> print(jukes_cantor(0.3).round(4))
    0.3831
    """
    share = np.asarray(p, dtype=float)
    outside = ~((share >= 0) & (share < SATURATED))
    if outside.any():
        message = _("p is {p:g}: the Jukes–Cantor correction needs 0 ≤ p < 3/4.")
        raise DataError(message.format(p=share[outside][0]))
    return -3 / 4 * np.log1p(-4 / 3 * share)


class Alignment(Shown):
    """Sequences of equal length, as a list or as a dict from names.

    Case and blanks do not matter, and U counts as T. A pair is compared only at the sites
    where neither has a gap or an ambiguous letter.

    >>> Alignment({"cat": "ACGTA", "dog": "acgg-"}).distances()["cat", "dog"]
    0.25
    """

    names: tuple[str, ...]
    sequences: tuple[str, ...]
    notes: tuple[str, ...] = ()  # how a file was read

    def __init__(self, sequences: Any, names: Iterable[object] | None = None) -> None:
        if hasattr(sequences, "items"):
            if names is not None:
                raise DataError(_("The keys already name the sequences: leave out names."))
            names, sequences = list(sequences.keys()), [text for _key, text in sequences.items()]
        if isinstance(sequences, str | bytes | set) or not isinstance(sequences, Iterable):
            raise DataError(_("Give a list of sequences, or a dict from names to sequences."))
        texts = list(sequences)
        if len(texts) < 2:
            raise DataError(_("An alignment needs at least 2 sequences."))
        checks.at_most(len(texts), MOST_SEQUENCES, _("An alignment"))
        names = checks.default_names(len(texts)) if names is None else names
        self.names = checks.checked_names(names, len(texts), "names")
        self.sequences = tuple(map(_cleaned, texts, self.names))
        self._check_lengths()
        letters = "".join(self.sequences).replace("U", "T").encode("ascii")
        self._letters = np.frombuffer(letters, dtype=np.uint8).reshape(len(texts), -1)
        self._known = np.isin(self._letters, list(BASES.encode()))

    def __len__(self) -> int:
        return len(self.names)

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __getitem__(self, name: str) -> str:
        return self.sequences[checks.position_of(name, self.names)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        raise DataError(_("These are sequences, not numbers: pass alignment.distances()."))

    @property
    def sites(self) -> int:
        return len(self.sequences[0])

    def varying(self) -> Sites:
        """The sites at which any two sequences differ."""
        bases = sum((self._letters == base).any(axis=0).astype(int) for base in BASES.encode())
        return np.asarray(bases) > 1

    def compare(self, first: str, second: str) -> tuple[Sites, Sites]:
        """The sites at which two sequences can be compared, and those at which they differ."""
        i, j = (checks.position_of(name, self.names) for name in (first, second))
        compared = self._known[i] & self._known[j]
        return compared, compared & (self._letters[i] != self._letters[j])

    def distances(self, model: str = "p") -> SequenceDistances:
        """The share p of compared sites that differ, or its "jukes-cantor" correction."""
        checks.one_of(model, "model", MODELS)
        compared, differing = self._counts()
        self._refuse(
            compared == 0,
            _(
                "{first} and {second} have no site to compare: at each, one of them has a gap "
                "or an ambiguous letter. Leave one of the two out."
            ),
        )
        p = differing / compared
        if model == "p":
            return SequenceDistances(self, model, p)
        self._refuse(
            p >= SATURATED,
            _(
                "{first} and {second} differ at {differing} of {compared} sites. Unrelated "
                "sequences differ at 3/4, so Jukes–Cantor gives no distance. Check the alignment, "
                'leave one of the two out, or use model="p".'
            ),
        )
        return SequenceDistances(self, model, jukes_cantor(p) + 0.0)

    def _counts(self) -> tuple[Floats, Floats]:
        """For every pair: how many sites are compared, and how many of those differ."""
        compared, same = np.zeros((2, len(self), len(self)))
        for start in range(0, self.sites, SITES_AT_ONCE):
            stretch = np.s_[:, start : start + SITES_AT_ONCE]
            compared += _shared(self._known[stretch])
            for base in BASES.encode():
                same += _shared(self._letters[stretch] == base)
        return compared, compared - same

    def _refuse(self, faulty: Sites, message: str) -> None:
        """Name the first faulty pair, if there is one."""
        if faulty.any():
            first, second = (self.names[at] for at in np.argwhere(np.triu(faulty, 1))[0])
            compared, differing = (sites.sum() for sites in self.compare(first, second))
            raise DataError(
                message.format(first=first, second=second, compared=compared, differing=differing)
            )

    def _check_lengths(self) -> None:
        lengths = [len(sequence) for sequence in self.sequences]
        usual = mode(lengths)
        for name, length in zip(self.names, lengths, strict=True):
            if length != usual:
                raise DataError(
                    _(
                        "{name} has length {length} but {other} has length {usual}: "
                        "align the sequences first, with “-” for a gap."
                    ).format(
                        name=name,
                        length=length,
                        other=self.names[lengths.index(usual)],
                        usual=usual,
                    )
                )


class SequenceDistances(Distances):
    """A distance table that remembers its alignment, so that `show` can give the working."""

    def __init__(self, alignment: Alignment, model: str, values: Floats) -> None:
        self.alignment, self.model = alignment, model
        self.values, self.names = values, alignment.names
        values.flags.writeable = False


def _cleaned(sequence: object, name: str) -> str:
    if not isinstance(sequence, str):
        raise DataError(_("{name} is not text: write it as in “ACGT”.").format(name=name))
    letters = "".join(sequence.split())
    if not letters:
        raise DataError(_("{name} is empty: give its letters or leave it out.").format(name=name))
    if foreign := FOREIGN.search(letters):
        message = (
            _("Site {site} of {name} is “.”: write the letter itself, or “-” for a gap.")
            if foreign[0] == "."
            else _(
                "Site {site} of {name} is “{letter}”, which is not DNA or RNA: use the Latin "
                "letters A, C, G, T or U, “-” for a gap and N for an unknown letter."
            )
        )
        raise DataError(message.format(site=foreign.start() + 1, name=name, letter=foreign[0]))
    if not re.search("[ACGTU]", letters, re.IGNORECASE):
        message = _(
            "{name} has only gaps and ambiguous letters, so no site to compare: leave it out."
        )
        raise DataError(message.format(name=name))
    return letters.upper()


def _shared(sites: Sites) -> NDArray[np.float32]:
    """For every two rows, the number of columns that are true in both."""
    ones = sites.astype(np.float32)
    return ones @ ones.T
