"""Streaks, freezes, XP, levels, crystals, badges, quests and leagues, for practice in any subject."""

from . import daily, league, shop, staff, tools
from .base import plugin

__all__ = ["daily", "league", "plugin", "shop", "staff", "tools"]
