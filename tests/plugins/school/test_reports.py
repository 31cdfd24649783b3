"""Every figure of /stats, /digest and /export, worked out again from a diary of what each student did."""

from datetime import UTC, date, datetime, time, timedelta
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from python_calamine import CalamineWorkbook

from plugins.school import activity

TODAY = date(2027, 2, 20)
HOUR = time(11, tzinfo=UTC)
"""When it is already tomorrow in Kiritimati."""
ZONES = "UTC", "America/Sao_Paulo", "Pacific/Kiritimati"


async def enrol(campus, number, dice):
    """Answers are `(days ago by the student's own calendar, quality)`. Even numbers are the red teacher's."""
    zone, joined, keen = ZONES[number % 3], dice.choice([0, 1, 2, 6, 8, 20, 31, 40]), (0.9, 0.3, 1, 0, 0.6)[number % 5]
    stopped, person = (0, 3, 0, 0, 6, 0, 30)[number % 7], campus.school.person(100 + number, name=f"S{number:02}")
    ahead = (datetime.combine(TODAY, HOUR).astimezone(ZoneInfo(zone)).date() - TODAY).days
    student = SimpleNamespace(person=person, joined=joined - ahead, answers=[], red=number % 2 == 0)
    for ago in range(joined, -1, -1):
        at = datetime.combine(TODAY - timedelta(ago), HOUR).isoformat()
        if ago == joined:
            await person.say(f"/start {campus.codes['red' if student.red else 'blue']}", at=at)
            await person.say(f"/timezone {zone}")
        if ago >= stopped and dice.random() < keen:
            for quality in dice.choices([0, 0.5, 1], k=dice.randint(1, 2)):
                await person.say(f"/did {quality}", at=at)
                student.answers.append((ago - ahead, quality))
    student.last = min((ago for ago, _ in student.answers), default=None)
    return student


def days(student, newest, oldest):
    return {ago for ago, _ in student.answers if newest <= ago <= oldest}


def is_slipping(student):
    away = student.joined if student.last is None else student.last
    return away >= 5 or len(days(student, 8, 14)) - len(days(student, 1, 7)) >= 3


async def test_the_reports_agree_with_the_diary_and_the_ledger(campus, monkeypatch):
    monkeypatch.setattr(activity, "PAGE", 5)
    monkeypatch.setattr(activity, "STANDINGS_PAGE", 2)
    for id in (11, 12, 21, 22):
        await campus.school.person(id).say("/forget")
        await campus.school.person(id).tap("Yes")
    dice = Random(3)
    everyone = [await enrol(campus, number, dice) for number in range(24)]
    await campus.admin.say("/help", at=datetime.combine(TODAY, HOUR).isoformat())
    await campus.red.say("/timezone UTC")
    for student in everyone:
        student.state = (await student.person.say("/progress")).one("state")
    assert {-1, 0, None} < {student.last for student in everyone}

    for reader, students in ((campus.admin, everyone), (campus.red, [one for one in everyone if one.red])):
        stats = (await reader.say("/stats")).text
        today, week, month = ([one for one in students if days(one, -1, span)] for span in (0, 6, 27))
        tries = [quality for one in students for ago, quality in one.answers if ago < 7]
        assert f"today: {len(today)} · in 7 days: {len(week)} · in 28 days: {len(month)}" in stats
        assert f"7 days: {len(tries)}, {round(100 * sum(map(bool, tries)) / len(tries))}% right" in stats
        for after in (1, 7, 30):
            could = [one for one in students if one.joined > after]
            did = [one for one in could if days(one, -1, one.joined - after)]
            assert f"or more later: {round(100 * len(did) / len(could))}% ({len(did)} of {len(could)})" in stats
        streaks = [one.state["streak"] for one in month]
        assert f"longest now: {max(streaks)})\nNo streak: {streaks.count(0)}\n" in stats

        digest = (await reader.say("/digest")).text
        active = sum(bool(days(one, 1, 7)) for one in students)
        exercises = sum(1 <= ago <= 7 for one in students for ago, _ in one.answers)
        assert f"Sat, Feb 13 – Fri, Feb 19\nStudents who practised: {active} of {len(students)}" in digest
        assert f"Exercises: {exercises}.\n\nSlipping: {sum(map(is_slipping, students))}\n" in digest

        book = CalamineWorkbook.from_path((await reader.say("/export"))["messages"][-1]["file"])
        _, *rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
        for row, one in zip(rows, students, strict=True):
            sql = "SELECT COALESCE(SUM(amount), 0) FROM ledger WHERE learner = :key AND kind = 'practice'"
            tries = [quality for ago, quality in one.answers if ago < 7]
            assert row[3:] == [
                TODAY - timedelta(one.joined),
                "" if one.last is None else TODAY - timedelta(one.last),
                await campus.school.db.value(sql, key=one.person.key),
                *(one.state[name] for name in ("level", "streak", "best_streak")),
                len({max(0, ago) for ago in days(one, -1, 6)}),
                len(tries),
                pytest.approx(sum(map(bool, tries)) / len(tries)) if tries else "",
                "",
                "Slipping" if is_slipping(one) else "",
            ]
