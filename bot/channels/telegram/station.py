"""The Telegram channel, opened in the order that loses nothing, and closed in reverse."""

import os
import warnings
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from bot.channels.telegram.calls import commands_of
from bot.channels.telegram.client import make_bot, persist
from bot.channels.telegram.intake import Intake
from bot.channels.telegram.polling import polling
from bot.channels.telegram.post import Post
from bot.core.menus import student_menu
from bot.texts import LANGUAGES
from bot.turns.inbox import Inbox
from bot.turns.tutor import Tutor


@asynccontextmanager
async def open_telegram(tutor: Tutor) -> AsyncIterator[Intake]:
    host = tutor.host
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # Its choice of type for `retry_after`, with no warning.
    warnings.filterwarnings("ignore", "Please use 'Bot.")  # Where we ask for plain data.
    bot, request = make_bot(host.settings)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(request.shutdown)
        await persist(bot.initialize, first=True)
        await host.remember("bot", bot.username)
        post = tutor.post = Post(host, bot)
        inbox = Inbox(tutor, post)
        intake = Intake(host, bot, post, inbox)
        await stack.enter_async_context(post.sending())
        await stack.enter_async_context(inbox.serving())
        stack.push_async_callback(tutor.close)
        for lang in LANGUAGES:
            commands = commands_of(student_menu(host, lang))
            post.attempts.make(bot.set_my_commands(commands, language_code=None if lang == "en" else lang))
        if host.settings.updates == "polling":
            await stack.enter_async_context(polling(intake))
        yield intake
