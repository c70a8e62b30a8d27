"""The explorer, driven through its controls."""

import pytest

import course_lib as cl

TOWNS = "town;x;y\nVan;1,5;0\nMuş;2;NA\nKars;9;1\nAğrı;10;3\n"


def paste(explorer, text):
    explorer.pasted.value = text
    explorer.read.click()


def test_it_gives_what_the_library_gives():
    columns = ["bill_length_mm", "body_mass_g"]
    path = cl.examples.penguins_file()
    explorer = cl.explore(path, columns=columns, drop_missing=True, standardize=True, k=3)
    points = cl.read_points(path, columns=columns, drop_missing=True).standardized()
    assert explorer.result.sse == cl.kmeans(points, 3).sse
    explorer.method.value = "ward"
    assert (explorer.labels == cl.agglomerate(points, "ward").cut(3)).all()
    bundle = explorer._repr_mimebundle_()
    assert "rows 5, 273" in bundle["text/plain"]
    assert "Ward" in bundle["text/plain"]
    assert bundle["image/png"].startswith("iVBOR")


def test_a_refused_table_keeps_the_old_one_and_an_option_mends_it():
    explorer = cl.explore()
    paste(explorer, TOWNS)
    assert "“y” in row 3 is missing" in explorer.message
    assert "row with [Drop missing]." in explorer.message
    assert explorer.data.names == tuple("ABCD")
    explorer.options["drop_missing"].value = True
    assert (explorer.message, explorer.data.names) == ("", ("Van", "Kars", "Ağrı"))
    explorer.ticks["y"].value = False
    assert explorer.data.values.tolist() == [[1.5], [2], [9], [10]]
    explorer.ticks["x"].value = False
    assert "at least one column" in explorer.message
    assert explorer.ticks["x"].value
    explorer.k.value = 9
    assert explorer.message
    assert explorer.k.value == 2
    explorer.undo.click()
    explorer.undo.click()
    assert explorer.data.names == tuple("ABCD")
    assert not explorer.options["drop_missing"].value


@pytest.mark.parametrize(
    "text", [TOWNS.replace("NA", "1"), "A\nB 2\nC 6 4\nD 10 12 14", ">a\nACGT\n>b\nACGA\n>c\nTTGA"]
)
def test_every_method_on_offer_runs(text):
    explorer = cl.explore()
    paste(explorer, text)
    assert ("kmeans" in dict(explorer.method.options).values()) == text.startswith("town")
    for _name, method in explorer.method.options:
        explorer.method.value = method
        assert (explorer.message, explorer.method.value) == ("", method)
        assert explorer.labels is None if method == "nj" else len(set(explorer.labels)) == 2
        assert explorer.frame(explorer.slider.max)["html"]


def test_a_faulty_distance_table_is_not_taken_quietly_for_points():
    explorer = cl.explore(",A,B,C\nA,0,2,6\nB,3,0,4\nC,6,4,0\n")
    assert "looks like a distance table" in repr(explorer)
    explorer.options["kind"].value = "distances"
    assert "B–A is 3 but A–B is 2" in explorer.message


def test_faulty_columns_are_refused_until_they_are_left_out():
    table = "town;x;y;z\nVan;1;0;5\nMuş;2;l;NA\nKars;9;1;6\nAğrı;10;3;7\n"
    explorer = cl.explore()
    paste(explorer, table)
    assert "“y” in row 3 is “l”" in explorer.message
    explorer.ticks["y"].value = False
    assert "“z” in row 3 is missing" in explorer.message
    assert explorer.data.names == tuple("ABCD")
    explorer.ticks["z"].value = False
    assert (explorer.message, explorer.data.values.tolist()) == ("", [[1], [2], [9], [10]])
    explorer.ticks["y"].value = True
    assert "“y” in row 3" in explorer.message
    assert not explorer.ticks["y"].value
    explorer.undo.click()
    assert [tick.value for tick in explorer.ticks.values()] == [True, True]
    assert cl.explore(table, columns=["x"]).data.features == ("x",)
