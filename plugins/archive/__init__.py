"""Questions over a school's records and documents, answered by a recursive language model, with evidence."""

from . import asking, cli, uploads  # noqa: F401
from .base import plugin

__all__ = ["plugin"]
