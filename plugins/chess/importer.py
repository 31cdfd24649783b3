"""Reads Lichess's puzzle CSV, plain or compressed with Zstandard, a row at a time."""

import codecs
import csv
import re
from collections.abc import Callable, Iterator
from compression import zstd
from functools import partial
from itertools import chain, islice
from typing import IO

from chardet import detect

from plugins.chess.rules.puzzles import BAND, theme_of

COLUMNS = {"puzzleid": 0, "fen": 1, "moves": 2, "rating": 3, "themes": 7}  # Lichess's early files had no header.
LONGEST_LINE = 100_000
ZSTANDARD = re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18")
"""A frame of data, or one to skip: pzstd, which Lichess uses, starts with that."""
FEN = re.compile(r"(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8} [wb] [KQkq-]{1,4} (?:-|[a-h][36])(?: \d+ \d+)?")
MOVES = re.compile(r"(?:[a-h][1-8][a-h][1-8][qrbn]? [a-h][1-8][a-h][1-8][qrbn]?(?: |$))+")
RATING = re.compile(r"(\d)?[,. '\u00a0\u202f]?(\d{3})(?:[.,]0{1,2})?")


class BadFile(ValueError):
    """The file as a whole cannot be read on."""


def read_puzzles(file: IO[bytes], skip: Callable[[int, str], None]) -> Iterator[dict[str, object]]:
    """Rows for the puzzle table. `skip` is told the line and the fault of each row that is not a puzzle."""
    lines = _lines(_chunks(file))
    head = list(islice(lines, 50))
    at = next((n for n, line in enumerate(head) if FEN.search(line) or {"fen", "moves"} <= _words(line)), None)
    if at is None:
        raise BadFile("this is not Lichess's puzzle CSV: it has no columns PuzzleId, FEN, Moves and Rating")
    delimiter = max(",;\t|", key=head[at].count)
    reader = csv.reader(chain(head[at:], lines), delimiter=delimiter, skipinitialspace=True)
    try:
        columns = COLUMNS if FEN.search(head[at]) else _columns(next(reader))
        for row in reader:
            id, fen, moves, rating, themes = (row[n].strip() if n < len(row) else "" for n in columns.values())
            if not id or len(id) > 40 or not id.isprintable():
                if any(cell.strip() for cell in row):
                    skip(at + reader.line_num, "no id")
            elif not FEN.fullmatch(fen):
                skip(at + reader.line_num, f"{fen[:90]!r} is not a FEN")
            elif not MOVES.fullmatch(moves):
                skip(at + reader.line_num, f"{moves[:90]!r} is not the opponent's move and a solution, in UCI")
            elif not (digits := RATING.fullmatch(rating)):
                skip(at + reader.line_num, f"{rating[:20]!r} is not a rating")
            else:
                value = int((digits[1] or "") + digits[2])
                yield {
                    "id": id,
                    "fen": fen,
                    "moves": moves,
                    "rating": value,
                    "theme": theme_of(themes),
                    "band": value // BAND,
                }
    except csv.Error as error:
        raise BadFile(f"line {at + reader.line_num}: {error}") from None


def _words(line: str) -> set[str]:
    return set(re.findall("[a-z]+", line.lower()))


def _columns(header: list[str]) -> dict[str, int]:
    names = [re.sub("[^a-z]", "", name.lower()) for name in header]
    names = ["puzzleid" if name == "id" else name for name in names]
    if missing := [name for name in COLUMNS if name not in names and name != "themes"]:
        raise BadFile(f"the header has no column {missing[0]}")
    return {name: names.index(name) if name in names else LONGEST_LINE for name in COLUMNS}


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    packed = ZSTANDARD.match(file.read(4))
    file.seek(0)
    try:
        yield from iter(partial((zstd.ZstdFile(file) if packed else file).read, 1 << 16), b"")
    except zstd.ZstdError as error:
        raise BadFile(f"the file is damaged ({error}); download it again") from None
    except EOFError:
        raise BadFile("the file was cut short; download it again") from None


def _lines(chunks: Iterator[bytes]) -> Iterator[str]:
    chunks = filter(None, chunks)
    first = next(chunks, b"")
    rest = ""
    for text in codecs.iterdecode(chain([first], chunks), detect(first[: 1 << 16])["encoding"] or "utf-8", "replace"):
        *lines, rest = (rest + text.lstrip("\ufeff")).splitlines(keepends=True) or [""]
        if len(rest) > LONGEST_LINE:
            raise BadFile(f"a line is longer than {LONGEST_LINE:,} characters")
        yield from lines
    yield rest
