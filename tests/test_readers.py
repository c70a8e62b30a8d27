"""Tables as people save them give the same data as clean ones, or a message that helps."""

import io
import itertools
import random
import re
import tracemalloc
from datetime import UTC, datetime

import ipywidgets
import numpy as np
import openpyxl
import pytest

import course_lib as cl
from course_lib.data.readers import source, workbook

M = [[0, 2, 6, 10], [2, 0, 4, 12], [6, 4, 0, 14], [10, 12, 14, 0]]
CLEAN = ",A,B,C,D\nA,0,2,6,10\nB,2,0,4,12\nC,6,4,0,14\nD,10,12,14,0\n"
MEGA = (
    "#mega\n!Title: four [samples];\n!Format DataType=Distance DataFormat={} NTaxa=4;\n\n"
    "[1] #A\n[2] #B\n[3] #C_{{north}}\n[4] #D\n\n[ 1 [nested] 2 3 4 ]\n{}\n"
)
FORMS = {
    "clean": CLEAN,
    "R's table": '"A" "B" "C" "D"\n"A" 0 2 6 10\n"B" 2 0 4 12\n"C" 6 4 0 14\n"D" 10 12 14 0\n',
    "R's print": "   A  B  C\nB  2      \nC  6  4   \nD 10 12 14\n",
    "R's row numbers": '"","to","A","B","C","D"\n"1","A",0,2,6,10\n"2","B",2,0,4,12\n'
    '"3","C",6,4,0,14\n"4","D",10,12,14,0\n',
    "dashes": "\tA\tB\tC\tD\r\nA\t-\t\t\t\r\nB\t2\t-\t\t\r\nC\t6\t4\t-\t\r\nD\t10\t12\t14\t-\r\n",
    "columns in another order": ",D,A,C,B\nA,10,0,6,2\nB,12,2,4,0\nC,14,6,0,4\nD,0,10,14,12\n",
    "half of zeros": "0,0,0,0\n2,0,0,0\n6,4,0,0\n10,12,14,0\n",
    "empty diagonal": ",2,6,10\n2,,4,12\n6,4,,14\n10,12,14,\n",
    "title and source": "Table 1. Roads, km\n\n" + CLEAN + "\nSource: an atlas\n",
    "remarks and totals": "town,A,B,C,D,note\nA,0,2,6,10,ok\nB,2,0,4,12,ok\nC,6,4,0,14,new\n"
    "D,10,12,14,0,\nTotal,18,18,24,36,\n",
    "names last": "D,C,B,A,town\n10,6,2,0,A\n12,4,0,2,B\n14,0,4,6,C\n0,14,12,10,D\n",
    "pasted from a chat": "```\n" + CLEAN + "```\n",
    "Excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "pairs": "from,to,distance\nA,B,2\nA,C,6\nA,D,10\nB,C,4\nB,D,12\nC,D,14\n",
    "pairs from pandas": ",,0\nA,A,0\nA,B,2\nA,C,6\nA,D,10\nB,C,4\nB,D,12\nC,D,14\n",
    "pairs from R": ",a,b,d\n1,A,B,2\n2,A,C,6\n3,A,D,10\n4,B,C,4\n5,D,B,12\n6,C,D,14\n7,B,A,2\n",
    "PHYLIP, wrapped": " 4\nA 0 2\n 6 10\nB 2 0\n 4 12\nC 6 4\n 0 14\nD 10 12\n 14 0\n",
    "PHYLIP, lower": "4\nA\nB 2\nC 6 4\nD 10\n12 14\n",
    "PHYLIP, upper": "4\nA\t2\t6\t10\nB\t4\t12\nC\t14\nD\n",
    "MEGA, lower": MEGA.format("LowerLeft", "[2] 2\n[3] 6 4\n[4] 10 12 14"),
    "MEGA, upper": MEGA.format("UpperRight", "2 6 10\n4 12\n14"),
}
TURKISH = "İlaç;Ağırlık indeksi;pH\r\nIğdır;1,5;2,25\r\nMuş;3;4,5\r\nÇorum;5;4\r\n;;\r\n"
RUSSIAN = (
    "Матрица расстояний;;;\r\n\r\n;Омск;Уфа;Тула\r\n"
    "Омск;0;2,06;4,03\r\nУфа;2,06;0;3,5\r\nТула;4,03;3,5;0\r\n"
)
FASTA = ">Homo sapiens\r\nACGT\r\nAC\r\n; a comment\r\n\r\n>Çakal\r\nacg-at\r\n"


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.remove(book.worksheets[0])
    book.save(file)
    return file.getvalue()


