"""What the learner is told of their progress, and what the model may repeat of it."""

from datetime import date

from babel.dates import format_date
from pydantic import Field

from bot.api import Card, Event, Fact, Texts

from .economy import Badge, Quest


class State(Event):
    type = "state"
    xp: int
    level: int
    streak: int
    best_streak: int
    freezes: int
    crystals: int
    badges: list[str]
    badge_names: list[str] = Field(exclude=True)

    def card(self, t: Texts) -> Card | None:
        return Card(t("state-line", **dict(self))) if self.xp or self.best_streak else None

    def facts(self, t: Texts) -> list[Fact]:
        claims = {
            "xp-total": self.xp,
            "level": self.level,
            "streak": self.streak,
            "best-streak": self.best_streak,
            "freezes": self.freezes,
            "crystals-total": self.crystals,
            "badges": len(self.badges),
        }
        text = t("fact-state", **dict(self) | {"badges": len(self.badges)})
        return [Fact(text, claims, self.badge_names), Fact("", {"topic": None})]


class XpGained(Event):
    type = "xp_gained"
    amount: int

    def card(self, t: Texts) -> Card:
        return Card(t("xp-gained", amount=self.amount), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-xp", amount=self.amount), {"xp": self.amount})]


class XpCapped(Event):
    type = "xp_capped"

    def card(self, t: Texts) -> Card:
        return Card(t("xp-capped"), tight=True)


class LevelUp(Event):
    type = "level_up"
    level: int

    def card(self, t: Texts) -> Card:
        return Card(t("level-up", level=self.level), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-level", level=self.level), {"level": self.level, "level-up": self.level})]


class CrystalsGained(Event):
    type = "crystals_gained"
    amount: int

    def card(self, t: Texts) -> Card:
        return Card(t("crystals-gained", amount=self.amount), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-crystals", amount=self.amount), {"crystals": self.amount})]


class BadgeEarned(Event):
    type = "badge_earned"
    badge: str
    details: Badge = Field(exclude=True)

    def card(self, t: Texts) -> Card:
        return Card(t("badge-earned", icon=self.details.icon, name=self.details.name[t.lang]), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        name = self.details.name[t.lang]
        return [Fact(t("fact-badge", name=name), {"badge": 1}, [name])]


class StreakExtended(Event):
    type = "streak_extended"
    streak: int

    def card(self, t: Texts) -> Card:
        return Card(t("streak-extended", streak=self.streak), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        claims = {"streak": self.streak, "streak-new" if self.streak == 1 else "streak-kept": None}
        return [Fact(t("fact-streak", streak=self.streak), claims)]


class StreakMilestone(Event):
    type = "streak_milestone"
    streak: int

    def card(self, t: Texts) -> Card:
        return Card(t("streak-milestone", streak=self.streak), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        weeks = {"weeks": self.streak // 7} if self.streak % 7 == 0 else {}
        return [Fact(t("fact-milestone"), {"milestone": None, "streak": self.streak, **weeks})]


class StreakReset(Event):
    type = "streak_reset"
    old: int
    missed: int
    freezes: int
    """Held when the gap began, and kept."""

    def card(self, t: Texts) -> Card:
        return Card(t("streak-reset", **dict(self)), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-reset", old=self.old), {"streak-lost": self.old})]


class FreezeUsed(Event):
    type = "freeze_used"
    day: date
    left: int
    last: bool = Field(exclude=True)
    """The gap's last day, after which `left` is what the learner holds."""

    def card(self, t: Texts) -> Card:
        text = t("freeze-used", day=format_date(self.day, "EEEE", t.locale), weekday=self.day.isoweekday())
        return Card(f"{text} {t('freezes-left', left=self.left)}" if self.last else text, tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return (
            [Fact(t("fact-freeze", left=self.left), {"freeze-used": None, "freezes": self.left})] if self.last else []
        )


class FreezeBought(Event):
    type = "freeze_bought"
    freezes: int
    crystals: int

    def card(self, t: Texts) -> Card:
        return Card(t("freeze-bought"), in_place=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-freeze-bought"), {"freeze-gained": 1, "freezes": self.freezes})]


class GoalReached(Event):
    type = "goal_reached"
    goal: int

    def card(self, t: Texts) -> Card:
        return Card(t("goal-reached", goal=self.goal), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-goal"), {"goal": None})]


class QuestDone(Event):
    type = "quest_done"
    quest: str
    crystals: int
    details: Quest = Field(exclude=True)

    def card(self, t: Texts) -> Card:
        return Card(t("quest-done", about=self.details.about[t.lang], crystals=self.crystals), tight=True)

    def facts(self, t: Texts) -> list[Fact]:
        return [Fact(t("fact-quest", crystals=self.crystals), {"quest": 1, "crystals": self.crystals})]


class StreakStatus(Event):
    """The streak as a push or a nudge tells it."""

    type = "streak_status"
    section = "push"
    streak: int
    studied: bool
    frozen_days: int
    """Missed days that freezes are covering."""
    covered: bool
    """A freeze would cover today too."""
    evening: bool

    def card(self, t: Texts) -> Card:
        if self.evening:
            return Card(t("nudge-covered" if self.covered else "nudge-at-risk", streak=self.streak))
        advice = streak_advice(self.streak, self.studied, self.frozen_days, t)
        return Card(f"{t('push-streak', streak=self.streak)}\n{advice}" if self.streak else advice)

    def facts(self, t: Texts) -> list[Fact]:
        if self.studied:
            return []
        if not self.streak:
            return [Fact(t("advice-start"), {"streak": None, "streak-new": None})]
        held = [Fact(t("fact-held"), {"freezes": None, "freeze-used": None})] if self.frozen_days else []
        return [Fact(t("fact-keep", streak=self.streak), {"streak": self.streak, "streak-kept": None}), *held]


def streak_advice(streak: int, studied: bool, missed: int, t: Texts) -> str:
    if studied:
        return t("advice-done")
    if not streak:
        return t("advice-start")
    return t("advice-held", missed=missed) if missed else t("advice-keep", next=streak + 1)
