"""What a learner is shown, on any channel.

Text is always plain, so nothing that a person or a model wrote needs escaping. Emphasis travels as Unicode
noncharacters, which each channel turns into its own styling or drops.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

Style = Literal["bold", "italic", "code"]
MARKS: dict[Style, tuple[str, str]] = {
    "bold": ("\ufdd0", "\ufdd1"),
    "italic": ("\ufdd2", "\ufdd3"),
    "code": ("\ufdd4", "\ufdd5"),
}
ANY_MARK = re.compile("[\ufdd0-\ufdd5]")
UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef]")


def bold(text: str) -> str:
    return text.join(MARKS["bold"])


def italic(text: str) -> str:
    return text.join(MARKS["italic"])


def code(text: str) -> str:
    return text.join(MARKS["code"])


def plain(text: str) -> str:
    """The text without its emphasis."""
    return ANY_MARK.sub("", text)


def clean(text: str) -> str:
    """Outside text without what a database, a terminal or our own emphasis would misread."""
    return UNSTORABLE.sub("", text)


def rows[T](items: Iterable[T], width: int) -> list[list[T]]:
    """Buttons laid out `width` to a row."""
    flat = list(items)
    return [flat[start : start + width] for start in range(0, len(flat), width)]


@dataclass(frozen=True, slots=True)
class Button:
    """Made by `Tool.button`; or, with a `url`, a link, which `app` opens inside the chat where it can."""

    label: str
    data: str = ""
    url: str | None = None
    app: bool = False


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Menu:
    """The keys that stay under the chat, and each command with its description."""

    keys: Sequence[Sequence[str]]
    commands: Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Card:
    text: str = ""
    buttons: Sequence[Sequence[Button]] = ()
    image: bytes | None = None
    """A PNG."""
    file: File | None = None
    menu: Menu | None = None
    tight: bool = False
    """Follow the card before on the next line, with no blank line between."""
    apart: bool = False
    """Begin a new message."""
    in_place: bool = False
    """Where the channel can, take the place of the message whose button was pressed; or, from a task, of the last
    message that the task or its turn sent."""


def clip(text: str, most: int) -> str:
    """On one line, and no longer than `most`."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def merge(cards: Iterable[Card]) -> list[Card]:
    """A turn's cards as few messages as can hold them, since a chat takes about one message a second."""
    merged: list[Card] = []
    for card in _counted(cards):
        if merged and _fits(last := merged[-1], card):
            merged[-1] = replace(
                last,
                text=("\n" if card.tight else "\n\n").join(filter(None, [last.text, card.text])),
                buttons=[*last.buttons, *card.buttons],
                image=last.image or card.image,
                file=last.file or card.file,
                in_place=last.in_place or card.in_place,
            )
        else:
            merged.append(card)
    return [card for card in merged if card.text or card.image or card.file]


def _counted(cards: Iterable[Card]) -> Iterator[Card]:
    """A line that repeats, such as a reward for each of several words, is shown once with its count."""
    for card, run in groupby(cards):
        count = len(list(run))
        yield from [replace(card, text=f"{card.text} ×{count}")] if card.tight and count > 1 else [card] * count


def _fits(first: Card, second: Card) -> bool:
    both_attach = (first.image or first.file) and (second.image or second.file)
    return not (second.apart or both_attach or first.menu or second.menu)
