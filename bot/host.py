"""Everything that a turn runs on, opened and closed together."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from bot import volume
from bot.background import Background
from bot.backups.vault import upgrade
from bot.health import Health
from bot.model.check import Checker
from bot.model.gate import Gate
from bot.people import Learner, Role, fold_names
from bot.persona import ProfileName, load_persona
from bot.plugin import Plugin
from bot.points import RULE
from bot.registry import Registry, installed
from bot.settings import Settings
from bot.store import Database, Statement, connect, statement
from bot.texts import LANGUAGES, Texts
from bot.tools import AnyTool

type Resource[T] = Callable[[Host], AbstractAsyncContextManager[T]]
"""An async context manager that `Context.use` opens on first use, and the host closes at a reload or at its end."""
Clock = Callable[[], datetime]


class Loaded:
    """All that is read from files. A reload replaces it whole, or not at all."""

    def __init__(self, settings: Settings, registry: Registry) -> None:
        folders = [plugin.folder for plugin in registry.plugins.values()]
        persona = load_persona(settings.persona_dir)
        registry.check(persona)
        self.config, self.soul = persona.config, persona.soul
        self.settings = registry.settings(persona)
        self.texts = {lang: Texts(lang, [folder / "texts" for folder in folders]) for lang in LANGUAGES}
        registry.check_texts(self.texts["en"])
        self.checker = Checker([folder / "claims.yaml" for folder in folders], registry.offered(RULE), self.soul)
        self.keys = {
            t(f"key-{name}"): name for name, tool in registry.commands.items() if tool.key for t in self.texts.values()
        }
        self.resources: dict[Resource[Any], asyncio.Task[Any]] = {}
        self.closing = AsyncExitStack()


@dataclass
class Host:
    settings: Settings
    registry: Registry
    loaded: Loaded
    db: Database
    gate: Gate
    clock: Clock
    school: dict[str, str]
    """The `school` table: its zone, the key that signs links, and the bot's name once it has served Telegram."""
    health: Health = field(default_factory=Health)
    retiring: Background = field(default_factory=Background)

    @property
    def zone(self) -> str | None:
        return self.settings.timezone or self.school.get("zone")

    def zone_of(self, learner: Learner) -> ZoneInfo:
        return ZoneInfo(learner.zone or self.zone or "UTC")

    def role(self, learner: Learner, profile: ProfileName) -> Role:
        """What the learner may do. A session id sent over HTTP never brings staff rights."""
        if profile == "api_server":
            return Role.STUDENT
        return Role.ADMIN if learner.key in self.admins else learner.role

    def permits(self, learner: Learner, profile: ProfileName, tool: AnyTool) -> bool:
        if tool.own:
            return profile == "telegram"
        return self.role(learner, profile) >= tool.role and self.loaded.config.profiles[profile].allows(tool.toolset)

    @cached_property
    def admins(self) -> list[str]:
        """Those whom TUTORBOT_ADMINS names."""
        return [f"tg:{id}" for id in self.settings.admins]

    async def all_admins(self) -> list[str]:
        return sorted({*self.admins, *await self.db.column("SELECT key FROM learners WHERE role = 2 AND banned = 0")})

    def adopt(self, fresh: Loaded, grace_seconds: float) -> None:
        """The old resources stay open a while, for the turns that hold them."""

        async def retire(old: Loaded) -> None:
            async with old.closing:
                await asyncio.sleep(grace_seconds)

        self.retiring.start(retire(self.loaded))
        self.loaded, self.gate.config = fresh, fresh.config.model

    async def remember(self, name: str, value: str) -> None:
        await self.db.commit(school_setting(name, value))
        self.school[name] = value

    async def use[T](self, resource: Resource[T]) -> T:
        opened = self.loaded.resources
        if resource not in opened:
            opened[resource] = asyncio.create_task(self.loaded.closing.enter_async_context(resource(self)))
        try:
            value: T = await asyncio.shield(opened[resource])
        except Exception:
            opened.pop(resource, None)
            raise
        return value


def school_setting(name: str, value: str, *, keep: bool = False) -> Statement:
    action = "NOTHING" if keep else "UPDATE SET value = :value"
    return statement(
        f"INSERT INTO school VALUES (:name, :value) ON CONFLICT (name) DO {action}", name=name, value=value
    )


@asynccontextmanager
async def open_host(
    settings: Settings, plugins: Sequence[Plugin] | None = None, clock: Clock = lambda: datetime.now(UTC)
) -> AsyncIterator[Host]:
    registry = Registry(plugins or installed())
    loaded = Loaded(settings, registry)
    volume.prepare(settings.data_dir)
    async with AsyncExitStack() as stack:
        db = await connect(settings.database)
        stack.push_async_callback(db.close)
        await upgrade(db, settings, {name: plugin.folder / "migrations" for name, plugin in registry.plugins.items()})
        await fold_names(db)
        await db.commit(school_setting("secret", secrets.token_hex(32), keep=True))
        school = {row["name"]: row["value"] for row in await db.all("SELECT name, value FROM school")}
        host = Host(settings, registry, loaded, db, Gate(settings, loaded.config.model, db), clock, school)
        stack.push_async_callback(host.gate.close)
        stack.push_async_callback(lambda: host.loaded.closing.aclose())
        stack.push_async_callback(host.retiring.join, 0)
        yield host
