"""What a plugin's function is handed: a Context to read, a Turn to write too, or a Task for slow work."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, cast
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from bot import links, people, volume
from bot.cards import Card
from bot.errors import Refusal
from bot.events import Event
from bot.incoming import FILE_BYTES, Attachment, Channel, Incoming
from bot.model.check import Unsupported, tidied
from bot.model.gate import Completion, Request, Unavailable
from bot.people import Learner, Role
from bot.plugin import Point
from bot.schedule import Schedule
from bot.store import Statement, guard, statement
from bot.texts import Texts
from bot.tools import AnyTool, Call
lazy from bot.host import Host, Resource

PAGE = 500
ACTIVITY, PROMPT = "activity", "prompt"
TEACHERS = """
SELECT DISTINCT key FROM members JOIN classes ON id = class JOIN learners ON key = teacher
WHERE learner = :key AND key <> :key AND banned = 0 AND (role > 0 OR key IN :admins)
"""
DELIVERY = """
SELECT (SELECT COUNT(*) FROM outbox WHERE mailing = :name) AS waiting,
    (SELECT COUNT(*) FROM undelivered WHERE mailing = :name) AS failed
"""


class Context:
    """One learner at one moment, and all that can be read."""

    def __init__(self, host: Host, learner: Learner, incoming: Incoming, channel: Channel) -> None:
        self.host = host
        self.db = host.db
        self.learner = learner
        self.key = learner.key
        self.incoming = incoming
        self.channel = channel
        self.now: datetime = incoming.at
        """When the learner sent this, which may be well before it is handled."""
        self._reader = learner

    @property
    def t(self) -> Texts:
        return self.host.loaded.texts[self._reader.lang]

    @property
    def role(self) -> Role:
        return self.host.role(self.learner, self.incoming.profile)

    @property
    def zone(self) -> ZoneInfo:
        return self.host.zone_of(self.learner)

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def school_day(self) -> date:
        return self.now.astimezone(ZoneInfo(self.host.zone or "UTC")).date()

    @property
    def has_model(self) -> bool:
        return self.host.gate.name is not None

    @property
    def folder(self) -> Path:
        """For this learner's files; erased with them. It may not exist yet."""
        return volume.learner_folder(self.host.settings.data_dir, self.key)

    @property
    def activity(self) -> str | None:
        """The name of the tool that typed text goes to."""
        return Call.loads(stored).tool if (stored := self.learner.states.get(ACTIVITY)) else None

    def may_use(self, tool: AnyTool) -> bool:
        return self.host.permits(self.learner, self.incoming.profile, tool)

    def texts(self, lang: str) -> Texts:
        return self.host.loaded.texts[lang]

    def settings[M: BaseModel](self, model: type[M]) -> M:
        return cast(M, self.host.loaded.settings[model])

    def state[M: BaseModel](self, model: type[M]) -> M | None:
        """A fresh copy of what `Turn.save` last kept of this class for this learner."""
        body = self.learner.states.get(_kind(model))
        return model.model_validate_json(body) if body else None

    async def states[M: BaseModel](self, model: type[M], keys: list[str]) -> dict[str, M]:
        """`state` for a page of learners."""
        sql = "SELECT learner, body FROM states WHERE learner IN :keys AND kind = :kind"
        rows = await self.db.all(sql, keys=keys, kind=_kind(model))
        return {row["learner"]: model.model_validate_json(row["body"]) for row in rows}

    def use[T](self, resource: Resource[T]) -> Awaitable[T]:
        return self.host.use(resource)

    def offered[T](self, point: Point[T]) -> list[T]:
        """By the plugins of this turn's profile, in its order."""
        return self.host.registry.offered(point, self.host.loaded.config.profiles[self.incoming.profile])

    def job_time(self, tool: AnyTool) -> time | None:
        """The local time at which a job runs this tool for this learner; None if none does."""
        usual = next((job.at for job in self.host.loaded.config.jobs.values() if job.tool == tool.name), None)
        return None if usual is None else (self.state(Schedule) or Schedule()).times.get(tool.name, usual)

    def link(self, page: str) -> str | None:
        """A signed, expiring address of `pages/<page>/` for this learner; None when they could not reach it."""
        return links.page_link(self.host, page, self.key, self.channel.reach)

    async def read(self, file: Attachment) -> bytes:
        if file.size > FILE_BYTES:
            raise Refusal(self.t("file-too-big", megabytes=FILE_BYTES >> 20))
        try:
            return await self.channel.fetch(file)
        except OSError:
            raise Refusal(self.t("file-unreadable")) from None

    async def visible(self) -> AsyncIterator[list[Learner]]:
        """The learners whom this one may see, a page at a time."""
        after = ""
        while page := await people.visible(self.db, self.key, self.role, after=after, limit=PAGE):
            yield page
            after = page[-1].key

    def scope(self, column: str) -> str:
        """SQL that holds where `column` is a learner whom this one may see. Pass `asker=context.key`."""
        return people.scope(self.role, column)

    async def sees(self, key: str) -> bool:
        sql = f"SELECT 1 FROM learners WHERE key = :key AND {self.scope('key')}"
        return bool(await self.db.one(sql, key=key, asker=self.key))

    async def view(self, key: str, *, own_language: bool = False) -> Context | None:
        """Another learner, to read, in this one's language or their own. None unless this one may see them."""
        if not await self.sees(key) or not (learner := await people.load(self.db, key)):
            return None
        view = Context(self.host, learner, self.incoming, self.channel)
        view._reader = learner if own_language else self._reader
        return view

    async def teachers(self) -> list[str]:
        """The keys of this learner's teachers, or else of the admins."""
        keys = await self.db.column(TEACHERS, key=self.key, admins=self.host.admins)
        return keys or [key for key in await self.host.all_admins() if key != self.key]

    async def identify(self, typed: str) -> str:
        """The key for an id or a name that staff typed. Someone hidden from them is refused as nobody is."""
        keys = await people.named(self.db, self.key, self.role, typed)
        if len(keys) != 1 or not typed:
            raise Refusal(self.t("learner-several" if typed and keys else "learner-unknown"))
        return keys[0]


