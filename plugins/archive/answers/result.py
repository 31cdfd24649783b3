"""What a question came to. As JSON, this is the output of `tutorbot ask --json` and the saved trace."""

from typing import Literal

from pydantic import BaseModel, JsonValue

from plugins.archive.answers.evidence import Citation
from plugins.archive.engine.ledger import Cap
from plugins.archive.engine.trace import Call, Level
from plugins.archive.sources.readers import Skipped

Stop = Cap | Literal["model", "sandbox"]


class Result(BaseModel):
    """`complete` is false when something `stopped` the run, or when a sub-call `failed` and was never made good."""

    id: str = ""
    question: str
    answer: JsonValue
    complete: bool
    stopped: Stop | None
    error: str
    failed: int
    citations: list[Citation]
    documents: int
    unread: list[str]
    unread_by_type: dict[str, int]
    partly_read: list[str]
    skipped: list[Skipped] = []
    withheld: int = 0
    within: list[str] | None = None
    titles: dict[str, str] = {}
    calls: int
    cost: float
    seconds: float
    levels: list[Level]
    tree: list[Call]
