"""Anki's text files: `#key:value` headers, and then a note a row."""

import re
from itertools import takewhile

from plugins.language.decks import anki_notes
from plugins.language.decks.delimited import separator_of, split
from plugins.language.decks.tables import Row, Table

_KEYS = r"separator|html|tags|columns|notetype|deck|if matches|match scope|(?:notetype|deck|tags|guid) column"
_HEADER = re.compile(rf"#\s*({_KEYS})\s*:(.*)", re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_SIGNS = re.compile(r"\[sound:[^\[\]]+\.\w+\]|<img src=|\{\{c\d+::|\w(?:&nbsp;|<br>\w|</div>)")
_SAMPLE = 200


def is_anki(lines: list[str]) -> bool:
    """Whether it has Anki's headers or, as exports had none before 2.1.54, tabs and its markup."""
    sample = "\n".join(lines[:_SAMPLE])
    return bool(_headers(lines)) or ("\t" in sample and bool(_SIGNS.search(sample)))


def _headers(lines: list[str]) -> dict[int, re.Match[str]]:
    """By line, from 1. Comments may stand between them."""
    top = takewhile(lambda line: line.startswith(("#", "tags:")) or not line.strip(), lines)
    return {number: found for number, line in enumerate(top, 1) if (found := _HEADER.match(line))}


def _separator(named: str, lines: list[str], start: int) -> str:
    separator = _SEPARATORS.get(named.strip(" \t,;").lower()) or named[:1] or "\t"
    # A cloze note needs but one field. Otherwise a separator that is absent was changed, as by a spreadsheet.
    holds = any(separator in line or (named and "{{c" in line) for line in lines[start:])
    return separator if holds else separator_of(lines, start)


def read_notes(lines: list[str]) -> Table:
    headers = _headers(lines)
    start, settings = max(headers, default=0), {found[1].lower(): found[2] for found in headers.values()}
    separator = _separator(settings.get("separator", ""), lines, start)
    own_columns = {value.strip(" \t,;") for name, value in settings.items() if name.endswith(" column")}

    def fields(row: Row) -> list[str]:
        return [cell for number, cell in enumerate(row.cells, 1) if str(number) not in own_columns]

    is_html = any(map(anki_notes.HTML.search, lines[start : start + _SAMPLE]))
    if "html" in settings:
        is_html = settings["html"].strip().lower().startswith("true")
    table = Table([], header=[] if settings else None, fields_in_order=True)
    for row in split([settings.get("columns", "")], separator):
        table.header = fields(row)
    # Anki ignores each line that begins with "#", but its older exports began notes so, with a guid or a hashtag.
    for row in split(lines, separator, start):
        line = lines[row.number - 1]
        if line.startswith("# ") or (line.startswith("#") and not any(row.cells[1:])):
            table.titles.append(row)
        else:
            table.rows += anki_notes.cards(row.number, fields(row), is_html=is_html)
    return table
