"""Reading and writing the ledger. A turn reads the snapshot, which commits with the entries that changed it."""

from datetime import date, timedelta

from bot.api import Context, Event, Turn

from .economy import Economy
from .ledger import Entry, Progress
from .rules import Book

APPEND = """
INSERT INTO ledger (learner, day, seq, at, kind, amount, ref, item, tags)
VALUES (:learner, :day, :seq, :at, :kind, :amount, :ref, :item, :tags)
"""
PAID = """
SELECT (SELECT COUNT(*) FROM ledger WHERE learner = :learner AND ref = :ref AND kind IN ('practice', 'miss')) AS seen,
    (SELECT COALESCE(SUM(amount), 0) FROM ledger
        WHERE learner = :learner AND day = :day AND item = :item AND amount > 0) AS xp
"""
DAYS = """
SELECT day, kind FROM ledger
WHERE learner = :learner AND day >= :first AND kind IN ('day', 'frozen', 'excused', 'reset', 'restored') ORDER BY seq
"""


def open_book(context: Context) -> Book:
    return Book(
        context.state(Progress) or Progress(), context.settings(Economy), context.now, context.zone, context.key
    )


def close_book(turn: Turn, book: Book) -> list[Event]:
    first = book.progress.entries - len(book.entries)
    turn.write_many(APPEND, (_row(turn.key, first + index, entry) for index, entry in enumerate(book.entries)))
    turn.memo.setdefault(Entry, []).extend(book.entries)
    turn.save(book.progress)
    return book.events


def _row(learner: str, seq: int, entry: Entry) -> dict[str, object]:
    same = {name: getattr(entry, name) for name in ("at", "kind", "amount", "ref", "item")}
    return same | {"learner": learner, "seq": seq, "day": entry.day.isoformat(), "tags": " ".join(entry.tags)}


async def paid(turn: Turn, ref: str, item: str, day: date) -> int | None:
    """The XP that an item has earned on this day; None if this very piece of work has been recorded."""
    row = await turn.db.one(PAID, learner=turn.key, ref=ref, item=item, day=day.isoformat())
    fresh = [entry for entry in turn.memo.get(Entry, ()) if entry.kind in ("practice", "miss")]
    if row is None or row["seen"] or any(entry.ref == ref for entry in fresh):
        return None
    return int(row["xp"] + sum(entry.amount for entry in fresh if entry.item == item))


async def calendar(context: Context, first: date) -> dict[date, str]:
    """`day` for each study day from `first` on, and `frozen` for each that a freeze or a repair has covered."""
    days, gap = dict[date, str](), list[date]()
    for row in await context.db.all(DAYS, learner=context.key, first=first.isoformat()):
        day = date.fromisoformat(row["day"])
        if row["kind"] == "reset":
            start = max(days) + timedelta(1) if days else first
            gap = [start + timedelta(offset) for offset in range((day - start).days)]
        elif row["kind"] == "restored":
            days |= dict.fromkeys(gap, "frozen")
        else:
            days[day] = "day" if row["kind"] == "day" else "frozen"
    return days
