"""The Bot API calls that show a Part."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from telegram import Bot, BotCommand, BotCommandScopeChat, InputFile, InputMediaPhoto
from telegram.constants import FileSizeLimit
from telegram.error import BadRequest, TelegramError

from bot.background import Background
from bot.cards import Menu
from bot.channels.telegram.render import Data, Part, styled

PICTURE = "picture.png"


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
        if part.file:
            if len(part.file.data) > FileSizeLimit.FILESIZE_UPLOAD:  # Telegram may just drop the connection.
                raise BadRequest("The file is too large")
            document = InputFile(part.file.data, part.file.name)
            return await self._call("sendDocument", part, document=document, **_caption(part))
        if part.image:
            return await self._call("sendPhoto", part, photo=InputFile(part.image, PICTURE), **_caption(part))
        return await self._call("sendMessage", part, disable_notification=quiet or None, **_text(part))

    async def edit(self, message: int, part: Part, *, same_picture: bool = False) -> bool:
        """False where the message cannot become this part: it is gone, or of another kind."""
        if not part.editable:
            return False
        if part.image and not same_picture:
            method, shown = "editMessageMedia", {"media": InputMediaPhoto(part.image, **_caption(part))}
        elif part.image or part.file:
            method, shown = "editMessageCaption", _caption(part)
        else:
            method, shown = "editMessageText", _text(part)
        try:
            await self._call(method, part, message_id=message, **shown)
        except BadRequest as error:
            return "not modified" in error.message
        return True

    async def _call(self, method: str, part: Part, **fields: object) -> int:
        """As plain data: the typed methods parse the whole message that comes back, of which we need only the id."""
        sent = await self.bot.do_api_request(method, {"chat_id": self.id, "reply_markup": part.keyboard, **fields})
        return int(sent["message_id"])

    async def list_commands(self, menu: Menu) -> None:
        scope = BotCommandScopeChat(self.id)
        await (
            self.bot.set_my_commands(commands_of(menu), scope) if menu.commands else self.bot.delete_my_commands(scope)
        )


def _text(part: Part) -> Data:
    text, entities = styled(part.text)
    return {"text": text, "entities": entities, "link_preview_options": {"is_disabled": True}}


def _caption(part: Part) -> Data:
    text, entities = styled(part.text)
    return {"caption": text, "caption_entities": entities}


def chat_id(key: str) -> int:
    return int(key.removeprefix("tg:"))


def commands_of(menu: Menu) -> list[BotCommand]:
    return [BotCommand(name, about) for name, about in menu.commands[:100]]
