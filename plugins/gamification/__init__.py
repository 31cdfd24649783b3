"""Streaks, freezes, XP, levels, crystals and badges, for practice in any subject."""

from plugins.gamification import shop, tools
from plugins.gamification.base import plugin

__all__ = ["plugin", "shop", "tools"]
