"""A question asked in a chat, from gathering its archive to the card that answers it."""

from collections.abc import Awaitable, Callable

from bot.api import Card, File, Task, Texts, bold, classes, plain
from plugins.archive.answers import answering, report
from plugins.archive.answers.outline import outline
from plugins.archive.answers.result import Result
from plugins.archive.chat.sheet import spreadsheet
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.pacing import paced
from plugins.archive.settings import Settings
from plugins.archive.sources import school

ROWS = 10
ANSWER_CHARS = 2600
NEWS_SECONDS = 3.0


async def ask(
    task: Task, id: str, question: str, within: list[str] | None, tell: Callable[[str], Awaitable[None]]
) -> tuple[Card, int, Result]:
    """The answer's card, how many of its rows that shows, and all that the question came to."""
    due, told = NEWS_SECONDS, ""

    async def watch(inquiry: Inquiry) -> None:
        nonlocal due, told
        if inquiry.caller.elapsed >= due and (news := report.progress(task.t, inquiry)) != told:
            due, told = inquiry.caller.elapsed + NEWS_SECONDS, news
            await tell(news)

    ids = set(within or ())
    groups = None if within is None else [group for group in await classes.managed(task) if group.id in ids]
    archive = await school.gather(task, id, groups)
    result = await answering.answer(task, id, question, archive, task.settings(Settings), watch)
    await answering.keep_for_buttons(task, result)
    async for _ in paced(range(len(archive.documents))):  # Freed at once, they would stall the loop.
        archive.documents.pop()
    return *await card(task.t, result), result


async def card(t: Texts, result: Result) -> tuple[Card, int]:
    """As much of the answer as one message holds, with all of it in a file when there is more."""
    lines = [line async for line in paced(outline(result.answer))] if result.answer is not None else []
    body: list[str] = []
    rows, room, cut = 0, ANSWER_CHARS, False
    for line in lines:
        text = report.shown(t, result, line, most=200)
        if line.number > ROWS or len(text) > room:
            if not body:
                body.append(report.shortened(plain(text), room))
            cut = True
            break
        body.append(f"\n{text}" if line.number and body else text)
        rows, room = line.number or rows, room - len(text)
        cut |= bool(line.number) and len(line.text) > 200
    file = None
    if cut and result.citations:
        file = File(f"{t('archive-file-answer')}.xlsx", await spreadsheet(t, result, lines))
    elif cut:
        whole = "\n".join([report.shown(t, result, line) async for line in paced(lines)])
        file = File(f"{t('archive-file-answer')}.txt", whole.encode())
    sections = [
        f"🗂 {bold(report.shortened(result.question, 200))}",
        "\n".join(report.warnings(t, result)),
        "\n".join(body) or ("" if result.answer is None else t("archive-nothing-found")),
        t("archive-in-file", count=len(result.citations)) if file else "",
        "" if result.error and not result.cost else "\n".join(report.footer(t, result)),
    ]
    return Card("\n\n".join(filter(None, sections)), file=file), rows
