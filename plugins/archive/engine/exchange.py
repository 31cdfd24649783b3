"""What passes between a sandbox and its host."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pydantic import JsonValue

from plugins.archive.sources.documents import Document

MIB = 1 << 20


class Refused(Exception):
    """A host function declines; the model's code sees a RuntimeError with this message."""


@dataclass(frozen=True, slots=True)
class Job:
    """One sub-call that code asked for."""

    prompt: str
    documents: Sequence[Document] = ()

    @property
    def size(self) -> int:
        return len(self.prompt) + sum(len(document.data) for document in self.documents)


class Host(Protocol):
    """What code can reach beyond the sandbox. Either method may raise `Refused`."""

    def admit(self, count: int) -> None:
        """Check a batch's length before its prompts are copied out."""

    async def query(self, jobs: Sequence[Job], *, recursive: bool) -> list[JsonValue]: ...


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a block printed, how it failed, and the answer if it finished. An answer is never None."""

    output: str
    error: str = ""
    answer: JsonValue = None


@dataclass(slots=True)
class Printed:
    """The start of what a block printed. A flood ends the block."""

    keep: int
    text: str = ""
    total: int = 0

    def __call__(self, stream: str, text: str) -> None:
        self.text += text[: self.keep - len(self.text)]
        self.total += len(text)
        if self.total > 10 * MIB:
            raise RuntimeError("too much output: print counts and short samples")

    def __str__(self) -> str:
        cut = self.total - len(self.text)
        return self.text + (f"\n[{cut:,} more characters were cut]" if cut else "")
