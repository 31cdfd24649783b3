"""The archive of a school as one person may see it, and as a model may be shown it."""

from collections import Counter
from dataclasses import dataclass, field

from bot.api import RECORDS, Refusal, Role, Task
from plugins.archive.answers import saved
from plugins.archive.pacing import make_way, paced
from plugins.archive.settings import Settings
from plugins.archive.sources.documents import Document
from plugins.archive.sources.pseudonyms import Pseudonyms
from plugins.archive.sources.readers import Skipped

OVERHEAD_BYTES = 1500
"""About what a document costs in memory beyond its text."""
UPLOADS = "SELECT id, name, type, day FROM archive_documents WHERE learner = :key ORDER BY id"


@dataclass(slots=True)
class Archive:
    """`titles` name documents for the asker where their ids do not. `withheld` counts learners without consent."""

    documents: list[Document] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)
    names: Pseudonyms | None = None
    withheld: int = 0
    skipped: list[Skipped] = field(default_factory=list)


async def gather(task: Task, question_id: str) -> Archive:
    """The records of every learner whom the asker may see, and the asker's own uploads."""
    pages = [page async for page in task.visible()]
    people = {learner.key: learner for page in pages for learner in page} | {task.key: task.learner}
    names = Pseudonyms(len(people))
    async for learner in paced(people.values()):
        names.add(learner.key, learner.name, staff=learner.role > Role.STUDENT)
    archive, counts, withheld = Archive(names=names), Counter[str](), set[str]()
    most = task.settings(Settings).archive_mib
    room, own_words = most << 20, task.t("archive-own-words")

    async def add(text: str, type: str, title: str, day: str, owner: str = "") -> None:
        nonlocal room
        counts[type] += 1
        id = f"{type}-{counts[type]}"
        archive.documents.append(await names.document(id, text, type=type, title=title, date=day, owner=owner))
        whose = owner and (people[owner].name or owner)
        archive.titles[id] = " · ".join(filter(None, [whose, title, "" if day[:7] in title else day]))
        room -= len(archive.documents[-1].data) + OVERHEAD_BYTES
        if room < 0:
            raise Refusal(task.t("archive-too-large", megabytes=most))
        await make_way()

    for page in pages:
        keys = [learner.key for learner in page]
        await saved.cover(task, question_id, keys)
        for records in task.offered(RECORDS):
            async for record in records(task, keys):
                text = record.text
                if record.words and people[record.learner].shares_words:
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
