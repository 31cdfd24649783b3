"""Long polling. An update is stored before the next poll tells Telegram that it arrived."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.channels.telegram.calls import commands_of
from bot.channels.telegram.client import BAD_TOKEN, make_bot
from bot.channels.telegram.sender import Sender, retry_seconds
from bot.channels.telegram.updates import KINDS, read_update
from bot.core.menus import student_menu
from bot.errors import SetupError
from bot.texts import LANGUAGES
from bot.turns.tutor import Tutor

log = logging.getLogger(__name__)
T = TypeVar("T")
POLL_SECONDS = 45
DRAIN_SECONDS = 5


class Poller:
    def __init__(self, tutor: Tutor, bot: Bot, sender: Sender) -> None:
        self._tutor = tutor
        self._bot = bot
        self.sender = sender

    async def run(self) -> None:
        offset = None
        while True:
            offset = await _persist(lambda: self._poll(offset))  # noqa: B023

    async def _poll(self, offset: int | None) -> int | None:
        updates = await self._bot.get_updates(offset, timeout=POLL_SECONDS, allowed_updates=KINDS)
        if not updates:
            return None  # All is acknowledged, and after a quiet week the next id may be lower.
        await self._accept(updates)
        return updates[-1].update_id + 1

    async def _accept(self, updates: Sequence[Update]) -> None:
        for update in updates:
            if update.callback_query:
                self.sender.attempt(self._bot.answer_callback_query(update.callback_query.id))
        now = self._tutor.host.clock()
        readable = [incoming for update in updates if (incoming := read_update(update, self._bot.id, now))]
        await asyncio.shield(self._tutor.receive(readable, self.sender))


@asynccontextmanager
async def open_telegram(tutor: Tutor) -> AsyncIterator[Poller]:
    host = tutor.host
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # Its choice of type for `retry_after`, with no warning.
    bot, request = make_bot(host.settings)
    sender = Sender(host, bot)
    try:
        await _persist(bot.initialize, first=True)
        await _persist(bot.delete_webhook)
        await host.remember("bot", bot.username)
        for lang in LANGUAGES:
            commands = commands_of(student_menu(host, lang))
            sender.attempt(bot.set_my_commands(commands, language_code=None if lang == "en" else lang))
        await tutor.resume(sender)
        yield Poller(tutor, bot, sender)
    finally:
        await tutor.close()
        await sender.close(DRAIN_SECONDS)
        await request.shutdown()


async def _persist(call: Callable[[], Awaitable[T]], *, first: bool = False) -> T:
    """Until it works. Only a token that is refused at the start is given up on."""
    pause = 0.5
    while True:
        try:
            return await call()
        except InvalidToken:
            if first:
                raise SetupError(BAD_TOKEN) from None
            log.error(BAD_TOKEN)
        except RetryAfter as error:
            pause = retry_seconds(error)
        except Conflict:
            log.error("Another program is using this bot's token, or a webhook is set. Stop that program.")
        except TelegramError as error:
            log.warning("Telegram cannot be reached (%s); trying again in %g s", error.message, pause)
        except Exception:
            log.exception("Updates could not be stored, so Telegram keeps them for now")
        await asyncio.sleep(pause)
        pause = min(2 * pause, 30)
