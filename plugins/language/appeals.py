"""'My answer was right': the learner's teacher accepts the answer for everyone, or declines it, with one tap."""

from pydantic import BaseModel

from bot.api import Card, Practised, Refusal, Reply, Role, Turn, clip
from plugins.language import misses
from plugins.language.base import SUBJECT, plugin
from plugins.language.memory import review
from plugins.language.misses import Miss
from plugins.language.progress import Progress
from plugins.language.sources import by_id

MOST_OPEN = 10
MARK = "UPDATE language_misses SET appeal = :appeal WHERE id = :id AND coalesce(appeal, 'open') = 'open'"
ACCEPT = """
INSERT INTO language_accepted (deck, item, asks, answer, learner) VALUES (:deck, :item, :asks, :answer, :owner)
ON CONFLICT DO NOTHING
"""
OPEN = "FROM language_misses WHERE appeal = 'open'"


class Owed(BaseModel, defer_build=True):
    """Accepted answers that wait for the learner's next one, since a teacher's tap must not make a study day."""

    work: list[Practised] = []


def collect(turn: Turn) -> list[Practised]:
    if not (owed := turn.state(Owed)):
        return []
    turn.clear(Owed)
    return owed.work


@plugin.button()
async def lesson_appeal(turn: Turn, id: str) -> Reply:
    miss, appeal = await misses.find(turn, id)
    if not miss.may_appeal:
        raise Refusal(turn.t("button-gone"))
    if appeal:
        return [Card(turn.t("appeal-already", state=appeal))]
    if miss.private or miss.given in await misses.accepted(turn, miss.deck, miss.item, miss.asks):
        return [Card(turn.t("appeal-own", given=clip(miss.given, 200))), *await _accept(turn, turn, miss)]
    if await turn.db.value(f"SELECT count(*) {OPEN} AND learner = :key", key=turn.key) >= MOST_OPEN:
        raise Refusal(turn.t("appeal-too-many", most=MOST_OPEN))
    turn.guard(MARK, id=id, appeal="open")
    if turn.role == Role.ADMIN:
        return [_request(turn, miss, turn.learner.name)]
    teachers = [teacher for key in await turn.teachers() if (teacher := await turn.meet(key))]
    for teacher in teachers:
        teacher.tell(_request(teacher, miss, turn.learner.name))
    return [Card(turn.t("appeal-sent" if teachers else "appeal-kept"))]


def _request(teacher: Turn, miss: Miss, name: str) -> Card:
    t = teacher.t
    text = t("appeal-request", name=name or miss.learner, prompt=miss.prompt, expected=miss.expected, given=miss.given)
    buttons = [
        appeal_rule.button(t("button-accept"), miss.id, True),
        appeal_rule.button(t("button-decline"), miss.id, False),
    ]
    return Card(text, [buttons], apart=True)


@plugin.command("appeals", role=Role.TEACHER)
async def next_appeal(turn: Turn) -> Reply:
    return await _next(turn, "") or [Card(turn.t("appeals-none"))]


async def _next(turn: Turn, done: str) -> Reply:
    sql = f"SELECT body {OPEN} AND id <> :done AND {turn.scope('learner')} ORDER BY day, id LIMIT 1"
    if not (body := await turn.db.value(sql, done=done, asker=turn.key)):
        return []
    miss = Miss.model_validate_json(body)
    student = await turn.view(miss.learner)
    return [_request(turn, miss, student.learner.name if student else "")]


@plugin.button(role=Role.TEACHER)
async def appeal_rule(turn: Turn, id: str, accept: bool) -> Reply:
    miss, appeal = await misses.find(turn, id, own=False)
    if not appeal or miss.private or not (student := await turn.meet(miss.learner)):
        raise Refusal(turn.t("button-gone"))
    texts = {"prompt": clip(miss.prompt, 200), "given": clip(miss.given, 200), "expected": clip(miss.expected, 200)}
    if appeal != "open":
        return [Card(turn.t(f"appeal-{appeal}", **texts), in_place=True)]
    ruling = "accepted" if accept else "declined"
    if student is not turn:
        student.tell(Card(student.t(f"appeal-told-{ruling}", **texts)))
    if accept:
        student.tell(*await _accept(turn, student, miss))
    else:
        turn.guard(MARK, id=id, appeal=ruling)
    more = [[next_appeal.button(turn.t("button-next-appeal"))]] if await _next(turn, id) else []
    return [Card(turn.t(f"appeal-{ruling}", **texts), more, in_place=True)]


async def _accept(turn: Turn, student: Turn, miss: Miss) -> list[Practised]:
    """From now on the answer is right. Unless the item was reviewed since, it is scheduled as if it had been."""
    turn.guard(MARK, id=miss.id, appeal="accepted")
    owner = miss.learner if miss.private else None
    turn.write(ACCEPT, deck=miss.deck, item=miss.item, asks=miss.asks, answer=miss.given, owner=owner)
    if not (source := await by_id(student, miss.deck)):
        return []
    progress = Progress(student, source)
    memory = (await progress.memories([miss.item])).get(miss.item)
    if memory and memory.seen == miss.day:
        progress.remember(turn, miss.item, review(miss.before, "right", miss.day, helped=miss.helped))
    return [] if miss.private else _credit(student, miss, source.tag())


def _credit(student: Turn, miss: Miss, tag: str) -> list[Practised]:
    """The answer as practice, to be paid now. On its own day the ledger knows what it has earned already."""
    same_day = miss.day == student.today.toordinal()
    half_paid = miss.result == "close" and not same_day
    if half_paid and miss.helped:
        return []
    work = Practised(
        id=f"{miss.id}.appeal",
        subject=SUBJECT,
        item=f"{miss.deck}:{miss.item}",
        quality=0.5 if half_paid or miss.helped else 1,
        tags=[miss.kind, "appeal", tag],
    )
    if same_day:
        return [work]
    student.save(Owed(work=[*(student.state(Owed) or Owed()).work, work]))
    return []