@dataclass
class Work:
    """All that one turn commits together."""

    statements: list[Statement] = field(default_factory=list)
    turns: dict[str, Turn] = field(default_factory=dict)
    mail: list[tuple[str, Card, str]] = field(default_factory=list)
    tasks: list[Call] = field(default_factory=list)
    cancelled: list[str] = field(default_factory=list)
    after: list[Callable[[], object]] = field(default_factory=list)


class Turn(Context):
    """A Context that queues writes. They commit together after the tool returns, so `db` does not see them yet.

    A turn is computed again if its learner's row changed meanwhile, so a tool should act on nothing but its Turn.
    """

    def __init__(self, host: Host, learner: Learner, incoming: Incoming, channel: Channel, work: Work) -> None:
        super().__init__(host, learner, incoming, channel)
        self.work = work
        self.file = incoming.file
        self.memo: dict[object, Any] = {}
        """For what one tool of a turn has changed and a later one must see."""
        self.told: list[Event | Card] = []
        self.voice_all = False
        self.erased = False
        self._stored = dict(learner.states)
        work.turns[learner.key] = self

    def write(self, sql: str, /, **params: Any) -> None:
        self.work.statements.append(statement(sql, **params))

    def write_many(self, sql: str, rows: Iterable[Mapping[str, Any]]) -> None:
        self.work.statements.append(Statement(sql, list(rows)))

    def guard(self, sql: str, /, **params: Any) -> None:
        """A write to a row that others share. If it changes nothing, the turn is computed again."""
        self.work.statements.append(guard(sql, **params))

    def save(self, state: BaseModel) -> None:
        """Keep a small model for this learner. Its plugin and class name are its key in the database."""
        self.learner.states[_kind(type(state))] = state.model_dump_json()

    def clear(self, model: type[BaseModel]) -> None:
        self.learner.states.pop(_kind(model), None)

    def expect(self, tool: AnyTool | None, *args: object) -> None:
        """Open an activity, or close it with None. Typed text then goes to `tool(turn, *args, text)`.

        The tool returns None to pass a message on to free conversation.
        """
        if tool:
            self.learner.states[ACTIVITY] = Call(tool.name, args).dumps()
        else:
            self.learner.states.pop(ACTIVITY, None)

    def ask(self, tool: AnyTool, *args: object) -> None:
        """As `expect`, for the next message only, and leaving the open activity in place."""
        self.learner.states[PROMPT] = Call(tool.name, args).dumps()

    def later(self, call: Call) -> None:
        """Start a task after the commit. A learner's calls of one task run in order. Its arguments must fit JSON."""
        self.work.tasks.append(call)

    def cancel(self, task: AnyTool) -> None:
        self.work.cancelled.append(task.name)

    async def meet(self, key: str) -> Turn | None:
        """Another learner's side of this turn, to change or `tell`. Check first that this one may."""
        if key not in self.work.turns and (learner := await people.load(self.db, key)):
            Turn(self.host, learner, self.incoming, self.channel, self.work)
        return self.work.turns.get(key)

    def tell(self, *reply: Event | Card) -> None:
        """Show this to the learner, ahead of what the tool returns."""
        self.told += reply

    async def student(self, typed: str) -> Turn:
        """`meet`, for someone whom staff named and may see."""
        if not (side := await self.meet(await self.identify(typed))):
            raise Refusal(self.t("learner-unknown"))
        return side

    def mail(self, learner: Learner, card: Card, mailing: str) -> bool:
        """Send a card to one of many, behind live replies, if they can be reached. `Task.delivery` follows it."""
        if learner.reachable:
            self.work.mail.append((learner.key, card, mailing))
        return learner.reachable

    def audit(self, action: str, learner: str = "") -> None:
        """Record what this member of staff did."""
        sql = "INSERT INTO audit (at, actor, learner, action) VALUES (:at, :actor, :learner, :action)"
        self.write(sql, at=self.now.timestamp(), actor=self.key, learner=learner, action=action)

    def move_job(self, tool: AnyTool, at: time | None) -> None:
        """Set this learner's own time for a job, or turn it off."""
        schedule = self.state(Schedule) or Schedule()
        schedule.times[tool.name] = at
        self.save(schedule)

    def changed_states(self) -> dict[str, str | None]:
        states = self.learner.states
        return {
            kind: states.get(kind) for kind in {*states, *self._stored} if states.get(kind) != self._stored.get(kind)
        }


