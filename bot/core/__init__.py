"""The host's own commands, as a plugin that every profile has."""

from bot.backups import checkup, erasures
from bot.core import admin, consent, conversation, menus, onboarding, privacy
from bot.core.base import plugin

__all__ = ["admin", "checkup", "consent", "conversation", "erasures", "menus", "onboarding", "plugin", "privacy"]
