"""What a question is asked over."""

import unicodedata
from dataclasses import dataclass
from typing import Self

OVERHEAD_BYTES = 1500
"""About what a document costs in memory beyond its text."""

Swap = tuple[int, int, str]
"""Where a pseudonym starts and ends in a text, and what it stands for. The garbage collector skips plain tuples."""


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    """One text, as models see it. It is held as UTF-8, since one emoji makes a `str` four times as large.

    A `piece` was made by a model's code for a sub-call, and is no part of the archive. The first `label` characters
    tell models whose record it is, and are left out of a passage.
    """

    id: str
    type: str
    title: str
    date: str
    data: bytes
    swaps: tuple[Swap, ...] = ()
    piece: bool = False
    label: int = 0

    @classmethod
    def of(
        cls, id: str, text: str, *, type: str = "text", title: str = "", date: str = "", piece: bool = False
    ) -> Self:
        return cls(id, type, title, date, tidy(text).encode(errors="replace"), piece=piece)

    @property
    def text(self) -> str:
        return self.data.decode()

    def as_dict(self) -> dict[str, str]:
        return {"id": self.id, "type": self.type, "title": self.title, "date": self.date, "text": self.text}

    def as_written(self, start: int, end: int) -> str:
        """A span of the text with the names put back. A pseudonym belongs to the span in which it starts."""
        text, pieces = self.text, []
        for first, last, original in self.swaps:
            if last > start and first < end:
                if first >= start:
                    pieces += [text[start:first], original]
                start = last
        return "".join(pieces) + text[start:end]


def tidy(text: str) -> str:
    """One spelling for line ends and accents, so that a quote matches however its file was saved."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
