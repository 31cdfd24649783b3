"""What the channels on this machine share: files are paths, and replies are handed back rather than sent."""

import asyncio
from pathlib import Path
from typing import Any

from bot.cards import Card, plain
from bot.events import Event
from bot.incoming import Attachment, Channel, Message, Outcome


class Recorder(Channel):
    """A channel that keeps what it is given."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.messages: list[Message] = []
        self.narration: str | None = None

    def deliver(self, outcome: Outcome) -> None:
        self.events += outcome.events
        self.messages += outcome.messages

    def narrate(self, outcome: Outcome, text: str) -> None:
        self.narration = text

    async def fetch(self, file: Attachment) -> bytes:
        return await asyncio.to_thread(Path(file.ref).read_bytes)


def attach(path: Path) -> Attachment:
    """Raises OSError."""
    if not path.is_file():
        raise FileNotFoundError(f"There is no file at {path}")
    return Attachment(name=path.name, size=path.stat().st_size, ref=str(path.absolute()))


def public(card: Card) -> dict[str, Any]:
    """A card's text and buttons, as JSON."""
    buttons = [
        {"label": button.label, "data": button.data} | ({"url": button.url} if button.url else {})
        for row in card.buttons
        for button in row
    ]
    return {"text": plain(card.text), "buttons": buttons}


def keep(folder: Path, name: str, data: bytes) -> Path:
    """Save a picture or file where the person at the terminal can open it."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / Path(name).name
    path.write_bytes(data)
    return path.absolute()
