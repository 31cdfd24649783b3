"""A card as Telegram messages. Emphasis goes as entities, so no text is ever parsed as markup."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from bot.cards import ANY_MARK, MARKS, Button, Card, File, rows

TEXT_UNITS, CAPTION_UNITS, TEXT_ENTITIES = 4096, 1024, 100
ROW_BUTTONS, ALL_BUTTONS = 8, 100
Data = dict[str, Any]
OPENS = {start: style for style, (start, _) in MARKS.items()}
CLOSES = {end: style for style, (_, end) in MARKS.items()}


@dataclass(frozen=True, slots=True)
class Part:
    """One message. Its text still holds our marks."""

    text: str
    image: bytes | None = None
    file: File | None = None
    keyboard: Data | None = None

    @property
    def editable(self) -> bool:
        """An edit can carry buttons, but not the bottom keyboard."""
        return not self.keyboard or "inline_keyboard" in self.keyboard

    @property
    def room(self) -> int:
        return (CAPTION_UNITS if self.image or self.file else TEXT_UNITS) - units(self.text)


def parts(card: Card) -> list[Part]:
    """A text too long to be a caption follows its picture or file. The buttons come last."""
    found = [Part("", image=card.image)] * bool(card.image) + [Part("", file=card.file)] * bool(card.file)
    if found and units(card.text) <= CAPTION_UNITS:
        found[-1] = replace(found[-1], text=card.text)
    else:
        found += map(Part, split(card.text))
    return [*found[:-1], replace(found[-1], keyboard=_keyboard(card))] if found else []


def units(text: str) -> int:
    """Telegram counts code points, some clients UTF-16 units. The second count is safe for both."""
    return len(text.encode("utf-16-le")) // 2


def split(text: str) -> Iterator[str]:
    """At line ends; at spaces within a line that is too long by itself; else anywhere."""
    while units(text) > TEXT_UNITS:
        head = text.encode("utf-16-le")[: 2 * TEXT_UNITS].decode("utf-16-le", "ignore")
        cut = next((at for at in (head.rfind("\n"), head.rfind(" ")) if at > 0), None)
        head, text = (head[:cut], text[cut + 1 :]) if cut else (head, text[len(head) :])
        if ANY_MARK.sub("", head).strip():
            yield head
    if ANY_MARK.sub("", text).strip():
        yield text


def styled(marked: str) -> tuple[str, list[Data]]:
    entities, opened, offset, read = [], {}, 0, 0
    for mark in ANY_MARK.finditer(marked):
        offset, read = offset + units(marked[read : mark.start()]), mark.end()
        if mark[0] in OPENS:
            opened[OPENS[mark[0]]] = offset
        elif offset > (start := opened.pop(CLOSES[mark[0]], offset)):
            entities.append({"type": CLOSES[mark[0]], "offset": start, "length": offset - start})
    return ANY_MARK.sub("", marked), entities[:TEXT_ENTITIES]


def _keyboard(card: Card) -> Data | None:
    if card.menu:
        keys = [[{"text": key} for key in row] for row in card.menu.keys]
        return {"keyboard": keys, "resize_keyboard": True, "is_persistent": True} if keys else {"remove_keyboard": True}
    laid, left = [], ALL_BUTTONS
    for row in (short for long in card.buttons for short in rows(long, ROW_BUTTONS)):
        if (left := left - len(row)) >= 0:
            laid.append([_button(button) for button in row])
    return {"inline_keyboard": laid} if laid else None


def _button(button: Button) -> Data:
    if button.url and button.app and button.url.startswith("https:"):
        return {"text": button.label, "web_app": {"url": button.url}}
    return {"text": button.label} | ({"url": button.url} if button.url else {"callback_data": button.data})
