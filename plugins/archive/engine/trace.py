"""The tree of calls that answered a question."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel


class Call(BaseModel):
    """A `turn` of a REPL's model, its `last` one after a cap, a plain `llm` sub-call, or a whole `rlm` below.

    A turn's children are the sub-calls that its code made; an `rlm`'s are its turns, and it uses no tokens itself.
    """

    kind: Literal["turn", "last", "llm", "rlm"]
    depth: int
    model: str = ""
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float = 0.0
    start: float = 0.0
    seconds: float = 0.0
    prompt: str = ""
    documents: list[str] = []
    reply: str = ""
    output: str = ""
    error: str = ""
    children: list[Call] = []


class Level(BaseModel):
    """The model calls at one depth. `seconds` is the time during which at least one was waiting for its reply."""

    depth: int
    calls: int
    tokens_in: int
    tokens_out: int
    cost: float
    seconds: float


def model_calls(tree: list[Call]) -> Iterator[Call]:
    for call in tree:
        if call.model:
            yield call
        yield from model_calls(call.children)


def levels(tree: list[Call]) -> list[Level]:
    calls = sorted(model_calls(tree), key=lambda call: call.start)
    return [_level(depth, [c for c in calls if c.depth == depth]) for depth in sorted({c.depth for c in calls})]


def _level(depth: int, calls: list[Call]) -> Level:
    seconds = reached = 0.0
    for call in calls:
        end = max(reached, call.start + call.seconds)
        seconds += end - max(reached, call.start)
        reached = end
    return Level(
        depth=depth,
        calls=len(calls),
        tokens_in=sum(call.tokens_in for call in calls),
        tokens_out=sum(call.tokens_out for call in calls),
        cost=round(sum(call.cost for call in calls), 8),
        seconds=round(seconds, 3),
    )
