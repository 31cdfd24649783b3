"""A Telegram update as an Incoming."""

from datetime import datetime
from typing import Any

from telegram import Chat, ChatMember, Update

from bot.identity import direct_key
from bot.incoming import Attachment, Incoming
from bot.tools import Call

KINDS = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)


def read_update(update: Update, bot_id: int, now: datetime) -> Incoming | None:
    """None for all that gets no reply: anything in a group, an edit, a service message."""
    user, chat = update.effective_user, update.effective_chat
    if not user or user.is_bot or (chat and chat.type != Chat.PRIVATE):
        return None
    fields: dict[str, Any]
    if (press := update.callback_query) and press.data is not None:
        # A press carries no time of its own: its message's date is when we sent that message.
        fields = {"at": now, "press": press.data, "pressed": press.message and press.message.message_id}
    elif member := update.my_chat_member:
        fields = {"at": member.date, "call": Call("set_blocked", [member.new_chat_member.status == ChatMember.BANNED])}
    elif (message := update.message) and (file := message.document) and not message.animation:
        attachment = Attachment(name=file.file_name or "file", size=file.file_size or 0, ref=file.file_id)
        fields = {"at": message.date, "text": message.caption, "file": attachment}
    elif message and (message.text or message.effective_attachment):
        fields = {"at": message.date, "text": message.text or ""}
    else:
        return None
    key = direct_key(f"telegram:dm:{user.id}")
    id = f"tg:{bot_id}:{update.update_id}"
    return Incoming(id=id, key=key, name=user.first_name, locale=user.language_code, **fields) if key else None
