"""Progress worked out again from the ledger, to compare with the snapshot."""

from datetime import date

from plugins.gamification.ledger import Entry, Progress


def fold(entries):
    progress = Progress()
    for entry in entries:
        progress.apply(entry)
    return progress


async def stored_entries(db, key):
    for row in await db.all("SELECT * FROM ledger WHERE learner = :key ORDER BY seq", key=key):
        same = {name: row[name] for name in ("kind", "at", "amount", "ref", "item")}
        yield Entry(day=date.fromisoformat(row["day"]), tags=tuple(row["tags"].split()), **same)
