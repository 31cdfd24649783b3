"""Questions over a school's records and documents, answered by a recursive language model, with evidence."""

from plugins.archive import asking, cli, records, uploads  # noqa: F401
from plugins.archive.base import plugin

__all__ = ["plugin"]
