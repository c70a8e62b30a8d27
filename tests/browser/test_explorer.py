"""The explorer, with a real upload and a real paste."""

from playwright.sync_api import expect

from tests.browser.lab import in_kernel, run_all
from tests.browser.test_playgrounds import redrawn

TOWNS = "İl;<b>x</b>;y\r\nIğdır;1,5;2\r\nMuş;3;NA\r\nÇorum;5;4\r\nŞırnak;9;9\r\n"


def upload(page, path):
    with page.expect_file_chooser() as chooser:
        page.locator(".cl-explorer .widget-upload").click()
    chooser.value.set_files(path)


def test_upload_then_paste(lab, tmp_path):
    path = tmp_path / "iller.csv"
    with lab.notebook("e = cl.explore()\ne") as page:
        run_all(page)
        path.write_bytes(TOWNS.encode("cp1254"))
        upload(page, path)
        expect(page.locator(".cl-message")).to_contain_text("“y” in row 3 is missing")
        assert in_kernel(page, "print(*e.data.names)") == "A B C D"
        with redrawn(page):
            page.get_by_label("Drop missing").click()
        expect(page.locator(".cl-read")).to_contain_text("windows-1254")
        assert in_kernel(page, "print(*e.data.names)") == "Iğdır Çorum Şırnak"

        path.write_bytes(TOWNS.replace("NA", "1").encode("cp1254"))
        with redrawn(page):
            upload(page, path)
        with redrawn(page):
            page.get_by_label("<b>x</b>", exact=True).click()
        assert in_kernel(page, "print(*e.data.values.ravel())") == "2.0 1.0 4.0 9.0"

        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        cells = "\tОмск\tУфа\tТула\nОмск\t0\nУфа\t2,5\t0\nТула\t6\t4\t0"
        page.evaluate("text => navigator.clipboard.writeText(text)", cells)
        page.get_by_label("or paste").press("ControlOrMeta+V")
        with redrawn(page):
            page.get_by_role("button", name="Read").click()
        page.locator(".cl-next").click()
        expect(page.locator(".cl-words")).to_contain_text("Уфа")
        assert in_kernel(page, "print(*e.result.heights)") == "2.5 5.0"

        page.get_by_label("or paste").press("ControlOrMeta+A")
        page.keyboard.type("f 1")
        page.keyboard.press("Home")
        page.keyboard.type("x")
        expect(page.get_by_label("or paste")).to_have_value(
            "xf 1"
        )  # the player left the keys alone
