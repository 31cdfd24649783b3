"""When a child writes of harm or distress: a fixed, kind reply, and the teacher is told. No model takes part."""

import asyncio
from datetime import date

from pydantic import BaseModel

from bot import classes
from bot.cards import Card
from bot.context import PROMPT, Turn
from bot.events import Event, Reply
from bot.turns.distress import signs

DAILY_ALERTS = 10


class Concern(Event):
    type = "concern"
    teacher_told: bool


class Alerts(BaseModel):
    day: date
    count: int = 0


async def notice_distress(turn: Turn, text: str) -> Reply | None:
    """What staff type when asked for a message is for a student, and may well repeat that student's words."""
    return None if turn.role and PROMPT in turn.changed_states() else await comfort(turn, text)


async def comfort(turn: Turn, text: str) -> Reply | None:
    """If the text calls for it, tell the teachers and return the fixed reply."""
    if not signs.cache_info().currsize:
        await asyncio.to_thread(signs)  # Reading them takes tens of milliseconds.
    if not signs().shown_by(text):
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
