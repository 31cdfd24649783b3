"""The Bot API calls that show a Part."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from telegram import Bot, BotCommand, BotCommandScopeChat, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, TelegramError

from bot.background import Background
from bot.cards import Menu
from bot.channels.telegram.render import Part, styled

NO_PREVIEW = {"link_preview_options": '{"is_disabled": true}'}


class Attempts(Background):
    def make(self, call: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Start a call that may fail with no harm done."""

        async def quietly() -> None:
            with suppress(TelegramError):
                await call

        attempt = self.start(quietly())
        attempt.add_done_callback(lambda _: call.close())  # In case it was cancelled before it began.
        return attempt


@dataclass(frozen=True, slots=True)
class Chat:
    bot: Bot
    id: int

    async def send(self, part: Part, *, quiet: bool = False) -> int:
        """Returns the new message's id."""
        text, entities = styled(part.text)
        if part.image:
            sent = await self.bot.send_photo(
                self.id, part.image, text, caption_entities=entities, reply_markup=part.keyboard
            )
        elif part.file:
            sent = await self.bot.send_document(
                self.id,
                part.file.data,
                text,
                filename=part.file.name,
                caption_entities=entities,
                reply_markup=part.keyboard,
            )
        else:
            sent = await self.bot.send_message(
                self.id,
                text,
                entities=entities or None,
                reply_markup=part.keyboard,
                disable_notification=quiet or None,
                api_kwargs=NO_PREVIEW if "." in text else None,
            )
        return sent.message_id

    async def edit(self, message: int, part: Part, *, same_picture: bool = False) -> bool:
        """False where the message cannot become this part: it is gone, or of another kind."""
        text, entities = styled(part.text)
        if not isinstance(keyboard := part.keyboard, InlineKeyboardMarkup | None):
            return False
        try:
            if same_picture and (part.image or part.file):
                await self.bot.edit_message_caption(
                    self.id, message, caption=text, caption_entities=entities, reply_markup=keyboard
                )
            elif part.image:
                media = InputMediaPhoto(part.image, text, caption_entities=entities)
                await self.bot.edit_message_media(media, self.id, message, reply_markup=keyboard)
            else:
                await self.bot.edit_message_text(
                    text, self.id, message, entities=entities, reply_markup=keyboard, api_kwargs=NO_PREVIEW
                )
        except BadRequest as error:
            return "not modified" in error.message
        return True

    async def list_commands(self, menu: Menu) -> None:
        scope = BotCommandScopeChat(self.id)
        await (
            self.bot.set_my_commands(commands_of(menu), scope) if menu.commands else self.bot.delete_my_commands(scope)
        )


def chat_id(key: str) -> int:
    return int(key.removeprefix("tg:"))


def commands_of(menu: Menu) -> list[BotCommand]:
    return [BotCommand(name, about) for name, about in menu.commands[:100]]
