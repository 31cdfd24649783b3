"""Long polling. An update is stored before the next poll tells Telegram that it arrived."""

from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Any

from telegram import Bot

from bot.background import Background
from bot.channels.telegram.client import SECONDS, persist
from bot.channels.telegram.intake import Intake
from bot.channels.telegram.updates import KINDS
from bot.store import Share

DUTY = "tutorbot_polling"
POLL_SECONDS = 45


def polling(intake: Intake) -> AbstractAsyncContextManager[None]:
    """Poll whenever no other process does."""
    running = Background()

    async def step(share: Share) -> None:
        if share.held and not running:
            running.start(_poll(intake))

    return intake.host.db.duty(DUTY, 1, step, partial(running.join, 0))


async def _poll(intake: Intake) -> None:
    await persist(intake.bot.delete_webhook)
    offset = None
    while True:
        offset = await persist(partial(_take, intake, offset))


async def _take(intake: Intake, offset: int | None) -> int | None:
    """The next offset. With no updates all is acknowledged, and after a quiet week the next id may be lower."""
    updates = await _get_updates(intake.bot, offset)
    await intake.accept(updates)
    return updates[-1]["update_id"] + 1 if updates else None


async def _get_updates(bot: Bot, offset: int | None) -> Any:
    """As plain data: `Bot.get_updates` would fail the whole batch, for ever, at one update that it cannot read."""
    asked = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": KINDS}
    return await bot.do_api_request("getUpdates", asked, read_timeout=POLL_SECONDS + SECONDS)
