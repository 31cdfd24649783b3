"""The ledger's entries, and the snapshot that is their fold. Entries record outcomes, so no setting changes a fold."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Kind = Literal[
    "practice", "day", "frozen", "reset", "streak", "xp", "level", "crystals", "freezes", "late_freezes", "badge"
]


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
    """Of paid practice. The first is its subject."""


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

    def apply(self, entry: Entry) -> None:
        self.entries += 1
        match entry.kind:
            case "practice":
                self._practise(entry)
            case "day":
                self.last_day, self.last_zone, self.day_xp = entry.day, entry.ref, {}
                self.streak, self.days, self.late_freezes = self.streak + 1, self.days + 1, 0
            case "frozen":
                self.freezes, self.freezes_used = self.freezes - 1, self.freezes_used + 1
            case "reset":
                self.streak = 0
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

    def measure(self, name: str) -> int:
        if name.startswith("#"):
            return self.counts.get(name[1:], 0)
        return len(self.subjects) if name == "subjects" else int(getattr(self, name))


def fold(entries: Iterable[Entry]) -> Progress:
    progress = Progress()
    for entry in entries:
        progress.apply(entry)
    return progress
