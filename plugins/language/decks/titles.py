"""Titles that fill two cells, as a card does. With no header to mark where the cards begin, only their look tells."""

import re
from statistics import fmean

from plugins.language.decks.tables import Row, Table

_PART = r"unit|unidade?|lesson|li[cç][aã]o|aula|chapter|cap[ií]tulo|module|m[oó]dulo|week|semana|class|turma"
_ANY_PART = re.compile(rf"\b(?:{_PART})\b", re.IGNORECASE)
_SECTION = re.compile(rf"(?:{_PART}) ?\d+\w?", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_LIST = re.compile(r"\b(?:vocab\w*|word ?list|lista de palavras|flashcards|gloss[aá]r\w+)\b", re.IGNORECASE)
_MOST_TITLES = 4
_SAMPLE = 50


def is_section(front: str, back: str) -> bool:
    """Such as "Unit 4, Food", anywhere in a file. "Unit 4, Unidade quatro" is a card."""
    numbered, other = (front, back) if _SECTION.fullmatch(front) else (back, front)
    return bool(_SECTION.fullmatch(numbered)) and not _ANY_PART.search(other) and not _DIGIT.search(other)


def take_titles(table: Table) -> None:
    """Move out the first rows, if an empty row follows them and they look unlike the rows below."""
    rows = table.rows[:_SAMPLE]
    gaps = (at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1)
    if 0 < (at := next(gaps, 0)) <= min(_MOST_TITLES, len(rows) // 3):
        above, below = (fmean(map(_is_lopsided, part)) for part in (rows[:at], rows[at:]))
        if above >= 1 / 2 and below < 1 / 4:
            table.titles += rows[:at]
            del table.rows[:at]


def _is_lopsided(row: Row) -> bool:
    """A number, or a name for a word list, that one cell has and its supposed translation lacks."""
    filled = [cell for cell in row.cells if cell]
    return len(filled) > 1 and any(sum(bool(sign.search(cell)) for cell in filled) == 1 for sign in (_DIGIT, _LIST))
