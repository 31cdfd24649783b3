"""What plugins can contribute, to the host and through it to each other."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date

import click

from bot.cards import Card
from bot.events import Event, Reply
from bot.people import Learner
from bot.plugin import Point
from bot.texts import Texts
from bot.tools import Call
lazy from bot.context import Context, Turn
lazy from bot.host import Host


@dataclass(frozen=True, slots=True)
class Assignable:
    """Something that a teacher can set. It is done after `size` different items, practised well, with its `tag`."""

    tag: str
    title: str
    size: int
    start: Call
    """A command or button tool that begins the work."""


@dataclass(frozen=True, slots=True)
class Record:
    """A document for the archive. `text` is made by code; `words` are the learner's own, and need their consent."""

    id: str
    type: str
    title: str
    date: date
    learner: str
    text: str
    words: str = ""


@dataclass(frozen=True, slots=True)
class Standing:
    xp: int = 0
    level: int = 1
    streak: int = 0
    best_streak: int = 0


@dataclass(frozen=True, slots=True)
class Finding:
    """A line of `tutorbot doctor`. A `fix` marks a fault, or a warning when the tutor runs without it."""

    subject: str
    state: str
    fix: str | None = None
    optional: bool = False


LISTENER: Point[Callable[[Turn, str], Awaitable[Reply | None]]] = Point("listener")
"""Sees each typed message that is no command, before the open activity does. None passes it on."""

RULE: Point[Callable[[str, Sequence[Event], Texts], Sequence[str]]] = Point("rule")
"""Checks a model's text against the turn's events. Raises Unsupported, or returns the phrases that it has verified."""

PUSH: Point[Callable[[Turn], Awaitable[Reply]]] = Point("push")
"""Lines for a learner's morning push, computed as it is sent. The first button offered starts the work."""

NUDGE: Point[Callable[[Turn], Awaitable[Reply]]] = Point("nudge")
"""Lines for the evening, only when something will be lost by midnight."""

STANDINGS: Point[Callable[[Context, list[Learner]], Awaitable[dict[str, Standing]]]] = Point("standings")
"""Where each of a page of learners stands today, by key, for the staff's lists."""

REPORT: Point[Callable[[Context], Awaitable[Card | None]]] = Point("report")
"""A section on `context.learner` for staff, in the reader's language."""

ASSIGNABLE: Point[Callable[[Context], Awaitable[Sequence[Assignable]]]] = Point("assignable")
"""What `context.learner`, a teacher, can assign."""

RECORDS: Point[Callable[[Context, list[str]], AsyncIterator[Record]]] = Point("records")
"""The archive's documents on the learners with these keys, a few hundred at a time."""

FORGET: Point[Callable[[Turn], Awaitable[None]]] = Point("forget")
"""Erases what is kept on `turn.learner` outside the plugin's `personal` tables and the learner's folder."""

TIDY: Point[Callable[[Host], Awaitable[None]]] = Point("tidy")
"""Removes what has expired. It runs every hour."""

CHECKUP: Point[Callable[[Context], Awaitable[Finding]]] = Point("checkup")

CLI: Point[click.Command] = Point("cli")
"""A subcommand of `tutorbot`."""
