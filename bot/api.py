"""The plugin API: the only module of the project that a plugin imports. See `docs/plugins.md`."""

from bot import classes, draw
from bot.cards import Button, Card, File, bold, clean, clip, code, italic, plain, rows
from bot.context import Context, Task, Turn
from bot.core.consent import ask_consent
from bot.core.menus import menu, shortcuts
from bot.errors import Refusal, SetupError, read_yaml, validated
from bot.events import Event, Fact, Practised, Reply
from bot.host import Host
from bot.incoming import Attachment
from bot.model.check import Unsupported
from bot.model.gate import Completion, Request, Unavailable, tokens_at_most
from bot.operator import as_operator
from bot.people import Learner, Role
from bot.persona import Strict
from bot.plugin import Plugin, Point
from bot.points import (
    ASSIGNABLE,
    CHECKUP,
    CLI,
    FORGET,
    LISTENER,
    NUDGE,
    PUSH,
    RECORDS,
    REPORT,
    RULE,
    STANDINGS,
    TIDY,
    Assignable,
    Finding,
    Record,
    Standing,
)
from bot.settings import environment
from bot.store import Statement, statement
from bot.texts import Texts, fold
from bot.tools import Call
from bot.turns.care import comfort

__all__ = [
    "ASSIGNABLE", "CHECKUP", "CLI", "FORGET", "LISTENER", "NUDGE", "PUSH", "RECORDS", "REPORT", "RULE", "STANDINGS",
    "TIDY", "Assignable", "Attachment", "Button", "Call", "Card", "Completion", "Context", "Event", "Fact", "File",
    "Finding", "Host", "Learner", "Plugin", "Point", "Practised", "Record", "Refusal", "Reply", "Request", "Role",
    "SetupError", "Standing", "Statement", "Strict", "Task", "Texts", "Turn", "Unavailable", "Unsupported",
    "as_operator", "ask_consent", "bold", "classes", "clean", "clip", "code", "comfort", "draw", "environment",
    "fold", "italic", "menu", "plain", "read_yaml", "rows", "shortcuts", "statement", "tokens_at_most",
    "validated",
]  # fmt: skip
