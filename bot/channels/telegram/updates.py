"""A Telegram update as an Incoming. It is read as plain data, which spares the cost of `Update.de_json`."""

from datetime import datetime
from typing import Any

from telegram.constants import MessageAttachmentType, UpdateType

from bot.identity import direct_key
from bot.incoming import Attachment, Incoming
from bot.tools import Call

KINDS = (UpdateType.MESSAGE, UpdateType.CALLBACK_QUERY, UpdateType.MY_CHAT_MEMBER)
UNREADABLE = (*MessageAttachmentType, "checklist", "rich_message")
"""What a person can send besides text and files. It gets a hint."""
Data = dict[str, Any]


def read_update(update: Data, bot_id: int, now: datetime) -> Incoming | None:
    """None for all that gets no reply: anything in a group, an edit, a service message."""
    match update:
        case {"message": {"chat": {"type": "private"}, "from": user} as message}:
            fields = _message(message)
        case {"callback_query": {"message": {"chat": {"type": "private"}} as shown, "from": user, "data": data}}:
            # A press carries no time of its own: its message's date is when we sent that message.
            fields = {"at": now, "press": data, "pressed": shown["message_id"]}
        case {"my_chat_member": {"chat": {"type": "private"}, "from": user, "date": date, "new_chat_member": member}}:
            fields = {"at": date, "call": Call("set_blocked", [member["status"] == "kicked"])}
        case _:
            return None
    if not fields or user["is_bot"] or not (key := direct_key(f"telegram:dm:{user['id']}")):
        return None
    id = f"tg:{bot_id}:{update['update_id']}"
    return Incoming(id=id, key=key, name=user["first_name"], locale=user.get("language_code"), **fields)


def _message(message: Data) -> Data:
    if (file := message.get("document")) and "animation" not in message:
        attachment = Attachment(name=file.get("file_name", "file"), size=file.get("file_size", 0), ref=file["file_id"])
        return {"at": message["date"], "text": message.get("caption"), "file": attachment}
    if "text" in message or any(kind in message for kind in UNREADABLE):
        return {"at": message["date"], "text": message.get("text", ""), "caption": message.get("caption")}
    return {}
