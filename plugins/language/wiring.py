"""Every module that gives the plugin a tool or a contribution."""

from . import appeals, contributions, explain, lesson, shelf, study, talk
from .base import plugin
from .decks import cli, importing

__all__ = ["appeals", "cli", "contributions", "explain", "importing", "lesson", "plugin", "shelf", "study", "talk"]
