"""What the language tutor offers to pushes, reports, assignments, the archive and the doctor."""

from collections.abc import AsyncIterator, Sequence
from datetime import date
from itertools import groupby

from bot.api import (
    ASSIGNABLE,
    CHECKUP,
    FORGET,
    PUSH,
    RECORDS,
    REPORT,
    TIDY,
    Assignable,
    Card,
    Context,
    Event,
    Fact,
    Finding,
    Host,
    Record,
    Reply,
    Texts,
    Turn,
)
from plugins.language import misses, shelf, study
from plugins.language.base import plugin
from plugins.language.decks import store
from plugins.language.events import pair
from plugins.language.misses import Miss
from plugins.language.progress import studied
from plugins.language.sources import courses, decks, library

MOST_ASSIGNED = 50
WEAK_SPOTS = 5
WITH_MISSES = "SELECT DISTINCT learner FROM language_misses WHERE learner IN :keys ORDER BY learner"


class ReviewsDue(Event):
    type = "reviews_due"
    count: int

    def card(self, t: Texts) -> Card:
        return Card(t("push-due", count=self.count))

    def facts(self, t: Texts) -> Sequence[Fact]:
        return [Fact(t("fact-due", count=self.count), {"reviews_due": self.count})]


@plugin.offer(PUSH)
async def push(turn: Turn) -> Reply:
    """Only today's share of a backlog, and no word of reviews when none is due."""
    due = {each.source.id: (await each.load()).left_today for each in await studied(turn)}
    if not any(due.values()):
        return [Card(buttons=[[study.learn.button(turn.t("button-lesson"))]])] if due else []
    start = study.learn_deck.button(turn.t("button-review"), max(due, key=due.__getitem__))
    return [ReviewsDue(count=sum(due.values())), Card(buttons=[[start]])]


@plugin.offer(REPORT)
async def report(context: Context) -> Card | None:
    """A private deck is the learner's own affair, and stays out."""
    lines = []
    for progress in await studied(context):
        if progress.source.owner is None:
            weak = await progress.source.items(context, list(await progress.mistakes(WEAK_SPOTS)))
            lines.append(await shelf.standing(progress))
            lines += [context.t("report-weak-items")] if weak else []
            lines += [pair(item.backs[0], item.fronts[0]) for item in weak.values()]
    return Card("\n".join(lines)) if lines else None


@plugin.offer(ASSIGNABLE)
async def assignable(context: Context) -> Sequence[Assignable]:
    offers = [
        Assignable(deck.tag(), deck.name, min(deck.size, MOST_ASSIGNED), study.learn_deck.call(deck.id))
        for deck in await decks(context)
        if deck.owner is None
    ]
    for source in await courses(context):
        for at, unit in enumerate(source.units):
            title = f"{source.name} {at + 1}: {unit.title}"
            offers.append(
                Assignable(source.tag(at), title, len(source.unit_items(at)), study.learn_unit.call(source.id, at))
            )
    return offers


@plugin.offer(RECORDS)
async def records(context: Context, learners: list[str]) -> AsyncIterator[Record]:
    """A document for each learner's day, with what they missed."""
    sql = "SELECT day, body FROM language_misses WHERE learner = :key ORDER BY day, id"
    # Filled in by `format`, as Fluent is too slow for a line for each miss of a whole school's year.
    t, slots = context.t, {name: f"{{{name}}}" for name in ("day", "topic", "result", "prompt", "given", "expected")}
    title, line, answer = (t(f"record-{part}", **slots) for part in ("title", "line", "answer"))
    results = {result: t(f"record-{result}") for result in ("wrong", "close", "skipped")}
    for learner in await context.db.column(WITH_MISSES, keys=learners):
        for day, rows in groupby(await context.db.all(sql, key=learner), lambda row: date.fromordinal(row["day"])):
            if missed := [miss for row in rows if not (miss := Miss.model_validate_json(row["body"])).private]:
                told = [vars(miss) | {"result": results[miss.result if miss.given else "skipped"]} for miss in missed]
                yield Record(
                    id=f"language-{missed[0].id}",
                    type="language_mistakes",
                    title=title.format(day=day),
                    date=day,
                    learner=learner,
                    text="\n".join(map(line.format_map, told)),
                    words="\n".join(answer.format_map(miss) for miss in told if miss["given"]),
                )


@plugin.offer(FORGET)
async def forget(turn: Turn) -> None:
    """A deck that was given to the school stays, with no author."""
    turn.write("UPDATE language_decks SET author = NULL WHERE author = :key", key=turn.key)


@plugin.offer(TIDY)
async def tidy(host: Host) -> None:
    await misses.expire(host)
    await store.sweep(host)


@plugin.offer(CHECKUP)
async def checkup(context: Context) -> Finding:
    found = await context.use(library)
    if found.faults:
        return Finding("Courses", "; ".join(found.faults), fix="Mend that file. Until then its course does not load.")
    return Finding("Courses", ", ".join(f"{each.name} ({each.size} items)" for each in found.courses.values()))
