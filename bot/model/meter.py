"""What the school has spent on the model, by day and purpose, and its daily cap."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.store import Conflict, Database, Statement, guard

log = logging.getLogger(__name__)
FLUSH_SECONDS = 2
LEASE_CALLS = 32
HELD = "(held)"
"""The purpose under which the running processes' leases count as spent."""
COLUMNS = "calls", "failed", "refused", "tokens_in", "tokens_out", "cost"
ADD = f"""
INSERT INTO model_usage (day, purpose, {", ".join(COLUMNS)}) VALUES (:day, :purpose, :{", :".join(COLUMNS)})
ON CONFLICT (day, purpose) DO UPDATE SET {", ".join(f"{c} = model_usage.{c} + excluded.{c}" for c in COLUMNS)}
"""
SPENT = "SELECT SUM(tokens_in + tokens_out) AS tokens, SUM(cost) AS cost FROM model_usage WHERE day = :day"
WITHIN_CAP = f"""
UPDATE model_usage SET calls = 0 WHERE day = :day AND purpose = '{HELD}'
AND EXISTS (SELECT 1 FROM ({SPENT}) AS spent WHERE tokens <= CAST(:tokens AS BIGINT) AND spent.cost <= :cost)
"""
DROP_EMPTY = f"DELETE FROM model_usage WHERE day = :day AND purpose = '{HELD}' AND tokens_in = 0"
ROUNDING = 1e-9


class OverCap(Exception):
    """The call could take the school past its cap for the day."""


@dataclass(frozen=True, slots=True)
class Spend:
    tokens: int = 0
    cost: float = 0

    def __add__(self, other: Spend) -> Spend:
        return Spend(self.tokens + other.tokens, self.cost + other.cost)

    def __sub__(self, other: Spend) -> Spend:
        return self + other * -1

    def __mul__(self, times: int) -> Spend:
        return Spend(self.tokens * times, self.cost * times)

    def __le__(self, other: Spend) -> bool:
        return self.tokens <= other.tokens and self.cost <= other.cost + ROUNDING


class Meter:
    """A process leases a share of the cap in the database, counts its calls against that in memory, and every few
    seconds writes what it spent and gives back the rest. So the cap holds across processes and crashes, and a busy
    school pays no transaction a call.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._unsaved: defaultdict[tuple[str, str], defaultdict[str, float]] = defaultdict(lambda: defaultdict(int))
        self._free: defaultdict[str, Spend] = defaultdict(Spend)
        """By day: what is leased, and neither spent nor set aside for a call in flight."""
        self._writing = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def holding(self, day: str, most: Spend, cap: Spend) -> AsyncIterator[None]:
        """Set aside the most that a call can cost, while it runs. Raises OverCap."""
        while not most <= self._free[day]:
            # Shielded: a lease that was committed but not noted would never be given back.
            if not await asyncio.shield(self._lease(day, most, cap)):
                raise OverCap
        self._free[day] -= most
        try:
            yield
        finally:
            self._free[day] += most
            self._flush_soon()

    def add(self, day: str, purpose: str, **amounts: float) -> None:
        for column, amount in amounts.items():
            self._unsaved[day, purpose][column] += amount
        self._free[day] -= _spend(amounts)
        self._flush_soon()

    async def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        async with self._writing:
            unsaved, self._unsaved = self._unsaved, defaultdict(lambda: defaultdict(int))
            free, self._free = self._free, defaultdict(Spend)
            back = defaultdict(Spend, free)
            for (day, _), amounts in unsaved.items():
                back[day] += _spend(amounts)
            if not back:
                return
            # Every writer takes the leases' row first, and so none can deadlock with another.
            rows = [_held(day, back[day] * -1) for day in sorted(back)]
            rows += [_row(day, purpose, **amounts) for (day, purpose), amounts in unsaved.items()]
            try:
                await self._db.commit(Statement(ADD, rows), Statement(DROP_EMPTY, [{"day": day} for day in back]))
            except Exception:
                for day in back:
                    self._free[day] += back[day]
                for (day, purpose), amounts in unsaved.items():
                    self.add(day, purpose, **amounts)
                raise

    async def _lease(self, day: str, most: Spend, cap: Spend) -> bool:
        """Make room for one more call, and for many while the cap is far off."""
        async with self._writing:
            if most <= self._free[day]:
                return True
            [row] = await self._db.all(SPENT, day=day)
            room, free = cap - Spend(row["tokens"] or 0, row["cost"] or 0), self._free[day]
            short = Spend(max(most.tokens - free.tokens, 0), max(most.cost - free.cost, 0))
            if not short <= room:
                return False
            lease = short + most * LEASE_CALLS if most * (10 * LEASE_CALLS) <= room - short else short
            try:
                within = guard(WITHIN_CAP, day=day, tokens=cap.tokens, cost=cap.cost + ROUNDING)
                await self._db.commit(Statement(ADD, [_held(day, lease)]), within)
            except Conflict:
                return False
            self._free[day] += lease
            self._flush_soon()
            return True

    def _flush_soon(self) -> None:
        self._timer = self._timer or asyncio.create_task(self._wait_and_flush())

    async def _wait_and_flush(self) -> None:
        await asyncio.sleep(FLUSH_SECONDS)
        self._timer = None
        try:
            await self.flush()
        except Exception:
            log.exception("Model usage could not be saved")


def _spend(amounts: Mapping[str, float]) -> Spend:
    return Spend(int(amounts.get("tokens_in", 0) + amounts.get("tokens_out", 0)), amounts.get("cost", 0))


def _held(day: str, lease: Spend) -> dict[str, object]:
    return _row(day, HELD, tokens_in=lease.tokens, cost=lease.cost)


def _row(day: str, purpose: str, **amounts: float) -> dict[str, object]:
    return {"day": day, "purpose": purpose, **dict.fromkeys(COLUMNS, 0), **amounts}
