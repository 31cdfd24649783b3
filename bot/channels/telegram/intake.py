"""What becomes of an update, whether it was polled for or posted to the webhook."""

import logging
import time
from collections.abc import Sequence
from typing import Any

from telegram import Bot

from bot.channels.telegram.post import Post
from bot.channels.telegram.updates import read_update
from bot.host import Host
from bot.incoming import Incoming
from bot.rates import Buckets
from bot.store import outlast
from bot.turns.inbox import Inbox

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, host: Host, bot: Bot, post: Post, inbox: Inbox) -> None:
        self.host = host
        self.bot = bot
        self._post = post
        self._inbox = inbox
        pacing = host.loaded.config.telegram
        self._learners = Buckets(pacing.chat_per_second, pacing.learner_burst)

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Returns once they are stored, however long the database is away."""
        readable = [incoming for data in updates if (incoming := self._read(data)) and self._within_rate(incoming)]

        def explain() -> None:
            for incoming in readable:
                self._post.notify(incoming, "store-delayed")

        if readable:
            await outlast(lambda: self._inbox.receive(readable), explain)

    def _read(self, data: dict[str, Any]) -> Incoming | None:
        try:
            if press := data.get("callback_query"):
                self._post.attempts.make(self.bot.answer_callback_query(press["id"]))
            return read_update(data, self.bot.id, self.host.clock())
        except Exception:
            log.exception("Update %s cannot be read, and is passed over", data.get("update_id"))
            return None

    def _within_rate(self, incoming: Incoming) -> bool:
        """Nobody may write for long faster than Telegram lets us answer them."""
        if not incoming.in_person or not self._learners.admit(incoming.key, time.monotonic()):
            return True
        self._post.notify(incoming, "too-fast")
        return False
