"""The files that were handed in: a folder, a Moodle or Canvas zip, or one file. Read-only.

Nothing is unpacked to disk, so no entry's name can lead anywhere.
"""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.homework.submission import LARGEST_BYTES
from course_lib.i18n import _

MOST_FILES = 5000
LARGEST_ARCHIVE = 4_000_000_000
LITTER = re.compile(r"(^|/)(\.[^./]|__MACOSX/|__pycache__/|Thumbs\.db$|desktop\.ini$)")
MOODLE = re.compile(r"(?:^|/)([^/]+?)_(\d+)_assignsubmission_")
CANVAS = re.compile(r"(?:^|/)[^/_]+_(?:LATE_|late_)?(\d+)_\d+_")


@dataclass(frozen=True)
class HandIn:
    """`read` gives at most one byte more than a notebook may have."""

    name: str
    read: Callable[[], bytes]


def sender(name: str) -> tuple[str, str]:
    """The name and the number that Moodle or Canvas wrote into a file's name, if any."""
    if found := MOODLE.search(name):
        return found[1], found[2]
    return "", found[1] if (found := CANVAS.search(name)) else ""


@contextmanager
def opened(path: Path, skip: list[Path]) -> Iterator[list[HandIn]]:
    """Every file but system litter and what is in `skip`. Links are not followed."""
    if path.is_dir():
        files = (f for f in sorted(path.rglob("*")) if f.is_file() and not f.is_symlink())
        kept = (f for f in files if not any(f.resolve().is_relative_to(s.resolve()) for s in skip))
        yield _counted(
            [HandIn(f.relative_to(path).as_posix(), partial(_read, f)) for f in kept], path
        )
    elif path.suffix.lower() == ".zip":
        try:
            archive = zipfile.ZipFile(path)
        except zipfile.BadZipFile:
            raise DataError(_("{path} is damaged: download it again.").format(path=path)) from None
        with archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if sum(entry.file_size for entry in entries) > LARGEST_ARCHIVE:
                raise DataError(_("{path} unpacks to more than 4 GB.").format(path=path))
            yield _counted([HandIn(e.filename, partial(_unzip, archive, e)) for e in entries], path)
    else:
        path.stat()
        yield [HandIn(path.name, partial(_read, path))]


def _counted(files: list[HandIn], path: Path) -> list[HandIn]:
    named = (
        HandIn(f.name.encode(errors="replace").decode().replace("\\", "/"), f.read) for f in files
    )
    files = [file for file in named if not LITTER.search(file.name)]
    if not 0 < len(files) <= MOST_FILES:
        message = _("{path} holds {count} files. It must hold from 1 to {limit}.")
        raise DataError(message.format(path=path, count=len(files), limit=MOST_FILES))
    return files


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_BYTES + 1)


def _unzip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise OSError(_("unusual compression"))  # the others cannot be unpacked within a limit
    try:
        with archive.open(entry) as file:
            return file.read(LARGEST_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise OSError(error) from error
