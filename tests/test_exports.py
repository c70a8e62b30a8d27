"""Every export is read back by another program, and holds what the player shows."""

import base64
import csv
import html
import io
import json
import re
import shutil
import subprocess
from itertools import pairwise
from xml.etree import ElementTree

import matplotlib
import mistune
import numpy as np
import pytest
from Bio import Phylo
from PIL import Image, ImageSequence

import course_lib as cl
from course_lib.export import slides
from course_lib.export.excerpt import Excerpt, sampled
from course_lib.export.saving import FORMATS
from course_lib.views.blocks import Table, as_cell
from course_lib.views.canvas import Canvas, still, still_figure
from course_lib.views.stories import STORIES, story_of
from course_lib.views.tables import shortened

NAMES = ["<b>", "$x_1$", "50%", "=1+1", "a|b", "Iğdır", "Пермь"]
POINTS = cl.Points([[1, 1], [2, 1.5], [4, 3], [5, 4], [1, 5], [7, 1], [6.5, 2]], NAMES)
DNA = cl.Alignment(cl.examples.sequences().sequences, NAMES[2:])
TREE = cl.upgma(POINTS.distances())
TURKISH = cl.upgma(cl.examples.turkish())
RESULTS = [
    cl.agglomerate(POINTS, "ward"),
    cl.neighbor_joining(POINTS.distances()),
    DNA,
    DNA.distances("jukes-cantor"),
    cl.kmeans(POINTS, 2),
    cl.anneal(POINTS, 3),
    cl.anneal_centers(POINTS, 3),
    cl.exact(POINTS, 3),
    cl.compare(POINTS, 2, seeds=1),
]
every_result = pytest.mark.parametrize("result", RESULTS, ids=lambda r: type(r).__name__)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def run(*command, folder=None):
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    assert done.returncode == 0, (done.stdout + done.stderr)[-2000:]
    return done.stdout.decode("utf-8", "replace")


def saved_text(result, path, **settings):
    return cl.save(result, path, **settings).read_text(encoding="utf-8")


