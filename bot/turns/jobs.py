"""A learner's side of the scheduler: keeping their `wake` true, and taking the jobs that are due."""

from bot.context import Turn
from bot.persona import Job
from bot.schedule import Schedule


def replan(turn: Turn) -> None:
    schedule = turn.state(Schedule) or Schedule()
    if schedule.plan(_jobs_of(turn), turn.zone, turn.host.clock()):
        turn.save(schedule)
    turn.learner.wake = schedule.wake


def take_due(turn: Turn) -> list[Job]:
    schedule = turn.state(Schedule) or Schedule()
    due = schedule.take(_jobs_of(turn), turn.zone, turn.now)
    turn.save(schedule)
    return due


def _jobs_of(turn: Turn) -> dict[str, Job]:
    """None for a learner whose zone is unknown, or whom Telegram cannot reach."""
    host, learner = turn.host, turn.learner
    if not (learner.zone or host.zone) or not learner.reachable:
        return {}
    role = host.role(learner, "cron")
    return {name: job for name, job in host.loaded.config.jobs.items() if role >= host.registry.tools[job.tool].role}
