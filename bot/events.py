"""Events: what code decided. Each renders its own card, and lists the facts that a model may voice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from bot.cards import Card
from bot.texts import Texts


@dataclass(frozen=True, slots=True)
class Fact:
    """One true statement for the model, and what the check will let it say on the strength of it."""

    text: str
    """In the learner's language. Never the learner's own words."""
    claims: Mapping[str, int | None] = field(default_factory=dict)
    """The claims of a `claims.yaml` that it supports, each with the one number that may go with it."""
    quotes: Sequence[str] = ()
    """Phrases that may be repeated as they are, whatever numbers or words they hold."""


class Event(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    type: ClassVar[str]
    section: ClassVar[str] = "narration"
    """The section of SOUL.md under which a turn with this event is narrated."""

    def card(self, t: Texts) -> Card | None:
        return None

    def facts(self, t: Texts) -> Sequence[Fact]:
        return ()

    def public(self) -> dict[str, Any]:
        """The event as it is stored and as scripts see it. A `Field(exclude=True)` stays out."""
        return {"type": self.type, **self.model_dump(mode="json")}


Reply = Sequence[Event | Card]
"""What a tool returns, in the order in which the learner should read it."""


class Practised(Event):
    """Graded work in any subject. The same `id` counts once; `item` names what was practised."""

    type = "practised"
    id: str
    subject: str
    item: str
    quality: float = Field(ge=0, le=1)
    """1 is right, 0.5 is close, 0 is wrong."""
    tags: Sequence[str] = ()
