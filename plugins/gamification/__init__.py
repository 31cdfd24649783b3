"""Streaks, freezes, XP, levels, crystals, badges, quests and leagues, for practice in any subject."""

from . import badges, daily, league, progress, shop, staff, tools
from .base import plugin

__all__ = ["badges", "daily", "league", "plugin", "progress", "shop", "staff", "tools"]
