"""What an operator may set under `plugins.archive` in config.yaml."""

from pydantic import Field

from bot.api import Strict


class Settings(Strict):
    """Models and limits. The four caps hold for one question's whole tree of calls."""

    root_model: str = ""
    sub_model: str = ""
    depth: int = Field(1, ge=0, le=5)
    max_concurrent_subcalls: int = Field(32, ge=1)

    max_subcalls: int = Field(50, ge=0)
    max_turns: int = Field(20, ge=1)
    max_cost: float = Field(2.0, ge=0)
    max_seconds: float = Field(600, gt=0)

    root_reply_tokens: int = Field(4096, ge=1)
    sub_reply_tokens: int = Field(2048, ge=1)
    prompt_chars: int = Field(400_000, ge=1)
    output_chars: int = Field(8000, ge=1)
    code_seconds: float = Field(20, gt=0)
    code_memory_mib: int = Field(128, ge=8)

    archive_mib: int = Field(300, ge=1)
    uploads_mib: int = Field(100, ge=1)
    keep_days: int = Field(30, ge=1)
