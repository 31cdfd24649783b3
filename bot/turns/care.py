"""When a child writes of harm or distress: a fixed, kind reply, and the teacher is told. No model takes part."""

import re
from datetime import date
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from bot.cards import Card
from bot.context import Turn
from bot.errors import read_yaml
from bot.events import Event, Reply
from bot.texts import fold

DAILY_ALERTS = 10
QUOTED_CHARS = 500


class Concern(Event):
    type = "concern"
    teacher_told: bool


class Alerts(BaseModel):
    day: date
    count: int = 0


@cache
def _signs() -> re.Pattern[str]:
    wordings = [
        wording for listed in read_yaml(Path(__file__).with_name("distress.yaml")).values() for wording in listed
    ]
    return re.compile(rf"\b(?:{'|'.join(wordings)})\b")


def sounds_distressed(text: str) -> bool:
    return bool(_signs().search(re.sub(r"\W+", " ", re.sub("['’`´]", "", fold(text)))))


def comfort(turn: Turn, text: str) -> list[Card]:
    """The fixed reply, if the text calls for it."""
    return [Card(turn.t("care-reply"))] if sounds_distressed(text) else []


async def notice_distress(turn: Turn, text: str) -> Reply | None:
    if not (reply := comfort(turn, text)):
        return None
    alerts = turn.state(Alerts)
    alerts = alerts if alerts and alerts.day == turn.today else Alerts(day=turn.today)
    teachers = [side for key in await turn.teachers() if (side := await turn.meet(key))] if turn.key else []
    if alerts.count < DAILY_ALERTS:
        for teacher in teachers:
            teacher.tell(Card(teacher.t("care-alert", who=turn.learner.label, words=text[:QUOTED_CHARS])))
    turn.save(Alerts(day=alerts.day, count=alerts.count + 1))
    told = [Card(turn.t("care-told"))] if teachers else []
    return [Concern(teacher_told=bool(teachers)), *reply, *told]
