"""The ledger's entries, and the snapshot that is their fold. Entries record outcomes, so no setting changes a fold."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Kind = Literal[
    "practice", "miss", "day", "frozen", "reset", "excused", "restored",
    "xp", "level", "crystals", "freezes", "late_freezes", "badge", "goal", "goal_met", "quest",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind
    day: date
    at: float
    amount: int = 0
    ref: str = ""
    """A practice's id, a study day's time zone, a badge's id, or the reason for an amount."""
    item: str = ""
    tags: tuple[str, ...] = ()
    """Of paid practice, with its subject first. Of a study day, its quests."""


class Progress(BaseModel):
    model_config = ConfigDict(defer_build=True)

    entries: int = 0
    xp: int = 0
    level: int = 1
    crystals: int = 0
    freezes: int = 0
    late_freezes: int = 0
    """Those of the freezes that came after the present gap began, and so cannot cover it."""
    freezes_used: int = 0
    streak: int = 0
    """As of `last_day`. `streaks.standing` says whether it is still alive."""
    best_streak: int = 0
    lost: int = 0
    """The streak that ended last, until it is repaired."""
    days: int = 0
    last_day: date | None = None
    last_zone: str = "UTC"
    last_at: datetime | None = None
    badges: list[str] = Field(default_factory=list)
    subjects: list[str] = Field(default_factory=list)
    counts: dict[str, int] = Field(default_factory=dict)
    """Paid practice, by tag."""
    day_xp: dict[str, int] = Field(default_factory=dict)
    """XP for practice on `last_day`, by tag."""
    day_counts: dict[str, int] = Field(default_factory=dict)
    """What quests measure, on `last_day`."""
    run: int = 0
    goal: int | None = None
    goal_met: bool = False
    quests: dict[str, bool] = Field(default_factory=dict)
    """Those of `last_day`, and whether each is done."""

    def apply(self, entry: Entry) -> None:
        self.entries += 1
        match entry.kind:
            case "practice" | "miss":
                self._practise(entry)
            case "day":
                self.last_day, self.last_zone, self.day_xp = entry.day, entry.ref, {}
                self.streak, self.days, self.late_freezes = self.streak + 1, self.days + 1, 0
                self.day_counts, self.run, self.goal_met, self.quests = {}, 0, False, dict.fromkeys(entry.tags, False)
            case "frozen":
                self.freezes, self.freezes_used = self.freezes - 1, self.freezes_used + 1
            case "reset":
                self.streak, self.lost = 0, self.streak
            case "excused":
                self.last_day, self.late_freezes = entry.day, 0
            case "restored":
                self.streak, self.lost = self.streak + entry.amount, 0
            case "goal":
                self.goal = entry.amount
            case "goal_met":
                self.goal_met = True
            case "quest":
                self.quests[entry.ref], self.crystals = True, self.crystals + entry.amount
            case "xp":
                self.xp += entry.amount
            case "level":
                self.level = entry.amount
            case "crystals":
                self.crystals += entry.amount
            case "freezes" | "late_freezes":
                self.freezes += entry.amount
                late = self.late_freezes + (entry.amount if entry.kind == "late_freezes" else 0)
                self.late_freezes = min(late, self.freezes)
            case "badge":
                self.badges.append(entry.ref)
        self.best_streak = max(self.best_streak, self.streak)

    def _practise(self, entry: Entry) -> None:
        at = datetime.fromtimestamp(entry.at, UTC)
        self.last_at = max(at, self.last_at or at)
        self.xp += entry.amount
        if entry.tags and entry.tags[0] not in self.subjects:
            self.subjects.append(entry.tags[0])
        for tag in entry.tags:
            self.counts[tag] = self.counts.get(tag, 0) + 1
            self.day_xp[tag] = self.day_xp.get(tag, 0) + entry.amount
        self.run = 0 if entry.kind == "miss" else self.run + bool(entry.amount)
        today = self.day_counts
        for measure, amount in (("xp", entry.amount), ("tries", 1), *((f"#{tag}", 1) for tag in entry.tags)):
            today[measure] = today.get(measure, 0) + amount
        today["run"] = max(self.run, today.get("run", 0))

    def measure(self, name: str) -> int:
        if name.startswith("#"):
            return self.counts.get(name[1:], 0)
        return len(self.subjects) if name == "subjects" else int(getattr(self, name))
