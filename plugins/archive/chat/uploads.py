"""/archive: the documents that a member of staff adds to their own questions."""

from hashlib import sha256
from typing import Annotated

from pydantic import Field

from bot.api import Attachment, Call, Card, Refusal, Reply, Role, Task, Turn, bold, clean, rows
from plugins.archive.base import load, plugin
from plugins.archive.settings import Settings
lazy from plugins.archive.sources.extraction import extracted
lazy from plugins.archive.sources.readers import Unreadable, date_of, type_of

Id = Annotated[int, Field(ge=0, lt=2**62)]

OWN_KINDS = (".pdf", ".md", ".markdown")
"""What no other command takes, and so comes here unasked."""
PAGE = 8
NAME_CHARS = 120
ADD = """
INSERT INTO archive_documents (learner, name, type, day, size, digest, body)
VALUES (:learner, :name, :type, :day, :size, :digest, :body)
"""
COUNT = "SELECT COUNT(*) FROM archive_documents WHERE learner = :key"
SIZE = "SELECT COALESCE(SUM(size), 0) FROM archive_documents WHERE learner = :key"
LIST = f"SELECT id, name, day FROM archive_documents WHERE learner = :key ORDER BY id DESC LIMIT {PAGE} OFFSET :skip"
NAME = "SELECT name FROM archive_documents WHERE learner = :key AND id = :id"
TWIN = "SELECT name FROM archive_documents WHERE learner = :key AND digest = :digest"


@plugin.command("archive", role=Role.TEACHER, files=OWN_KINDS)
async def archive_documents(turn: Turn, text: str = "") -> Reply | None:
    """Files that follow this command come here, whatever their kind. A question is asked; other text passes on."""
    if turn.file:
        turn.ask(archive_documents)
    if (question := text if "?" in text else "") or turn.file:
        turn.later(archive_read.call(turn.file, question))
        return []
    typed_after = text and text == (turn.incoming.text or "").strip()
    return None if typed_after else [await _listing(turn, 0)]


@plugin.task()
async def archive_read(task: Task, file: Attachment | None, question: str) -> Reply:
    """Add the file, then ask the question, so that a caption is asked over its own file. Either may be missing."""
    if file:
        await _add(task, file)
    if question:
        await task.then(Call("archive_ask", [question]))
    return []


async def _add(task: Task, file: Attachment) -> None:
    await load("sources.extraction")
    name = file.name[-NAME_CHARS:]
    try:
        type = type_of(name)
        text = clean(await extracted(name, await task.read(file)))
    except Unreadable as error:
        raise Refusal(
            task.t("archive-not-added", name=name, reason=task.t(f"archive-unreadable-{error.reason}"))
        ) from None
    await task.then(archive_store.call(name, type, date_of(name, text, task.today), text))


@plugin.tool(role=Role.TEACHER)
async def archive_store(turn: Turn, name: str, type: str, day: str, text: str) -> Reply:
    data = text.encode()
    digest, most = sha256(data).hexdigest(), turn.settings(Settings).uploads_mib
    if twin := await turn.db.value(TWIN, key=turn.key, digest=digest):
        return [Card(turn.t("archive-already-added", name=twin))]
    if await turn.db.value(SIZE, key=turn.key) + len(data) > most << 20:
        raise Refusal(turn.t("archive-full", name=name, megabytes=most))
    turn.write(ADD, learner=turn.key, name=name, type=type, day=day, size=len(data), digest=digest, body=text)
    return [Card(turn.t("archive-added", name=name))]


@plugin.button(role=Role.TEACHER)
async def archive_page(turn: Turn, skip: Id) -> Reply:
    return [await _listing(turn, skip, in_place=True)]


@plugin.button(role=Role.TEACHER)
async def archive_remove(turn: Turn, id: Id, sure: int = 0) -> Reply:
    if not (name := await turn.db.value(NAME, key=turn.key, id=id)):
        return [await _listing(turn, 0, in_place=True)]
    back = archive_page.button(turn.t("archive-my-documents" if sure else "archive-button-keep"), 0)
    if not sure:
        remove = archive_remove.button(turn.t("archive-button-remove"), id, 1)
        return [Card(turn.t("archive-confirm-remove", name=name), [[remove, back]], in_place=True)]
    turn.write("DELETE FROM archive_documents WHERE id = :id", id=id)
    return [Card(turn.t("archive-removed", name=name), [[back]], in_place=True)]


async def _listing(turn: Turn, skip: int, *, in_place: bool = False) -> Card:
    turn.ask(archive_documents)
    total = await count(turn)
    found = list(enumerate(await turn.db.all(LIST, key=turn.key, skip=skip), skip + 1))
    lines = [
        bold(turn.t("archive-documents", count=total)),
        *(f"{n}. {row['name']} · {row['day']}" for n, row in found),
    ]
    removers = [archive_remove.button(f"🗑 {n}", row["id"]) for n, row in found]
    steps = [
        archive_page.button(label, other)
        for label, other in (("◀", skip - PAGE), ("▶", skip + PAGE))
        if 0 <= other < total
    ]
    text = "\n".join(lines) + f"\n\n{turn.t('archive-how-to-add')}"
    return Card(text, [*rows(removers, 4), *rows(steps, 2)], in_place=in_place)


async def count(turn: Turn) -> int:
    return int(await turn.db.value(COUNT, key=turn.key))
