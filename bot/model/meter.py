"""What the school has spent on the model, by day and purpose."""

import asyncio
import logging
from collections import defaultdict

from bot.store import Database, Statement

log = logging.getLogger(__name__)
FLUSH_SECONDS = 2
COLUMNS = "calls", "failed", "refused", "tokens_in", "tokens_out", "cost"
ADD = f"""
INSERT INTO model_usage (day, purpose, {", ".join(COLUMNS)}) VALUES (:day, :purpose, :{", :".join(COLUMNS)})
ON CONFLICT (day, purpose) DO UPDATE SET {", ".join(f"{c} = model_usage.{c} + excluded.{c}" for c in COLUMNS)}
"""
SPENT = "SELECT SUM(tokens_in + tokens_out) AS tokens, SUM(cost) AS cost FROM model_usage WHERE day = :day"


class Meter:
    """Counts in memory and writes every few seconds, so that a model call costs no transaction of its own."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._unsaved: defaultdict[tuple[str, str], dict[str, float]] = defaultdict(lambda: dict.fromkeys(COLUMNS, 0))
        self._spent: dict[str, tuple[float, float]] = {}
        self._timer: asyncio.Task[None] | None = None

    async def spent(self, day: str) -> tuple[float, float]:
        """The day's tokens and cost."""
        if day not in self._spent:
            row = await self._db.one(SPENT, day=day)
            assert row is not None
            self._spent.setdefault(day, (row["tokens"] or 0, row["cost"] or 0))
        return self._spent[day]

    def add(self, day: str, purpose: str, **amounts: float) -> None:
        for column, amount in amounts.items():
            self._unsaved[day, purpose][column] += amount
        if day in self._spent:
            tokens, cost = self._spent[day]
            tokens += amounts.get("tokens_in", 0) + amounts.get("tokens_out", 0)
            self._spent[day] = tokens, cost + amounts.get("cost", 0)
        self._timer = self._timer or asyncio.create_task(self._flush_soon())

    async def flush(self) -> None:
        if self._timer and self._timer is not asyncio.current_task():
            self._timer.cancel()
        self._timer = None
        rows = [{"day": day, "purpose": purpose, **amounts} for (day, purpose), amounts in self._unsaved.items()]
        self._unsaved.clear()
        if rows:
            await self._db.commit(Statement(ADD, rows))

    async def _flush_soon(self) -> None:
        await asyncio.sleep(FLUSH_SECONDS)
        try:
            await self.flush()
        except Exception:
            log.exception("Model usage could not be saved")
