"""The host's own commands, as a plugin that every profile has."""

from bot.core import consent, conversation, menus, onboarding
from bot.core.base import plugin

__all__ = ["consent", "conversation", "menus", "onboarding", "plugin"]
