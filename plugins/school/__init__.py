"""Running a school: pushes, classes, homework, reports and the staff's commands."""

from . import access, broadcast, digest, export, groups, homework, notes, pushes, setting, stats, students
from .base import plugin

__all__ = [
    "access", "broadcast", "digest", "export", "groups", "homework", "notes", "plugin", "pushes", "setting", "stats",
    "students",
]  # fmt: skip
