"""Questions over a school's records and documents, answered by a recursive language model, with evidence.

A question comes in through `chat` or `shell`. `sources` gathers its documents, `engine` runs the model over them, and
`answers` checks, saves and words the result. To follow one through, start at `chat.asking.archive_ask`.
"""

from plugins.archive.base import plugin
from plugins.archive.chat import asking, uploads
from plugins.archive.shell import commands
from plugins.archive.sources import records

__all__ = ["asking", "commands", "plugin", "records", "uploads"]
