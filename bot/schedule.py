"""When each of `config.yaml`'s jobs is next due for one learner. Pure: the time and the zone are passed in."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from bot.persona import WEEKDAYS, Job


class Slot(BaseModel):
    basis: str = ""
    """The zone, time and weekdays from which `due` was worked out."""
    due: float | None = None
    last_day: date | None = None
    """A job runs once on a calendar day, wherever the learner travels."""


class Schedule(BaseModel):
    times: dict[str, time | None] = Field(default_factory=dict)
    """The learner's own time for a job's tool; None turns it off."""
    slots: dict[str, Slot] = Field(default_factory=dict)

    @property
    def wake(self) -> float | None:
        return min((slot.due for slot in self.slots.values() if slot.due), default=None)

    def plan(self, jobs: Mapping[str, Job], zone: ZoneInfo, now: datetime) -> bool:
        """Work out again whatever has a new basis. Returns whether anything had."""
        changed = False
        for name in {*jobs, *self.slots}:
            job, slot = self._own(jobs.get(name)), self.slots.setdefault(name, Slot())
            basis = f"{zone.key} {job.at} {' '.join(sorted(job.days))}" if job else ""
            if basis != slot.basis:
                slot.basis, slot.due, changed = basis, _next(job, slot, zone, now) if job else None, True
        return changed

    def take(self, jobs: Mapping[str, Job], zone: ZoneInfo, now: datetime) -> list[Job]:
        """The jobs to run now. One whose moment is long past is skipped. Each moves on to its next day."""
        self.plan(jobs, zone, now)
        timely = []
        for name, slot in self.slots.items():
            if slot.due and slot.due <= now.timestamp() and (job := self._own(jobs.get(name))):
                earliest = max(slot.due, now.timestamp() - 60 * job.late_minutes)
                for day, moment in _moments(job, slot, zone, now):
                    if earliest <= moment <= now.timestamp():
                        timely.append(job)
                        slot.last_day = day
                        break
                slot.due = _next(job, slot, zone, now)
        return timely

    def _own(self, job: Job | None) -> Job | None:
        if job is None or job.tool not in self.times:
            return job
        return job.model_copy(update={"at": at}) if (at := self.times[job.tool]) is not None else None


def _moments(job: Job, slot: Slot, zone: ZoneInfo, now: datetime) -> Iterator[tuple[date, float]]:
    """A time that a clock change skips falls just after the change; one that it repeats, on its first passing."""
    today = now.astimezone(zone).date()
    for day in (today + timedelta(offset) for offset in range(-1, 11)):
        if WEEKDAYS[day.weekday()] in job.days and day > (slot.last_day or date.min):
            yield day, datetime.combine(day, job.at, zone).timestamp()


def _next(job: Job, slot: Slot, zone: ZoneInfo, now: datetime) -> float | None:
    return next((moment for _, moment in _moments(job, slot, zone, now) if moment > now.timestamp()), None)
