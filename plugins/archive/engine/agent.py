"""A model at a REPL, the root or a helper below it: its turns, and the sub-calls that its code makes."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext, suppress

from pydantic import JsonValue

from bot.api import Unavailable
from plugins.archive.engine import prompts
from plugins.archive.engine.calls import Messages
from plugins.archive.engine.exchange import MIB, Job, Refused
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.engine.ledger import Cap, OverCap
from plugins.archive.engine.replies import script_of, without_thinking
from plugins.archive.engine.sandbox import Sandbox, SandboxError
from plugins.archive.engine.trace import Call
from plugins.archive.pacing import paced
from plugins.archive.sources.documents import Document

PROMPT_KEPT = 300


class Agent:
    def __init__(self, inquiry: Inquiry, sandbox: Sandbox, job: Job, *, depth: int, turns: list[Call]) -> None:
        self.inquiry, self.sandbox, self.job, self.depth, self.turns = inquiry, sandbox, job, depth, turns
        self.settings, self.ledger, self.caller = inquiry.settings, inquiry.ledger, inquiry.caller
        self.depth_left = self.settings.depth - depth
        self.messages: Messages = [
            {"role": "system", "content": prompts.instructions(self.depth_left, self.settings.prompt_chars)}
        ]
        self.news = prompts.opening(job.prompt, job.documents, inquiry.now.date(), inquiry.note)
        self.unseen = prompts.abridged(job.prompt) if depth else ""
        self.kept_back = 0.0
        self.refused: Cap | None = None

    async def solve(self) -> JsonValue:
        """Take turns until code finishes. Raises `OverCap` when a cap comes first."""
        while True:
            messages = self._ending_with(prompts.left(self.ledger))
            cost = self._worst_cost(messages)
            if self.depth:
                self.ledger.check(turns=2)  # The last turn is the root's.
                self.ledger.reserve(turns=1, money=cost)
            else:
                growth = self.settings.root_reply_tokens + self.settings.output_chars // 2 + 500
                last = self._worst_cost(messages, more_tokens=growth)
                self.ledger.reserve(turns=1, money=cost + last - self.kept_back)
                self.kept_back = last
                self.inquiry.progress.turn += 1
            if (answer := await self._turn(Call(kind="turn", depth=self.depth), messages, cost)) is not None:
                # To finish straight after a refusal, with no narrower batch, is to be cut short by that cap.
                self.inquiry.cut_short = self.inquiry.cut_short or self.refused
                return answer

    async def extract(self, cap: Cap) -> JsonValue:
        """One last turn, on the money and time that were kept back for it. None if it gives nothing."""
        self.depth_left = 0
        messages = self._ending_with(prompts.LAST.format(cap=prompts.OUT_OF[cap]))
        cost = self._worst_cost(messages)
        self.ledger.settle(self.kept_back)
        with suppress(OverCap, Unavailable):
            if self.turns:
                self.ledger.reserve(money=cost)
                return await self._turn(Call(kind="last", depth=0), messages, cost)
        return None

    def _ending_with(self, ending: str) -> Messages:
        return [*self.messages, {"role": "user", "content": f"{self.news}\n{ending}"}]

    def _worst_cost(self, messages: Messages, *, more_tokens: int = 0) -> float:
        model, cap = self.settings.root_model, self.settings.root_reply_tokens
        return self.caller.worst_cost(model, messages, cap, more_tokens=more_tokens)

    async def _turn(self, call: Call, messages: Messages, held: float) -> JsonValue:
        inquiry, last = self.inquiry, call.kind == "last"
        model, cap = self.settings.root_model, self.settings.root_reply_tokens
        self.turns.append(call)
        async with inquiry.slots if self.depth else nullcontext():
            await inquiry.single_file()
            until = inquiry.closing(0.9 if last else 0)
            reply = await self.caller.call(call, messages, model, cap, held=held, until=until)
        inquiry.coverage.saw(self.unseen)
        script = script_of(reply.text)
        self.messages = [*messages, {"role": "assistant", "content": script.said or "(nothing)"}]
        self.news, self.unseen = prompts.TOO_LONG if reply.cut else prompts.NO_CODE, ""
        if not script.code:
            call.error = self.news
            return None
        try:
            # Code outlives its sub-calls by a little, so that it can store those that came back in time.
            async with asyncio.timeout(inquiry.closing(1 if last else 0.2) - self.caller.elapsed):
                outcome = await self.sandbox.run(script.code, self)
        except TimeoutError:
            self.news = call.error = prompts.STOPPED
            raise OverCap("time", call.error) from None
        call.output, call.error = outcome.output, outcome.error
        self.news, self.unseen = prompts.feedback(outcome, cut=script.cut), outcome.output
        return outcome.answer

    def admit(self, count: int) -> None:
        if not self.depth_left:
            raise Refused(prompts.NO_CALLS)
        try:
            self.ledger.check(subcalls=count)
        except OverCap as over:
            raise self._refusal(over) from None

    async def query(self, jobs: Sequence[Job], *, recursive: bool) -> list[JsonValue]:
        """Reserve the whole batch or refuse it, then run it side by side."""
        self.admit(len(jobs))
        recursive = recursive and self.depth_left > 1
        costs = [0.0 if recursive else await self._reading_cost(job) for job in jobs]
        if recursive and sum(job.size for job in jobs) > self.job.size + 64 * MIB:
            raise Refused(prompts.NARROW.format(why="split the documents among the helpers, without repeats"))
        try:
            self.ledger.check(turns=len(jobs) + 1 if recursive else 0)
            self.ledger.reserve(subcalls=len(jobs), money=sum(costs))
        except OverCap as over:
            raise self._refusal(over) from None
        self.refused = None
        self.inquiry.progress.asked += len(jobs)
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(self._subcall(job, cost, recursive=recursive))
                async for job, cost in paced(zip(jobs, costs, strict=True))
            ]
        return [task.result() for task in tasks]

    def _refusal(self, over: OverCap) -> Refused:
        self.refused = over.cap
        return Refused(prompts.NARROW.format(why=over))

    async def _reading_cost(self, job: Job) -> float:
        await self.inquiry.single_file()
        if job.size > (most := self.settings.prompt_chars):
            raise Refused(prompts.NARROW.format(why=f"one call has {job.size:,} characters, and {most:,} is the most"))
        return self.caller.worst_cost(self.settings.sub_model, prompts.reading(job), self.settings.sub_reply_tokens)

    async def _subcall(self, job: Job, held: float, *, recursive: bool) -> JsonValue:
        """One sub-call's value. A failure spares the rest of its batch, and is remembered until it is made good."""
        call = Call(
            kind="rlm" if recursive else "llm",
            depth=self.depth + 1,
            prompt=job.prompt[:PROMPT_KEPT],
            documents=[document.id for document in job.documents],
        )
        self.turns[-1].children.append(call)
        key = hash((job.prompt, *(document.data if document.piece else document for document in job.documents)))
        try:
            return await (self._delegate(call, job) if recursive else self._read(call, job, held))
        except (OverCap, Unavailable, SandboxError) as fault:
            call.error = str(fault)
            return f"[failed: {fault}]"
        finally:
            (self.inquiry.failed.add if call.error else self.inquiry.failed.discard)(key)
            self.inquiry.progress.done += 1

    async def _read(self, call: Call, job: Job, held: float) -> str:
        inquiry, model, cap = self.inquiry, self.settings.sub_model, self.settings.sub_reply_tokens
        async with inquiry.slots:
            await inquiry.single_file()
            reply = await self.caller.call(call, prompts.reading(job), model, cap, held=held, until=inquiry.closing(0))
        text = without_thinking(reply.text)
        if reply.cut:
            call.error = "the reply was cut short"
            if not text:
                raise Unavailable("failed", call.error)
        await inquiry.single_file()
        pieces = [document.text for document in job.documents if document.piece]
        inquiry.coverage.saw("\n".join([job.prompt, *pieces]), [d for d in job.documents if not d.piece])
        return text

    async def _delegate(self, call: Call, job: Job) -> JsonValue:
        documents = job.documents or [Document.of("prompt", job.prompt, piece=True)]
        await self.inquiry.single_file()
        async with self.inquiry.repls[call.depth], self.inquiry.sandbox(documents) as sandbox:
            helper = Agent(self.inquiry, sandbox, Job(job.prompt, documents), depth=call.depth, turns=call.children)
            call.start = self.caller.elapsed
            try:
                return await helper.solve()
            finally:
                call.seconds = self.caller.elapsed - call.start
