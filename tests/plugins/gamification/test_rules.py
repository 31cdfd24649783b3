"""Properties of the rules, over days, zones and freezes."""

from datetime import UTC, date, datetime, time, timedelta
from itertools import accumulate, count
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from bot.api import Practised, read_yaml
from plugins.gamification import plugin, rules
from plugins.gamification.economy import Economy
from plugins.gamification.ledger import Progress
from tests.plugins.gamification.replay import fold

ECONOMY = Economy.model_validate(read_yaml(plugin.folder / "settings.yaml"))
NAMES = "Pacific/Kiritimati Pacific/Pago_Pago Europe/Lisbon America/Santiago Australia/Lord_Howe Asia/Kathmandu UTC"
zones = st.sampled_from([ZoneInfo(name) for name in NAMES.split()])
starts = st.dates(date(2026, 1, 1), date(2027, 12, 31))


class Life:
    def __init__(self):
        self.progress, self.entries, self.events, self.ids = Progress(), [], [], count()

    def do(self, now, zone, act):
        book = rules.Book(self.progress, ECONOMY, now.astimezone(UTC), zone, "seed")
        act(book)
        self.entries += book.entries
        self.events += book.events

    def study(self, now, zone):
        id = str(next(self.ids))
        self.do(now, zone, lambda book: rules.practise(book, Practised(id=id, subject="s", item=id, quality=1), 0))

    def days(self, kind):
        return [entry.day for entry in self.entries if entry.kind == kind]


def day_by_day(gaps, freezes):
    """The rules as a calendar would keep them, one gap after another."""
    streak = best = 1
    for missed in (gap - 1 for gap in gaps if gap):
        streak, freezes = (streak + 1, freezes - missed) if missed <= freezes else (1, freezes)
        best = max(best, streak)
    return streak, best, freezes


@given(
    starts, zones, st.lists(st.tuples(st.sampled_from([0, 1, 1, 1, 2, 3, 4]), st.times()), max_size=30), st.booleans()
)
def test_in_one_zone_the_rules_are_the_calendars(start, zone, steps, second_freeze):
    life, gaps = Life(), [gap for gap, _ in steps]
    first = datetime.combine(start, time(12), zone)
    life.do(first, zone, lambda book: rules.give_freezes(book, int(second_freeze), "test"))
    life.study(first, zone)
    for offset, (_, clock) in zip(accumulate(gaps), steps, strict=True):
        life.study(datetime.combine(start + timedelta(offset), clock, zone), zone)
    progress = life.progress
    assert (progress.streak, progress.best_streak, progress.freezes) == day_by_day(gaps, 1 + second_freeze)


@given(starts, st.lists(st.tuples(st.integers(1, 22 * 60), zones), min_size=1, max_size=40))
def test_no_change_of_zone_breaks_a_daily_habit_or_pays_a_day_twice(start, steps):
    life, now = Life(), datetime.combine(start, time(), UTC)
    for minutes, zone in steps:
        life.study(now := now + timedelta(minutes=minutes), zone)
    days = life.days("day")
    assert days == sorted(set(days))
    assert life.days("frozen") == life.days("reset") == []
    assert life.progress.streak <= (now.date() - start).days + 3


@given(starts, zones, zones, st.times(), st.times(), st.booleans())
def test_a_traveller_who_misses_no_day_by_either_calendar_keeps_the_streak(start, home, away, first, second, by_home):
    life, calendar = Life(), home if by_home else away
    life.study(datetime.combine(start, first, calendar), home)
    life.study(datetime.combine(start + timedelta(1), second, calendar), away)
    assert life.days("frozen") == life.days("reset") == []


@given(starts, st.times(), st.lists(zones, min_size=2, max_size=8))
def test_hopping_zones_in_an_instant_pays_one_day(start, clock, hops):
    life = Life()
    for zone in hops:
        life.study(datetime.combine(start, clock, UTC), zone)
    assert life.progress.streak == 1


@given(starts, st.lists(st.tuples(st.integers(-3, 90), zones, st.booleans()), max_size=60))
def test_whatever_happens_the_snapshot_is_the_fold_and_nothing_is_overdrawn(start, steps):
    life, now = Life(), datetime.combine(start, time(), UTC)
    for hours, zone, buying in steps:
        now += timedelta(hours=hours)
        life.do(now, zone, rules.buy_freeze) if buying else life.study(now, zone)
        assert 0 <= life.progress.freezes <= 2
        assert life.progress.crystals >= 0
    assert fold(life.entries) == life.progress
    assert len(set(life.progress.badges)) == len(life.progress.badges)
    assert life.progress.xp == sum(event.amount for event in life.events if event.type == "xp_gained")
    assert life.progress.level == sum(life.progress.xp >= floor for floor in ECONOMY.levels)
    assert not set(life.days("frozen")) & set(life.days("day"))


def test_the_shipped_numbers():
    assert ECONOMY.levels == [0, 100, 250, 500, 1000, 1750, 2750, 4000, 5750, 8000]
    assert list(ECONOMY.milestones) == [3, 7, 14, 30, 60, 100, 180, 365]
    assert len(ECONOMY.badges) >= 15
