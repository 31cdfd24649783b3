"""Answers that were not right, kept a while so that they can be explained, appealed and reported."""

from typing import cast

from pydantic import BaseModel

from bot.api import Context, Host, Refusal, Turn, statement
from plugins.language.base import Settings
from plugins.language.exercises import Kind, Side
from plugins.language.grading import Result
from plugins.language.memory import Memory

KEEP = "INSERT INTO language_misses (id, learner, deck, day, body) VALUES (:id, :learner, :deck, :day, :body)"
EXPIRE = "DELETE FROM language_misses WHERE day < :day"
ACCEPTED = "SELECT answer FROM language_accepted WHERE deck = :deck AND item = :item AND asks = :asks"


class Miss(BaseModel, defer_build=True):
    id: str
    learner: str
    deck: str
    private: bool
    item: str
    day: int
    kind: Kind
    asks: Side
    prompt: str
    expected: str
    given: str
    """Empty when the learner skipped."""
    result: Result
    helped: bool
    topic: str
    """The unit or the deck."""
    before: Memory | None
    """The memory as it was, from which an accepted appeal schedules the item again."""

    @property
    def may_appeal(self) -> bool:
        return bool(self.given) and self.kind != "choice"


def keep(turn: Turn, miss: Miss) -> None:
    turn.write(KEEP, id=miss.id, learner=miss.learner, deck=miss.deck, day=miss.day, body=miss.model_dump_json())


async def expire(host: Host) -> None:
    settings = cast(Settings, host.loaded.settings[Settings])
    await host.db.commit(statement(EXPIRE, day=host.clock().toordinal() - settings.keep_days))


async def find(context: Context, id: str, *, own: bool = True) -> tuple[Miss, str | None]:
    """A miss, and the state of its appeal. Unless it must be their `own`, it is of anyone whom this one may see."""
    row = await context.db.one("SELECT learner, appeal, body FROM language_misses WHERE id = :id", id=id)
    if not row or (row["learner"] != context.key and (own or not await context.sees(row["learner"]))):
        raise Refusal(context.t("button-gone"))
    return Miss.model_validate_json(row["body"]), row["appeal"]


async def accepted(context: Context, deck: str, item: str, asks: Side) -> list[str]:
    """The answers to an item that won an appeal."""
    return await context.db.column(ACCEPTED, deck=deck, item=item, asks=asks)
