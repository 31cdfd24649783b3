"""When a child writes of harm or distress: a fixed, kind reply, and the teacher is told. No model takes part."""

import asyncio
import re
from datetime import date
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from bot import classes
from bot.cards import Card
from bot.context import PROMPT, Turn
from bot.errors import read_yaml
from bot.events import Event, Reply
from bot.texts import fold

DAILY_ALERTS = 10
DRAWN_OUT = re.compile(r"([a-z])\1{2,}")


class Concern(Event):
    type = "concern"
    teacher_told: bool


class Alerts(BaseModel):
    day: date
    count: int = 0


@cache
def _signs() -> list[list[re.Pattern[str]]]:
    """A sign shows when each of its parts does."""
    listed = read_yaml(Path(__file__).with_name("distress.yaml"))
    return [list(map(_compile, parts)) for parts in (["|".join(listed["alone"])], *listed["together"])]


def _compile(wordings: str) -> re.Pattern[str]:
    uncaptured = re.sub(r"\((?!\?)", "(?:", wordings)  # Several times quicker to search.
    return re.compile(rf" (?:{uncaptured})\b")


def sounds_distressed(text: str) -> bool:
    words = re.findall(r"\w+", DRAWN_OUT.sub(r"\1", re.sub("['’`´]", "", fold(text))))
    said = "".join(f" {word}" for word in words)
    return any(all(part.search(said) for part in sign) for sign in _signs())


async def notice_distress(turn: Turn, text: str) -> Reply | None:
    """What staff type when asked for a message is for a student, and may well repeat that student's words."""
    return None if turn.role and PROMPT in turn.changed_states() else await comfort(turn, text)


async def comfort(turn: Turn, text: str) -> Reply | None:
    """If the text calls for it, tell the teachers and return the fixed reply."""
    if not _signs.cache_info().currsize:
        await asyncio.to_thread(_signs)  # Compiling them takes tens of milliseconds.
    if not sounds_distressed(text):
        return None
    alerts = turn.state(Alerts)
    count = alerts.count if alerts and alerts.day == turn.today else 0
    teachers = await classes.mentors(turn)
    for teacher in teachers if count < DAILY_ALERTS else ():
        alert, advice = teacher.t("care-alert", who=turn.learner.label), teacher.t("care-advice", id=turn.learner.id)
        teacher.tell(Card(f"{alert}\n\n“{text}”\n\n{advice}"))
    turn.save(Alerts(day=turn.today, count=count + 1))
    turn.learner.seen = max(turn.learner.seen, turn.now.timestamp())  # Or the day's streak and XP would come first.
    told = [Card(turn.t("care-told"))] if teachers else []
    return [Concern(teacher_told=bool(teachers)), Card(turn.t("care-reply")), *told]
