"""The morning push, the evening nudge, and /remind."""

from dataclasses import replace
from datetime import datetime, time

from bot.api import NUDGE, PUSH, Card, Event, Refusal, Reply, Turn, fold, shortcuts

from .base import plugin
from .typed import read_time

DAILY_FOR = 7
THEN_ON = 10, 14, 21, 30
"""Days since the learner last wrote. After the last of them the tutor stays quiet until they return."""
NUDGE_AFTER_HOURS = 3
CHOICES = time(7), time(8), time(12), time(16), time(18), time(20)
OFF = {"off", "no", "none", "stop", "never", "nao", "desligar", "desativar", "parar", "nunca"}
ON = {"on", "yes", "sim", "ligar", "ativar"}


def wants_push(days_away: int) -> bool:
    return days_away <= DAILY_FOR or days_away in THEN_ON


async def _only_teaches(turn: Turn) -> bool:
    return bool(turn.role) and not await turn.db.one(
        "SELECT 1 FROM practice WHERE learner = :key LIMIT 1", key=turn.key
    )


@plugin.tool()
async def morning_push(turn: Turn) -> Reply:
    away = (turn.today - datetime.fromtimestamp(turn.learner.seen or turn.learner.joined, turn.zone).date()).days
    if not wants_push(away) or await _only_teaches(turn):
        return []
    hour, t = turn.now.astimezone(turn.zone).hour, turn.t
    hello = Card(t("push-hello", part="morning" if hour < 12 else "afternoon" if hour < 18 else "evening"))
    lines, start = await _gather(turn)
    if away == THEN_ON[-1]:
        lines.append(Card(t("push-last")))
    elif away <= 1 and (turn.now.timestamp() - turn.learner.joined) < 2 * 86400:
        lines.append(Card(t("push-first")))
    return [hello, *lines, start]


@plugin.tool()
async def evening_nudge(turn: Turn) -> Reply:
    """Never for someone who turned reminders off, or whose reminder is in the evening anyway."""
    reminder = turn.job_time(morning_push)
    if reminder is None or reminder.hour + NUDGE_AFTER_HOURS > turn.now.astimezone(turn.zone).hour:
        return []
    urgent = [item for offer in turn.offered(NUDGE) for item in await offer(turn)]
    return [*urgent, (await _gather(turn))[1]] if urgent else []


async def _gather(turn: Turn) -> tuple[list[Event | Card], Card]:
    """Every plugin's lines, and the one button that starts the work."""
    items = [item for offer in turn.offered(PUSH) for item in await offer(turn)]
    offered = [row for item in items if isinstance(item, Card) for row in item.buttons] or shortcuts(turn)
    lines = [replace(item, buttons=()) if isinstance(item, Card) else item for item in items]
    return lines, Card(buttons=[row[:1] for row in offered[:1]])


@plugin.command("remind")
async def remind(turn: Turn, typed: str = "") -> Reply:
    t, now = turn.t, turn.job_time(morning_push)
    staff = [Card(t("remind-staff"))] * await _only_teaches(turn)
    if not typed:
        choices = [remind.button(f"{at:%H:%M}", f"{at:%Hh%M}") for at in CHOICES]
        text = t("remind-ask", time=f"{now:%H:%M}" if now else "off")
        return [Card(text, [choices[:3], choices[3:], [remind.button(t("remind-off-button"), "off")]]), *staff]
    if fold(typed) in OFF:
        turn.move_job(morning_push, None)
        return [Card(t("remind-off"), in_place=True)]
    if not (at := (now or time(8)) if fold(typed) in ON else read_time(typed)):
        raise Refusal(t("remind-bad"))
    turn.move_job(morning_push, at)
    if not turn.job_time(morning_push):
        raise Refusal(t("remind-no-job"))
    zoned = turn.learner.zone or turn.host.zone
    return [Card(t("remind-set" if zoned else "remind-needs-zone", time=f"{at:%H:%M}"), in_place=True), *staff]
