"""Telegram as a turn's channel. Its messages go through the outbox, to the one process that is sending."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from pydantic_core import from_json, to_json
from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.channels.telegram.calls import Attempts, chat_id
from bot.channels.telegram.sender import Sender
from bot.host import Host
from bot.incoming import Attachment, Channel, Incoming, Message, Outcome
from bot.rates import Buckets
from bot.store import Share, Statement
from bot.texts import language_of
from bot.turns import queues

DUTY = "tutorbot_sending"
DRAIN_SECONDS = 5
NOTICE_SECONDS = 300
TYPING_SECONDS, TYPING_TIMES = 5, 6


class Post(Channel):
    durable = True
    reach = "public"

    def __init__(self, host: Host, bot: Bot) -> None:
        self.attempts = Attempts()
        self._host = host
        self._bot = bot
        self._sender: Sender | None = None
        self._noticed = Buckets(1 / NOTICE_SECONDS, 1)
        self._noticing = asyncio.Lock()
        self._typing: WeakValueDictionary[str, asyncio.Task[None]] = WeakValueDictionary()

    def record(self, outcome: Outcome) -> Sequence[Statement]:
        return [queues.posted(messages)] if (messages := _for_telegram(outcome)) else []

    def deliver(self, outcome: Outcome) -> None:
        messages = _for_telegram(outcome)
        if messages and self._host.db.shared:
            self._host.db.ring(DUTY)
        elif self._sender:
            self._sender.send(messages)
        if typing := self._typing.pop(outcome.key, None):
            typing.cancel()
        if outcome.thinking and not outcome.messages:
            self._typing[outcome.key] = self.attempts.make(self._keep_typing(outcome.key))

    async def _keep_typing(self, key: str) -> None:
        """Until the learner's next turn commits, which is usually the answer. Telegram shows it for 5 seconds."""
        for _ in range(TYPING_TIMES):
            await self._bot.send_chat_action(chat_id(key), ChatAction.TYPING)
            await asyncio.sleep(TYPING_SECONDS)

    def narrate(self, outcome: Outcome, text: str) -> None:
        if card := next((message for message in reversed(outcome.messages) if message.to == outcome.key), None):
            voice = card.to, card.id, card.bulk, text
            if self._host.db.shared:
                self._host.db.ring(DUTY, to_json(voice).decode())
            elif self._sender:
                self._sender.narrate(*voice)

    def notify(self, incoming: Incoming, text: str) -> None:
        async def send() -> None:
            async with self._noticing:  # These pass the outbox's pace by, so they keep to a slow one of their own.
                await asyncio.sleep(0.2)
                t = self._host.loaded.texts[language_of(incoming.locale)]
                await self._bot.send_message(chat_id(incoming.key), t(text))

        if incoming.in_person and not self._noticed.admit(f"{incoming.key} {text}", time.monotonic()):
            self.attempts.make(send())

    async def room(self) -> None:
        while await queues.bulk_waiting(self._host.db) > 2 * self._host.loaded.config.telegram.per_second:
            await asyncio.sleep(0.1)

    async def fetch(self, file: Attachment) -> bytes:
        try:
            return bytes(await (await self._bot.get_file(file.ref)).download_as_bytearray(read_timeout=120))
        except TelegramError as error:
            raise OSError(error.message) from None

    @asynccontextmanager
    async def sending(self) -> AsyncIterator[None]:
        """Send the outbox whenever no other process does. What has not left in time at the end stays in it."""
        async with self._host.db.duty(DUTY, 1, self._catch_up, self._drop):
            try:
                yield
            finally:
                await asyncio.sleep(0.2 * self._host.db.shared)  # For the last turns' rings.
                await asyncio.gather(
                    self.attempts.join(1), *([self._sender.close(DRAIN_SECONDS)] if self._sender else [])
                )

    async def _catch_up(self, share: Share) -> None:
        if share.held:
            sender = self._sender = self._sender or Sender(self._host, self._bot)
            voices, share.heard = share.heard, []  # Taken first, so that their cards are among those read next.
            sender.send(await queues.unsent(self._host.db, list(sender.in_hand)))
            for voice in voices:
                sender.narrate(*from_json(voice))

    async def _drop(self) -> None:
        sender, self._sender = self._sender, None
        if sender:
            await sender.close(0)


def _for_telegram(outcome: Outcome) -> list[Message]:
    return [message for message in outcome.messages if message.to.startswith("tg:")]
