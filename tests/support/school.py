"""The whole tutor in this process, driven as `tutorbot chat --json` drives it."""

import shutil
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

import yaml

from bot.channels.script import Script
from bot.channels.telegram.station import open_telegram
from bot.errors import validated
from bot.host import open_host
from bot.registry import installed
from bot.settings import SHIPPED_PERSONA, Settings

ADMIN = 1
START = "2027-01-05T10:00:00Z"


def persona_with(folder, config):
    """A copy of the shipped persona, with these keys laid over its config.yaml."""
    shutil.copytree(SHIPPED_PERSONA, folder, dirs_exist_ok=True)
    shipped = yaml.safe_load((folder / "config.yaml").read_text())
    for key, value in config.items():
        shipped[key] = shipped.get(key, {}) | value if isinstance(value, dict) else value
    (folder / "config.yaml").write_text(yaml.safe_dump(shipped))
    return folder


class Answer(dict):
    """One output line."""

    @property
    def text(self):
        return self.told(self["key"])

    def told(self, key):
        return "\n\n".join(message["text"] for message in self["messages"] if message["to"] == key)

    @property
    def buttons(self):
        return [button for message in self["messages"] if message["to"] == self["key"] for button in message["buttons"]]

    @property
    def types(self):
        return [event["type"] for event in self["events"]]

    def all(self, type):
        return [event for event in self["events"] if event["type"] == type]

    def one(self, type):
        assert len(self.all(type)) == 1, f"not one {type} in {self.types}: {self.text}"
        return self.all(type)[0]


class Person:
    def __init__(self, school, id, lang, name):
        self.school, self.id, self.key, self.buttons = school, id, f"tg:{id}", []
        self._line = {"session": f"telegram:dm:{id}", "lang": lang, "name": name}

    async def say(self, text, **more):
        return await self._send(text=text, **more)

    async def upload(self, path, caption=None, **more):
        return await self._send(file=str(path), text=caption, **more)

    async def press(self, data, **more):
        return await self._send(press=data, **more)

    async def tap(self, label, **more):
        """The newest button sent to this person whose label is this, or else holds it."""
        found = [b for b in self.buttons if b["label"] == label] or [b for b in self.buttons if label in b["label"]]
        assert found, f"no button {label!r} in {[button['label'] for button in self.buttons]}"
        return await self.press(found[0]["data"], **more)

    async def _send(self, **line):
        return await self.school.send(self._line | line)


class School:
    def __init__(self, host, files):
        self.host, self.db, self.script, self.people = host, host.db, Script(host, files), {}
        self.tutor = self.script.tutor

    def person(self, id=42, lang="en", name=None):
        return self.people.setdefault(f"tg:{id}", Person(self, id, lang, name))

    @property
    def admin(self):
        return self.person(ADMIN)

    def wait(self, **span):
        """Move the clock on, sending no pushes."""
        now = self.host.clock() + timedelta(**span)
        self.host.clock = lambda: now

    async def send(self, line):
        answer = Answer(await self.script.answer(line))
        assert "error" not in answer, answer["error"]
        for key, person in self.people.items():
            if fresh := [button for m in answer["messages"] if m["to"] == key for button in m["buttons"]]:
                person.buttons = fresh
        return answer


@asynccontextmanager
async def open_school(folder, *, plugins=(), config=None, model=None, **variables):
    """Open to all, with learner 1 as admin. `plugins` join the installed ones, and `variables` are settings."""
    defaults = {"TUTORBOT_DATA_DIR": folder / "data", "TUTORBOT_ACCESS": "open", "TUTORBOT_ADMINS": str(ADMIN)}
    if config:
        defaults["TUTORBOT_PERSONA_DIR"] = persona_with(folder / "persona", config)
    given = defaults | (model.settings if model else {}) | variables
    settings = validated(Settings, {name: value for name, value in given.items() if value is not None}, "settings")
    start = datetime.fromisoformat(START)
    async with open_host(settings, list(dict.fromkeys([*installed(), *plugins])), lambda: start) as host:
        school = School(host, folder / "files")
        try:
            yield school
        finally:
            await school.tutor.close()


def on_telegram(school):
    """The school's Telegram channel, polling in this process. Open the school with the stand-in's settings."""
    return open_telegram(school.tutor)
