"""Titles and unusual headers that fill two cells, as a card does, so that only their look tells them apart."""

import re
from statistics import fmean

from plugins.language.decks.tables import Row, Table
from plugins.language.wording import unaccented

_PART = r"unit|unidade?|lesson|li[cç][aã]o|aula|chapter|cap[ií]tulo|module|m[oó]dulo|week|semana|class|turma"
_ANY_PART = re.compile(rf"\b(?:{_PART})\b", re.IGNORECASE)
_SECTION = re.compile(rf"(?:{_PART}) ?\d+\w?", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_LIST = re.compile(r"\b(?:vocab\w*|word ?list|lista de palavras|flashcards|gloss[aá]r\w+)\b", re.IGNORECASE)
_HEADINGS = {
    "translation": "translation|traducao|traduccion|meaning|significado",
    "participle": "(past )?participle|participio( passado)?",
    "past": "(simple )?past( simple| tense)?|passado( simples)?|preterito",
    "present": "(simple )?present( simple)?|presente( simples)?",
    "base": "infinitiv[eo]|base form|forma base|verb(s|os?)?",
    "singular": "singular",
    "plural": "plural",
    "adjective": "adjectives?|adjetivos?",
    "comparative": "comparativ[eo]",
    "superlative": "superlativ[eo]",
    "synonym": "synonyms?|sinonimos?",
    "opposite": "opposites?|antonyms?|opostos?|antonimos?",
}
_MOST_TITLES = 4
_SAMPLE = 50


def is_section(front: str, back: str) -> bool:
    """Such as "Unit 4, Food", anywhere in a file. "Unit 4, Unidade quatro" is a card."""
    numbered, other = (front, back) if _SECTION.fullmatch(front) else (back, front)
    return bool(_SECTION.fullmatch(numbered)) and not _ANY_PART.search(other) and not _DIGIT.search(other)


def is_likely_header(row: Row, below: list[Row]) -> bool:
    """Such as "Animal, Translation", "Infinitive, Past", or words atop a column that counts 1, 2, 3.

    "translation, tradução" and "past, passado" say one thing twice, and are cards.
    """
    headings = [_heading(cell) for cell in row.cells if cell]
    known = [heading for heading in headings if heading]
    counts = [other.cells[0].rstrip(".)") for other in below[:_SAMPLE]]
    counted = len(headings) > 2 and len(counts) > 1 and counts == [str(n + 1) for n in range(len(counts))]
    if counted and not _DIGIT.search(row.cells[0]):
        return True
    return (len(known) > 1 or "translation" in headings[1:]) and len(set(known)) == len(known)


def _heading(cell: str) -> str:
    folded = unaccented(cell[:40].casefold())
    return next((name for name, wordings in _HEADINGS.items() if re.fullmatch(wordings, folded)), "")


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
