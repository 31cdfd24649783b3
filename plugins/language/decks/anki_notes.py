"""An Anki note's fields as cards of plain text."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from plugins.language.decks.tables import Row, tidy
from plugins.language.items import DELETED

HTML = re.compile(r"</?[a-z][^<>]*>|&(?:[a-z]+|#x?[\da-f]+);", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]|\[anki:tts[^\[\]]*\][^\[]*\[/anki:tts\]", re.IGNORECASE)
_MEDIA = re.compile(rf"<(?:img|audio|video|object)\b|{_SOUND.pattern}", re.IGNORECASE)
# A tag or a comment that is left open. The parser would search the rest of the field for each.
_UNCLOSED = re.compile(r"<(?!!--(?:(?!<!--).)*?-->|(?!!--)[^<>]*>)", re.DOTALL)
_CLOZE_MARK = re.compile(r"(\{\{c\d[\d,]*::|\}\})")
_OPENING = dict.fromkeys(("br", "hr", "div", "p", "li", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"), "\n")
_CLOSING = _OPENING | {"rt": ")"}
_OPENING |= {"rt": " ("}
_UNSHOWN = ("style", "script", "rp")
_MOST_DELETIONS = 100


class _Text(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._shown = True
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._shown = tag not in _UNSHOWN
        self.pieces.append(_OPENING.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._shown = True
        self.pieces.append(_CLOSING.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if self._shown:
            self.pieces.append(data)


def plain(text: str, *, is_html: bool = True) -> str:
    """A field without its markup, pictures and sounds."""
    text = _SOUND.sub("", text)
    if is_html:
        text = "".join(_Text(_UNCLOSED.sub("&lt;", text)).pieces) if "<" in text else html.unescape(text)
    return tidy(text)


def cards(number: int, fields: list[str], *, is_html: bool = True) -> list[Row]:
    """One row, or for a cloze note one for each of its numbers, as Anki makes its cards."""
    cells = [plain(each, is_html=is_html) for each in fields]
    text = next((cell for cell in cells if "{{c" in cell), "")
    if "::image-occlusion:" in text:
        return [Row(number, [], "media")]
    if deletions := [Row(number, pair) for pair in _deletions(text)] if text else []:
        return deletions
    silent = any(not cell and _MEDIA.search(each) for each, cell in zip(fields, cells, strict=True))
    return [Row(number, cells, "media" if silent else "")]


@dataclass
class _Cloze:
    """`{{c1::text::hint}}`, which may hold others. The whole field is one with no numbers."""

    numbers: frozenset[int] = frozenset()
    parts: list[str | _Cloze] = field(default_factory=list)
    hint: str = ""

    def shown(self, hiding: int | None = None) -> str:
        if hiding in self.numbers:
            return f"{DELETED} ({self.hint})" if self.hint else DELETED
        return "".join(part if isinstance(part, str) else part.shown(hiding) for part in self.parts)

    def hidden(self, number: int) -> list[str]:
        if number in self.numbers:
            return [self.shown()]
        return [text for part in self.parts if isinstance(part, _Cloze) for text in part.hidden(number)]


def _deletions(text: str) -> Iterator[list[str]]:
    """A question and its answer for each number that the text's deletions have."""
    unclosed, numbers = [whole := _Cloze()], set[int]()
    for token in filter(None, _CLOZE_MARK.split(text, 2 * _MOST_DELETIONS)):
        if token == "}}" and len(unclosed) > 1:
            closed = unclosed.pop()
            unclosed[-1].parts.append(closed)
            numbers |= closed.numbers
        elif token != "}}" and _CLOZE_MARK.fullmatch(token):
            unclosed.append(_Cloze(frozenset(map(int, re.findall(r"\d{1,9}", token)))))
        elif len(unclosed) > 1 and "::" in token:
            kept, _, unclosed[-1].hint = token.partition("::")
            unclosed[-1].parts.append(kept)
        else:
            unclosed[-1].parts.append(token)
    for number in sorted(numbers)[:_MOST_DELETIONS] if len(unclosed) == 1 else ():
        yield [tidy(whole.shown(number)), tidy(" ".join(whole.hidden(number)))]
