"""`course solve`, from a lecturer's file to what is printed and written."""

import os
import subprocess
import sys

import pytest

import course_lib as cl
from course_lib.cli import main
from course_lib.data.readers import read_points

CITIES = ["Iğdır", "Muş", "Çorum", "Uşak"]
DISTANCES = cl.Distances(cl.examples.turkish().values / 2, CITIES)
POINTS = cl.Points([[1, 1], [2, 1], [4, 3], [5, 4.5]], ["Пермь", "Омск", "Тула", "Уфа"], "xy")
DNA = cl.Alignment({"cat": "ACGTACGT", "dog": "ACGTACGA", "hen": "ATGAACGA"})


def write_table(path, columns, data, encoding):
    """As Turkish and Russian Excel save it."""
    rows = [[name, *map(str, row)] for name, row in zip(data.names, data.values, strict=True)]
    lines = [";".join(row).replace(".", ",") for row in [["name", *columns], *rows]]
    path.write_bytes("\r\n".join(lines).encode(encoding))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_table(tmp_path / "d.csv", CITIES, DISTANCES, "cp1254")
    write_table(tmp_path / "p.csv", POINTS.features, POINTS, "cp1251")
    fasta = "".join(f">{name}\n{DNA[name]}\n" for name in DNA)
    (tmp_path / "dna.txt").write_text(fasta, encoding="utf-16")
    (tmp_path / "gap.csv").write_text("name,x,y\na,1,2\nb,,3\nc,4,5\nd,7,7\n", encoding="utf-8")
    (tmp_path / "junk.xlsx").write_bytes(bytes(range(256)))
    return tmp_path


@pytest.fixture
def solve(capsys):
    def run(line):
        try:
            code = main(["solve", *line.split()])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


LINKAGES = ["single", "complete", "centroid", "median", "ward"]
SOLVED = {
    "d.csv --method upgma": cl.upgma(DISTANCES),
    "d.csv --method wpgma": cl.wpgma(DISTANCES),
    **{f"p.csv --points --method {name}": cl.agglomerate(POINTS, name) for name in LINKAGES},
    "p.csv --points --method upgma --metric manhattan --standardize": cl.upgma(
        POINTS.standardized().distances("manhattan")
    ),
    "d.csv --method nj": cl.neighbor_joining(DISTANCES),
    "dna.txt --method upgma --model jukes-cantor": cl.upgma(DNA.distances("jukes-cantor")),
    "p.csv --method kmeans -k 2 --start Пермь Омск": cl.kmeans(POINTS, 2, ["Пермь", "Омск"]),
    "p.csv --method kmeans -k 2 --start (-1,0) 3,2.5": cl.kmeans(POINTS, 2, [[-1, 0], [3, 2.5]]),
    "p.csv --method kmeans -k 2 --start random --seed 5": cl.kmeans(POINTS, 2, "random", 5),
    "p.csv --method anneal -k 2 --start 1 2 2 1": cl.anneal(POINTS, 2, start=[0, 1, 1, 0]),
    "p.csv --method anneal-centers -k 2 --seed 3": cl.anneal_centers(POINTS, 2, 3),
    "p.csv --method exact -k 2 --columns y": cl.exact(POINTS.select("y"), 2),
}


@pytest.mark.parametrize("line", SOLVED)
def test_it_prints_what_the_library_works_out(solve, line):
    code, printed, told = solve(line)
    assert code == 0, told
    assert printed.strip() == cl.worked_solution(SOLVED[line]).strip()
    assert told.startswith("Read as")


def test_it_says_how_the_file_was_read(solve, folder):
    notes = read_points(folder / "p.csv").notes
    assert notes and solve("p.csv --method exact -k 2")[2].splitlines()[1:] == list(notes)


def test_a_cut_is_printed(solve):
    printed = solve("d.csv --method upgma -k 2")[1]
    assert printed.endswith("Cluster 1 holds Iğdır, Muş.\nCluster 2 holds Çorum, Uşak.\n")


