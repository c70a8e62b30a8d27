"""Who is in the class, and whether a typed ID fits the person who sent the file."""

import re
import unicodedata
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.spreadsheet import Spreadsheet, read_spreadsheet
from course_lib.homework.assignment import clean_id
from course_lib.homework.inbox import sender
from course_lib.i18n import _

# Headings of the column of student IDs, the surest first, as `_words` writes them.
ID_HEADINGS = (
    "student id",
    "sis user id",
    "id number",
    "ogrenci no",
    "ogrenci numarası",
    "kimlik numarası",
    "индивидуальныи номер",
    "id",
    "no",
    "номер",
)


def _words(text: str) -> list[str]:
    """For matching only: without case, accents or punctuation."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare.casefold())


def id_column(sheet: Spreadsheet) -> int | None:
    headings = [" ".join(_words(heading)) for heading in sheet.header]
    columns = (headings.index(name) for name in ID_HEADINGS if name in headings)
    return next((at for at in columns if any(row[at].strip() for row in sheet.rows)), None)


def platform_number(sheet: Spreadsheet, row: list[str]) -> str:
    """Canvas's own ID, or the number in Moodle's "Participant 123", in any language."""
    if "SIS User ID" in sheet.header and "ID" in sheet.header:
        return row[sheet.header.index("ID")].strip()
    found = re.fullmatch(r"\D+\s(\d+)|Participant(\d+)", row[0].strip())
    return (found[1] or found[2]) if found else ""


class Roster:
    def __init__(self, path: Path) -> None:
        self._sheet = sheet = read_spreadsheet(path)
        if (column := id_column(sheet)) is None:
            message = _("{path} needs a column headed student_id. Its headings are: {headings}.")
            raise DataError(message.format(path=path, headings=", ".join(sheet.header)))
        self._rows = {clean_id(row[column]): row for row in sheet.rows if row[column].strip()}
        self.ids = list(self._rows)

    def objection(self, student_id: str, file_name: str) -> str:
        """Empty if the ID is on the roster, and the file was not sent by someone else on it."""
        if student_id not in self._rows:
            alike = [known for known in self.ids if known.lstrip("0") == student_id.lstrip("0")]
            message = (
                _("The ID is not on the roster, which has {alike}. Were leading zeros lost?")
                if alike
                else _("The ID is not on the roster.")
            )
            return message.format(alike=", ".join(alike))
        name, number = sender(file_name)
        senders = [
            known
            for known, row in self._rows.items()
            if (number and platform_number(self._sheet, row) == number)
            or (name and set(_words(name)) <= set(_words(" ".join(row))))
        ]
        if senders and student_id not in senders:
            return _("The file was sent by {id}, whose ID this is not.").format(id=senders[0])
        return ""
