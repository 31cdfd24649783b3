"""What every database offers.

SQL is written once, in what SQLite and PostgreSQL share, with `:name` parameters. Two forms are translated:
`column IN :name` takes a list, and `BIGSERIAL PRIMARY KEY` numbers rows in the order of their insertion.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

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

    async def one(self, sql: str, /, **params: Any) -> Row | None:
        return next(iter(await self.all(sql, **params)), None)

    async def column(self, sql: str, /, **params: Any) -> list[Any]:
        """The first column of each row."""
        return [row[next(iter(row.keys()))] for row in await self.all(sql, **params)]

    async def value(self, sql: str, /, **params: Any) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(sql, **params)), None)
