"""A procurement negotiation. Code holds the supplier's position and the grade; a model may only voice them."""

from plugins.negotiation import reports, trainers, voice
from plugins.negotiation.base import plugin
from plugins.negotiation.chat import commands

__all__ = ["commands", "plugin", "reports", "trainers", "voice"]
