"""A large school with a year of history, for the benchmarks.

    await seeded(folder)            # then open_school(folder, **SETTINGS), or running(folder, telegram, **SETTINGS)
    await seed(folder, 1000, TUTORBOT_DATABASE_URL=url)     # not cached, and on any database

A few dozen learners live their year through real turns, up to yesterday, and the rest are copies of them made in SQL.
One in a thousand has studied every day, a fifth study some days each week, and the others left after a few days.
Nobody has a push planned until their next turn.
"""

import asyncio
import shutil
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, gettempdir

from bot.api import Plugin, Practised, Reply, Statement, Turn, fold, statement
from bot.people import COLUMNS
from tests.support import ROOT
from tests.support.school import open_school

SETTINGS = {"TUTORBOT_TIMEZONE": "UTC"}
FIRST, FIRST_TEACHER = 1_000_000, 1000
"""Telegram ids, each counting up. The first learner has studied every day, and is in the first teacher's class."""
CLASS_SIZE, CLASSES_A_TEACHER = 30, 4
HABITS = 50
NAMES = [
    "Ana",
    "Bruno",
    "Carla",
    "Davi",
    "Elisa",
    "Felipe",
    "Grace",
    "Heitor",
    "Isla",
    "João",
    "Kate",
    "Liam",
    "Marina",
    "Noah",
    "Olívia",
    "Pedro",
    "Rosa",
]
COPIED = "states", "practice", "ledger"

plugin = Plugin("seed", __file__)


@plugin.button()
async def study(turn: Turn, count: int) -> Reply:
    dice = Random(f"{turn.key} {turn.today}")
    return [
        Practised(id=f"{turn.today}.{n}", subject="language", item=f"word{n}", quality=dice.random() < 0.8)
        for n in range(count)
    ]


def days_of(habit):
    """How many days ago each study day was, the oldest first."""
    dice = Random(habit)
    if habit == 0:
        return range(365, 0, -1)
    if habit % 5 == 1:
        return [dice.randint(29, 365), *sorted(dice.sample(range(1, 29), dice.randint(4, 20)), reverse=True)]
    joined = dice.randint(4, 365)
    return range(joined, joined - dice.randint(1, 3), -1)


def habit_of(number):
    if number <= HABITS:
        return number
    return 1 + number % HABITS if number % 1000 else 0


async def seed(folder, learners, **variables):
    noon = datetime.now(UTC).replace(hour=12, minute=0, second=0, microsecond=0)
    async with open_school(folder, plugins=[plugin], **SETTINGS | variables) as school:
        await school.send({"at": (noon - timedelta(366)).isoformat()})
        for habit in range(HABITS + 1):
            person = school.person(FIRST + habit, name=NAMES[habit % len(NAMES)])
            for back in days_of(habit):
                await person.press(f"study:{3 if habit else 10}", at=(noon - timedelta(back)).isoformat())
        teachers = -(-learners // (CLASS_SIZE * CLASSES_A_TEACHER))
        await school.admin.say("/help", at=(noon - timedelta(1)).isoformat())
        await school.db.commit(
            statement("DELETE FROM states WHERE kind = 'bot.Schedule'"),
            statement("UPDATE learners SET wake = NULL"),
            *await _copies(school.db, learners),
            *_classes(learners, teachers),
        )


async def _copies(db, learners):
    names = {n: NAMES[n % len(NAMES)] for n in range(HABITS + 1, learners)}
    copies = [
        {"key": f"tg:{FIRST + n}", "model": f"tg:{FIRST + habit_of(n)}", "name": name, "folded": fold(name)}
        for n, name in names.items()
    ]
    same = ", ".join(["role", "version", *(column for column in COLUMNS if column != "name")])
    statements = [
        statement("CREATE TABLE copies (copy TEXT PRIMARY KEY, model TEXT, called TEXT, sorted TEXT)"),
        Statement("INSERT INTO copies VALUES (:key, :model, :name, :folded)", copies),
        statement(
            f"INSERT INTO learners (key, name, folded, {same}) "
            f"SELECT copy, called, sorted, {same} FROM copies, learners WHERE key = model"
        ),
    ]
    for table in COPIED:
        rest = ", ".join(name for name in dict(await db.one(f"SELECT * FROM {table} LIMIT 1")) if name != "learner")
        rows = f"SELECT copy, {rest} FROM copies CROSS JOIN {table} WHERE learner = model ORDER BY copy"
        statements.append(statement(f"INSERT INTO {table} (learner, {rest}) {rows}"))
    return [*statements, statement("DROP TABLE copies")]


def _classes(learners, teachers):
    same = ", ".join(["version", "folded", *COLUMNS])
    classes = [
        {"id": f"c{n}", "name": f"Class {n}", "teacher": f"tg:{FIRST_TEACHER + n // CLASSES_A_TEACHER}"}
        for n in range(-(-learners // CLASS_SIZE))
    ]
    return [
        Statement(
            f"INSERT INTO learners (key, role, {same}) "
            f"SELECT CAST(:key AS TEXT), 1, {same} FROM learners WHERE key = 'tg:1'",
            [{"key": f"tg:{FIRST_TEACHER + n}"} for n in range(teachers)],
        ),
        Statement("INSERT INTO classes (id, name, teacher, children) VALUES (:id, :name, :teacher, 1)", classes),
        Statement(
            "INSERT INTO members (learner, class) VALUES (:key, :id)",
            [{"key": f"tg:{FIRST + n}", "id": f"c{n // CLASS_SIZE}"} for n in range(learners)],
        ),
    ]


async def seeded(folder, learners=100_000):
    """Put a SQLite school in `folder/data`. It is made once a day, and again when this file or a migration changes."""
    sources = [Path(__file__), *sorted(ROOT.glob("[bp]*/*/migrations/*.sql"))]
    stamp = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    cached = Path(gettempdir(), "tutorbot-seeds", f"{learners}-{datetime.now(UTC):%F}-{stamp}")
    if not cached.exists():
        cached.parent.mkdir(exist_ok=True)
        for stale in cached.parent.glob(f"{learners}-*"):
            shutil.rmtree(stale)
        with TemporaryDirectory(dir=cached.parent) as scratch:
            await seed(Path(scratch), learners)
            Path(scratch, "data").rename(cached)
    await asyncio.to_thread(shutil.copytree, cached, folder / "data")
