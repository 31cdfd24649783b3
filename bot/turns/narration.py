"""One model call that voices a turn's events, after its card has gone."""

import logging
from collections.abc import Sequence

from bot.cards import plain
from bot.context import Task, Turn
from bot.events import Event
from bot.model.gate import Request, Unavailable, estimate_tokens
from bot.texts import Texts

log = logging.getLogger(__name__)
FACT_TOKENS = 200
"""With the brief around them, all that is not the persona stays within 250 tokens."""


def to_voice(turn: Turn, events: Sequence[Event]) -> list[Event]:
    if not turn.has_model or not turn.channel.narrates or turn.incoming.quiet:
        return []
    return [event for event in events if turn.voice_all or event.type in turn.host.loaded.config.narrate]


def fact_list(events: Sequence[Event], t: Texts) -> str:
    """Where there are too many, the longest are left to the card."""
    lines = [f"- {plain(fact.text)}" for event in events for fact in event.facts(t) if fact.text]
    while estimate_tokens("\n".join(lines)) > FACT_TOKENS:
        lines.remove(max(lines, key=estimate_tokens))
    return "\n".join(lines)


async def narrate(task: Task, events: Sequence[Event]) -> str | None:
    """Checked words, or None: the card is complete without them."""
    if not (facts := fact_list(events, task.t)):
        return None
    section = next((event.section for event in events if event.section != Event.section), Event.section)
    messages = [task.persona(section), {"role": "user", "content": task.t("narration-brief", facts=facts)}]
    seconds = task.host.loaded.config.model.narration_seconds
    try:
        completion = await task.ask(Request("narration", messages, own_words=False, allowance=False, seconds=seconds))
        return task.checked(completion, "narration", events, narration=True)
    except Unavailable as reason:
        log.debug("No narration: %s", reason.reason)
        return None
