"""What staff see of progress, and the two ways in which they can change it. Both are ledger entries, and audited."""

import re

from bot.api import REPORT, STANDINGS, Card, Context, Learner, Refusal, Reply, Role, Standing, Turn, fold

from . import rules, store
from .base import plugin
from .ledger import Progress
from .streaks import standing
from .tools import details_of, state_of

MOST_GRANT = 100_000
GRANT = re.compile(r"(.+) ([^\W\d]+) ([+-]?\d{1,12})")
AMOUNT_FIRST = re.compile(r" ([+-]?\d+) ?([^\W\d]+)$")
KINDS = {"xp": "xp", "crystal": "crystals", "crista": "crystals", "freeze": "freezes", "protetor": "freezes"}


@plugin.command("grant", role=Role.TEACHER)
async def grant(turn: Turn, text: str = "") -> Reply:
    match = GRANT.fullmatch(AMOUNT_FIRST.sub(r" \2 \1", " ".join(text.split())))
    kind = match and next((kind for stem, kind in KINDS.items() if fold(match[2]).startswith(stem)), None)
    if not match or not kind or not 0 < abs(amount := int(match[3])) <= MOST_GRANT:
        raise Refusal(turn.t("grant-usage", most=MOST_GRANT))
    student = await turn.student(match[1])
    book = store.open_book(student)
    held, most = book.progress.measure(kind), book.economy.freezes.most
    if held + amount < 0 or (kind == "freezes" and amount > 0 and held + amount > most):
        raise Refusal(turn.t("grant-too-few" if amount < 0 else "grant-too-many", held=held, most=most))
    rules.grant(book, kind, amount)
    turn.audit(f"grant-{kind} {amount:+}", student.key)
    what = student.t("grant-what", kind=kind, amount=abs(amount))
    student.tell(
        Card(student.t("grant-given" if amount > 0 else "grant-taken", what=what)), *store.close_book(student, book)
    )
    total = turn.t("grant-what", kind=kind, amount=held + amount)
    return [Card(turn.t("grant-done", who=student.learner.label, what=total))]


@plugin.command("repair", role=Role.TEACHER)
async def repair(turn: Turn, who: str = "") -> Reply:
    if not who:
        raise Refusal(turn.t("repair-usage"))
    student = await turn.student(who)
    book = store.open_book(student)
    if not rules.repair(book):
        raise Refusal(turn.t("repair-nothing", who=student.learner.label))
    streak = book.standing.streak
    turn.audit(f"repair {streak}", student.key)
    student.tell(Card(student.t("repair-told", streak=streak)), *store.close_book(student, book))
    return [Card(turn.t("repair-done", who=student.learner.label, streak=streak))]


@plugin.button(role=Role.TEACHER)
async def repair_shown(turn: Turn, who: str, lost: int) -> Reply:
    """`lost` is what the card showed, so that a double tap does not go on to repair an older streak."""
    if lost != store.open_book(await turn.student(who)).lost:
        raise Refusal(turn.t("button-gone"))
    return await repair(turn, who)


@plugin.offer(REPORT)
async def report(context: Context) -> Card:
    t, book = context.t, store.open_book(context)
    state = state_of(book, t)
    repairable = [[repair_shown.button(t("repair-button", streak=book.lost), context.learner.id, book.lost)]]
    return Card(f"{t('state-line', **dict(state))}\n{details_of(state, t)}", repairable if book.lost > 1 else [])


@plugin.offer(STANDINGS)
async def standings(context: Context, learners: list[Learner]) -> dict[str, Standing]:
    stored, found = await context.states(Progress, [learner.key for learner in learners]), {}
    for learner in learners:
        if progress := stored.get(learner.key):
            streak = standing(progress, context.now, context.host.zone_of(learner)).streak
            found[learner.key] = Standing(progress.xp, progress.level, streak, progress.best_streak)
    return found
