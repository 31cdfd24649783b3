"""The smallest subject, for testing the host and gamification apart from any real one."""

from uuid import uuid4

from bot.api import Card, Plugin, Practised, Reply, Turn

plugin = Plugin("quiz", __file__)


@plugin.command("did")
async def did(turn: Turn, text: str) -> Reply:
    """`/did [quality] [item] [id] [tag...]`"""
    quality, item, id, *tags = [*text.split(), *["1", "-", "-"][len(text.split()) :]]
    item, id = (uuid4().hex if value == "-" else value for value in (item, id))
    return [Card("Done."), Practised(id=id, subject="quiz", item=item, quality=quality, tags=tags)]
