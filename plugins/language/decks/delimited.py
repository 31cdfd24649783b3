"""Text as a table: CSV, TSV, and lines of `word - translation`."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from plugins.language.decks.tables import LONGEST_SIDE, DeckError, Row, Table, tidy

_DASH = " - "
_COLON = ": "
_PAIRS = {_DASH: re.compile(r"\s(?:-+>?|=>)\s|\s*[–—=→]\s*|(?<=\w)-\s|\s-(?=[^\W\d])"), _COLON: re.compile(r":\s")}
_SPACED_DASH = re.compile(r"\s(?:-+>?|=>|[–—=→])\s")
# A dash after a number is a bullet in "1 - dog - cão", and the separator in "1 - one".
_BULLET = re.compile(r"^(?:(?:[-*•]|\d{1,4}[.)]|[a-z]\)) |\d{1,4} ?[-–] (?=[^\W\d].*(?: [-–—=→]|:) ))")
_RULE = re.compile(r"[-=_:|+\s]{3,}")
_SAMPLE = 200
_MOST_LINES_A_ROW = LONGEST_SIDE // 2


def read_delimited(lines: list[str]) -> Table:
    declared = re.fullmatch(r'"?sep=(.)"?\W*', lines[0], re.IGNORECASE)
    start = 1 if declared else 0
    titles = []
    while (
        start < len(lines)
        and (lines[start].startswith("# ") or not lines[start].strip())
        and not _numbered(lines[start])
    ):
        titles += [Row(start + 1, [lines[start]])] if lines[start].strip() else []
        start += 1
    separator = declared[1] if declared else separator_of(lines, start)
    if separator in ",;" and _opens_with_prose(lines[start : start + _SAMPLE], separator):
        titles.append(Row(start + 1, [lines[start]]))
        start += 1
    rows = [row for row in split(lines, separator, start) if not all(map(_RULE.fullmatch, filter(None, row.cells)))]
    return Table(rows, loose_separator=separator in ",;", titles=titles)


def _opens_with_prose(lines: list[str], separator: str) -> bool:
    """Whether the first line stands apart, and alone has a space after the separator, as a sentence would."""
    spaced = [f"{separator} " in re.sub(r'"[^"]*"', "", line.strip()) for line in lines if line.strip(",; ")]
    return len(spaced) > 2 and not lines[1].strip(",; ") and spaced[0] and not any(spaced[1:])


def _numbered(line: str) -> bool:
    """A header whose first column is "#" is no comment."""
    return bool(re.match(r"#\s*[,;|\t]", line))


def separator_of(lines: list[str], start: int) -> str:
    """The separator that splits most lines alike. Between equals, one that is not spaced as it would be in prose."""
    sample = [line for line in lines[start : start + 10 * _SAMPLE] if line.strip()][:_SAMPLE]

    def merit(separator: str) -> tuple[float, bool]:
        rows = list(split(sample, separator))
        widths = Counter(len(row.cells) for row in rows if sum(map(bool, row.cells)) > 1)
        if not widths or widths.total() < len(rows) / 2 - 1:
            return 0, False
        if separator == "\t" and widths.total() > len(rows) / 2:
            return 2, True
        text = "\n".join(sample)
        unlike_prose = separator == _DASH or text.count(separator) > 2 * text.count(separator.strip() + " ")
        return (widths.total() + max(widths.values())) / 2 / len(rows), unlike_prose

    merits = {separator: merit(separator) for separator in ("\t", ";", "|", ",", _DASH, _COLON)}
    best = max(merits, key=merits.__getitem__)
    if not merits[best][0]:
        raise DeckError("no-pairs")
    return best


def split(lines: list[str], separator: str, start: int = 0) -> Iterator[Row]:
    records = _pairs(lines, separator, start) if separator in _PAIRS else _records(lines, separator, start)
    for number, cells in records:
        if any(tidied := [tidy(cell) for cell in cells]):
            yield Row(number, tidied)


def _pairs(lines: list[str], separator: str, start: int) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines[start:], start + 1):
        line = _BULLET.sub("", " ".join(line.split()))
        pattern = _SPACED_DASH if separator == _DASH and _SPACED_DASH.search(line) else _PAIRS[separator]
        for pair in _listed(line) if separator == _DASH else [line]:
            yield number, pattern.split(pair, maxsplit=1)


def _listed(line: str) -> list[str]:
    """The line itself, or each pair in one such as "dog - cão, cat - gato"."""
    parts = (line.rstrip(",;").split(mark) for mark in ("; ", ", "))
    return next((each for each in parts if len(each) > 1 and all(map(_SPACED_DASH.search, each))), [line])


def _records(lines: list[str], separator: str, start: int) -> list[tuple[int, list[str]]]:
    """Rows by the rules of CSV. A line that breaks those rules has quote marks of its own, and keeps them."""
    records = []
    stray_quotes = doubled_quotes = False
    at = start
    while at < len(lines):
        cells, length = lines[at].split(separator), 1
        if '"' in lines[at]:
            quoted = _quoted(lines[at : at + _MOST_LINES_A_ROW], separator)
            stray_quotes |= quoted is None
            doubled_quotes |= quoted is not None and '""' in lines[at]
            cells, length = quoted or (cells, 1)
        records.append((at + 1, cells))
        at += length
    if separator == "\t" and stray_quotes and not doubled_quotes:  # Plain TSV, in which no quote mark is syntax.
        return [(number, line.split("\t")) for number, line in enumerate(lines[start:], start + 1)]
    return records


def _quoted(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    padding = re.compile(rf'(?<=[^"]") +(?={re.escape(separator)}|$)')
    for attempt in (iter(lines), (padding.sub("", line) for line in lines)):
        reader = csv.reader((line + "\n" for line in attempt), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            continue
        # A quote mark left open may be closed by chance some rows on. It must not swallow them.
        spanned = lines[: reader.line_num]
        like_rows = {line.count(separator) for line in spanned} == {len(cells) - 1} and len(cells) > 1
        if like_rows and len(spanned) > (1 if separator == "\t" else 2) and "".join(spanned).count('"') == 2:
            return None
        return cells, reader.line_num
    return None
