"""The buttons under an answer: each row's passage, what went unread, and the calls."""

import json
from typing import Annotated, Literal

from pydantic import Field

from bot.api import Card, File, Refusal, Reply, Role, Turn, bold, italic, plain, rows
from plugins.archive.answers import saved
from plugins.archive.base import plugin
from plugins.archive.pacing import paced
from plugins.archive.settings import Settings

MESSAGE_LINES = 20
SLICE = 100_000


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
    whole = b"".join([plain(text[at : at + SLICE]).encode() async for at in paced(range(0, len(text), SLICE))])
    return [Card(f"{start}\n{turn.t('archive-rest-in-file')}", buttons, file=File(f"{name}.txt", whole))]


async def _saved(turn: Turn, id: str, kind: saved.Kind, number: int = 1) -> str:
    if not (body := await saved.part(turn, id, kind, number)):
        raise Refusal(turn.t("archive-gone", days=turn.settings(Settings).keep_days))
    return body
