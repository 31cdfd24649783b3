"""The archive of a school as one person may see it, and as a model may be shown it."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev

from bot.api import RECORDS, Learner, Record, Refusal, Role, Task, classes
from plugins.archive.answers import saved
from plugins.archive.pacing import make_way, paced
from plugins.archive.settings import Settings
from plugins.archive.sources.documents import OVERHEAD_BYTES, Document
from plugins.archive.sources.pseudonyms import Pseudonyms
from plugins.archive.sources.readers import Skipped

PAGE, SAMPLE = 500, 200
UPLOADS = "SELECT id, name, type, day FROM archive_documents WHERE learner = :key ORDER BY id"
COVERED = "(:everyone = 1 OR key IN (SELECT learner FROM members WHERE class IN :ids))"


class TooLarge(Refusal):
    """The same question may fit over fewer classes."""


@dataclass(slots=True)
class Archive:
    """`titles` name documents for the asker where their ids do not. `withheld` counts learners without consent."""

    documents: list[Document] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)
    names: Pseudonyms | None = None
    withheld: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    within: list[str] | None = None


async def gather(task: Task, question_id: str, within: Sequence[classes.SchoolClass] | None = None) -> Archive:
    """The asker's own uploads, and the records of every learner whom they may see or of those `within` some classes."""
    most = task.settings(Settings).archive_mib
    room, too_large = most << 20, TooLarge(task.t("archive-too-large", megabytes=most))
    chosen = {"asker": task.key, "everyone": int(within is None), "ids": [group.id for group in within or ()]}
    if await _surely_over(task, room, chosen):
        raise too_large
    names, keys = await _pseudonyms(task, chosen)
    archive = Archive(names=names, within=None if within is None else [group.name for group in within])
    counts, withheld, own_words = Counter[str](), set[str](), task.t("archive-own-words")

    async def add(text: str, type: str, title: str, day: str, owner: str = "") -> None:
        nonlocal room
        counts[type] += 1
        id = f"{type}-{counts[type]}"
        archive.documents.append(await names.document(id, text, type=type, title=title, date=day, owner=owner))
        whose = owner and names.name_of(owner)
        archive.titles[id] = " · ".join(filter(None, [whose, title, "" if day[:7] in title else day]))
        room -= len(archive.documents[-1].data) + OVERHEAD_BYTES
        if room < 0:
            raise too_large
        await make_way()

    for start in range(0, len(keys), PAGE):
        await saved.cover(task, question_id, page := keys[start : start + PAGE])
        sharing = {learner.key for learner in await classes.learners(task, page) if learner.shares_words}
        async for record in _records(task, page):
            text = record.text
            if record.words and record.learner in sharing:
                text += f"\n{own_words}\n{record.words}"
            elif record.words:
                withheld.add(record.learner)
            await add(text, record.type, record.title, record.date.isoformat(), record.learner)
    for upload in await task.db.all(UPLOADS, key=task.key):
        if body := await task.db.value("SELECT body FROM archive_documents WHERE id = :id", id=upload["id"]):
            await add(body, upload["type"], upload["name"], upload["day"])
    if not archive.documents:
        raise Refusal(task.t("archive-empty"))
    archive.withheld = len(withheld)
    return archive


async def _records(task: Task, keys: list[str]) -> AsyncIterator[Record]:
    for records in task.offered(RECORDS):
        async for record in records(task, keys):
            yield record


async def _surely_over(task: Task, room: int, chosen: dict[str, object]) -> bool:
    """Judged from a sample, with three standard errors to spare, so that a refusal need not wait for the whole."""
    covered = f"FROM learners WHERE {task.scope('key')} AND {COVERED}"
    if (count := await task.db.value(f"SELECT COUNT(*) {covered}", **chosen)) < 2 * SAMPLE:
        return False
    sizes = dict.fromkeys(await task.db.column(f"SELECT key {covered} ORDER BY RANDOM() LIMIT {SAMPLE}", **chosen), 0)
    async for record in _records(task, list(sizes)):
        sizes[record.learner] += len(record.text) + OVERHEAD_BYTES
        await make_way()
    return bool(count * (fmean(sizes.values()) - 3 * stdev(sizes.values()) / SAMPLE**0.5) > room)


async def _pseudonyms(task: Task, chosen: dict[str, object]) -> tuple[Pseudonyms, list[str]]:
    """With the keys of those whose records are covered. The names of all others whom the asker sees are hidden too."""
    sql = f"SELECT key, name, folded, role, {COVERED} AS covered FROM learners WHERE {task.scope('key')} ORDER BY key"
    rows = await task.db.all(sql, **chosen)
    covered = {row["key"]: row async for row in paced(rows) if row["covered"]}
    names = Pseudonyms(len(covered) + 1)
    bearers = Counter([row["folded"] async for row in paced(covered.values())])
    async for key, row in paced(covered.items()):
        called = Learner(key, row["name"]).label if bearers[row["folded"]] > 1 else ""
        names.add(key, row["name"], staff=row["role"] > Role.STUDENT, called=called)
    if task.key not in covered:
        names.add(task.key, task.learner.name, staff=True)
    async for row in paced(rows):
        if not row["covered"]:
            names.conceal(row["key"], row["name"])
    return names, list(covered)