def says(result, words):
    return any(words in note for note in result.notes)


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_one_table(form):
    distances = cl.read_distances(FORMS[form].encode())
    assert (distances.names, distances.values.tolist()) == (tuple("ABCD"), M)


SHAPES = {
    "square": lambda i, j: True,
    "lower": lambda i, j: j <= i,
    "lower, no diagonal": lambda i, j: j < i,
    "upper": lambda i, j: j >= i,
    "upper, no diagonal": lambda i, j: j > i,
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("count", [3, 4, 7, 45])
def test_every_shape_with_every_delimiter_and_naming(shape, count):
    rng = random.Random(count)
    square = np.triu([[rng.randint(5, 900) / 4 for _ in range(count)] for _ in range(count)], 1)
    square += square.T
    names = [f"Kent{at}" for at in range(count)]
    styles = [(",", "."), (";", ","), (";", "."), ("\t", ","), (" ", "."), (" ", ",")]
    options = itertools.product(styles, *[[False, True]] * 3, ["", "Yollar, km\n\n"])
    for (delimiter, mark), header, labels, padded, title in options:
        rows = [["", *names][not labels :]] * header
        for i, name in enumerate(names):
            cells = [
                f"{value:g}".replace(".", mark) if SHAPES[shape](i, j) else ""
                for j, value in enumerate(square[i])
            ]
            rows.append([name] * labels + [cell for cell in cells if cell or padded])
        text = title + "\n".join(map(delimiter.join, rows))
        distances = cl.read_distances(text)
        assert distances.values.tolist() == square.tolist(), repr(text[:200])
        assert (list(distances.names) == names) == (header or labels), text


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (",BA,NA,RM\nBA,0,2,6\nNA,2,0,4\nRM,6,4,0\n", ["BA", "NA", "RM"]),
        (";А;Б;В\nА;0;2;6\nБ;2;0;4\nВ;6;4;0\n", "АБВ"),
        ("\t1\t2\t3\n1\t0\t2\t6\n2\t2\t0\t4\n3\t6\t4\t0\n", "123"),
        (",0,1,2\n0,0,2,6\n1,2,0,4\n2,6,4,0\n", "012"),
        ("0,1,2\n0,2,6\n2,0,4\n6,4,0\n", "012"),
        ("id,7,9,8\n7,0,2,6\n9,2,0,4\n8,6,4,0\n", "798"),
        ("  1 2\n2 2\n3 6 4\n", "123"),
        ("1 2 3\n1 0 2 6\n2 2 0 4\n3 6 4 0\n", "123"),
        ("1,2,2\n1,3,6\n2,3,4\n", "123"),
        (
            ",New.York,VAN,IĞDIR\nNew York,0,2,6\nVan,2,0,4\nIğdır,6,4,0\n",
            ["New York", "Van", "Iğdır"],
        ),
        (",V1,V2,V3\n<b>,0,2,6\n50%,2,0,4\n=1+1,6,4,0\n", ["<b>", "50%", "=1+1"]),
        (
            "3\nSample 12 0.0 2.0 6.0\nPan panisc2.0 0.0 4.0\nGorilla   6.0 4.0 0.0\n",
            ["Sample 12", "Pan panisc", "Gorilla"],
        ),
        (",C\u0327,B,A\nÇ,0,2,6\nB,2,0,4\nA,6,4,0\n", "ÇBA"),
        ("A,2,6\nB,4\nNizhny Novgorod Oblast\n", ["A", "B", "Nizhny Novgorod Oblast"]),
        ("3\nA_very_long_name 0\nB 2 0\nC 6 4 0\n", ["A_very_long_name", "B", "C"]),
        ("#MEGA\nTITLE old\n#A\n#B_x\n#C\n2 6 4\n", ["A", "B x", "C"]),
    ],
)
def test_names(text, names):
    distances = cl.read_distances(text.encode())
    assert (distances.names, distances.condensed().tolist()) == (tuple(names), [2, 6, 4])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows"])
def test_encodings(encoding):
    turkish, russian = ("cp1254", "cp1251") if encoding == "windows" else (encoding, encoding)
    points = cl.read_points(TURKISH.encode(turkish))
    assert points.names == ("Iğdır", "Muş", "Çorum")
    assert points.values.tolist() == [[1.5, 2.25], [3, 4.5], [5, 4]]
    distances = cl.read_distances(RUSSIAN.encode(russian))
    assert distances.names == ("Омск", "Уфа", "Тула")
    assert distances.condensed().tolist() == [2.06, 4.03, 3.5]
    assert says(distances, "Матрица расстояний")


