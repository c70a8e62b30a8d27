"""The committed notebooks. nbval runs them; these tests check what it cannot see."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jupytext
import nbformat
import pytest

ROOT = Path(__file__).parents[1]
NOTEBOOKS = ROOT / "notebooks"
FILES = [
    *NOTEBOOKS.glob("start.*"),
    *NOTEBOOKS.glob("lectures/[0-9]*"),
    *NOTEBOOKS.glob("solutions/[0-9]*"),
]
PAIRS = sorted({path.with_suffix(".ipynb") for path in FILES})
DECIMAL = re.compile(r"(?<![\w.])\d+\.\d+")

FOR_STUDENTS = [NOTEBOOKS / "start.ipynb", *sorted(NOTEBOOKS.glob("[le]*/*.ipynb"))]


def each(paths):
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.stem}"
    )


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


@each(PAIRS)
def test_pair_is_in_step(path):
    script, stored = jupytext.read(path.with_suffix(".py")), nbformat.read(path, 4)
    assert [(c.cell_type, c.source) for c in script.cells] == [
        (c.cell_type, c.source) for c in stored.cells
    ], "run: python tools/refresh_notebooks.py"


@each(FOR_STUDENTS)
def test_a_fresh_clone_shows_its_pictures(path):
    assert "widgets" not in nbformat.read(path, 4).metadata
    for count, cell in enumerate(cells(path, "code"), 1):
        assert cell.execution_count == count  # nbval ignores a cell without one
        kinds = {kind for output in cell.outputs for kind in output.get("data", {})}
        assert not any("widget" in kind for kind in kinds)
        assert not any(output.get("name") == "stderr" for output in cell.outputs)
        if re.search(r"cl\.show\(|\.plot\(|_slider\(|_playground\(|practice\(", cell.source):
            assert "image/png" in kinds


@each(sorted(NOTEBOOKS.glob("lectures/*.ipynb")))
def test_every_decimal_in_the_prose_is_shown_by_a_cell(path):
    shown = set()
    for cell in cells(path, "code"):
        printed = [o.get("text") or o.get("data", {}).get("text/plain", "") for o in cell.outputs]
        shown |= set(map(float, DECIMAL.findall(" ".join([cell.source, *printed]))))
    prose = " ".join(cell.source for cell in cells(path, "markdown"))
    assert set(map(float, DECIMAL.findall(prose.partition("**Source")[0]))) <= shown


@each(FOR_STUDENTS)
def test_links_lead_somewhere(path):
    prose = " ".join(cell.source for cell in cells(path, "markdown"))
    targets = re.findall(r"\]\(([^):]+\.ipynb)\)", prose)
    assert [target for target in targets if not (path.parent / target).exists()] == []
    if path.stem == "start":
        assert {path.parent / target for target in targets} == set(FOR_STUDENTS) - {path}


def test_nbval_fails_when_upgma_becomes_wpgma(tmp_path):
    shutil.copytree(ROOT / "course_lib", tmp_path / "course_lib")
    shutil.copy(NOTEBOOKS / "lectures" / "02_upgma.ipynb", tmp_path)
    rule = tmp_path / "course_lib" / "algorithms" / "linkage.py"
    upgma = "(size_u * d_u + size_v * d_v) / (size_u + size_v)"
    rule.write_bytes(rule.read_bytes().replace(upgma.encode(), b"(d_u + d_v) / 2"))
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-x", "02_upgma.ipynb"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 1
    assert "4.36125" in result.stdout
