"""The trigger block of `config.yaml`. Triggers are the host's own, and run under every profile."""

from bot.cards import Card
from bot.context import Turn
from bot.events import Event, Reply
from bot.persona import DIALOGUE_START

MAX_DEPTH = 4


async def follow(turn: Turn, reply: Reply, depth: int = 0) -> list[Event | Card]:
    """The reply, with the results of each event's triggers straight after that event."""
    followed: list[Event | Card] = []
    for item in reply:
        followed.append(item)
        if isinstance(item, Event) and depth < MAX_DEPTH:
            followed += await follow(turn, await fire(turn, item.type, item), depth + 1)
    return followed


async def open_dialogue(turn: Turn, reply: Reply) -> list[Event | Card]:
    """The reply behind the opening triggers' results, less any that it has already."""
    present = {item.type for item in reply if isinstance(item, Event)}
    opening = await fire(turn, DIALOGUE_START)
    return [*(item for item in opening if not (isinstance(item, Event) and item.type in present)), *reply]


async def fire(turn: Turn, on: str, event: Event | None = None) -> list[Event | Card]:
    """Run the tools listed for `on`. One whose parameter is of the event's class is given the event."""
    results: list[Event | Card] = []
    for name in turn.host.loaded.config.triggers.get(on, ()):
        tool = turn.host.registry.tools[name]
        results += await (tool(turn, event) if tool.takes(type(event)) else tool(turn)) or ()
    return results
