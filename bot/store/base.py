"""What every database offers.

SQL is written once, in what SQLite and PostgreSQL share, with `:name` parameters. Two forms are translated:
`column IN :name` takes a list, and `BIGSERIAL PRIMARY KEY` numbers rows in the order of their insertion.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, NamedTuple, Protocol

from bot.store.shares import Share, on_duty

RUNNING = "tutorbot_running"
"""The duty, of no parts, that every `tutorbot run` is on."""
IN_LIST = re.compile(r"\b(NOT )?IN :(\w+)")


class Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...
    def keys(self) -> Iterable[str]: ...


class Statement(NamedTuple):
    """A write, run once for each of its rows of parameters."""

    sql: str
    rows: Sequence[Mapping[str, Any]]
    guard: bool = False


def statement(sql: str, /, **params: Any) -> Statement:
    return Statement(sql, [params])


def guard(sql: str, /, **params: Any) -> Statement:
    """A write that must change a row, or its whole transaction is undone with a Conflict."""
    return Statement(sql, [params], guard=True)


class Conflict(Exception):
    """A guard changed no row: what the transaction was computed from is no longer so."""

    def __init__(self, failed: Statement) -> None:
        super().__init__(failed.sql)
        self.failed = failed


class Database(ABC):
    """Queries and commits raise Outage where trying again may help."""

    shared = False
    """Several `tutorbot run` processes may use it at once."""

    @abstractmethod
    async def all(self, sql: str, /, **params: Any) -> Sequence[Row]:
        """The rows of a query over what has been committed."""

    @abstractmethod
    async def commit(self, *statements: Statement) -> None:
        """Apply all the statements, durably, or none of them."""

    @abstractmethod
    async def close(self) -> None: ...

    def scrub(self) -> None:
        """Start removing the last copies of deleted rows from the disk, where the database lets us."""
        return

    def duty(
        self, name: str, parts: int, step: Callable[[Share], Awaitable[None]], drop: Callable[[], Awaitable[None]]
    ) -> AbstractAsyncContextManager[None]:
        """Hold a fair share of a duty's parts. See `on_duty`."""
        return on_duty(lambda: self.join(name, parts), step, drop)

    def join(self, duty: str, parts: int) -> AbstractAsyncContextManager[Share]:
        return nullcontext(Share(range(parts)))

    def ring(self, duty: str, note: str = "") -> None:
        """Wake the processes on a duty. A ring may be lost, so they also look for work each second."""
        return

    async def workers(self) -> int:
        """How many `tutorbot run` processes are sharing it."""
        return 0

    async def one(self, sql: str, /, **params: Any) -> Row | None:
        return next(iter(await self.all(sql, **params)), None)

    async def column(self, sql: str, /, **params: Any) -> list[Any]:
        """The first column of each row."""
        return [row[next(iter(row.keys()))] for row in await self.all(sql, **params)]

    async def value(self, sql: str, /, **params: Any) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(sql, **params)), None)
