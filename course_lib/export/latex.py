"""A worked solution as a whole LaTeX document."""

import re
import unicodedata

from course_lib.data.files import asset
from course_lib.export.excerpt import Excerpt
from course_lib.export.tex_math import SIGNS, arithmetic, fraction, is_arithmetic
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text, as_cell
from course_lib.views.plain import one_line

_SYMBOLS = SIGNS | {
    "→": r"\rightarrow",
    "√": r"\surd",
    "′": "'",
    "⌊": r"\lfloor",
    "⌋": r"\rfloor",
    "✓": r"\checkmark",
    "✗": r"\times",
    "Δ": r"\Delta",
    "Σ": r"\Sigma",
    "α": r"\alpha",
    "β": r"\beta",
    "γ": r"\gamma",
    "δ": r"\delta",
    "μ": r"\mu",
}
_ESCAPES = {
    **{sign: "\\" + sign for sign in "#$%&_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # after \\ these would be its options
    **{sign: rf"\ensuremath{{{command.strip()}}}" for sign, command in _SYMBOLS.items()},
    **{sign: sign for sign in "–—“”ıİğĞşŞçÇöÖüÜ"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
}
_RUSSIAN = "А-яЁё"
_CYRILLIC_WORD = re.compile("[\u0400-\u04ff]+")


def as_latex(excerpt: Excerpt) -> str:
    lines = [rf"\section*{{{_escape(excerpt.title)}}}", _escape(excerpt.note)]
    for heading, blocks in excerpt.sections():
        steps = "\n\n".join(map(_block, blocks))
        lines.append(f"\\begin{{step}}{{{_escape(heading)}}}\n{steps}\n\\end{{step}}")
    body = "\n\n".join(filter(None, lines))
    encodings = "T2A,T1" if _CYRILLIC_WORD.search(body) else "T1"  # not every TeX has T2A
    preamble = asset("export", "preamble.tex").replace("%ENCODINGS%", encodings)
    return f"{preamble}\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n"


def _escape(text: str) -> str:
    composed = unicodedata.normalize("NFC", one_line(text))
    pieces = re.sub(f"{_CYRILLIC_WORD.pattern}|.", lambda piece: _piece(piece[0]), composed)
    return re.sub(r"([-,])(?=\1)", r"\1\\kern0pt", pieces)  # -- and ,, are ligatures


def _piece(piece: str) -> str:
    """One character, or one Cyrillic word."""
    if _CYRILLIC_WORD.match(piece):
        return rf"\cyrillic{{{re.sub(f'[^{_RUSSIAN}]', lambda letter: _rare(letter[0]), piece)}}}"
    return _ESCAPES.get(piece) or (piece if piece.isascii() else _rare(piece))


def _rare(letter: str) -> str:
    return rf"\rare{{{letter}}}{{{ord(letter):04X}}}"


def _block(block: Block) -> str:
    match block:
        case Text():
            style = {"question": r"{\color{blue!50!black}%s}", "note": r"{\small %s}"}
            return style.get(block.tone, "%s") % _escape(block.text)
        case Readings():
            readings = (f"{_escape(name)}: {_bold(value)}" for name, value in block.values)
            return r"\qquad ".join(readings)
        case Formula():
            return " ".join([*map(_part, block.parts), _bold(block.result)]).strip()
        case Table():
            return _table(block)


def _bold(text: str) -> str:
    return text and rf"\textbf{{{_escape(text)}}}"


def _part(part: str | Fraction) -> str:
    if isinstance(part, str):
        return _escape(part)
    return rf"\fitted{{${fraction(part, _in_math)}$}}"


def _in_math(text: str) -> str:
    return arithmetic(text) if is_arithmetic(text) else rf"\text{{{_escape(text)}}}"


def _table(table: Table) -> str:
    rows = [[_cell(as_cell(cell)) for cell in row] for row in (table.header, *table.rows) if row]
    lines = [
        rf"\fitted{{\begin{{tabular}}{{|{'c|' * len(rows[0])}}} \hline",
        *(" & ".join(row) + r" \\ \hline" for row in rows),
        r"\end{tabular}}",
    ]
    caption = [rf"{{\small {_escape(table.caption)}}}\\[2pt]"] if table.caption else []
    return "\n".join([*caption, *lines])


def _cell(cell: Cell) -> str:
    match cell.mark:
        case "":
            return _escape(cell.text)
        case "faint":
            return rf"\textcolor{{gray}}{{{_escape(cell.text)}}}"
        case "best":  # the box survives a black-and-white printer
            return rf"\cellcolor{{best}}\setlength{{\fboxsep}}{{2pt}}\fbox{{{_bold(cell.text)}}}"
        case "tie":
            return rf"\cellcolor{{tie}}\underline{{{_escape(cell.text)}}}"
        case _:
            return rf"\cellcolor{{{cell.mark}}}{_bold(cell.text)}"
