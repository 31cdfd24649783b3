"""/league: the week's XP within a class, under nicknames."""

from collections.abc import Mapping
from datetime import date, timedelta
from hashlib import sha256

from bot.api import Card, Reply, Texts, Turn, bold

from .base import plugin

ANIMALS = ["🦊", "🐼", "🦉", "🐢", "🐬", "🦁", "🐨", "🐝", "🦋", "🐙", "🦜", "🐯", "🐧", "🦒", "🐸", "🦔"]
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SHOWN = 10
CLASSES = "SELECT id, name FROM classes JOIN members ON class = id WHERE learner = :key ORDER BY name"
WEEK = """
SELECT key, joined, (
    SELECT COALESCE(SUM(amount), 0) FROM ledger
    WHERE ledger.learner = key AND day >= :first AND day < :after AND kind = 'practice'
) AS xp
FROM members JOIN learners ON key = learner
WHERE class = :id AND role = 0 AND banned = 0 AND key NOT IN (SELECT learner FROM league_leavers)
"""


def nickname(key: str, joined: float, t: Texts) -> str:
    """Salted with the moment of joining, which no classmate knows. It cannot be chosen, so it cannot be rude."""
    number, animal = divmod(int.from_bytes(sha256(f"{key} {joined}".encode()).digest()[:4]), len(ANIMALS))
    return f"{ANIMALS[animal]} {t('league-animal', animal=animal)} {10 + number % 90}"


def places(scores: Mapping[str, int]) -> dict[str, int]:
    """From the top. Equal scores share a place, and those with no XP are not shown up."""
    ranked = sorted((key for key in scores if scores[key]), key=lambda key: (-scores[key], key))
    first_with: dict[int, int] = {}
    return {key: first_with.setdefault(scores[key], index + 1) for index, key in enumerate(ranked)}


@plugin.command("league")
async def league(turn: Turn) -> Reply:
    t = turn.t
    if await turn.db.one("SELECT 1 FROM league_leavers WHERE learner = :key", key=turn.key):
        return [Card(t("league-out"), [[league_take_part.button(t("league-join"), True)]])]
    if not (classes := await turn.db.all(CLASSES, key=turn.key)):
        return [Card(t("league-no-class"))]
    tables = [await _table(turn, row["id"], row["name"]) for row in classes]
    return [*tables, Card(buttons=[[league_take_part.button(t("league-leave"), False)]])]


@plugin.button()
async def league_take_part(turn: Turn, taking_part: bool) -> Reply:
    turn.write("DELETE FROM league_leavers WHERE learner = :key", key=turn.key)
    if taking_part:
        return [Card(turn.t("league-joined"), in_place=True)]
    turn.write("INSERT INTO league_leavers VALUES (:key)", key=turn.key)
    return [Card(turn.t("league-out"), [[league_take_part.button(turn.t("league-join"), True)]], in_place=True)]


async def _table(turn: Turn, id: str, name: str) -> Card:
    t, monday = turn.t, turn.today - timedelta(turn.today.weekday())
    scores, names = await _week(turn, id, monday)
    lines = [t("league-title", name=name, days=7 - turn.today.weekday())]
    for index, (key, place) in enumerate(places(scores).items()):
        line = f"{MEDALS.get(place, f'{place}.')} {names[key]} · {t('picture-xp', xp=scores[key])}"
        if key == turn.key:
            lines.append(bold(f"{line} {t('league-you')}"))
        elif index < SHOWN:
            lines.append(line)
    if scores.get(turn.key) == 0:
        lines.append(t("league-not-yet", name=names[turn.key]))
    before, _ = await _week(turn, id, monday - timedelta(7))
    if winners := [names[key] for key, place in places(before).items() if place == 1 and key in names]:
        lines += ["", t("league-last-week", names=", ".join(winners[:3]))]
    return Card("\n".join(lines))


async def _week(turn: Turn, id: str, monday: date) -> tuple[dict[str, int], dict[str, str]]:
    rows = await turn.db.all(WEEK, id=id, first=monday.isoformat(), after=(monday + timedelta(7)).isoformat())
    return {row["key"]: row["xp"] for row in rows}, {
        row["key"]: nickname(row["key"], row["joined"], turn.t) for row in rows
    }