def test_a_given_encoding_is_used_and_shown():
    distances = cl.read_distances(RUSSIAN.encode("koi8-r"), encoding="koi8-r")
    assert distances.names[0] == "Омск"
    assert "koi8-r" in repr(distances)
    assert "koi8-r" in distances._repr_html_()


def test_kinds_of_source(tmp_path):
    path = tmp_path / "uzaklık таблица.csv"
    path.write_bytes(CLEAN.encode())
    file = {"name": "m.csv", "type": "", "size": 1, "last_modified": datetime.now(UTC)}
    file["content"] = memoryview(CLEAN.encode())
    upload = ipywidgets.FileUpload()
    with pytest.raises(cl.DataError, match="0 files"):
        cl.read_distances(upload)
    upload.value = (file,)
    for given in (path, str(path), f'"{path}"', CLEAN, upload, upload.value, file):
        assert cl.read_distances(given).values.tolist() == M


def test_workbooks():
    upper = [[None, name, *[None] * i, *M[i][i:]] for i, name in enumerate("ABCD")]
    content = xlsx(
        About=[["Read me"]],
        Roads=[["Uzaklık matrisi"], [], [None, None, *"ABCD"], *upper],
        Towns=[["town", "x", "y"], ["Van", 1.125, "2,5"], ["Muş", " 3", 4.0]],
    )
    distances = cl.read_distances(content)
    assert distances.values.tolist() == M
    assert says(distances, "Sheets not read: About, Towns")
    assert cl.read_points(content, sheet="Towns").values.tolist() == [[1.125, 2.5], [3, 4]]
    with pytest.raises(cl.DataError, match="About, Roads, Towns"):
        cl.read_points(content, sheet="Cities")
    with pytest.raises(cl.DataError, match="not a readable workbook"):
        cl.read_points(content[:900])


@pytest.mark.parametrize(
    "text",
    [
        "name,x,y\nVan,1200.5,-2\nMuş,3,4\n",
        '"","name","x","y"\n"1","Van",1200.5,-2\n"2","Muş",3,4\n',
        '"x" "y"\n"Van" 1200.5 -2\n"Muş" 3 4\n',
        "No;name;x;y\n7;Van;1.200,5;−2\n9;Muş;3;4\nToplam;;1.203,5;2\n",
        "Table 1\n\n name \t x \t y \n Van \t1\xa0200,5\t-2\n\t\t\nMuş\t'3\t4\nSource: a map\n",
        ',name,x,y,\n,Van,"1,200.5",-2,\n,Muş,3,4e0,\n',
    ],
)
def test_forms_of_points(text):
    points = cl.read_points(text)
    assert (points.names, points.features) == (("Van", "Muş"), ("x", "y"))
    assert points.values.tolist() == [[1200.5, -2], [3, 4]]


def test_doubtful_features_are_pointed_out():
    rows = "".join(f"{at},{45300 + 7 * at},{at % 2}\n" for at in range(1, 7))
    points = cl.read_points("n,Tarih,x\n" + rows)
    assert says(points, "“n” only counts the rows")
    assert says(points, "“Tarih” may hold dates")


def test_penguins():
    path = cl.examples.penguins_file()
    with pytest.raises(
        cl.DataError, match=r"“bill_length_mm” in row 5 is missing \(“NA”\).* 2 inc"
    ):
        cl.read_points(path)
    points = cl.read_points(path, drop_missing=True)
    assert (points.values[:, :4] == cl.examples.penguins().values).all()
    assert list(points.text_columns["species"]) == cl.examples.penguin_species()
    assert points.names[2:4] == ("3", "5")
    assert says(points, "rows 5, 273")
    assert says(points, "species, island, sex")
    years = cl.read_points(path, columns=["year"])
    assert len(years) == 344
    assert says(years, "Not used: bill_length_mm")


@pytest.mark.parametrize(
    ("text", "argument", "value", "rows"),
    [
        ("a;x\nVan;1.234\nMuş;5\n", "decimal", ",", [[1234], [5]]),
        ("a\tx\nVan\t1,234\nMuş\t5\n", "decimal", ",", [[1.234], [5]]),
        ("x\n1,5\n2,5\n", "delimiter", ";", [[1.5], [2.5]]),
        ("1,5\n2,5\n", "delimiter", ",", [[1, 5], [2, 5]]),
        ("town,2019,2020\nVan,1,2\nMuş,3,4\n", "header", True, [[1, 2], [3, 4]]),
    ],
)
def test_what_is_ambiguous_names_the_argument_that_settles_it(text, argument, value, rows):
    with pytest.raises(cl.DataError, match=f"{argument}="):
        cl.read_points(text)
    assert cl.read_points(text, **{argument: value}).values.tolist() == rows