class Task(Context):
    """A Context outside the learner's queue: the only one that reaches the model, and may write in chunks with
    `db.commit`. What it returns is shown to the learner. It runs again from its start if the process dies under it.
    """

    def __init__(
        self,
        host: Host,
        learner: Learner,
        incoming: Incoming,
        channel: Channel,
        then: Callable[[Call], Awaitable[None]],
    ) -> None:
        super().__init__(host, learner, incoming, channel)
        self.then = then
        """Run a tool as a turn of its own, and wait for its commit. The arguments may be any objects."""

    async def say(self, *reply: Event | Card) -> None:
        await self.then(Call("say", [reply]))

    def room(self) -> Awaitable[None]:
        """Wait until more mail would leave soon."""
        return self.channel.room()

    async def delivery(self, mailing: str) -> tuple[int, int]:
        """How many of a mailing's messages are still waiting, and how many could not be delivered."""
        [row] = await self.db.all(DELIVERY, name=mailing)
        return row["waiting"], row["failed"]

    def ask(self, request: Request) -> Awaitable[Completion]:
        """An unchecked completion, through the gate. Raises Unavailable."""
        return self.host.gate.ask(request, self.learner, self.school_day.isoformat())

    def persona(self, section: str) -> dict[str, str]:
        """SOUL.md as the first message of a request."""
        return {"role": "system", "content": self.host.loaded.soul.prompt(section)}

    async def voice(self, section: str, *messages: Mapping[str, Any] | str, events: Sequence[Event] = ()) -> str:
        """The persona's checked answer to the learner's own request. A str is a user message. Raises Unavailable."""
        said = [{"role": "user", "content": m} if isinstance(m, str) else m for m in messages]
        return self.checked(await self.ask(Request(section, [self.persona(section), *said])), section, events)

    def checked(self, completion: Completion, purpose: str, events: Sequence[Event], *, narration: bool = False) -> str:
        def is_command(name: str) -> bool:
            return name in self.host.registry.commands and self.may_use(self.host.registry.commands[name])

        text = tidied(completion.text)
        try:
            if completion.cut:
                raise Unsupported("cut short")
            self.host.loaded.checker.check(text, events, self.t, narration=narration, is_command=is_command)
        except Unsupported as error:
            self.host.gate.meter.add(self.school_day.isoformat(), purpose, refused=1)
            raise Unavailable("refused", str(error)) from None
        return text


def _kind(model: type[BaseModel]) -> str:
    """`chess.Game`, wherever in its plugin the class is defined."""
    return f"{model.__module__.removeprefix('plugins.').partition('.')[0]}.{model.__name__}"
