"""Days and gaps. They are worked out on the learner's return, so nothing depends on the bot having run meanwhile."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from .ledger import Progress


@dataclass(frozen=True, slots=True)
class Standing:
    today: date
    studied: bool
    """Today is a study day already."""
    missed: int
    """Whole days without study since the last study day."""
    streak: int
    """0 once the gap is longer than the freezes can cover."""


def standing(progress: Progress, now: datetime, zone: ZoneInfo) -> Standing:
    """After a change of zone, a day is new, or missed, only if it is so in both the old zone and the new."""
    today = now.astimezone(zone).date()
    if progress.last_day is None or progress.last_at is None:
        return Standing(today, studied=False, missed=0, streak=progress.streak)
    zones = {zone, ZoneInfo(progress.last_zone)}
    views = [(now.astimezone(z).date(), progress.last_at.astimezone(z).date()) for z in zones]
    studied = any(day <= progress.last_day for day, _ in views)
    missed = max(0, min((day - max(last, progress.last_day)).days for day, last in views) - 1)
    alive = missed <= progress.freezes - progress.late_freezes
    return Standing(today, studied, missed, progress.streak if alive else 0)
