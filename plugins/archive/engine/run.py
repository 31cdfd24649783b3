"""Answering one question: run the root model, then check its evidence and count what went unread."""

import asyncio
from collections import Counter

from pydantic import JsonValue

from bot.api import Unavailable
from plugins.archive.answers import evidence
from plugins.archive.answers.result import Result, Stop
from plugins.archive.engine import trace
from plugins.archive.engine.agent import Agent
from plugins.archive.engine.exchange import Job
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.engine.ledger import OverCap
from plugins.archive.engine.sandbox import SandboxError
from plugins.archive.pacing import paced


async def run_inquiry(question: str, inquiry: Inquiry) -> Result:
    """Run to an answer or a cap. Faults of the model and of the sandbox are reported in the result."""
    documents = inquiry.documents
    tree: list[trace.Call] = []
    answer: JsonValue = None
    stopped: Stop | None = None
    error = ""
    try:
        # Making either goes over every document, and there may be 200,000.
        async with await asyncio.to_thread(inquiry.sandbox, documents) as sandbox:
            root = await asyncio.to_thread(Agent, inquiry, sandbox, Job(question, documents), depth=0, turns=tree)
            try:
                answer = await root.solve()
                stopped = inquiry.cut_short
            except OverCap as over:
                stopped = over.cap
                answer = await root.extract(over.cap)
    except (Unavailable, SandboxError) as fault:
        stopped, error = "model" if isinstance(fault, Unavailable) else "sandbox", str(fault)
    answer = evidence.unpacked(answer)
    citations = await evidence.check(answer, {document.id: document async for document in paced(documents)})
    gaps = await inquiry.coverage.gaps(documents)
    levels = trace.levels(tree)
    return Result(
        question=question,
        answer=answer,
        complete=not stopped and not inquiry.failed,
        stopped=stopped,
        error=error,
        failed=len(inquiry.failed),
        citations=citations,
        documents=len(documents),
        unread=[document.id async for document in paced(gaps.unread)],
        unread_by_type=dict(Counter([document.type async for document in paced(gaps.unread)]).most_common()),
        partly_read=[document.id for document in gaps.partly_read],
        calls=sum(level.calls for level in levels),
        cost=round(inquiry.ledger.spent, 8),
        seconds=round(inquiry.caller.elapsed, 3),
        levels=levels,
        tree=tree,
    )
