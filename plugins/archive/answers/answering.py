"""Running a question through the host's gate, and saving what comes of it."""

import asyncio
import io
import json
from collections.abc import Awaitable, Callable

from bot.api import Completion, Refusal, Request, Task
from plugins.archive.answers import report, saved
from plugins.archive.answers.evidence import rows_of
from plugins.archive.answers.outline import outline
from plugins.archive.answers.result import Result
from plugins.archive.engine.calls import Messages
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.engine.run import run_inquiry
from plugins.archive.pacing import paced
from plugins.archive.settings import Settings
from plugins.archive.sources import pseudonyms
from plugins.archive.sources.school import Archive

WATCH_SECONDS = 1.0

Watcher = Callable[[Inquiry], Awaitable[None]]


async def answer(task: Task, id: str, question: str, archive: Archive, settings: Settings, watch: Watcher) -> Result:
    """The result, with people's names put back. `watch` is called every second, and erasure ends the run."""

    def model(messages: Messages, name: str, cap: int) -> Awaitable[Completion]:
        # Consent and names are settled for each learner as the archive is gathered, which the gate cannot do.
        request = Request(
            "archive",
            messages,
            own_words=False,
            allowance=False,
            model=name,
            max_tokens=cap,
            seconds=settings.max_seconds,
        )
        return task.ask(request)

    names, root = archive.names, settings.root_model or task.host.gate.name
    settings = settings.model_copy(update={"root_model": root, "sub_model": settings.sub_model or root})
    now, note = task.now.astimezone(task.zone), pseudonyms.NOTE if names else ""
    inquiry = Inquiry(archive.documents, settings, model, task.host.gate.cost, now=now, note=note)
    run = asyncio.create_task(run_inquiry(names.hide(question) if names else question, inquiry))
    try:
        while not (await asyncio.wait([run], timeout=WATCH_SECONDS))[0]:
            if not await saved.is_open(task, id):
                raise Refusal(task.t("archive-erased"))
            await watch(inquiry)
    finally:
        run.cancel()
        await asyncio.wait([run])
    result = run.result()
    result.id, result.question, result.skipped, result.withheld = id, question, archive.skipped, archive.withheld
    result.within = archive.within
    if names:
        await _reveal(result, archive, names)
    await saved.keep(task, id, "trace", [await asyncio.to_thread(_as_json, result)])
    return result


def _as_json(result: Result) -> str:
    """`json.dump` is slower than pydantic, but lets go of the interpreter while it lists every document."""
    long = {"titles": result.titles, "unread": result.unread}
    json.dump(result.model_dump(mode="json", exclude=set(long)) | long, text := io.StringIO(), ensure_ascii=False)
    return text.getvalue()


async def _reveal(result: Result, archive: Archive, names: pseudonyms.Pseudonyms) -> None:
    result.answer = await names.reveal_all(result.answer)
    async for row, citation in paced(zip(rows_of(result.answer), result.citations, strict=True)):
        if citation.verified:
            row["quote"] = citation.quote
        else:
            citation.quote = names.reveal(citation.quote)
    result.titles = archive.titles


async def keep_for_buttons(task: Task, result: Result) -> None:
    rows = (report.stored_row(task.t, result, line) for line in outline(result.answer) if line.number)
    await saved.keep(task, result.id, "row", rows)
    await saved.keep(task, result.id, "calls", ["\n".join(report.calls(task.t, result))])
    await saved.keep(
        task, result.id, "unread", ["\n".join([line async for line in paced(report.unread(task.t, result))])]
    )
