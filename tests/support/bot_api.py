"""The Bot API's rules for a request, and its published types where `api.json` is present."""

import json
import re
from functools import cache

from tests.support import SHARED

TEXTS = {"sendMessage": "text", "editMessageText": "text"}
ENTITY_TYPES = {"bold", "italic", "code", "underline", "strikethrough", "pre", "text_link", "spoiler", "blockquote"}
SIMPLE = {"String": str, "Integer": int, "Boolean": bool, "Float": (int, float), "InputFile": bytes}
NESTED = {"reply_markup", "entities", "caption_entities", "commands", "scope", "allowed_updates", "media"}
NESTED |= {"link_preview_options", "disable_notification", "chat_id", "message_id", "offset", "timeout", "limit"}
NESTED |= {"drop_pending_updates", "show_alert"}


class Rejected(Exception):
    """Telegram would answer 400 with this description."""


def require(holds, description):
    if not holds:
        raise Rejected(description)


def decode(form):
    """Form fields are strings, with nested values as JSON; uploads become bytes."""
    params = {}
    for name, value in form.items():
        if hasattr(value, "file"):
            params[name], params[f"{name}_name"] = value.file.read(), value.filename
            value.file.close()
        else:
            params[name] = json.loads(value) if name in NESTED else value
    return params


def check(method, params):
    if spec():
        require(method in spec()["methods"], f"no method {method}")
        attached = re.findall(r"attach://(\w+)", str(params.get("media")))
        files = {name for name, value in params.items() if isinstance(value, bytes)}
        extra = {*attached, *(f"{name}_name" for name in files)}
        _fields({name: value for name, value in params.items() if name not in extra}, spec()["methods"][method], method)
    require("parse_mode" not in params, "this stand-in parses no markup: send entities")
    if method in TEXTS:
        require(params.get("text", "").strip(), "message text is empty")
        require(len(params["text"]) <= 4096, "message is too long")
        _entities(params["text"], params.get("entities", []))
    captioned = params.get("media", params)
    require(len(captioned.get("caption", "")) <= 1024, "message caption is too long")
    _entities(captioned.get("caption", ""), captioned.get("caption_entities", []))
    _markup(params.get("reply_markup", {}), editing=method.startswith("edit"))
    require(len(params.get("commands", [])) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in params.get("commands", []):
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
    if method == "answerCallbackQuery":
        require(len(params.get("text", "")) <= 200, "MESSAGE_TOO_LONG")


def _entities(text, entities):
    require(len(entities) <= 100, "entities past 100 are ignored")
    for entity in entities:
        require(entity["type"] in ENTITY_TYPES and entity["length"] > 0, "can't parse entities")
        require(entity["offset"] + entity["length"] <= len(text.encode("utf-16-le")) // 2, "entity ends after the text")


def _markup(markup, editing):
    require(not (editing and "keyboard" in markup), "inline keyboard expected")
    rows = markup.get("inline_keyboard", [])
    require(sum(map(len, rows)) <= 100 and all(len(row) <= 8 for row in rows), "reply markup is too long")
    for button in (button for row in rows for button in row):
        require(button["text"].strip() and len(button) == 2, "a button needs a text and exactly one action")
        require(1 <= len(button.get("callback_data", "-").encode()) <= 64, "BUTTON_DATA_INVALID")
        require(button.get("web_app", {"url": "https:"})["url"].startswith("https:"), "only HTTPS links are allowed")


@cache
def spec():
    path = SHARED / "data/telegram/api.json"
    return json.loads(path.read_text()) if path.exists() else None


def _fields(value, entry, where):
    fields = {field["name"]: field for field in entry.get("fields", [])}
    require(isinstance(value, dict), f"{where}: not an object")
    require(value.keys() <= fields.keys(), f"{where}: unknown {value.keys() - fields.keys()}")
    for name, field in fields.items():
        if name in value:
            require(any(_fits(value[name], kind) for kind in field["types"]), f"{where}.{name}: not {field['types']}")
        else:
            require(not field["required"], f"{where}: {name} is missing")


def _fits(value, kind):
    if kind.startswith("Array of "):
        return isinstance(value, list) and all(_fits(item, kind.removeprefix("Array of ")) for item in value)
    if kind in SIMPLE:
        return isinstance(value, SIMPLE[kind])
    entry = spec()["types"][kind]
    if "subtypes" in entry:
        return any(_fits(value, subtype) for subtype in entry["subtypes"])
    try:
        _fields(value, entry, kind)
    except Rejected:
        return False
    return True
