"""A deck as CSV that Excel opens rightly and that imports to the same cards."""

import csv
import io
import re
from collections.abc import Iterable

from plugins.language.items import PARTING

EXPORT_HEADER = "front,back,note\r\n".encode("utf-8-sig")
_FORMULA = re.compile(r"'*[=+\-@]")


def as_csv(cards: Iterable[tuple[str, str, str]]) -> bytes:
    """A row for each translation. An apostrophe keeps as text a cell that looks like a formula."""
    rows = ((front, back, note) for front, backs, note in cards for back in backs.split(PARTING))
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    return text.getvalue().encode()
