"""A procurement negotiation. Code holds the supplier's position and the grade; a model may only voice them."""

from . import reports, trainers, voice
from .base import plugin
from .chat import commands

__all__ = ["commands", "plugin", "reports", "trainers", "voice"]
