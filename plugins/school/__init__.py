"""Running a school: pushes, classes, homework, reports and the staff's commands."""

from . import access, audit, broadcast, digest, export, groups, invites, pushes, stats
from .base import plugin

__all__ = ["access", "audit", "broadcast", "digest", "export", "groups", "invites", "plugin", "pushes", "stats"]

MENU = [
    "homework", "report", "remind",
    "classes", "newclass", "assign", "students", "student", "consent", "broadcast", "stats", "digest", "export",
    "invite", "role", "handover", "ban", "unban", "audit",
]  # fmt: skip
"""The order of /help and of Telegram's menu, which is that of a school's first day."""
plugin.tools.sort(key=lambda tool: MENU.index(tool.command) if tool.command in MENU else len(MENU))
