"""How a course writes its lines: `left = right`, with each side's alternatives in brackets."""

import re
from itertools import product
from math import prod
from typing import NamedTuple

MOST_SPELLINGS = 5000
_GROUP = re.compile(r"(\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\])")
_GAP = re.compile(r"\*([^*]+)\*")
_NOTE = re.compile(r"\s+(\w+):\s+(.+)")
_BRACKET = re.compile(r"[{}()\[\]]")
_LOOSE_STOP = re.compile(r" (?=[.,!?])")


class Line(NamedTuple):
    """An item as it is written, with the left side first."""

    texts: tuple[tuple[str, ...], ...]
    gaps: tuple[str, ...]
    notes: dict[str, str]
    """By the language that they are in."""


def read_talk(block: str) -> list[list[str]]:
    return [_sides(line) for line in block.splitlines() if line.strip()]


def read_items(block: str) -> list[Line]:
    """Raises ValueError, which quotes the line."""
    found: list[Line] = []
    for line in filter(str.strip, block.splitlines()):
        if note := _NOTE.fullmatch(line.rstrip()):
            if not found:
                raise ValueError(f"a note stands under its item: {line}")
            found[-1].notes[note[1]] = note[2]
        else:
            sides = _sides(line)
            gaps = (gap[1] if (gap := _GAP.search(side)) else "" for side in sides)
            found.append(Line(tuple(map(spellings, sides)), tuple(gaps), {}))
    return found


def _sides(line: str) -> list[str]:
    sides = " ".join(line.split()).split(" = ", 1) if " = " in line else line.split("=")
    if len(sides) != 2:
        raise ValueError(f'a line needs " = " between its two languages: {line}')
    return [side.strip() for side in sides]


def spellings(side: str) -> tuple[str, ...]:
    """Every answer that one side of a line allows, the shown one first.

    `a | b` and `{a/b}` are alternatives; `(a)` is shown but may be left out; `[a]` is not shown but may be added.
    """
    found = []
    for alternative in side.replace("*", "").split("|"):
        choices = [_choices(part) if at % 2 else [part] for at, part in enumerate(_GROUP.split(alternative))]
        if prod(map(len, choices)) > MOST_SPELLINGS:
            raise ValueError(f"its brackets make over {MOST_SPELLINGS} answers: {side}")
        for parts in product(*choices):
            text = _LOOSE_STOP.sub("", " ".join("".join(parts).split()))
            if not text or _BRACKET.search(text):
                raise ValueError(f"an alternative is empty, or a bracket is not closed: {side}")
            found.append(text[0].upper() + text[1:] if text[-1] in ".!?" else text)
    return tuple(dict.fromkeys(found))


def _choices(group: str) -> list[str]:
    inside = group[1:-1].split("/")
    return {"{": inside, "(": [*inside, ""], "[": ["", *inside]}[group[0]]
