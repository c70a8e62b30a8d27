"""Bring a working folder up to date without touching anything that its owner changed."""

import hashlib
import itertools
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.files import write_whole
from course_lib.i18n import _, language, languages

RECORD = ".course-files.json"
FORMAT = 1


@dataclass
class Delivery:
    written: list[Path] = field(default_factory=list)
    beside: dict[Path, Path] = field(default_factory=dict)  # a changed file, and its new version


def deliver(files: Iterable[tuple[str, bytes]], folder: Path) -> Delivery:
    """Write the files that are missing or untouched. Put news of a changed one beside it.

    The folder's record holds a hash of every version delivered under each name.
    """
    folder.mkdir(parents=True, exist_ok=True)
    record, delivery = _read_record(folder / RECORD), Delivery()
    for name, content in files:
        path, known = folder / name, record.setdefault(name, [])
        new = _hash(content)
        present = _hash(path.read_bytes()) if path.exists() else None
        if present != new and (present is None or present in known):
            write_whole(path, content)
            delivery.written.append(path)
        elif present != new and new not in known:
            delivery.beside[path] = _free_name(path, content)
            write_whole(delivery.beside[path], content)
        if new not in known:
            known.append(new)
    stored = {"format": FORMAT, "language": language(), "files": record}
    write_whole(folder / RECORD, json.dumps(stored, indent=1).encode())
    return delivery


def language_of(folder: Path) -> str:
    """The language of the last delivery, or English."""
    try:
        stored = json.loads((folder / RECORD).read_bytes())["language"]
    except (OSError, ValueError, KeyError, TypeError):
        return "en"
    return str(stored) if stored in languages() else "en"


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(path: Path) -> dict[str, list[str]]:
    """With no usable record, every file that differs counts as the owner's work."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] <= FORMAT:
            return {name: list(hashes) for name, hashes in stored["files"].items()}
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    message = _("{folder} was set up by a newer release of the course: upgrade this one.")
    raise DataError(message.format(folder=path.parent))


def _free_name(path: Path, content: bytes) -> Path:
    endings = itertools.chain(["new"], (f"new{number}" for number in itertools.count(2)))
    names = (path.with_stem(f"{path.stem}.{ending}") for ending in endings)
    return next(name for name in names if not name.exists() or name.read_bytes() == content)
