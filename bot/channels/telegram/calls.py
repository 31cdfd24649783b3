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

NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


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
        if not part.image and not part.file:
            return await self._text("sendMessage", part, disable_notification=quiet or None)
        text, entities = styled(part.text)
        shown: dict[str, Any] = {"caption": text, "caption_entities": entities, "reply_markup": part.keyboard}
        if part.file:
            sent = await self.bot.send_document(self.id, part.file.data, filename=part.file.name, **shown)
        else:
            sent = await self.bot.send_photo(self.id, part.image or b"", **shown)
        return sent.message_id

    async def edit(self, message: int, part: Part, *, same_picture: bool = False) -> bool:
        """False where the message cannot become this part: it is gone, or of another kind."""
        if not isinstance(keyboard := part.keyboard, InlineKeyboardMarkup | None):
            return False
        try:
            if not part.image and not part.file:
                await self._text("editMessageText", part, message_id=message)
                return True
            text, entities = styled(part.text)
            if part.image and not same_picture:
                media = InputMediaPhoto(part.image, text, caption_entities=entities)
                await self.bot.edit_message_media(media, self.id, message, reply_markup=keyboard)
            else:
                await self.bot.edit_message_caption(
                    self.id, message, caption=text, caption_entities=entities, reply_markup=keyboard
                )
        except BadRequest as error:
            return "not modified" in error.message
        return True

    async def _text(self, method: str, part: Part, **more: object) -> int:
        """As plain data: the typed methods parse the whole message that comes back, at a third of the call's cost."""
        text, entities = styled(part.text)
        shown = {"chat_id": self.id, "text": text, "entities": entities, "reply_markup": part.keyboard}
        return int((await self.bot.do_api_request(method, shown | NO_PREVIEW | more))["message_id"])

    async def list_commands(self, menu: Menu) -> None:
        scope = BotCommandScopeChat(self.id)
        await (
            self.bot.set_my_commands(commands_of(menu), scope) if menu.commands else self.bot.delete_my_commands(scope)
        )


def chat_id(key: str) -> int:
    return int(key.removeprefix("tg:"))


def commands_of(menu: Menu) -> list[BotCommand]:
    return [BotCommand(name, about) for name, about in menu.commands[:100]]
