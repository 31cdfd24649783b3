"""/report: a student writes to their teacher, who can answer."""

from datetime import date

from pydantic import BaseModel

from bot.api import Card, Refusal, Reply, Role, Turn, classes, comfort

from .base import cancel, plugin

DAILY_REPORTS = 10
MOST_CHARS = 2500
"""With its heading, a message of this length stays one message in Telegram."""


class Reports(BaseModel):
    day: date
    count: int


@plugin.command("report")
async def report_to_teacher(turn: Turn, text: str = "") -> Reply:
    if not text:
        turn.ask(report_to_teacher)
        return [Card(turn.t("note-ask"), [cancel(turn)])]
    if cared := await comfort(turn, text):
        return cared
    before = turn.state(Reports)
    count = before.count if before and before.day == turn.today else 0
    teachers = await classes.mentors(turn)
    if count >= DAILY_REPORTS or not teachers:
        return [Card(turn.t("note-too-many" if teachers else "note-nobody"))]
    if len(text) > MOST_CHARS:
        turn.ask(report_to_teacher)
        return [Card(turn.t("note-too-long", most=MOST_CHARS), [cancel(turn)])]
    turn.save(Reports(day=turn.today, count=count + 1))
    for teacher in teachers:
        answer = write_to.button(teacher.t("note-answer"), turn.learner.id)
        teacher.tell(Card(teacher.t("note-from-student", who=turn.learner.label, text=text), [[answer]]))
    return [Card(turn.t("note-sent"))]


@plugin.button(role=Role.TEACHER)
async def write_to(turn: Turn, who: str, text: str = "") -> Reply:
    student = await turn.student(who)
    if not student.learner.reachable:
        raise Refusal(turn.t("note-unreachable", who=student.learner.label))
    if not 0 < len(text) <= MOST_CHARS:
        turn.ask(write_to, who)
        question = turn.t("note-too-long" if text else "note-to-ask", who=student.learner.label, most=MOST_CHARS)
        return [Card(question, [cancel(turn)])]
    turn.audit("write", student.key)
    student.tell(Card(student.t("note-from-teacher", text=text)))
    return [Card(turn.t("note-to-sent", who=student.learner.label))]
