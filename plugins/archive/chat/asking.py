"""/ask, and the buttons under an answer."""

import json
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from bot.api import Card, File, Refusal, Reply, Role, Task, Turn, ask_consent, bold, italic, plain, rows
from plugins.archive.answers import saved
from plugins.archive.base import load, plugin
from plugins.archive.chat import uploads
from plugins.archive.settings import Settings

QUESTION_CHARS = 2000
MESSAGE_LINES = 20


@plugin.command("ask", role=Role.TEACHER, files=uploads.OWN_KINDS)
async def archive_ask(turn: Turn, question: str = "") -> Reply:
    if not (turn.has_model or turn.settings(Settings).root_model):
        raise Refusal(turn.t("archive-no-model"))
    if len(question) > QUESTION_CHARS:
        raise Refusal(turn.t("archive-question-too-long", most=QUESTION_CHARS))
    if turn.file and not turn.incoming.call:
        if not question:
            turn.ask(archive_ask)
        turn.later(uploads.archive_read.call(turn.file, question))
        return []
    if not question:
        turn.ask(archive_ask)
        return [Card(turn.t("archive-how"), [[uploads.archive_documents.button(turn.t("archive-my-documents"))]])]
    if not turn.learner.shares_words:
        return ask_consent(turn, archive_ask.call(question))
    if id := await saved.running(turn):
        return [_cancellable(turn, id, turn.t("archive-busy"))]
    id, opened = saved.opening(turn, question)
    saved.queue(turn, [opened])
    turn.later(archive_answer.call(id, question))
    return [_cancellable(turn, id, turn.t("archive-started"))]


@plugin.task()
async def archive_answer(task: Task, id: str, question: str) -> Reply:
    if not await saved.is_open(task, id):
        return []
    await load("chat.card")
    from plugins.archive.chat.card import ask

    try:
        card, shown, result = await ask(task, id, question, lambda text: task.then(archive_progress.call(id, text)))
    except Exception as error:
        await task.db.commit(*saved.erasure([id]))
        if isinstance(error, Refusal):
            return [Card(str(error), in_place=True)]
        raise
    passages = [archive_passage.button(f"📄 {number}", id, number) for number in range(1, shown + 1)]
    calls = archive_open.button(task.t("archive-button-calls"), id, "calls")
    if result.answer is None:
        more = [archive_retry.button(task.t("archive-button-retry"), id), calls]
    elif result.unread or result.partly_read:
        more = [archive_open.button(task.t("archive-button-unread"), id, "unread"), calls]
    else:
        more = [calls]
    again = [archive_ask.button(task.t("archive-button-another"))]
    await task.then(archive_deliver.call(id, replace(card, buttons=[*rows(passages, 5), more, again])))
    return []


@plugin.tool(role=Role.TEACHER)
async def archive_progress(turn: Turn, id: str, text: str) -> Reply:
    return [replace(_cancellable(turn, id, text), in_place=True)] if await saved.is_open(turn, id) else []


@plugin.tool(role=Role.TEACHER)
async def archive_deliver(turn: Turn, id: str, card: Card) -> Reply:
    if not await saved.is_open(turn, id) or not turn.may_use(archive_ask):
        return [Card(turn.t("archive-erased"), in_place=True)]
    saved.queue(turn, [saved.ending(turn, id)])
    # The answer is a new message, since an edit rings no bell, and its text is too long to be a file's caption.
    cards = [Card(turn.t("archive-finished"), in_place=True), replace(card, file=None, apart=True)]
    return [*cards, Card(file=card.file, apart=True)] if card.file else cards


@plugin.button(role=Role.TEACHER)
async def archive_cancel(turn: Turn, id: str) -> Reply:
    if not await saved.is_open(turn, id):
        return [Card(turn.t("archive-already-ended"), in_place=True)]
    saved.queue(turn, saved.erasure([id]))
    if await saved.running(turn) in (id, None):
        turn.cancel(archive_answer)
    return [Card(turn.t("archive-cancelled"), in_place=True)]


@plugin.button(role=Role.TEACHER)
async def archive_retry(turn: Turn, id: str) -> Reply:
    return await archive_ask(turn, await saved.question(turn, id) or "")


@plugin.button(role=Role.TEACHER)
async def archive_passage(turn: Turn, id: str, number: Annotated[int, Field(ge=1, lt=2**31)], paging: int = 0) -> Reply:
    row = json.loads(await _saved(turn, id, "row", number))
    heading = turn.t("archive-passage", number=number, total=row["total"])
    verdict = f"⚠️ {row['problem']}" if row["problem"] else f"✅ {turn.t('archive-verified')}"
    passage = f"{row['before']}{bold(row['quote'])}{row['after']}".strip()
    steps = [
        archive_passage.button(label, id, other, 1)
        for label, other in ((f"◀ {number - 1}", number - 1), (f"{number + 1} ▶", number + 1))
        if 1 <= other <= row["total"]
    ]
    about = [f"{heading} · {verdict}", row["finding"] and bold(row["finding"]), italic(row["source"])]
    text = "\n".join(filter(None, about)) + f"\n\n{passage}"
    return [Card(text, rows(steps, 2), in_place=bool(paging))]


@plugin.button(role=Role.TEACHER)
async def archive_open(turn: Turn, id: str, kind: Literal["unread", "calls", "trace"]) -> Reply:
    text, name = await _saved(turn, id, kind), turn.t(f"archive-file-{kind}")
    if kind == "trace":
        return [Card(turn.t("archive-about-trace"), file=File(f"{name}.json", text.encode()))]
    buttons = [[archive_open.button(turn.t("archive-button-trace"), id, "trace")]] if kind == "calls" else []
    if text.count("\n") < MESSAGE_LINES and len(text) <= 3500:
        return [Card(text, buttons)]
    start = text[: text.rfind("\n", 0, 500)]
    return [Card(f"{start}\n{turn.t('archive-rest-in-file')}", buttons, file=File(f"{name}.txt", plain(text).encode()))]


async def _saved(turn: Turn, id: str, kind: saved.Kind, number: int = 1) -> str:
    if not (body := await saved.part(turn, id, kind, number)):
        raise Refusal(turn.t("archive-gone", days=turn.settings(Settings).keep_days))
    return body


def _cancellable(turn: Turn, id: str, text: str) -> Card:
    return Card(text, [[archive_cancel.button(turn.t("archive-button-cancel"), id)]])