@pytest.mark.parametrize(
    ("read", "given", "words"),
    [
        (cl.read_distances, ",A,B,C\nA,0,2,6\nB,3,0,4\nC,6,4,0\n", "B–A is 3 but A–B is 2"),
        (cl.read_distances, ",A,B\nA,1,0.8\nB,0.8,1\n", "similarities"),
        (cl.read_distances, "1\n0.8 1\n0.4 0.6 1\n", "similarities"),
        (cl.read_distances, CLEAN.replace("4,12", "4,l2"), "B–D in row 3 is “l2”"),
        (cl.read_distances, CLEAN.replace(",12", ",NA"), "B–D is missing"),
        (cl.read_distances, CLEAN.replace("C,6", "E,6"), "Only one has: C, E"),
        (cl.read_distances, CLEAN.replace("4,12", "4,12,5"), "Row 3 has 5 values"),
        (cl.read_distances, "name,x,y\nA,1,2\nB,3,4\nC,5,7\nD,1,1\n", "read_points"),
        (cl.read_distances, "A,B,2\nA,C,6\nB,C,4\nA,B,3\n", "A–B in row 1 is given again"),
        (cl.read_distances, "4\nA\nB 2\nC 6 4\n", "promises 4 objects, but 3"),
        (cl.read_distances, MEGA.format("LowerLeft", "2 6 ? 10 12 14"), "B–C is missing"),
        (cl.read_distances, MEGA.format("LowerLeft", "2 6 4"), "need 6 distances"),
        (cl.read_points, "a,x,y\nA,1,2\n\nB,3,4o\nC,5,6\n", "“y” in row 4 is “4o”"),
        (cl.read_points, "a,x,y\nA,1o,2o\nB,3,4\nC,5,6\nD,7,8\n", "“x” in row 2 is “1o”"),
        (cl.read_points, "a,x\nA,1_0\nB,3\nC,5\n", "“1_0”"),
        (cl.read_points, "a;x\nA;1,5\nB;2,5\nC;3.5\n", "decimal mark of this table is “,”"),
        (cl.read_points, "a,x,y\nA,1,2\nB,3,4,5\nC,5,6\n", "Row 3 has 4 cells"),
        (cl.read_points, "x,y\n1,5,2,5\n3,5,4,5\n", "Row 1 has 2 cells, but the next has 4"),
        (cl.read_points, "Van,NA,NA\nMuş,3,4\nKars,1,1\n", "in row 1 is missing"),
        (cl.read_points, "a;x;y\nA;1,5;1.5\nB;2,5;2.5\n", "“y” in row 2 is “1.5”"),
        (cl.read_points, "town,2019\nVan,1\nMuş,2\n", "header=True"),
        (cl.read_distances, "A,B,2\nA,C,1,5\nB,C,4\n", "Row 2 must hold two names"),
        (cl.read_distances, "0,2,6\n2,0,4\n6,4,1\n", "C–C is 1"),
        (cl.read_points, "C:\new\table.csv", "Put r before"),
        (cl.read_points, "no such file.csv", "no file “no such file.csv”"),
        (cl.read_points, b"\xd0\xcf\x11\xe0....", "old .xls"),
        (cl.read_points, b"", "empty"),
        (cl.read_points, 5, "Give a file"),
        (cl.read_alignment, CLEAN, "not FASTA"),
        (cl.read_alignment, ">a\nACG\n>b\nAC\n>c\nACT\n", "b has length 2"),
    ],
)
def test_refusals(read, given, words):
    with pytest.raises(cl.DataError, match=re.escape(words)):
        read(given)


def test_fasta():
    alignment = cl.read_alignment(FASTA.encode("utf-16"))
    assert alignment.names == ("Homo sapiens", "Çakal")
    assert alignment.sequences == ("ACGTAC", "ACG-AT")


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (cl.read_distances, "50000\nA 0\n"),
        (cl.read_distances, ("1.5," * 10_500 + "1\n") * 2),
        (cl.read_distances, "A,1.5,2.5\n" * 10_500),
        (cl.read_distances, "".join(f"a{at},b{at},1\n" for at in range(6_000))),
        (cl.read_distances, "#mega\n" + "#a\n" * 10_001),
        (cl.read_alignment, ">a\nA\n" * 2_001),
    ],
    ids=["PHYLIP", "wide", "long", "pairs", "MEGA", "FASTA"],
)
def test_too_many_objects_are_refused_before_the_table_is_made(read, text):
    tracemalloc.start()
    try:
        with pytest.raises(cl.DataError, match="at most"):
            read(text)
        assert tracemalloc.get_traced_memory()[1] < 20e6
    finally:
        tracemalloc.stop()


