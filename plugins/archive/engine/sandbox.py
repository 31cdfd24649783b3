"""A Python REPL for a model's code: a Monty worker process with no files, network or environment."""

import ast
import asyncio
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from importlib.resources import files
from itertools import takewhile
from threading import Lock
from typing import Any, Self

import pydantic_monty as monty
from pydantic import JsonValue, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from plugins.archive.engine.exchange import MIB, Host, Job, Outcome, Printed, Refused
from plugins.archive.engine.replies import parsed
from plugins.archive.settings import Settings
from plugins.archive.sources.documents import Document

NICENESS = 10
PRELUDE = files(__package__).joinpath("prelude.monty").read_text(encoding="utf-8")
STAGED = TypeAdapter(tuple[str, list[dict[str, str]]])
DIVERGED: monty.ExternalResult = {"exc_type": "RuntimeError"}
RESTORED = "The REPL was put back as it was before this block."


class SandboxError(Exception):
    """The interpreter could not be started or restored."""


@dataclass(slots=True)
class Block:
    """Code that ran and what the host told it: enough to run it again at no cost."""

    code: str
    results: list[monty.ExternalResult] = field(default_factory=list)


class Sandbox:
    """Runs blocks of code over `documents`, keeping variables between them.

    After a timeout, a memory error or a crash the worker is thrown away, and a new one replays the earlier blocks.
    Each sandbox has a process and a thread of its own, so a waiting parent never starves its children.
    """

    def __init__(self, documents: Sequence[Document], settings: Settings, *, now: datetime, loading: Lock) -> None:
        """Sandboxes that share `loading` fill one at a time, since many threads at once would starve the event loop."""
        self._documents = documents
        self._by_id = {document.id: document for document in documents}
        self._settings, self._now, self._loading = settings, now, loading
        self._memory = settings.code_memory_mib * MIB + 2 * sum(len(document.data) + 512 for document in documents)
        self._thread = ThreadPoolExecutor(1, "sandbox")
        self._worker = ExitStack()
        self._session: monty.MontySession | None = None
        self._history: list[Block] = []
        self._staged: list[Job] = []
        self._busy = False
        self._generation = 0
        self.pid: int | None = None

    async def __aenter__(self) -> Self:
        """Start loading at once, while the model writes its first block."""
        self._ready: asyncio.Future[None] | None = self._start()
        return self

    async def __aexit__(self, *error: object) -> None:
        closed = self._discard()
        self._thread.shutdown(wait=False)
        await asyncio.shield(closed)

    async def started(self) -> None:
        """Wait for a worker that holds the documents and the variables. Raises `SandboxError`."""
        self._ready = self._ready or self._start()
        await asyncio.shield(self._ready)

    async def run(self, code: str, host: Host) -> Outcome:
        """Run one block. Its faults are part of the outcome; only a sandbox that cannot start raises."""
        await self.started()
        block, printed = Block(_framed(code)), Printed(self._settings.output_chars)
        try:
            answer = await self._drive(block, printed, host)
        except (monty.MontyRuntimeError, monty.MontySyntaxError) as error:
            message = _shortened(error.display())
            if _spoils(error):
                self._discard()
                return Outcome(str(printed), f"{message}\n{RESTORED}")
            self._history.append(block)
            return Outcome(str(printed), message)
        except (monty.MontyError, RuntimeError) as error:
            self._discard()
            return Outcome(str(printed), f"The interpreter died: {_shortened(str(error))}\n{RESTORED}")
        except asyncio.CancelledError:
            self._discard()
            raise
        if answer is None:
            self._history.append(block)
        else:
            self._discard()
        return Outcome(str(printed), answer=answer)

    async def _drive(self, block: Block, printed: Printed, host: Host) -> JsonValue:
        step: Callable[[], monty.SyncSnapshot] = partial(self._feed, block.code, printed)
        while paused := await self._submit(partial(self._advance, step)):
            call, request, argument = paused
            jobs, self._staged = self._staged, []
            result: monty.ExternalResult = {"return_value": None}
            try:
                if request == "final":
                    return await self._submit(partial(_as_json, argument))
                if request == "admit" and isinstance(argument, int):
                    host.admit(argument)
                else:
                    result = {"return_value": await host.query(jobs, recursive=request == "rlm")}
            except Refused as refusal:
                result = {"exc_type": "RuntimeError", "message": str(refusal)}
            block.results.append(result)
            step = partial(call.resume, result)
        return None

    def _submit[T](self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _start(self) -> asyncio.Future[None]:
        ready = self._submit(partial(self._open, self._generation))
        ready.add_done_callback(asyncio.Future.exception)  # A run may end without ever asking.
        return ready

    def _discard(self) -> asyncio.Future[None]:
        self._generation += 1
        self._ready = None
        if self._busy and self.pid:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        return self._submit(self._worker.close)

    # What follows runs on the sandbox's thread.

    def _open(self, generation: int) -> None:
        """Start a worker, fill it and replay the history; or stop halfway, once nobody wants it."""

        def run(steps: Iterable[Callable[[], None]]) -> None:
            for step in takewhile(lambda _: generation == self._generation, steps):
                step()

        try:
            with self._loading:
                run([self._spawn, *(partial(self._load, some) for some in _in_parcels(self._documents))])
            run(partial(self._replay, block) for block in self._history)
        except (monty.MontyError, OSError, RuntimeError) as error:
            raise SandboxError(str(error)) from error

    def _spawn(self) -> None:
        limits: monty.ResourceLimits = {
            "max_feed_duration_secs": self._settings.code_seconds,
            "max_memory": self._memory,
            "max_suspensions": 100_000,
        }
        # A still clock and a fixed seed make a replay take the same path.
        policy: monty.OSPolicy = {"datetime": self._now, "sleep": "zero", "random_start": {"seed": 0}}
        pool = self._worker.enter_context(monty.Monty(min_processes=0, max_processes=1))
        self._session = self._worker.enter_context(pool.checkout(limits=limits, os_policy=policy))
        self._session.feed_run(PRELUDE)
        self.pid = self._session.worker_pid
        if self.pid:
            with suppress(PermissionError):  # It is lower than this already.
                os.setpriority(os.PRIO_PROCESS, self.pid, NICENESS)

    def _load(self, documents: Sequence[Document]) -> None:
        assert self._session
        self._session.feed_run("_load(_docs)", inputs={"_docs": [document.as_dict() for document in documents]})

    def _replay(self, block: Block) -> None:
        step: Callable[[], monty.SyncSnapshot] = partial(self._feed, block.code, Printed(0))
        results = iter(block.results)
        try:
            while paused := self._advance(step):
                self._staged = []
                step = partial(paused[0].resume, next(results, DIVERGED))
        except (monty.MontyRuntimeError, monty.MontySyntaxError) as error:
            if _spoils(error):
                raise

    def _feed(self, code: str, printed: Printed) -> monty.SyncSnapshot:
        assert self._session
        self._staged = []
        return self._session.feed_start(code, print_callback=printed)

    def _advance(self, step: Callable[[], monty.SyncSnapshot]) -> tuple[monty.FunctionSnapshot, str, Any] | None:
        """Run to the next request for the host, or to the end. Whatever else code asks of the outside is refused."""
        self._busy, room = True, self._memory
        try:
            state = step()
            while not isinstance(state, monty.MontyComplete):
                if isinstance(state, monty.FunctionSnapshot) and not state.is_os_function:
                    name, args = state.function_name, state.args
                    if name == "_host" and len(args) == 2:
                        return state, *args
                    if name == "_stage" and (job := self._job(args)):
                        room -= len(job.prompt) + sum(len(d.data) for d in job.documents if d.piece)
                        self._staged.append(job)
                        state = state.resume(
                            {"return_value": None}
                            if room > 0
                            else {"exc_type": "MemoryError", "message": "the batch is too large"}
                        )
                        continue
                state = state.resume_auto()
            return None
        finally:
            self._busy = False

    def _job(self, args: tuple[Any, ...]) -> Job | None:
        try:
            prompt, references = STAGED.validate_python(args)
            return Job(prompt, [self._document(number, **fields) for number, fields in enumerate(references, 1)])
        except ValidationError, KeyError, TypeError:
            return None

    def _document(self, number: int, /, id: str = "", text: str | None = None, **fields: str) -> Document:
        if text is None:
            return self._by_id[id]
        type, title, date = (fields.get(key, "") for key in ("type", "title", "date"))
        return Document.of(id or f"piece-{number}", text, type=type, title=title, date=date, piece=True)


def _framed(code: str) -> str:
    """The block between the prelude's hooks, with a last bare expression shown as a REPL would."""
    tree = parsed(code)  # The sandbox knows newer syntax than the host may, and words its own errors.
    if tree and tree.body and isinstance(last := tree.body[-1], ast.Expr):
        lines = code.encode().splitlines(keepends=True)
        start = sum(map(len, lines[: last.lineno - 1])) + last.col_offset
        code = f"{code.encode()[:start].decode()}_show(({ast.get_source_segment(code, last)}))"
    return f"_begin()\n{code}\n_end()"


def _in_parcels(documents: Sequence[Document]) -> Iterator[Sequence[Document]]:
    """About half a megabyte at a time: copying a parcel to the worker holds the interpreter lock."""
    start = size = 0
    for end, document in enumerate(documents, 1):
        size += len(document.data) + 1000
        if size > MIB // 2 or end == len(documents):
            yield documents[start:end]
            start, size = end, 0


def _as_json(value: Any) -> JsonValue:
    def attributes(other: Any) -> Any:
        return other.attributes if isinstance(other, monty.MontyClassProxy) else str(other)

    try:
        plain: JsonValue = from_json(to_json(value, inf_nan_mode="strings", fallback=attributes))
    except ValueError, TypeError:
        raise Refused("The answer must fit JSON: text, numbers, lists and dicts, not deeply nested.") from None
    return plain


def _spoils(error: monty.MontyError) -> bool:
    """Whether the interpreter was stopped in mid-step, and its heap can no longer be trusted."""
    return isinstance(error.exception(), TimeoutError | MemoryError)


def _shortened(traceback: str) -> str:
    return traceback if len(traceback) <= 900 else f"{traceback[:400]}\n...\n{traceback[-500:]}"
