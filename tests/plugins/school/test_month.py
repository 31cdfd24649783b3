"""Two teachers, two classes and 40 students, for a month, through the real client and the Telegram stand-in."""

import asyncio
import io
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import openpyxl

from bot.scheduler import run_due
from tests.plugins.school.campus import code_in
from tests.support import quiz
from tests.support.process import UNPACED
from tests.support.school import on_telegram

DAYS = [date(2027, 3, 10) + timedelta(n) for n in range(30)]
CLOCKS_CHANGE, RESTART, BLOCK, UNBLOCK = date(2027, 3, 28), DAYS[9], DAYS[12], DAYS[16]
LISBON, RECIFE = ZoneInfo("Europe/Lisbon"), ZoneInfo("America/Recife")
CLASSES = {10: ("Lisbon", "en", LISBON, range(100, 120)), 20: ("Recife", "pt", RECIFE, range(200, 220))}
KEEN, EARLY, BLOCKER, LEAVER, FROZEN = 100, 101, 102, 103, 200
TICKS = time(6), time(7), time(8), time(11), time(12)
"""In UTC: 07:00 and 08:00 in Lisbon, in winter and in summer; 08:00 in Recife; and a time for both digests."""


def studies(id, day):
    habits = {KEEN: True, LEAVER: day < 5, FROZEN: day != 20, BLOCKER: not 11 < day < 16 and day % 2}
    return habits.get(id, (day + id) % 4 == 0)


class Month:
    def __init__(self, telegram, make_school, stack):
        self.telegram, self.make_school, self.stack = telegram, make_school, stack
        self.now, self.pushes, self.users = (
            datetime.combine(DAYS[0] - timedelta(1), time(15), UTC),
            defaultdict(list),
            {},
        )
        self._read = defaultdict(int)

    async def start(self):
        await self.stack.aclose()
        self.school = await self.make_school(
            plugins=[quiz.plugin], config=UNPACED, TUTORBOT_ACCESS="invite", **self.telegram.settings
        )
        self.school.host.clock = lambda: self.now
        await self.stack.enter_async_context(on_telegram(self.school))

    def say(self, id, text, until=""):
        return self.users[id].say(text, until, at=self.now)

    async def until(self, sql):
        async with asyncio.timeout(60):
            while not await self.school.db.value(sql):
                await asyncio.sleep(0.005)

    async def tick(self):
        """Run the scheduler, and note when each push arrived."""
        await asyncio.gather(*await run_due(self.school.tutor, self.school.tutor.post))
        await self.until("SELECT COUNT(*) = 0 FROM outbox")
        for id, user in self.users.items():
            self.pushes[id] += [self.now for shown in user.seen[self._read[id] :] if shown.text.startswith("☀️")]
            self._read[id] = len(user.seen)

    async def enrol(self):
        admin = self.users[1] = self.telegram.user(1, name="Head")
        await self.say(1, "/timezone Lisbon")
        for teacher, (city, lang, _, students) in CLASSES.items():
            self.users |= {id: self.telegram.user(id, lang, f"Person{id}") for id in (teacher, *students)}
            await self.say(1, "/invite")
            await self.say(teacher, f"/start {code_in((await admin.tap('for a teacher')).text)}", "🌐")
            await self.say(teacher, f"/timezone {city}")
            code = code_in((await self.say(teacher, f"/newclass {city}")).text)
            await asyncio.gather(*(self.say(id, f"/start {code}", "🌐") for id in students))
            await asyncio.gather(*(self.say(id, f"/timezone {city}") for id in students))
        await self.say(EARLY, "/remind 7:00")

    async def restart_among_the_pushes(self):
        """Telegram is down for the first pushes, and the tutor stops with them unsent and the rest not yet made."""
        self.telegram.fail("sendMessage", 502, times=5)
        pushing = asyncio.create_task(run_due(self.school.tutor, self.school.tutor.post))
        await self.until("SELECT COUNT(*) FROM outbox")
        pushing.cancel()
        await self.start()

    async def live(self, number, day):
        for tick in TICKS:
            self.now = datetime.combine(day, tick, UTC)
            if (day, tick) == (RESTART, time(8)):
                await self.restart_among_the_pushes()
            await self.tick()
        if day in (BLOCK, UNBLOCK):
            self.users[BLOCKER].block(day == BLOCK)
            await self.until(f"SELECT blocked = {int(day == BLOCK)} FROM learners WHERE key = 'tg:{BLOCKER}'")
        await asyncio.gather(*(self.say(id, "/did") for id in self.users if id >= 100 and studies(id, number)))


async def test_a_month_of_school(telegram, make_school):
    telegram.limits = False
    async with AsyncExitStack() as stack:
        month = Month(telegram, make_school, stack)
        await month.start()
        await month.enrol()
        for number, day in enumerate(DAYS):
            await month.live(number, day)
        exports = {teacher: await month.say(teacher, "/export") for teacher in CLASSES}
        stats = await month.say(1, "/stats")

    missing = {
        BLOCKER: {day for day in DAYS if BLOCK < day <= UNBLOCK},
        LEAVER: set(DAYS[12:]) - {DAYS[4 + away] for away in (10, 14, 21)},
    }
    for _, _, zone, students in CLASSES.values():
        for id in students:
            hour, days = time(7 if id == EARLY else 8), [day for day in DAYS if day not in missing.get(id, ())]
            assert month.pushes[id] == [datetime.combine(day, hour, zone) for day in days], id
    assert {(at.date() >= CLOCKS_CHANGE, at.hour) for at in month.pushes[KEEN]} == {(False, 8), (True, 7)}
    assert any("Um protetor está segurando" in shown.text for shown in month.users[FROZEN].seen)

    streaks = {}
    for teacher, (*_, students) in CLASSES.items():
        _, *rows = openpyxl.load_workbook(io.BytesIO(exports[teacher].document[1])).active.values
        assert {int(row[0]): row[5] for row in rows} == {
            id: 10 * sum(bool(studies(id, day)) for day in range(30)) for id in students
        }
        streaks |= {int(row[0]): row[7] for row in rows}
    assert [streaks[id] for id in (KEEN, FROZEN, LEAVER)] == [30, 29, 0]
    assert stats.photo
    assert "40 students" in stats.text

    digests = {id: [shown.text for shown in month.users[id].seen if shown.text.startswith("🗓")] for id in CLASSES}
    assert [f"Person{LEAVER}" in text for text in digests[10]] == [False, True, True, True]
    assert len(digests[20]) == 4
    assert "Person1" not in "".join(shown.text for shown in month.users[20].seen)
