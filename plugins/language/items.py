"""The thing that is learnt: two sides that translate each other, from a course or from a deck."""

import re
from hashlib import blake2b
from typing import NamedTuple

PARTING = "\x1f"
"""Parts the texts of a list that is stored in one column."""
_ASIDE = re.compile(r"\s*\([^()]*\)")
_LISTING = re.compile(r"[,;/|(\n]")
_SENTENCE_END = tuple('.!?…"”»')


class Item(NamedTuple):
    key: str
    """Progress hangs on it, so it outlives a change of place, of translation or of note."""
    position: int
    fronts: tuple[str, ...]
    """The first is shown; each is right when the front is asked for. So too with the backs."""
    backs: tuple[str, ...]
    note: str = ""
    unit: int = 0
    gap: str = ""
    """The word of the back that a cloze should hide, where the author chose one."""

    @property
    def is_sentence(self) -> bool:
        return self.backs[0].endswith(_SENTENCE_END)


def key_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()


def translations(cells: tuple[str, ...], other_side: str) -> tuple[str, ...]:
    """All that a deck's cells list as right: "big; large (size)" is itself, "big", "large (size)" and "large"."""
    if not _LISTING.search("".join(cells)):
        return cells
    listed = [part.strip() for cell in cells for part in (cell, *_parts(cell, other_side))]
    short = [_ASIDE.sub("", part).strip() for part in listed]
    return tuple(dict.fromkeys(part for part in listed + short if part))


def _parts(cell: str, other_side: str) -> list[str]:
    if "\\" in cell:  # A formula, whose bars and commas list nothing.
        return []
    marks = [r"\s[/|]\s"]
    if len(other_side.split()) <= 3:
        marks += [mark for mark in (";", "\n") if mark not in other_side]
        if "/" not in other_side and re.fullmatch(r"[^\W\d]{2,}(/[^\W\d]{2,})+", cell):
            marks.append("/")
    is_term = len(re.sub("^(to|the|an?) ", "", other_side).split()) == 1 and not cell.endswith(_SENTENCE_END)
    if is_term and "," not in other_side:
        marks.append(r",(?!\d)")
    parts = re.split(rf"(?:{'|'.join(marks)})(?![^()]*\))", cell)
    # "I saw him / her." lists no two sentences, as "Hi! / Hello!" does.
    whole = not cell.endswith(_SENTENCE_END) or all(part.strip().endswith(_SENTENCE_END) for part in parts)
    return parts if whole else []
