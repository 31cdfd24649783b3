"""/ask: starting a question, narrowing one that is too large, cancelling it, and delivering its answer."""

from dataclasses import replace

from bot.api import Card, Refusal, Reply, Role, Task, Turn, ask_consent, classes, rows
from plugins.archive.answers import saved
from plugins.archive.base import load, plugin
from plugins.archive.chat import uploads
from plugins.archive.chat.browsing import archive_open, archive_passage
from plugins.archive.settings import Settings
lazy from plugins.archive.chat.card import ask
lazy from plugins.archive.sources.school import TooLarge

QUESTION_CHARS = 2000
CLASS_BUTTONS = 8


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
    return await _begin(turn, question, None)


async def _begin(turn: Turn, question: str, within: list[str] | None) -> Reply:
    """`within` are the ids of the only classes to search."""
    if not turn.learner.shares_words:
        return ask_consent(turn, archive_ask.call(question))
    if id := await saved.running(turn):
        return [_cancellable(turn, id, turn.t("archive-busy"))]
    id, opened = saved.opening(turn, question)
    saved.queue(turn, [opened])
    turn.later(archive_answer.call(id, question, within))
    return [_cancellable(turn, id, turn.t("archive-started"))]


@plugin.task()
async def archive_answer(task: Task, id: str, question: str, within: list[str] | None = None) -> Reply:
    if not await saved.is_open(task, id):
        return []
    await load("chat.card")
    try:
        card, shown, result = await ask(
            task, id, question, within, lambda text: task.then(archive_progress.call(id, text))
        )
    except TooLarge as error:
        await task.then(archive_too_large.call(id, str(error)))
        return []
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
async def archive_too_large(turn: Turn, id: str, why: str) -> Reply:
    saved.queue(turn, [saved.ending(turn, id)])
    return [replace(await _narrower(turn, id, why), in_place=True)]


async def _narrower(turn: Turn, id: str, why: str) -> Card:
    turn.ask(archive_within_named, id)
    groups = (await classes.managed(turn))[:CLASS_BUTTONS]
    buttons = rows((archive_within.button(group.name, id, group.id) for group in groups), 2)
    if await uploads.count(turn):
        buttons.append([archive_within.button(turn.t("archive-only-documents"), id, "")])
    buttons.append([archive_ask.button(turn.t("archive-button-another"))])
    return Card(f"{why}\n\n{turn.t('archive-narrow', classes=len(groups))}", buttons)


@plugin.button(role=Role.TEACHER)
async def archive_within(turn: Turn, id: str, class_id: str) -> Reply:
    within = [(await classes.require(turn, class_id)).id] if class_id else []
    return await _begin(turn, await _question(turn, id), within)


@plugin.tool(role=Role.TEACHER)
async def archive_within_named(turn: Turn, id: str, typed: str) -> Reply:
    if not (groups := await classes.named(turn, typed)):
        return [await _narrower(turn, id, turn.t("archive-no-such-class"))]
    return await _begin(turn, await _question(turn, id), [group.id for group in groups])


async def _question(turn: Turn, id: str) -> str:
    if not (question := await saved.question(turn, id)):
        raise Refusal(turn.t("button-gone"))
    return question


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


def _cancellable(turn: Turn, id: str, text: str) -> Card:
    return Card(text, [[archive_cancel.button(turn.t("archive-button-cancel"), id)]])
