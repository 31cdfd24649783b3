"""The persona folder: `config.yaml` and `SOUL.md`."""

import re
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt
from pydantic.functional_validators import field_validator

from bot.errors import SetupError, read_yaml, validated

SOUL_BYTES = 20_000
DIALOGUE_START = "dialogue_start"
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
ProfileName = Literal["telegram", "api_server", "cron"]


class Strict(BaseModel):
    """A part of a settings file. A misspelt key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Profile(Strict):
    toolsets: list[str]

    def allows(self, toolset: str) -> bool:
        return toolset == "core" or toolset in self.toolsets or "*" in self.toolsets

    def rank(self, toolset: str) -> int:
        """Its place in menus and pushes: as listed, with the host's own last."""
        names = [*self.toolsets, "*", "core"]
        return names.index(toolset if toolset in names else "*")


class Profiles(Strict):
    telegram: Profile
    api_server: Profile
    cron: Profile

    def __getitem__(self, name: ProfileName) -> Profile:
        profile: Profile = getattr(self, name)
        return profile


class Job(Strict):
    """A tool that runs for each learner at their own local time."""

    tool: str
    at: time
    days: frozenset[Weekday] = Field(frozenset(WEEKDAYS), min_length=1)
    late_minutes: int = Field(180, ge=1, le=12 * 60)

    @field_validator("at", mode="before")
    @classmethod
    def _clock(cls, value: object) -> object:
        if isinstance(value, int):  # YAML reads an unquoted 19:30 as 19 * 60 + 30.
            if value < 60:
                raise ValueError('give hours and minutes, such as "08:00"')
            return time(*divmod(value, 60))
        return value.zfill(5) if isinstance(value, str) else value


class Price(Strict):
    """For a million tokens."""

    input: NonNegativeFloat = 0
    output: NonNegativeFloat = 0


class ModelConfig(Strict):
    reasoning_effort: str | None = "none"
    max_tokens: PositiveInt = 1024
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    narration_seconds: PositiveFloat = 8
    conversation_seconds: PositiveFloat = 30
    concurrent_calls: PositiveInt = 64
    learner_daily_calls: NonNegativeInt = 40
    school_daily_tokens: NonNegativeInt = 20_000_000
    school_daily_cost: NonNegativeFloat = 10
    prices: dict[str, Price] = Field(default_factory=dict)


class Pacing(Strict):
    per_second: PositiveInt = 30
    chat_per_second: PositiveFloat = 1
    chat_burst: PositiveInt = 3
    learner_burst: PositiveInt = 500


class HttpLimits(Strict):
    request_bytes: PositiveInt = 2**20
    per_second: PositiveFloat = 200
    learner_per_second: PositiveFloat = 5
    learner_burst: PositiveInt = 60


class Config(Strict):
    triggers: dict[str, list[str]]
    narrate: frozenset[str]
    profiles: Profiles
    jobs: dict[str, Job] = Field(default_factory=dict)
    model: ModelConfig = ModelConfig()
    telegram: Pacing = Pacing()
    http: HttpLimits = HttpLimits()
    transcript_days: PositiveInt = 30
    plugins: dict[str, dict[str, Any]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Soul:
    """A `## Turn: name` section goes to the model only with that kind of turn. All else is common to every turn."""

    common: str
    sections: dict[str, str]

    def prompt(self, section: str) -> str:
        return f"{self.common}\n\n{self.sections.get(section, '')}".strip()


@dataclass(frozen=True)
class Persona:
    config: Config
    config_file: Path
    soul: Soul


def load_persona(folder: Path) -> Persona:
    path = folder / "config.yaml"
    return Persona(validated(Config, read_yaml(path), path), path, read_soul(folder / "SOUL.md"))


def read_soul(path: Path) -> Soul:
    try:
        if (size := path.stat().st_size) > SOUL_BYTES:
            raise SetupError(f"{path}: {size:,} bytes is over the limit of {SOUL_BYTES:,}. Shorten it.")
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except UnicodeError:
        raise SetupError(f"{path}: save it as UTF-8.") from None
    common, sections = [], {}
    for part in re.split(r"(?m)^(?=##? )", re.sub(r"(?s)<!--.*?-->", "", text)):
        if heading := re.match(r"(?i)## +turn: *(\S+)\s*", part):
            sections[heading[1].lower()] = part[heading.end() :].strip()
        else:
            common.append(part)
    if not any(part.strip() for part in common):
        raise SetupError(f"{path}: it has no persona. Describe the teacher before the first `## Turn:` heading.")
    return Soul("".join(common).strip(), sections)
