"""The cells of one sheet of an .xlsx workbook."""

import io
import warnings
import zipfile
from typing import Any

from course_lib.data.checks import DataError, one_of
from course_lib.i18n import _

MOST_CELLS = 5_000_000
LARGEST_UNPACKED_MEGABYTES = 250

Sheet = list[tuple[int, tuple[Any, ...]]]  # the rows that hold anything, with their numbers


def sheet_rows(content: bytes, sheet: str | None, notes: list[str]) -> Sheet:
    """The named sheet, or the first that holds a table."""
    import openpyxl

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked > LARGEST_UNPACKED_MEGABYTES * 1_000_000:
            raise _too_large()
        with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            titles = [page.title for page in book.worksheets]
            for title in titles if sheet is None else [one_of(sheet, "sheet", titles)]:
                rows = _filled_rows(book[title])
                if sum(len(cells) > 1 for _line, cells in rows) > 1 or title == titles[-1]:
                    break
            notes.append(_("Sheet “{sheet}” of an Excel workbook.").format(sheet=title))
    except DataError:
        raise
    except Exception:  # a damaged workbook fails in zipfile, zlib, the XML parser or openpyxl
        raise DataError(_("This is not a readable workbook. Save it as .xlsx or CSV.")) from None
    if others := [other for other in titles if other != title]:
        note = _("Sheets not read: {sheets}. Choose one with sheet=.")
        notes.append(note.format(sheets=", ".join(others)))
    return rows


def _filled_rows(page: Any) -> Sheet:
    page.reset_dimensions()  # the stated size is often wrong
    rows, size = [], 0
    for line, cells in enumerate(page.iter_rows(values_only=True), 1):
        size += len(cells) or 1
        if size > MOST_CELLS:
            raise _too_large()
        if any(cell is not None for cell in cells):
            rows.append((line, cells))
    return rows


def _too_large() -> DataError:
    message = _("A workbook takes at most {cells} cells and {size} MB unpacked: save it as CSV.")
    return DataError(message.format(cells=MOST_CELLS, size=LARGEST_UNPACKED_MEGABYTES))
