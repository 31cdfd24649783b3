"""/league: the week's XP within a class, under nicknames."""

from collections.abc import Mapping
from datetime import date, timedelta
from hashlib import sha256
from itertools import count

from bot.api import Card, Reply, Texts, Turn, bold, classes

from .base import plugin, practise_buttons

ANIMALS = ["🦊", "🐼", "🦉", "🐢", "🐬", "🦁", "🐨", "🐝", "🦋", "🐙", "🦜", "🐯", "🐧", "🦒", "🐸", "🦔"]
NICKNAMES = 90 * len(ANIMALS)
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SHOWN = 10
CLASSES = "SELECT id, name FROM classes JOIN members ON class = id WHERE learner = :key ORDER BY name"
LEFT = "SELECT learner FROM league_leavers WHERE learner IN :keys"
WEEK = """
SELECT learner, SUM(amount) AS xp FROM ledger
WHERE learner IN :keys AND day >= :first AND day < :after AND kind = 'practice' GROUP BY learner
"""


def nicknames(joined: Mapping[str, float]) -> dict[str, int]:
    """A number for each, salted with the moment of joining, which no classmate knows. A later namesake moves on."""
    taken: dict[int, str] = {}
    for key in sorted(joined, key=lambda key: (joined[key], key)):
        drawn = int.from_bytes(sha256(f"{key} {joined[key]}".encode()).digest()[:4]) % max(NICKNAMES, 2 * len(joined))
        taken[next(number for number in count(drawn) if number not in taken)] = key
    return {key: number for number, key in taken.items()}


def spell(nickname: int, t: Texts) -> str:
    """It cannot be chosen, so it cannot be rude."""
    number, animal = divmod(nickname, len(ANIMALS))
    return f"{ANIMALS[animal]} {t('league-animal', animal=animal)} {10 + number}"


def places(scores: Mapping[str, int]) -> dict[str, int]:
    """From the top. Equal scores share a place, and those with no XP are not shown up."""
    ranked = sorted((key for key in scores if scores[key]), key=lambda key: (-scores[key], key))
    first_with: dict[int, int] = {}
    return {key: first_with.setdefault(scores[key], index + 1) for index, key in enumerate(ranked)}


@plugin.command("league")
async def league(turn: Turn) -> Reply:
    t = turn.t
    if turn.role:
        watched = [await _table(turn, group.id, group.name) for group in await classes.taught(turn)]
        return watched or [Card(t("league-staff"))]
    if await turn.db.one("SELECT 1 FROM league_leavers WHERE learner = :key", key=turn.key):
        return [Card(t("league-out"), [[league_take_part.button(t("league-join"), True)]])]
    if not (groups := await turn.db.all(CLASSES, key=turn.key)):
        return [Card(t("league-no-class"))]
    tables = [await _table(turn, row["id"], row["name"]) for row in groups]
    return [*tables, Card(buttons=[*practise_buttons(turn), [league_take_part.button(t("league-leave"), False)]])]


@plugin.button()
async def league_take_part(turn: Turn, taking_part: bool) -> Reply:
    turn.write("DELETE FROM league_leavers WHERE learner = :key", key=turn.key)
    if taking_part:
        return [Card(turn.t("league-joined"), [[league.button(turn.t("key-league"))]], in_place=True)]
    turn.write("INSERT INTO league_leavers VALUES (:key)", key=turn.key)
    return [Card(turn.t("league-out"), [[league_take_part.button(turn.t("league-join"), True)]], in_place=True)]


async def _table(turn: Turn, id: str, name: str) -> Card:
    """A teacher also sees who is behind each nickname."""
    t, monday = turn.t, turn.today - timedelta(turn.today.weekday())
    students = await classes.students(turn, [id])
    left = set(await turn.db.column(LEFT, keys=[student.key for student in students]))
    players = {student.key: student for student in students if not student.banned and student.key not in left}
    drawn = nicknames({key: player.joined for key, player in players.items()})
    scores, before = await _week(turn, list(players), monday), await _week(turn, list(players), monday - timedelta(7))

    def called(key: str) -> str:
        return spell(drawn[key], t) + (f" · {players[key].label}" if turn.role else "")

    lines = [t("league-title", name=name, days=7 - turn.today.weekday())]
    for index, (key, place) in enumerate(places(scores).items()):
        if key == turn.key or index < SHOWN:
            line = f"{MEDALS.get(place, f'{place}.')} {called(key)} · {t('picture-xp', xp=scores[key])}"
            lines.append(bold(f"{line} {t('league-you')}") if key == turn.key else line)
    if turn.key in players and not scores.get(turn.key):
        lines.append(t("league-not-yet", name=called(turn.key)))
    elif not lines[1:]:
        lines.append(t("league-empty"))
    if winners := [key for key, place in places(before).items() if place == 1]:
        lines += ["", t("league-last-week", names=", ".join(map(called, winners[:3])))]
    return Card("\n".join(lines))


async def _week(turn: Turn, keys: list[str], monday: date) -> dict[str, int]:
    rows = await turn.db.all(WEEK, keys=keys, first=monday.isoformat(), after=(monday + timedelta(7)).isoformat())
    return {row["learner"]: row["xp"] for row in rows}
