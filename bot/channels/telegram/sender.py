"""The outbox: each chat's messages in order, paced, and tried again until Telegram has them or never will."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from bot import people
from bot.cards import Card, italic
from bot.channels.telegram.calls import Attempts, Chat, chat_id
from bot.channels.telegram.client import retry_seconds
from bot.channels.telegram.pace import Pace, Priority
from bot.channels.telegram.render import Part, parts, units
from bot.host import Host
from bot.incoming import Message
from bot.rates import Bucket
from bot.store import outlast, statement
from bot.turns import queues

log = logging.getLogger(__name__)
REMEMBER_SECONDS = 60
BLOCKED = "UPDATE learners SET blocked = 1, version = version + 1 WHERE key = :key"


@dataclass(eq=False)
class Line:
    """What is going on in one chat."""

    chat: Chat
    bucket: Bucket
    queue: deque[Message] = field(default_factory=deque)
    newest: str = ""
    """The id of the last message queued."""
    shown: tuple[int, Part] | None = None
    """The last message sent."""
    origin: str = ""
    sending: asyncio.Task[None] | None = None
    narrating: asyncio.Task[None] | None = None
    editing: asyncio.Task[None] | None = None
    waiting_bulk: asyncio.Task[None] | None = None
    expiry: asyncio.TimerHandle | None = None


class Sender:
    def __init__(self, host: Host, bot: Bot) -> None:
        self.in_hand: set[str] = set()
        """The ids of the messages that are queued here, until they have left the outbox."""
        self._host = host
        self._bot = bot
        self._pace = Pace(host.loaded.config.telegram.per_second)
        self._lines: dict[str, Line] = {}
        self._jobs = Attempts()

    def send(self, messages: Sequence[Message]) -> None:
        for message in messages:
            self.in_hand.add(message.id)
            line = self._line(message.to)
            line.queue.append(message)
            line.newest = message.id
            if line.narrating:
                line.narrating.cancel()
            if line.waiting_bulk and not message.bulk:
                line.waiting_bulk.cancel()
            line.sending = line.sending or self._jobs.start(self._drain(message.to, line))

    def narrate(self, key: str, card: str, bulk: bool, text: str) -> None:
        """Add a voice to the message whose id is `card`, if it is still the chat's last."""
        if (line := self._lines.get(key)) and line.newest == card:
            line.narrating = self._jobs.start(self._narrate(line, f"🦉 {italic(text)}", bulk))

    async def close(self, seconds: float) -> None:
        await self._jobs.join(seconds)

    def _line(self, key: str) -> Line:
        if key not in self._lines:
            pacing = self._host.loaded.config.telegram
            self._lines[key] = Line(Chat(self._bot, chat_id(key)), Bucket(pacing.chat_per_second, pacing.chat_burst))
        elif expiry := self._lines[key].expiry:
            expiry.cancel()
        return self._lines[key]

    async def _drain(self, key: str, line: Line) -> None:
        while line.queue:
            message, marks = line.queue[0], []
            try:
                await self._show_somehow(line, message)
            except Forbidden:
                marks.append(statement(BLOCKED, key=key))
            except Exception as error:
                log.error("Message %s cannot be sent: %r", message.id, error)
            line.queue.popleft()
            if message.mailing and not line.shown:
                marks.append(queues.undelivered(message, self._host.clock()))
            await outlast(partial(self._host.db.commit, queues.sent(message), *marks))
            self.in_hand.discard(message.id)
        line.sending = None
        line.expiry = asyncio.get_running_loop().call_later(REMEMBER_SECONDS, self._lines.pop, key)

    async def _show_somehow(self, line: Line, message: Message) -> None:
        """Where Telegram refuses a picture, a file or a button, the words still go."""
        try:
            await self._show(line, message)
        except BadRequest as error:
            if message.card == Card(message.card.text):
                raise
            log.error("Message %s goes as text alone: %r", message.id, error)
            learner = await outlast(partial(people.load, self._host.db, message.to))
            sorry = self._host.loaded.texts[learner.lang if learner else "en"]("send-refused")
            words = Card(f"{message.card.text}\n\n{sorry}".lstrip())
            await self._show(line, message.model_copy(update={"card": words, "replaces": None}))

    async def _show(self, line: Line, message: Message) -> None:
        chat, pieces, old = line.chat, parts(message.card), message.replaces
        if message.card.in_place and line.shown and line.origin == message.origin and message.id.endswith("#0"):
            old = line.shown[0]
        line.shown, line.origin = None, message.origin
        if message.expires and message.expires < self._host.clock().timestamp():
            return
        if old and len(pieces) == 1 and not pieces[0].file:
            if line.editing:  # A narration's edit that landed after ours would bring the old card back.
                await asyncio.wait([line.editing])
            if await self._insist(line, chat.edit, old, pieces[0]):
                line.shown = old, pieces[0]
                return
        for part in pieces:
            line.shown = await self._insist(line, chat.send, part), part
        if message.card.menu:
            self._jobs.make(chat.list_commands(message.card.menu))

    async def _insist[T](self, line: Line, call: Callable[..., Awaitable[T]], *args: object) -> T:
        pause = 0.5
        while True:
            while wait := line.bucket.wait(time.monotonic()):
                await asyncio.sleep(wait)
            await self._slot(line)
            line.bucket.take(time.monotonic())
            try:
                return await self._pace.spend(call(*args))
            except RetryAfter as error:
                self._back_off(line, error)
            except BadRequest, Forbidden:
                raise
            except TelegramError as error:
                log.warning("Telegram did not take a message (%s); trying again in %g s", error.message, pause)
                await asyncio.sleep(pause)
                pause = min(2 * pause, 60)

    async def _slot(self, line: Line) -> None:
        """A live reply that is queued behind a push lends it its priority, also while the push is waiting."""
        while all(message.bulk for message in line.queue):
            line.waiting_bulk = self._jobs.start(self._pace.slot(Priority.BULK))
            await asyncio.wait([line.waiting_bulk])
            if not line.waiting_bulk.cancelled():
                return
        await self._pace.slot(Priority.LIVE)

    async def _narrate(self, line: Line, text: str, bulk: bool) -> None:
        """Only with a send to spare, so that the next card never waits. A card that comes first cancels this."""
        if line.sending:
            await asyncio.wait([line.sending])
        if not (shown := line.shown):
            return
        while wait := line.bucket.wait(time.monotonic(), tokens=2):
            await asyncio.sleep(wait)
        try:
            async with asyncio.timeout(REMEMBER_SECONDS if bulk else self._host.loaded.config.model.narration_seconds):
                await self._pace.slot(Priority.BULK_NARRATION if bulk else Priority.NARRATION)
        except TimeoutError:
            return
        line.bucket.take(time.monotonic())
        line.editing = self._jobs.make(self._pace.spend(self._add_voice(line, text, *shown)))

    async def _add_voice(self, line: Line, text: str, message: int, card: Part) -> None:
        """Above the card, so that its question and buttons stay where the learner's thumb is."""
        try:
            if units(text) + 2 <= card.room and card.editable:
                await line.chat.edit(message, replace(card, text=f"{text}\n\n{card.text}"), same_picture=True)
            else:
                await line.chat.send(Part(text), quiet=True)
        except RetryAfter as error:
            self._back_off(line, error)

    def _back_off(self, line: Line, error: RetryAfter) -> None:
        seconds = retry_seconds(error)
        log.warning("Telegram asks for a wait of %g s", seconds)
        line.bucket.hold(time.monotonic() + seconds)
        self._pace.hold_bulk(seconds)