def test_each_output_takes_the_settings_that_suit_it(solve, folder):
    line = "d.csv --method upgma -k 2 --frames 3 --csv-delimiter ; -o a.csv -o a.md -o a.nwk"
    assert solve(line)[:2] == (0, "Wrote a.csv.\nWrote a.md.\nWrote a.nwk.\n")
    assert "Uşak;2" in (folder / "a.csv").read_text(encoding="utf-8")
    assert "3 of its 9 steps" in (folder / "a.md").read_text(encoding="utf-8")
    assert solve("dna.txt --method nj --outgroup hen -o a.nwk --overwrite")[0] == 0
    rooted = cl.neighbor_joining(DNA.distances()).rooted("hen")
    assert (folder / "a.nwk").read_text(encoding="utf-8").strip() == rooted.newick()


def test_the_advice_on_a_missing_value_can_be_followed(solve):
    assert "--drop-missing" in solve("gap.csv --method kmeans -k 2")[2]
    assert solve("gap.csv --method kmeans -k 2 --drop-missing")[0] == 0


def test_the_readers_settings_are_passed_on(solve, folder):
    (folder / "n.csv").write_text("id\t1\t2\n7\t1,5\t2\n9\t3\t4\n", encoding="utf-8")
    line = "n.csv --method exact -k 1 --header --delimiter tab --decimal ,"
    assert "(2.25, 3)" in solve(f"{line} --names id")[1]
    assert "(8, 2.25, 3)" in solve(f"{line} --no-names --columns id 1 2")[1]


REFUSED = {
    "dna.txt --method nj --no-header": "--header is for tables",
    "d.csv --method nj --delimiter abc": "abc",
    "none.csv --method upgma": "There is no file none.csv",
    ". --method upgma": "There is no file",
    "junk.xlsx --method kmeans -k 2": "Save it as",
    "d.csv": "--method",
    "d.csv --method magic": "invalid choice",
    "d.csv --method upgma --encoding klingon": "klingon",
    "p.csv --method upgma": "add --points",
    "d.csv --method upgma --standardize": "--standardize needs --points",
    "d.csv --method upgma --seed 0": "--seed does nothing for upgma",
    "d.csv --method upgma -k 9": "only 4 objects",
    "d.csv --method upgma --height nan": "height",
    "d.csv --method upgma --frames 0": "frames is 0",
    "d.csv --method upgma --step 2": "It is for: .svg, .png",
    "d.csv --method upgma -o a.doc": "End it in one of",
    "d.csv --method upgma -o a.md -o a.csv": "k clusters or at a height",
    "d.csv --method upgma -o p.csv -k 2": "add --overwrite.",
    "d.csv --method upgma -o d.csv -k 2 --overwrite": "holds your data",
    "d.csv --method upgma -o p.csv/a.md": "Cannot write",
    "d.csv --method nj --outgroup Van": "Van",
    "dna.txt --method kmeans -k 2": "needs points",
    "p.csv --method kmeans": "needs -k",
    "p.csv --method kmeans -k 2 --start (a,b) (1,2)": "decimal points",
    "p.csv --method kmeans -k 2 -o a.md -o a.nwk": "Newick holds a tree",
    "p.csv --method anneal -k 2 --start 0 1 1 0": "from 1 to 2",
    "p.csv --points --method ward --metric cosine": "Euclidean",
}


@pytest.mark.parametrize("line", REFUSED)
def test_bad_input_gets_one_line_and_changes_nothing(solve, line, folder):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    code, printed, told = solve(line)
    *_notes, error = told.splitlines()
    assert code and not printed
    assert error.startswith("course") and REFUSED[line] in error
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    ("encoding", "line", "expected"),
    [
        ("cp1254", "d.csv --method upgma", ["Iğdır", "1×1"]),
        ("cp1251", "p.csv --method kmeans -k 2 --start Пермь Омск", ["Пермь", "sqrt((5 - 1)^2"]),
    ],
)
def test_a_windows_code_page_gets_readable_sums(encoding, line, expected):
    printed = subprocess.check_output(
        [sys.executable, "-m", "course_lib", "solve", *line.split()],
        env=os.environ | {"PYTHONIOENCODING": encoding},
    ).decode(encoding)
    assert all(text in printed for text in expected) and "\\" not in printed


def test_other_commands_do_not_wait_for_the_exports():
    script = "import sys, course_lib.cli; sys.exit('matplotlib' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_notes_name_options_and_not_arguments(folder, capsys):
    (folder / "dated.csv").write_bytes(b"name,date,y\na,45001,2\nb,45090,3\nc,45007,5\n")
    assert main(["solve", "dated.csv", "--method", "kmeans", "-k", "2"]) == 0
    assert "leave it out with --columns." in capsys.readouterr().err
