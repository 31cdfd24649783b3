"""What a channel hands to the host, and what it gets back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict

from bot.cards import Card, clean
from bot.events import Event
from bot.persona import ProfileName
from bot.store import Statement
from bot.tools import Call

FILE_BYTES = 20 * 2**20
"""Telegram's limit on a bot's downloads, kept on every channel."""
TEXT_CHARS = 20_000
Text = Annotated[str, AfterValidator(clean)]


class Attachment(BaseModel):
    """A file that the learner sent. `Context.read` fetches it."""

    name: Text
    size: int
    ref: str


class Incoming(BaseModel):
    id: str
    """A second one with this id is dropped."""
    key: str
    """The learner's key; empty for someone anonymous, for whom nothing is stored."""
    at: AwareDatetime
    profile: ProfileName = "telegram"
    session: Text | None = None
    """Given only when the channel has a session id of its own."""
    admitted: bool = False
    """The channel vouches for this person, who then needs no invite."""
    name: Text | None = None
    locale: Text | None = None
    text: Text | None = None
    file: Attachment | None = None
    caption: Text | None = None
    """The words under a picture or a voice note, which no tool reads."""
    press: Text | None = None
    pressed: int | None = None
    """The channel's id for the message whose button was pressed."""
    call: Call | None = None
    """Set by the host alone: a task, its result, or news from the channel."""
    quiet: bool = False
    """Not to be narrated."""

    @property
    def in_person(self) -> bool:
        """The learner wrote or pressed this. Under the cron profile, one with no call runs their due jobs."""
        return not self.call and self.profile != "cron"


class Message(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    id: str
    to: str
    card: Card
    replaces: int | None = None
    bulk: bool = False
    """Nobody is waiting for it, so live replies go first."""
    mailing: str | None = None
    expires: float | None = None

    @property
    def origin(self) -> str:
        """The id of the update that it answers, whether directly or through a task."""
        return self.id.partition("#")[0].partition("/")[0]


@dataclass(frozen=True, slots=True)
class Outcome:
    key: str
    events: Sequence[Event]
    messages: Sequence[Message]
    thinking: bool = False
    """A task has started, and more will follow."""
    admitted: bool = True


class Channel(ABC):
    durable = False
    """Its tasks are stored with the turn, and outlive the process."""
    narrates = True
    reach: Literal["public", "local"] | None = "local"
    """Which of our web addresses its learner can open."""

    def record(self, outcome: Outcome) -> Sequence[Statement]:
        """What the channel wants committed with the turn."""
        return ()

    def notify(self, incoming: Incoming, text: str) -> None:
        """Tell the learner, with no help from the database, why this is not answered. `text` is a text's id."""
        return

    async def room(self) -> None:
        """Wait until more bulk messages would leave soon."""
        return

    @abstractmethod
    def deliver(self, outcome: Outcome) -> None: ...

    @abstractmethod
    def narrate(self, outcome: Outcome, text: str) -> None: ...

    async def fetch(self, file: Attachment) -> bytes:
        """Raises OSError."""
        raise OSError("This channel carries no files")