def test_other_limits(tmp_path, monkeypatch):
    with pytest.raises(cl.DataError, match="at most 2000000 objects"):
        cl.read_points("1.5 2\n" * 2_000_001)
    monkeypatch.setattr(workbook, "MOST_CELLS", 10)
    with pytest.raises(cl.DataError, match="at most 10 cells"):
        cl.read_distances(xlsx(Roads=M))
    monkeypatch.setattr(source, "LARGEST_MEGABYTES", 1)
    (tmp_path / "large.csv").write_bytes(b"1\n" * 600_000)
    with pytest.raises(cl.DataError, match="larger than 1 MB"):
        cl.read_points(tmp_path / "large.csv")


PIECES = [
    *',;\t \n\r"#[]!>-.0129eA\0|\xa0',
    "NA",
    "inf",
    "1e999",
    "\n\n",
    "ı",
    "²",
    "٣",
    "x:",
    '""',
]


def damaged(text, rng):
    pieces = re.findall(r"\w+|\W", text)
    for _edit in range(rng.randint(1, 5)):
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.choice([0, 1, 1, 2, 9, 99])] = rng.choices(PIECES, k=rng.randrange(3))
    return "".join(pieces) + "\n"


@pytest.mark.parametrize("seed", range(4))
def test_damaged_input_gives_data_or_a_data_error(seed):
    rng, accepted = random.Random(seed), 0
    samples, book = [*FORMS.values(), TURKISH, RUSSIAN, FASTA], xlsx(Roads=M)
    for trial in range(1000):
        given = damaged(rng.choice(samples), rng)
        if trial % 20 == 0:
            at = rng.randrange(len(book))
            given = rng.choice([rng.randbytes(40), book[:at] + rng.randbytes(2) + book[at + 2 :]])
        options = {"header": rng.choice([None, None, True, False])}
        for read in (cl.read_distances, cl.read_points, cl.read_alignment):
            try:
                data = read(given, **({} if read is cl.read_alignment else options))
            except cl.DataError:
                continue
            except Exception as error:
                pytest.fail(f"{read.__name__}({given!r}, **{options}): {error!r}")
            accepted += 1
            assert len(data.names) == len(data)
            assert np.isfinite(getattr(data, "values", 0)).all()
    assert accepted > 100


def test_a_long_table_is_one_table_however_it_is_cut_into_blocks():
    rows = [f"n{at};{at},5;{at % 7}" for at in range(2000)]
    remarks = ["Source: our own survey"] * 2000
    points = cl.read_points("\n".join(["name;x;y", *rows, *remarks]))
    assert points.values.tolist() == [[at + 0.5, at % 7] for at in range(2000)]
    assert sum("is not part of the table" in note for note in points.notes) == 2000
    with pytest.raises(cl.DataError, match="“x” in row 2002 is missing"):
        cl.read_points("\n".join(["name;x;y", *rows, *remarks, "last;1;2"]))
    with pytest.raises(cl.DataError, match="Row 2002 has 4 cells"):
        cl.read_points("\n".join(["name;x;y", *rows, "last;1;2;3"]))


def test_the_last_row_may_settle_the_decimal_mark():
    text = "x\ty\n" + "7\t8\n" * 3000 + "1,234\t5\n" * 3000
    with pytest.raises(cl.DataError, match="Row 3002 has “1,234”"):
        cl.read_points(text)
    assert cl.read_points(text + "0,234\t5").values[-2, 0] == 1.234
    assert cl.read_points(text + "0.234\t5").values[-2, 0] == 1234


def test_a_long_list_of_pairs_names_the_row_of_a_fault():
    rows = [f"n{a},n{b},{a - b}" for a in range(60) for b in range(a)]
    table = cl.read_distances("\n".join([*rows[:900], "Source: an atlas", *rows[900:]]))
    assert all(table[f"n{a}", "n0"] == a for a in range(60))
    with pytest.raises(cl.DataError, match="n0–n1 in row 1771 is “far”"):
        cl.read_distances("\n".join([*rows, "n0,n1,far"]))
