"""Running a school: pushes, classes, homework, reports and the staff's commands."""

from . import access, broadcast, digest, export, groups, guardians, homework, notes, pushes, setting, stats, students
from .base import plugin

__all__ = [
    "access", "broadcast", "digest", "export", "groups", "guardians", "homework", "notes", "plugin", "pushes",
    "setting", "stats", "students",
]  # fmt: skip

MENU = [
    "homework", "report", "remind", "classes", "newclass", "assign", "students", "student", "consent", "broadcast",
    "stats", "digest", "export",
]  # fmt: skip
"""The order of /help and of Telegram's menu, which is that of a teacher's first day."""
plugin.tools.sort(key=lambda tool: MENU.index(tool.command) if tool.command in MENU else len(MENU))
