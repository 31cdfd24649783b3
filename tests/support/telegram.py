"""A Bot API server that keeps Telegram's rules and rates, and fails as Telegram does when told to."""

import asyncio
import re
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from urllib.parse import urlsplit

from aiohttp import ClientError, ClientSession, web

from tests.support import bot_api
from tests.support.server import Server

TOKEN = "123456:stand-in-TOKEN-kept-secret"
BOT = {"id": 123456, "is_bot": True, "first_name": "Tutor", "username": "stand_in_bot"}
PATIENCE = 60


@dataclass
class Shown:
    """A message from the bot, as it looks now."""

    id: int
    chat: int
    at: float
    text: str = ""
    entities: list = field(default_factory=list)
    markup: dict = field(default_factory=dict)
    photo: bytes | None = None
    document: tuple | None = None
    edits: int = 0

    @property
    def buttons(self):
        rows = self.markup.get("inline_keyboard", [])
        return {button["text"]: button.get("callback_data") for row in rows for button in row}


class Failure(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class Telegram(Server):
    """`faults` lists each request that broke a rule or a rate. `limits=False` lifts the rates."""

    def __init__(self, limits=True):
        self.limits, self.faults, self.calls = limits, [], []
        self.updates, self.chats, self.files = [], defaultdict(list), {}
        self.commands, self.answered, self.blocked = {}, [], set()
        self.webhook = None
        self.changes = defaultdict(list)
        """By chat: each message as it is sent or edited."""
        self.texts = defaultdict(list)
        """By chat: the text of each of those changes."""
        self._failures, self._ids = defaultdict(deque), count(1000)
        self._watchers = defaultdict(set)
        self._recent, self._chat_full_at, self._poll = deque(maxlen=30), defaultdict(float), 0

    @property
    def settings(self):
        return {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url}

    def user(self, id=42, lang="en", name="Student"):
        return User(self, id, lang, name)

    def fail(self, method, how, times=1):
        """`how` is an HTTP status, `("retry", seconds)`, "drop" (unheard) or "lose" (done, but the answer is lost)."""
        self._failures[method].extend([how] * times)

    def push(self, **update):
        update = {"update_id": next(self._ids)} | update
        self.updates.append(update)
        self._wake("updates")
        return update

    async def until(self, condition, seconds=PATIENCE, topic="any"):
        async with asyncio.timeout(seconds):
            while not (found := condition()):
                self._watchers[topic].add(changed := asyncio.get_running_loop().create_future())
                await changed
        return found

    def _wake(self, topic):
        for changed in self._watchers.pop(topic, ()):
            if not changed.done():
                changed.set_result(None)

    def routes(self):
        return [web.post("/bot{token}/{method}", self._call), web.get("/file/bot{token}/{path}", self._download)]

    async def _download(self, request):
        known = request.match_info["token"] == TOKEN and request.match_info["path"] in self.files
        return web.Response(body=self.files[request.match_info["path"]]) if known else web.Response(status=404)

    async def _call(self, request):
        as_json = request.content_type == "application/json"
        method, params = (
            request.match_info["method"],
            await request.json() if as_json else bot_api.decode(await request.post()),
        )
        self.calls.append((method, params))
        how = self._failures[method].popleft() if self._failures[method] else None
        try:
            if request.match_info["token"] != TOKEN:
                raise Failure(401, "Unauthorized")
            if isinstance(how, tuple):
                raise Failure(429, f"Too Many Requests: retry after {how[1]}", retry_after=how[1])
            if isinstance(how, int):
                raise Failure(how, "Bad Gateway" if how >= 500 else "Conflict" if how == 409 else "Bad Request")
            bot_api.check(method, params)
            result = None if how == "drop" else await getattr(self, method)(**params)
        except bot_api.Rejected as broken:
            self.faults.append(f"{method}: {broken}")
            return web.json_response(Failure(400, f"Bad Request: {broken}").body, status=400)
        except Failure as failure:
            return web.json_response(failure.body, status=failure.body["error_code"])
        finally:
            self._wake("any")
            self._wake(params.get("chat_id"))
        if how:
            request.transport.abort()
        return web.json_response({"ok": True, "result": result})

    async def getMe(self):
        return BOT

    async def deleteWebhook(self, drop_pending_updates=False):
        bot_api.require(not drop_pending_updates, "waiting messages would be lost")
        self.webhook = None
        return True

    async def setWebhook(self, url, secret_token, allowed_updates=()):
        if not url.startswith("https://"):
            raise Failure(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
        bot_api.require(re.fullmatch(r"[\w-]{1,256}", secret_token, re.ASCII), "secret token is not allowed")
        self.webhook = urlsplit(url).path, secret_token
        return True

    async def post(self, update, root, secret=None):
        """To the webhook, as the proxy behind its public address would. Returns the status, or None."""
        path, announced = self.webhook
        headers = {"X-Telegram-Bot-Api-Secret-Token": announced if secret is None else secret}
        with suppress(ClientError):
            async with ClientSession() as session, session.post(root + path, json=update, headers=headers) as reply:
                return reply.status

    async def getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=()):
        if self.webhook:
            raise Failure(409, "Conflict: can't use getUpdates method while webhook is active")
        self.updates = [u for u in self.updates if u["update_id"] >= offset or not u.get("_served")]
        self._poll = poll = self._poll + 1
        self._wake("updates")
        self._wake("any")
        with suppress(TimeoutError):
            await self.until(lambda: self.updates or self._poll != poll, min(timeout, 50), "updates")
        if self._poll != poll:
            raise Failure(409, "Conflict: terminated by other getUpdates request")
        served = self.updates[:limit]
        for update in served:
            update["_served"] = True
        return [{name: value for name, value in update.items() if name != "_served"} for update in served]

    async def setMyCommands(self, commands, scope=None, language_code=None):
        self.commands[(scope or {}).get("chat_id", language_code)] = [command["command"] for command in commands]
        return True

    async def deleteMyCommands(self, scope):
        self.commands.pop(scope["chat_id"], None)
        return True

    async def answerCallbackQuery(self, callback_query_id, **shown):
        self.answered.append((callback_query_id, shown))
        return True

    async def sendChatAction(self, chat_id, action):
        return True

    async def getFile(self, file_id):
        if len(self.files[file_id]) > 20 * 2**20:
            raise Failure(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}

    async def sendMessage(self, chat_id, text, entities=(), reply_markup=None, **_):
        return self._send(chat_id, text=text, entities=list(entities), markup=reply_markup or {})

    async def sendPhoto(self, chat_id, photo, caption="", caption_entities=(), reply_markup=None, **_):
        return self._send(
            chat_id, text=caption, entities=list(caption_entities), markup=reply_markup or {}, photo=photo
        )

    async def sendDocument(self, chat_id, document, document_name, caption="", reply_markup=None, **_):
        return self._send(chat_id, text=caption, markup=reply_markup or {}, document=(document_name, document))

    async def editMessageText(self, chat_id, message_id, text, entities=(), reply_markup=None, **_):
        if (shown := self._find(chat_id, message_id)).photo or shown.document:
            raise Failure(400, "Bad Request: there is no text in the message to edit")
        return self._edit(shown, text=text, entities=list(entities), markup=reply_markup or {})

    async def editMessageCaption(self, chat_id, message_id, caption="", caption_entities=(), reply_markup=None):
        if not (shown := self._find(chat_id, message_id)).photo and not shown.document:
            raise Failure(400, "Bad Request: there is no caption in the message to edit")
        return self._edit(shown, text=caption, entities=list(caption_entities), markup=reply_markup or {})

    async def editMessageMedia(self, chat_id, message_id, media, reply_markup=None, **files):
        photo, shown = files[media["media"].removeprefix("attach://")], self._find(chat_id, message_id)
        return self._edit(
            shown,
            text=media.get("caption", ""),
            entities=media.get("caption_entities", []),
            markup=reply_markup or {},
            photo=photo,
        )

    def _find(self, chat, id):
        for shown in reversed(self.chats[chat]):
            if shown.id == id:
                return shown
        raise Failure(400, "Bad Request: message to edit not found")

    def _send(self, chat, **content):
        self._admit(chat)
        self.chats[chat].append(shown := Shown(next(self._ids), chat, time.monotonic(), **content))
        return self._changed(shown)

    def _edit(self, shown, **content):
        self._admit(shown.chat)
        if shown.markup and "inline_keyboard" not in shown.markup:
            raise Failure(400, "Bad Request: message can't be edited")
        if all(getattr(shown, name) == value for name, value in content.items()):
            raise Failure(400, "Bad Request: message is not modified: the content and reply markup are the same")
        vars(shown).update(content, edits=shown.edits + 1)
        return self._changed(shown)

    def _changed(self, shown):
        self.changes[shown.chat].append(shown)
        self.texts[shown.chat].append(shown.text)
        message = {"message_id": shown.id, "date": int(time.time()), "from": BOT, "text": shown.text}
        message |= {"chat": {"id": shown.chat, "type": "private"}, "entities": shown.entities}
        return message | ({"reply_markup": shown.markup} if "inline_keyboard" in shown.markup else {})

    def _admit(self, chat):
        """30 messages a second overall, and one a second in a chat after a burst of 4."""
        if chat in self.blocked:
            raise Failure(403, "Forbidden: bot was blocked by the user")
        now = time.monotonic()
        crowded = len(self._recent) == self._recent.maxlen and now - self._recent[0] < 1
        if self.limits and (crowded or self._chat_full_at[chat] - now > 3):
            self.faults.append(f"429: too fast {'overall' if crowded else f'in chat {chat}'}")
            raise Failure(429, "Too Many Requests: retry after 1", retry_after=1)
        self._recent.append(now)
        self._chat_full_at[chat] = max(self._chat_full_at[chat], now) + 1


class User:
    """Someone with the Telegram app. `send` and `press` only push an update; `say` and `tap` wait for the reply."""

    def __init__(self, telegram, id, lang, name):
        self.telegram, self.id = telegram, id
        self.profile = {"id": id, "is_bot": False, "first_name": name, "language_code": lang}
        self.chat = {"id": id, "type": "private"}

    @property
    def seen(self):
        return self.telegram.chats[self.id]

    def message(self, text=None, at=None, **content):
        date = int(
            datetime.fromisoformat(at).timestamp() if isinstance(at, str) else at.timestamp() if at else time.time()
        )
        message = {"message_id": next(self.telegram._ids), "date": date, "from": self.profile, "chat": self.chat}
        return message | ({"text": text} if text is not None else {}) | content

    def send(self, text=None, **content):
        return self.telegram.push(message=self.message(text, **content))

    def press(self, data, shown=None):
        message = {"message_id": (shown or self.seen[-1]).id, "date": int(time.time()), "chat": self.chat, "from": BOT}
        query = {"id": str(next(self.telegram._ids)), "from": self.profile, "chat_instance": "1", "data": data}
        return self.telegram.push(callback_query=query | {"message": message})

    def block(self, blocked=True):
        (self.telegram.blocked.add if blocked else self.telegram.blocked.discard)(self.id)
        states = [{"status": "member", "user": BOT}, {"status": "kicked", "user": BOT, "until_date": 0}]
        old, new = states if blocked else reversed(states)
        change = {"chat": self.chat, "from": self.profile, "date": int(time.time())}
        self.telegram.push(my_chat_member=change | {"old_chat_member": old, "new_chat_member": new})

    async def say(self, text=None, until="", **content):
        return await self._reply(lambda: self.send(text, **content), until)

    async def upload(self, path, caption=None, until="", **content):
        id = f"file{next(self.telegram._ids)}"
        self.telegram.files[id] = path.read_bytes()
        document = {"file_id": id, "file_unique_id": id, "file_name": path.name, "file_size": path.stat().st_size}
        return await self.say(document=document, until=until, **({"caption": caption} if caption else {}), **content)

    async def tap(self, label, until=""):
        """The button on the newest message that has any, whose label is this, or else holds it."""
        shown = next(shown for shown in reversed(self.seen) if shown.buttons)
        labels = [text for text in shown.buttons if text == label] or [text for text in shown.buttons if label in text]
        assert labels, f"no button {label!r} in {list(shown.buttons)}"
        return await self._reply(lambda: self.press(shown.buttons[labels[0]], shown), until)

    async def _reply(self, act, until):
        """The first card from now on that holds `until`, whether sent or edited in. A narration's edit is none."""
        changes, known = self.telegram.changes[self.id], {shown.id: shown.text for shown in self.seen[-5:]}
        start = len(changes)
        act()

        def narrated(shown):
            return shown.id in known and shown.text.startswith("🦉") and shown.text.endswith(known[shown.id])

        def found():
            return next((shown for shown in changes[start:] if until in shown.text and not narrated(shown)), None)

        return await self.telegram.until(found, topic=self.id)
