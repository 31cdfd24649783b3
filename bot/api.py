"""The plugin API: the only module of the project that a plugin imports. See `docs/plugins.md`."""

from bot import draw
from bot.cards import Button, Card, File, bold, clean, code, italic, plain, rows
from bot.context import Context, Task, Turn
from bot.core.consent import ask_consent
from bot.errors import Refusal, SetupError, read_yaml, validated
from bot.events import Event, Fact, Practised, Reply
from bot.host import Host
from bot.incoming import Attachment
from bot.model.check import Unsupported
from bot.model.gate import Completion, Request, Unavailable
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
    PUSH,
    RECORDS,
    REPORT,
    RULE,
    TIDY,
    Assignable,
    Finding,
    Record,
)
from bot.settings import environment
from bot.store import Statement, statement
from bot.texts import Texts
from bot.tools import Call

__all__ = [
    "ASSIGNABLE", "CHECKUP", "CLI", "FORGET", "LISTENER", "PUSH", "RECORDS", "REPORT", "RULE", "TIDY",
    "Assignable", "Attachment", "Button", "Call", "Card", "Completion", "Context", "Event", "Fact", "File", "Finding",
    "Host", "Learner", "Plugin", "Point", "Practised", "Record", "Refusal", "Reply", "Request", "Role", "SetupError",
    "Statement", "Strict", "Task", "Texts", "Turn", "Unavailable", "Unsupported",
    "as_operator", "ask_consent", "bold", "clean", "code", "draw", "environment", "italic", "plain", "read_yaml",
    "rows", "statement", "validated",
]  # fmt: skip
