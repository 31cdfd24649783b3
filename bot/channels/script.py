"""`tutorbot chat --json`: a JSON object a line in, one line out, under Telegram's profile and access rules."""

import asyncio
import json
import sys
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from pydantic import model_validator

from bot import identity
from bot.channels.local import Recorder, attach, keep, public
from bot.errors import SetupError, validated
from bot.host import Host
from bot.incoming import Incoming, Message, Text
from bot.persona import Strict
from bot.scheduler import run_due
from bot.turns.tutor import Tutor


class Line(Strict):
    session: Text | None = None
    text: str | None = None
    press: str | None = None
    file: Path | None = None
    lang: str | None = None
    name: str | None = None
    at: datetime | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        said = self.text is not None or self.file is not None
        if self.session is None and (said or self.press is not None or self.at is None):
            raise ValueError('give a "session", or only "at"')
        if self.session is not None and said == (self.press is not None):
            raise ValueError('give either "text" or "file", or "press"')
        if self.at and not (self.at.tzinfo and 1971 < self.at.year < 9000):
            raise ValueError('"at" needs a date, a time and a zone, such as 2027-01-05T10:00:00Z')
        return self


class Script:
    """Dialogue tests drive this directly."""

    def __init__(self, host: Host, files: Path) -> None:
        self.tutor = Tutor(host)
        self._host = host
        self._files = files

    async def answer(self, data: object) -> dict[str, Any]:
        try:
            key, heard = await self.run(validated(Line, data, "input"))
        except (SetupError, identity.UnknownSession, OSError) as error:
            return {"error": str(error)}
        return {
            "key": key,
            "events": [event.public() for event in heard.events],
            "narration": heard.narration,
            "messages": [self._show(message) for message in heard.messages],
        }

    async def run(self, line: Line) -> tuple[str | None, Recorder]:
        host, heard = self._host, Recorder()
        if line.at:
            if "bot" in host.school:
                raise SetupError('"at" is refused: this database has served Telegram, and its clock is the real one.')
            at = line.at.astimezone(UTC)
            host.clock = lambda: at
        if line.session is None:
            await asyncio.gather(*await run_due(self.tutor, heard), return_exceptions=True)
            return None, heard
        incoming = Incoming(
            id=uuid4().hex,
            key=await identity.resolve(host.db, line.session, host.settings.sessions_file),
            at=host.clock(),
            session=None if identity.direct_key(line.session) else line.session,
            name=line.name,
            locale=line.lang,
            text=line.text,
            press=line.press,
            file=attach(line.file) if line.file else None,
        )
        await self.tutor.handle(incoming, heard)
        return incoming.key, heard

    def _show(self, message: Message) -> dict[str, Any]:
        """Pictures and files are saved, and given as paths."""
        card = message.card
        shown = {"to": message.to, **public(card), "image": None}
        if card.image:
            shown["image"] = str(keep(self._files, f"{sha256(card.image).hexdigest()[:16]}.png", card.image))
        if card.file:
            shown["file"] = str(keep(self._files / uuid4().hex[:8], card.file.name, card.file.data))
        return shown


async def serve(host: Host, files: Path) -> None:
    script = Script(host, files)
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        if not line.strip():
            continue
        try:
            data = json.loads(line)
        except (ValueError, RecursionError) as error:
            answer = {"error": f"input: not JSON: {error}"}
        else:
            answer = await script.answer(data)
        print(json.dumps(answer), flush=True)
    await script.tutor.close()
