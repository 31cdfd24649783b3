"""Every module that gives the plugin a tool or a contribution."""

from plugins.language import appeals, contributions, explain, lesson, shelf, study, talk
from plugins.language.base import plugin
from plugins.language.decks import cli, importing

__all__ = ["appeals", "cli", "contributions", "explain", "importing", "lesson", "plugin", "shelf", "study", "talk"]
