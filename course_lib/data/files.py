"""Where the course's own files are, and how files are written."""

import secrets
from importlib.resources import files
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.i18n import _


def course_notebooks() -> Path:
    """Inside the package in a wheel; beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"


def asset(package: str, name: str) -> str:
    return (files(f"course_lib.{package}") / name).read_text(encoding="utf-8")


def write_whole(path: Path, content: bytes, *, private: bool = False) -> None:
    """An interruption leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        partial.touch(0o600 if private else 0o666)
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def refuse_to_overwrite(*paths: Path) -> None:
    for path in paths:
        if path.exists():
            raise DataError(_("{path} already exists: choose another name.").format(path=path))
