"""What practice earns. Pure: the time, the zone and the numbers are passed in."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.api import Event, Practised

from . import events, quests
from .economy import Economy
from .ledger import Entry, Kind, Progress
from .streaks import Standing, standing

PASS = 0.5
"""The least quality that earns XP."""


@dataclass
class Book:
    """A learner's progress at one moment, with the entries and events that the rules add to it."""

    progress: Progress
    economy: Economy
    now: datetime
    zone: ZoneInfo
    seed: str
    """Makes one learner's quests differ from another's."""
    entries: list[Entry] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not self.progress.entries:
            self.enter("freezes", self.economy.freezes.start, ref="welcome")

    @property
    def standing(self) -> Standing:
        return standing(self.progress, self.now, self.zone)

    @property
    def day(self) -> date:
        """The day to which earnings belong. It never goes back, whatever the zone does."""
        now = self.standing
        return self.progress.last_day if now.studied and self.progress.last_day else now.today

    @property
    def lost(self) -> int:
        """The streak that a repair would bring back."""
        progress = self.progress
        return progress.lost if self.standing.streak == progress.streak else progress.streak

    @property
    def goal(self) -> int:
        return self.progress.goal or self.economy.goal

    @property
    def quests(self) -> list[str]:
        now = self.standing
        return (
            list(self.progress.quests)
            if now.studied
            else quests.choose(self.economy, self.progress, now.today, self.seed)
        )

    def enter(self, kind: Kind, amount: int = 0, *, day: date | None = None, **details: Any) -> None:
        entry = Entry(kind, day or self.day, self.now.timestamp(), amount, **details)
        self.entries.append(entry)
        self.progress.apply(entry)


def item_of(practised: Practised) -> str:
    return f"{practised.subject}:{practised.item}"


def practise(book: Book, practised: Practised, paid_today: int) -> None:
    """`paid_today` is the XP that this item has already earned on `book.day`: an item pays in full once a day."""
    day = book.day
    if not book.standing.studied:
        _begin_day(book)
    tags = tuple(dict.fromkeys([practised.subject, *practised.tags]))
    worth = round(book.economy.worth(tags) * practised.quality) if practised.quality >= PASS else 0
    room = {tag: cap - book.progress.day_xp.get(tag, 0) for tag, cap in book.economy.daily_xp_by_tag.items()}
    amount = max(0, min([worth - paid_today, *(room[tag] for tag in tags if tag in room)]))
    kind: Kind = "practice" if practised.quality >= PASS else "miss"
    book.enter(kind, amount, day=day, ref=practised.id, item=item_of(practised), tags=tags if amount else ())
    if amount:
        book.events.insert(0, events.XpGained(amount=amount))
        if "private" in tags and amount == room.get("private"):
            book.events.append(events.XpCapped())
    settle(book)


def _begin_day(book: Book) -> None:
    progress, now = book.progress, book.standing
    if now.streak:
        for back in range(now.missed, 0, -1):
            day = now.today - timedelta(days=back)
            book.enter("frozen", day=day)
            book.events.append(events.FreezeUsed(day=day, left=progress.freezes, last=back == 1))
    elif progress.streak:
        if progress.streak > 1:
            held = progress.freezes - progress.late_freezes
            book.events.append(events.StreakReset(old=progress.streak, missed=now.missed, freezes=held))
        book.enter("reset", progress.streak)
    book.enter("day", day=now.today, ref=book.zone.key, tags=tuple(book.quests))
    book.events.append(events.StreakExtended(streak=progress.streak))
    if progress.streak in book.economy.milestones:
        book.events.append(events.StreakMilestone(streak=progress.streak))
        give_crystals(book, book.economy.milestones[progress.streak], f"streak {progress.streak}")


def settle(book: Book) -> None:
    """Give all that has been reached. Nothing is ever taken back, or given twice."""
    progress, levels = book.progress, book.economy.levels
    if book.standing.studied:
        _settle_day(book)
    while progress.level < len(levels) and progress.xp >= levels[progress.level]:
        book.enter("level", progress.level + 1)
        book.events.append(events.LevelUp(level=progress.level))
        give_crystals(book, book.economy.level_crystals, f"level {progress.level}")
    for id, badge in book.economy.badges.items():
        if badge and id not in progress.badges and progress.measure(badge.measure) >= badge.at:
            book.enter("badge", ref=id)
            book.events.append(events.BadgeEarned(badge=id, details=badge))


def _settle_day(book: Book) -> None:
    progress = book.progress
    if not progress.goal_met and progress.day_counts.get("xp", 0) >= book.goal:
        book.enter("goal_met", book.goal)
        book.events.append(events.GoalReached(goal=book.goal))
    for id, finished in progress.quests.items():
        if not finished and (quest := book.economy.quests.get(id)) and quests.done(quest, progress) == quest.at:
            book.enter("quest", quest.crystals, ref=id)
            book.events.append(events.QuestDone(quest=id, crystals=quest.crystals, details=quest))


def give_crystals(book: Book, amount: int, reason: str) -> None:
    if amount:
        book.enter("crystals", amount, ref=reason)
        book.events.append(events.CrystalsGained(amount=amount))


def give_freezes(book: Book, amount: int, reason: str) -> None:
    book.enter("late_freezes" if book.standing.missed and amount > 0 else "freezes", amount, ref=reason)


def buy_freeze(book: Book) -> None:
    """Does nothing for a learner who is short of crystals, or holds all the freezes that they may."""
    progress, freezes = book.progress, book.economy.freezes
    if progress.freezes < freezes.most and progress.crystals >= freezes.price:
        book.enter("crystals", -freezes.price, ref="shop")
        give_freezes(book, 1, "shop")
        book.events.append(events.FreezeBought(freezes=progress.freezes, crystals=progress.crystals))


def grant(book: Book, kind: str, amount: int) -> None:
    if kind == "freezes":
        give_freezes(book, amount, "grant")
    else:
        book.enter("xp" if kind == "xp" else "crystals", amount, ref="grant")
    settle(book)


def repair(book: Book) -> bool:
    """Excuse the gap that has broken the streak, or join the last lost streak to the present one."""
    now, progress = book.standing, book.progress
    if progress.streak and not now.streak:
        for back in range(min(now.missed, 366), 0, -1):
            book.enter("excused", day=now.today - timedelta(back))
    elif progress.lost:
        book.enter("restored", progress.lost)
    else:
        return False
    settle(book)
    return True
