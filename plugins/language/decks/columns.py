"""Which row of a table is its header, and which columns hold the front, the back and the note."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from babel import Locale

from plugins.language.decks.tables import Column, Row, Table, UnclearColumnsError
from plugins.language.decks.titles import is_likely_header, take_titles
from plugins.language.wording import unaccented

_ROLES = {
    "other": "id guid no nº nr n # number numero tag tags level nivel unit unidade lesson licao category categoria"
    " topic topics tema type tipo pos class classe article artigo plural gender genero source fonte attribution"
    " reference date data deck audio sound image imagem picture ipa pronunciation pronuncia example examples exemplo"
    " exemplos ex",
    "note": "note notes nota notas comment comments comentario comentarios obs observacao observacoes explanation"
    " explicacao hint dica extra",
    "back": "back verso translation translations traducao traducoes traduccion meaning significado definition definicao"
    " answer resposta respuesta gloss correction correcao перевод",
    "front": "front frente word words palavra palavras palabra term termo question pergunta pregunta prompt lemma"
    " phrase frase sentence expression expressao vocabulary vocabulario misspelling original слово",
}
_CODES = {code: code for code in ("en", "pt", "es", "fr", "de", "it", "ru")} | {"eng": "en", "por": "pt", "spa": "es"}
_NAMELESS = re.compile(
    r"(side|lado|col|column|coluna|field|campo|language|idioma|l) ?[\dab]|source|target|foreign|native"
)
_FILLER = re.compile(r"target|user|language|idioma|lingua|singular|text|texto|side|lado|card|in|em|of|the|br|us|\d+|.")
_ID = re.compile(r"[A-Za-z_-]*\d+")
_NUMBER = re.compile(rf"[\d.,:/ -]+|CC-BY .*|{_ID.pattern}")
_SIDES = ("front", "back", "")
_OPPOSITES = {"front", "back", "question", "answer", "frente", "verso", "pergunta", "resposta"}
_HEADER_WITHIN = 12
_SAMPLE = 1000
_WORDY = 20


class Columns(NamedTuple):
    """Counted from 0."""

    front: int
    back: int
    note: int | None = None


class _Title(NamedTuple):
    role: str
    language: str
    known: bool
    """Every word of it is one that headers use."""


@cache
def _languages() -> dict[str, str]:
    """The code of each language, by its name in the languages that teachers are likeliest to write a header in."""
    locales = map(Locale, ("ru", "it", "de", "fr", "es", "pt", "en"))
    names = (entry for locale in locales for entry in locale.languages.items())
    return {unaccented(name.casefold()): code for code, name in names if len(code) == 2} | _CODES


def _title(cell: str) -> _Title:
    parts = re.findall(r"[^\W_]+|#", unaccented(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:80]).casefold()))
    roles = {part: role for role, names in _ROLES.items() for part in parts if part in names.split()}
    languages = {part: _languages()[part] for part in parts if part in _languages()}
    known = all(part in roles or part in languages or _FILLER.fullmatch(part) for part in parts)
    return _Title(
        next(iter(roles.values()), ""), next(iter(languages.values()), ""), known and bool(roles or languages)
    )


def _is_header(cells: list[str]) -> bool:
    """Headers, such as "English, Português" and "word, meaning", differ from cards like "English, inglês"."""
    titles = [_title(cell) for cell in cells if cell]
    kinds = {title[:2] for title in titles if title.known}
    sides = {kind for kind in kinds if kind[1] or kind[0] in ("front", "back")}
    nameless = len(titles) > 1 and all(_NAMELESS.fullmatch(cell.casefold()) for cell in cells if cell)
    return nameless or len(sides) >= 2 or (len(titles) > 2 and len(kinds) >= 2)


def take_languages(table: Table) -> None:
    """Google Translate exports each saved phrase as two languages and two texts, whichever way it was looked up."""
    rows = table.rows
    if table.header is not None or len(rows) < 2 or any(len(row.cells) != 4 for row in rows):
        return
    if not all(_title(name).language for name in {row.cells[1] for row in rows[:_SAMPLE]}):
        return
    source, target = Counter((row.cells[0], row.cells[1]) for row in rows).most_common(1)[0][0]
    if _title(source).language not in ("", _title(target).language):
        table.header = [source, target]
        table.rows = [Row(row.number, row.cells[2:][:: -1 if row.cells[1] == source else 1]) for row in rows]


def take_header(table: Table) -> None:
    """Move the header out of the rows, with whatever titles stand above it."""
    if table.header is not None:
        return
    table.header = []
    for at, row in enumerate(table.rows[:_HEADER_WITHIN]):
        above = table.rows[:at]
        set_apart = bool(above) and above[-1].number < row.number - 1
        under_titles = (at <= 3 and not _could_be_card(row)) or all(_is_title(each, row) for each in above)
        if _is_header(row.cells) and (set_apart or under_titles):
            table.titles += above
            table.header, table.rows = row.cells, table.rows[at + 1 :]
            return
    take_titles(table)
    at = next((at for at, row in enumerate(table.rows[:_HEADER_WITHIN]) if sum(map(bool, row.cells)) > 1), 0)
    if table.rows and is_likely_header(table.rows[at], table.rows[at + 1 : _SAMPLE]):
        table.titles += table.rows[: at + 1]  # Less sure than the others, so it is reported.
        table.header, table.rows = table.rows[at].cells, table.rows[at + 1 :]


def unstack(table: Table) -> None:
    """Lists that stand side by side, each under the same header, become one."""
    names = [cell.casefold() for cell in table.header or ()]
    starts = [at for at, name in enumerate(names) if name and name == next(filter(None, names))]
    blocks = [slice(start, end) for start, end in pairwise([*starts, None])]
    headers = {tuple("\n".join(names[block]).rstrip().split("\n")) for block in blocks}
    if len(blocks) > 1 and len(headers) == 1 and len(header := headers.pop()) > 1 and table.header:
        table.header = table.header[blocks[0]][: len(header)]
        rows = (Row(row.number, row.cells[block]) for block in blocks for row in table.rows)
        table.rows = [row for row in rows if any(row.cells)]


def _could_be_card(row: Row) -> bool:
    """Among opposites, "front, back" is one, and among German pronouns, "es, it"."""
    return {cell.casefold() for cell in row.cells if cell} <= {*_OPPOSITES, *_CODES}


def _is_title(row: Row, header: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    return len(filled) != sum(map(bool, header.cells)) or bool(re.search(r":|\d", " ".join(filled)))


def width(table: Table) -> int:
    """How many cells a whole row has."""
    usual = Counter(len(row.cells) for row in table.rows[:_SAMPLE] if len(row.cells) > 1)
    return len(table.header or ()) or max(usual, key=lambda count: (usual[count], -count), default=0)


def columns_of(table: Table, chosen: tuple[int, int] | None) -> Columns | None:
    """None when the table has no two columns of text. Raises UnclearColumnsError when it has several, unnamed."""
    header = table.header or []
    titles = {index: _title(cell) for index, cell in enumerate(header)}
    note = next((index for index, title in titles.items() if title.role == "note" and not title.language), None)
    if chosen or (table.fields_in_order and not _named_pair(titles) and not _opens_with_ids(table)):
        front, back = chosen or (0, 1)
        return Columns(front, back, None if note in (front, back) else note)

    rows = [row.cells for row in table.rows[:_SAMPLE] if sum(map(bool, row.cells)) > 1]
    cells = {index: [row[index] for row in rows if index < len(row) and row[index]] for index in range(width(table))}
    used = [index for index, found in cells.items() if found]
    named = [index for index in used if index in titles and titles[index].role not in ("other", "note")]
    # Of two columns that could be the back, one glosses the word and the other translates an example.
    by_fit = sorted(named, key=lambda index: (not titles[index].known, fmean(map(len, cells[index])) > _WORDY))
    if pair := _named_pair({index: titles[index] for index in by_fit}):
        return Columns(*pair, note)
    if _named_pair({index: title for index, title in titles.items() if title.known and title.role in _SIDES}):
        return None  # One of the two is still to be filled in, and no other column may stand in for it.
    full = [index for index in named or used if len(cells[index]) > len(rows) / 2]
    worded = [index for index in full if not all(map(_NUMBER.fullmatch, cells[index]))]
    for candidates in (used, named, full, worded):
        if len(candidates) == 2:
            return Columns(candidates[0], candidates[1], None if note in candidates else note)
    if len(used) < 2:
        return None
    offered = worded if len(worded) > 2 else used
    raise UnclearColumnsError([Column(index, header[index] if header else "", cells[index][0]) for index in offered])


def columns_like(table: Table, main: Table, columns: Columns, chosen: tuple[int, int] | None) -> Columns | None:
    """The columns of another sheet, if it carries on the main one, as when each unit has its own."""
    try:
        own = columns_of(table, chosen)
    except UnclearColumnsError:
        return None
    if not table.header or not main.header:
        return own if (table.header, width(table), own) == (main.header, width(main), columns) else None
    if not own or max(own[:2]) >= len(table.header) or max(columns[:2]) >= len(main.header):
        return None
    front, back = ((table.header[at], main.header[other]) for at, other in zip(own[:2], columns[:2], strict=True))
    return own if _agree(*front) and (_agree(*back) or _is_open(*back)) else None


def _agree(one: str, other: str) -> bool:
    """Whether two headings are the same, or name the same language."""
    return one.casefold() == other.casefold() or "" != _title(one).language == _title(other).language


def _is_open(*headings: str) -> bool:
    """Whether each could head the answers, with no two languages among them: "Translation" and "Português"."""
    titles = list(map(_title, headings))
    return all(title.known for title in titles) and not all(title.language for title in titles)


def _opens_with_ids(table: Table) -> bool:
    """Anki's manual advises an id as the first field, such as `MYNOTE0001`."""
    return all(len(row.cells) > 2 and _ID.fullmatch(row.cells[0]) for row in table.rows[:_SAMPLE])


def _named_pair(titles: dict[int, _Title]) -> tuple[int, int] | None:
    fronts, backs = ([index for index, title in titles.items() if title.role == role] for role in ("front", "back"))
    first_in: dict[str, int] = {}
    for index, title in titles.items():
        if title.language and title.role != "back":
            first_in.setdefault(title.language, index)
    if fronts and backs:
        return fronts[0], backs[0]
    spoken = sorted(first_in.values())
    if len(spoken) == 2:
        return spoken[0], spoken[1]
    if len(spoken) == 1 and backs:
        return spoken[0], backs[0]
    if len(spoken) == 1 and fronts and fronts[0] != spoken[0]:
        return fronts[0], spoken[0]
    return None