def text_of(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def test_the_results_here_are_all_that_show_plays():
    assert set(map(type, RESULTS)) == set(STORIES)


@every_result
@pytest.mark.filterwarnings("error:Glyph")
def test_every_result_is_drawn_in_every_format(result, tmp_path):
    settings = matplotlib.rcParams.copy()
    pdf = cl.save(result, tmp_path / "a.pdf", frames=2).read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2
    with Image.open(cl.save(result, tmp_path / "a.gif", frames=2)) as gif:
        assert gif.n_frames == 2
    with Image.open(cl.save(result, tmp_path / "a.png")) as png:
        assert png.width > 1000 and png.convert("L").getextrema()[0] < 60
    assert ElementTree.parse(cl.save(result, tmp_path / "a.svg")).findall(".//{*}text")
    page = saved_text(result, tmp_path / "a.html", frames=3)
    frames = json.loads(re.search('application/json">(.*?)</script>', page)[1])
    story = story_of(result)
    assert len(frames) == 3
    assert story.words(len(story) - 1).title in text_of(frames[-1]["html"])
    assert matplotlib.rcParams.copy() == settings


def test_the_worked_solution_has_the_sums_and_marks_the_choice():
    text = cl.worked_solution(TURKISH)
    assert "A  0  [2]  (2)  7" in text
    assert "d(AB, D) = (1×7 + 1×6) / (1 + 1) = 6.5" in text
    assert re.findall(r"^Step (\d+)\.", text, re.M) == list("123456789")
    assert text.split("Result\n------")[1].split() == repr(TURKISH).split()
    assert "sample" not in text


@pytest.mark.parametrize("suffix", [".md", ".tex"])
def test_fractions_are_typeset(suffix, tmp_path):
    text = saved_text(TURKISH, tmp_path / f"a{suffix}")
    assert r"$\dfrac{1\times 7 + 1\times 6}{1 + 1}$" in text


@pytest.mark.parametrize(
    "result",
    [*RESULTS, cl.upgma(cl.Points([1, 2, 4, 8], ["*a*", "[b](c)", "\\(d\\)", "`e`"]).distances())],
    ids=lambda result: type(result).__name__,
)
def test_markdown_renders_every_cell_as_its_text(result, tmp_path):
    page = mistune.html(saved_text(result, tmp_path / "a.md", frames=30))
    rendered = [text_of(cell) for cell in re.findall(r"<t[hd] [^>]*>(.*?)</t[hd]>", page)]
    cells = [
        as_cell(cell).text
        for _heading, blocks in Excerpt(story_of(result, on_paper=True), 30).sections()
        for block in blocks
        if isinstance(block, Table)
        for row in (block.header, *block.rows)
        for cell in row
    ]
    assert list(filter(None, rendered)) == list(filter(None, cells))
    assert not re.search("<(b|a|code|li)[ >]", page)


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex", "lualatex"])
@needs("pdftotext")
def test_latex_compiles_and_keeps_the_names(engine, tmp_path):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    odd = ["[a]", "b--c", "\\end{x}", "~^&#", "中"]
    body = ""
    for names in (NAMES, odd):
        points = cl.Points(POINTS.values[: len(names)] * 1e-7, names)
        cl.save(cl.agglomerate(points, "ward"), tmp_path / "a.tex", overwrite=True)
        log = run(engine, "-interaction=nonstopmode", "-halt-on-error", "a.tex", folder=tmp_path)
        assert "Overfull" not in log
        body += run("pdftotext", "-enc", "UTF-8", "a.pdf", "-", folder=tmp_path)
    assert [name for name in [*NAMES, *odd[:-1], "[U+4E2D]"] if name not in body] == []


@needs("pdftotext")
def test_a_pdf_has_a_step_on_each_page_as_searchable_text(tmp_path):
    path = cl.save(TREE, tmp_path / "a.pdf", frames=4)
    *pages, _end = run("pdftotext", "-enc", "UTF-8", str(path), "-").split("\f")
    assert [re.search(r"(\d+) / 18", page)[1] for page in pages] == ["1", "6", "12", "18"]
    assert all("4 of its 18 steps" in page and "merge distance" in page for page in pages)
    assert [name for name in NAMES if name not in pages[0]] == []
    assert "The tree is complete" in pages[-1] and "nearest?" not in pages[-1]


@pytest.mark.parametrize("method", [lambda p: cl.agglomerate(p, "ward"), cl.neighbor_joining])
def test_long_names_and_numbers_stay_clear_of_the_picture(method):
    names = [f"Afyonkarahisar Kocatepe Üniversitesi {number}" for number in range(7)]
    excerpt = Excerpt(story_of(method(cl.Points(POINTS.values * 123456.789, names))), 60)
    for index in excerpt:
        words = slides.slide_words(excerpt, index)
        assert words.width <= slides.WIDTH and words.height <= slides.HEIGHT
        beside = [x for x, y, _item in words.items if slides.TOP <= y <= slides.FOOT]
        assert max(beside) < slides.PICTURE_LEFT


def test_a_gif_loops_on_white_and_rests_at_the_end(tmp_path):
    with Image.open(cl.save(TURKISH, tmp_path / "a.gif", frames=3, seconds=2)) as gif:
        assert gif.info["loop"] == 0
        frames = [(f.info["duration"], f.convert("L")) for f in ImageSequence.Iterator(gif)]
    assert [duration for duration, _image in frames] == [2000, 2000, 5000]
    assert all(image.getpixel((2, 2)) >= 254 for _duration, image in frames)


def test_a_picture_shows_the_result_a_cut_or_a_step(tmp_path):
    def texts(**settings):
        path = cl.save(TREE, tmp_path / "a.svg", overwrite=True, **settings)
        return {element.text for element in ElementTree.parse(path).findall(".//{*}text")}

    assert texts(step=1) < texts() and texts(step=1) >= set(NAMES)
    assert "stroke-dasharray" not in saved_text(TREE, tmp_path / "whole.svg")
    assert "stroke-dasharray" in saved_text(TREE, tmp_path / "cut.svg", k=3)


@pytest.mark.parametrize("method", [cl.upgma, cl.neighbor_joining])
def test_a_large_trees_picture_names_every_object_in_order(method, tmp_path):
    names = [f"Afyonkarahisar.{number:05}" for number in range(81)]
    tree = method(cl.Points(np.sin(np.arange(162)).reshape(81, 2), names).distances())
    shown = re.findall(r">(Afyon[^<]*)</text>", saved_text(tree, tmp_path / "a.svg"))
    assert shown == re.findall(r"Afyon[^:]*", tree.newick())


def test_a_name_cannot_end_the_pages_script(tmp_path):
    points = cl.Points([1, 2, 4], ["</script>", "<!--<script>", "c"])
    page = saved_text(cl.upgma(points.distances()), tmp_path / "a.html")
    assert (page.count("<script"), page.count("</script"), page.count("<!--")) == (2, 2, 0)


TREES = [(TREE, TREE.cophenetic()), (RESULTS[1], RESULTS[1].patristic())]


@pytest.mark.parametrize(("tree", "paths"), TREES, ids=["upgma", "nj"])
def test_biopython_reads_the_newick_back(tree, paths, tmp_path):
    with cl.save(tree, tmp_path / "a.nwk").open(encoding="utf-8") as file:
        read = Phylo.read(file, "newick")
    tips = {tip.name: tip for tip in read.get_terminals()}
    found = [[read.distance(tips[a], tips[b]) for b in NAMES] for a in NAMES]
    assert np.allclose(found, paths.values)


@needs("Rscript")
@pytest.mark.parametrize(("tree", "paths"), TREES, ids=["upgma", "nj"])
def test_ape_reads_the_newick_back(tree, paths, tmp_path):
    if run("Rscript", "-e", "cat(requireNamespace('ape',quietly=TRUE))") != "TRUE":
        pytest.skip("R has no ape")
    cl.save(tree, tmp_path / "a.nwk")
    script = "write.csv(cophenetic(ape::read.tree('a.nwk')),row.names=FALSE)"
    header, *rows = csv.reader(run("Rscript", "-e", script, folder=tmp_path).splitlines())
    order = [NAMES.index(name.strip("'")) for name in header]  # ape keeps the quotes
    assert np.allclose(np.array(rows, float), paths.values[np.ix_(order, order)])


@pytest.mark.parametrize(
    ("result", "settings", "labels"),
    [
        (TREE, {"k": 3}, TREE.cut(3)),
        (TREE, {"height": 2, "delimiter": ";"}, TREE.cut(height=2)),
        (RESULTS[4], {}, RESULTS[4].labels),
        (RESULTS[-1], {}, RESULTS[-1].best.labels),
    ],
)
def test_the_csv_is_safe_for_excel(result, settings, labels, tmp_path):
    text = saved_text(result, tmp_path / "a.csv", **settings)
    header, *rows = csv.reader(text.splitlines(), delimiter=settings.get("delimiter", ","))
    assert header == ["\ufeffobject", "cluster"]
    assert [name for name, _cluster in rows] == [name.replace("=", "'=") for name in NAMES]
    assert [int(cluster) - 1 for _name, cluster in rows] == labels.tolist()


def test_a_sample_has_the_size_asked_for_and_both_ends():
    for count in range(1, 70):
        for most in range(2, 70):
            kept = sampled(count, most)
            assert (len(kept), kept[0], kept[-1]) == (min(count, most), 0, count - 1)
            assert all(a < b for a, b in pairwise(kept))


@pytest.mark.parametrize("suffix", [".html", ".md", ".tex", ".txt"])
def test_a_sample_says_so(suffix, tmp_path):
    assert "4 of its 9 steps" in saved_text(TURKISH, tmp_path / f"a{suffix}", frames=4)


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_file_is_not_overwritten_unasked(suffix, tmp_path):
    path = tmp_path / f"ders{suffix}"
    path.write_bytes(b"mine")
    with pytest.raises(cl.DataError, match="overwrite=True"):
        cl.save(TURKISH, path)
    assert path.read_bytes() == b"mine"


def test_a_file_is_replaced_when_asked(tmp_path):
    path = cl.save(TREE, tmp_path / "новая папка" / "AĞAÇ.NWK")
    assert saved_text(TURKISH, str(path), overwrite=True) == TURKISH.newick() + "\n"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("result", "name", "settings", "message"),
    [
        (TREE, "a.docx", {}, "End it in one of: .html"),
        (TREE, "a.csv", {}, "k clusters or at a height"),
        (TREE, "a.csv", {"k": 2, "delimiter": "ab"}, "delimiter is 'ab'"),
        (TREE, "a.pdf", {"k": 2}, "It is for: .svg, .png, .csv"),
        (TREE, "a.md", {"frames": 1}, "frames is 1"),
        (TREE, "a.gif", {"seconds": 0}, "seconds"),
        (TREE, "a.png", {"step": 19}, "the last step is 18"),
        (TREE, "a.png", {"step": 1, "k": 2}, "either one step or a cut"),
        (RESULTS[1], "a.csv", {}, "no heights"),
        (RESULTS[4], "a.nwk", {}, "Newick holds a tree"),
        (RESULTS[4], "a.csv", {"k": 3}, "cut a dendrogram"),
        (DNA, "a.csv", {}, "no clusters yet"),
        (POINTS, "a.html", {}, "has no steps"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(result, name, settings, message, tmp_path):
    with pytest.raises(cl.DataError, match=re.escape(message)):
        cl.save(result, tmp_path / name, **settings)
    assert not list(tmp_path.iterdir())


LONG_NAMES = [f"Afyonkarahisar Kocatepe {number}" for number in range(7)]


@pytest.mark.parametrize("method", [cl.upgma, cl.neighbor_joining, lambda p: cl.kmeans(p, 2)])
def test_names_that_differ_only_at_the_end_stay_apart(method):
    story = story_of(method(cl.Points(POINTS.values, LONG_NAMES)))
    shown = re.findall(r">(Afyon[^<]*)</text>", Canvas(story).backdrop)
    assert sorted(shown) == [f"Afyonkarah…epe {number}" for number in range(7)]


@pytest.mark.parametrize(
    ("name", "most", "short"), [("abcd", 4, "abcd"), ("abcde", 4, "ab…e"), ("abcde", 2, "a…")]
)
def test_a_name_is_cut_to_the_length_asked_for(name, most, short):
    assert shortened(name, most) == short


def test_a_control_character_in_a_name_leaves_the_svg_readable(tmp_path):
    run = cl.kmeans(cl.Points([1, 2, 4], ["a\x0bb", "c\nd", "e"]), 2)
    texts = ElementTree.parse(cl.save(run, tmp_path / "a.svg")).findall(".//{*}text")
    assert {text.text for text in texts} >= {"a b", "c d"}


def test_a_page_has_its_markers_where_matplotlib_puts_them():
    def places(svg):
        markers = ElementTree.fromstring(svg).findall(".//{*}use")
        return np.array([(use.get("x"), use.get("y")) for use in markers], float)

    def draw(figure):
        figure.add_subplot().plot([1, 2, np.nan, 4], [3, 1, 2, 5], "o")

    file = io.StringIO()
    with still_figure(draw) as figure:
        figure.savefig(file, format="svg")
    assert places(still(draw)) == pytest.approx(places(file.getvalue()), abs=0.01)


def test_a_large_frame_is_a_clear_bitmap_that_covers_its_points():
    story = story_of(cl.kmeans(np.random.default_rng(0).normal(size=(400, 2)), 3))
    canvas = Canvas(story)
    (image,) = ElementTree.fromstring(canvas.foreground(0)).findall(".//{*}image")
    x, y, width, height = (float(image.get(name)) for name in ("x", "y", "width", "height"))
    with canvas.drawn(0) as figure:
        dots = next(artist for artist in canvas.moving() if artist.get_rasterized())
        box, top = dots.get_window_extent(), figure.bbox.height
    assert (x, top - y - height, width, height) == pytest.approx(box.bounds, abs=2)
    with Image.open(io.BytesIO(base64.b64decode(image.get("href").partition(",")[2]))) as bitmap:
        clearest, fullest = bitmap.convert("RGBA").getchannel("A").getextrema()
    assert clearest == 0 and fullest > 245


def test_a_slide_keeps_nothing_of_the_one_before(tmp_path):
    def last_slide(frames):
        with Image.open(cl.save(TURKISH, tmp_path / f"{frames}.gif", frames=frames)) as gif:
            gif.seek(frames - 1)
            return np.array(gif.convert("L"), int)[:650]  # above the note on the sample

    assert np.abs(last_slide(2) - last_slide(4)).max() < 30


def test_the_users_matplotlib_settings_do_not_reach_a_file(tmp_path):
    plain = [cl.save(TURKISH, tmp_path / f"a.{kind}", frames=2) for kind in ("pdf", "gif")]
    theirs = {"savefig.bbox": "tight", "figure.facecolor": "red", "pdf.use14corefonts": True}
    with matplotlib.rc_context(theirs):
        for path in plain:
            assert cl.save(TURKISH, path.with_stem("b"), frames=2).read_bytes() == path.read_bytes()
        assert {key: matplotlib.rcParams[key] for key in theirs} == theirs
