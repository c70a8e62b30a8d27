"""`course start`: a working copy that never loses its owner's changes."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from course_lib import DataError
from course_lib.cli import main
from course_lib.editions.working_copy import RECORD, deliver
from tests.browser.lab import LOOPBACK, serving

ROOT = Path(__file__).parents[1]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != RECORD}


def test_a_student_gets_unpaired_notebooks_and_nothing_else(tmp_path):
    assert main(["start", str(tmp_path), "--copy-only"]) == 0
    assert {path.suffix for path in tmp_path.rglob("[!.]*.*")} == {".ipynb"}
    assert (tmp_path / "start.ipynb").exists()
    lecture = json.loads((tmp_path / "lectures" / "02_upgma.ipynb").read_bytes())
    assert "jupytext" not in lecture["metadata"]


def test_an_untouched_file_is_updated_and_a_deleted_one_returns(tmp_path):
    deliver([("a.ipynb", b"1"), ("b.ipynb", b"1")], tmp_path)
    (tmp_path / "b.ipynb").unlink()
    deliver([("a.ipynb", b"2"), ("b.ipynb", b"1")], tmp_path)
    assert contents(tmp_path) == {"a.ipynb": b"2", "b.ipynb": b"1"}


def test_a_correction_arrives_once_beside_a_changed_file(tmp_path):
    deliver([("a.ipynb", b"1")], tmp_path)
    (tmp_path / "a.ipynb").write_bytes(b"mine")
    deliver([("a.ipynb", b"1")], tmp_path)
    assert contents(tmp_path) == {"a.ipynb": b"mine"}
    deliver([("a.ipynb", b"2")], tmp_path)
    (tmp_path / "a.new.ipynb").write_bytes(b"mine too")
    for version in (b"2", b"3", b"3"):
        deliver([("a.ipynb", version)], tmp_path)
    assert contents(tmp_path) == {
        "a.ipynb": b"mine",
        "a.new.ipynb": b"mine too",
        "a.new2.ipynb": b"3",
    }


@pytest.mark.parametrize("record", [None, b"", b"[]", b'{"format": 1, "files": 7}'])
def test_without_a_record_nothing_is_overwritten(tmp_path, record):
    (tmp_path / "a.ipynb").write_bytes(b"mine")
    if record is not None:
        (tmp_path / RECORD).write_bytes(record)
    deliver([("a.ipynb", b"1")], tmp_path)
    assert contents(tmp_path) == {"a.ipynb": b"mine", "a.new.ipynb": b"1"}


def test_a_newer_record_is_left_alone(tmp_path):
    (tmp_path / RECORD).write_bytes(b'{"format": 2}')
    with pytest.raises(DataError, match="newer release"):
        deliver([("a.ipynb", b"1")], tmp_path)


def test_a_file_in_the_folders_place_gets_one_line(tmp_path, capsys):
    (tmp_path / "taken").write_bytes(b"")
    assert main(["start", str(tmp_path / "taken"), "--copy-only"]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_server_words_the_menus_in_the_editions_language_not_the_systems(tmp_path):
    menus = "lab/api/settings/@jupyterlab/mainmenu-extension:plugin"
    with (
        serving(tmp_path / "ders", tmp_path, "tr") as (address, token),
        LOOPBACK.open(f"{address}/{menus}?token={token}") as answer,
    ):
        main_menu = json.load(answer)["schema"]["jupyter.lab.menus"]["main"]
    assert "Dosya" in [menu["label"] for menu in main_menu]


def test_the_wheel_works_alone_under_a_windows_code_page(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    program = """
import course_lib as cl, course_lib.cli, sys
assert "site" in cl.__file__
cl.show(cl.anneal(cl.examples.annealing_problem(1), 3))
sys.exit(course_lib.cli.main(sys.argv[1:]))
"""
    folder = tmp_path / "Iğdır ders Пермь"
    subprocess.run(
        [sys.executable, "-c", program, "start", str(folder), "--copy-only"],
        cwd=tmp_path / "site",
        env=os.environ | {"PYTHONIOENCODING": "cp1254"},
        check=True,
        capture_output=True,
    )
    assert (folder / "lectures" / "05_kmeans.ipynb").exists()
