"""Running a school: pushes, classes, homework, reports and the staff's commands."""

from . import access, broadcast, digest, export, groups, guardians, homework, notes, pushes, setting, stats, students
from .base import plugin

__all__ = [
    "access", "broadcast", "digest", "export", "groups", "guardians", "homework", "notes", "plugin", "pushes",
    "setting", "stats", "students",
]  # fmt: skip
