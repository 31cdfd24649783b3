"""What the environment and `.env` say: secrets, addresses and folders."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator

from bot import volume
from bot.errors import validated
from bot.zones import find_zones

SHIPPED_PERSONA = Path(__file__).parent.parent / "persona"


def home() -> Path:
    """Where `.env` and `data/` are: the current folder, or the checkout under `bootstrap.sh`."""
    return Path(os.environ.get("TUTORBOT_HOME", ""))


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, alias_generator=lambda n: f"TUTORBOT_{n.upper()}")

    token: SecretStr | None = Field(None, alias="TELEGRAM_BOT_TOKEN")
    telegram_url: str = Field("https://api.telegram.org", alias="TELEGRAM_API_URL")
    model_url: str = Field("https://api.openai.com/v1", alias="OPENAI_BASE_URL")
    model_key: SecretStr | None = Field(None, alias="OPENAI_API_KEY")
    model: str | None = None
    data_dir: Path = Field(default_factory=lambda: home() / "data")
    persona_dir: Path = SHIPPED_PERSONA
    database_url: SecretStr | None = None
    backup_days: int = Field(14, ge=0, le=36_500)
    """With 0 no backup is made daily, and none removed."""
    admins: frozenset[int] = frozenset()
    access: Literal["invite", "open"] = "invite"
    timezone: str | None = None
    http: tuple[str, int] | None = None
    api_key: SecretStr | None = None
    public_url: str | None = None
    sessions_file: Path | None = None
    updates: Literal["polling", "webhook"] = "polling"
    metrics: tuple[str, int] | None = None
    logs: Literal["json", "text"] | None = None

    @field_validator("admins", mode="before")
    @classmethod
    def _ids(cls, value: str) -> list[str]:
        ids = re.findall(r"[^,;\s]+", value.replace("tg:", ""))
        if not all(id.isdecimal() for id in ids):
            raise ValueError("give numeric Telegram ids with commas between, such as 111,222")
        return ids

    @field_validator("access", "updates", "logs", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("timezone")
    @classmethod
    def _zone(cls, value: str) -> str:
        if len(zones := find_zones(value)) != 1:
            raise ValueError(f"{value!r} names no single time zone; give one such as America/Sao_Paulo")
        return zones[0]

    @field_validator("http", "metrics", mode="before")
    @classmethod
    def _address(cls, value: str) -> tuple[str, str]:
        host, _, port = value.rpartition(":")
        if not port.isdecimal() or int(port) > 65535:
            raise ValueError("give host:port, such as 127.0.0.1:8080")
        return host.strip("[]") or "127.0.0.1", port

    @field_validator("telegram_url", "model_url", "public_url")
    @classmethod
    def _url(cls, value: str) -> str:
        if urlsplit(value).scheme not in ("http", "https"):
            raise ValueError("give an address that starts with https:// or http://")
        return value.rstrip("/")

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.http and not self.api_key:
            raise ValueError("TUTORBOT_HTTP needs TUTORBOT_API_KEY: set it to a long random string")
        if self.updates == "webhook" and not (self.token and self.http and self.public_url):
            raise ValueError("TUTORBOT_UPDATES=webhook needs TELEGRAM_BOT_TOKEN, TUTORBOT_HTTP and TUTORBOT_PUBLIC_URL")
        return self

    @property
    def database(self) -> Path | str:
        return self.database_url.get_secret_value() if self.database_url else self.data_dir / volume.DATABASE

    @property
    def backups(self) -> Path:
        return self.data_dir / "backups"


def secrets() -> list[str]:
    """All that must stay out of logs and errors, even where the settings are too faulty to load."""
    variables = environment()
    values = [variables.get(name, "") for name in ("TELEGRAM_BOT_TOKEN", "OPENAI_API_KEY", "TUTORBOT_API_KEY")]
    urls = " ".join(value for name, value in variables.items() if name.endswith("_URL"))
    return [*filter(None, values), *re.findall(r"://[^:/\s]*:(\S+)@", urls), *re.findall(r"password=([^&\s]+)", urls)]


def environment() -> dict[str, str]:
    """`.env` under the process's own variables. An empty value is no value."""
    found = dotenv_values(home() / ".env", encoding="utf-8-sig", interpolate=False) | dict(os.environ)
    return {name: value.strip() for name, value in found.items() if value and value.strip()}


def load_settings(**overrides: Any) -> Settings:
    return validated(Settings, environment() | overrides, "settings")


@contextmanager
def scratch_settings() -> Iterator[Settings]:
    """For an empty school that is thrown away."""
    with TemporaryDirectory(prefix="tutorbot-") as folder:
        yield load_settings(TUTORBOT_DATA_DIR=folder, TUTORBOT_DATABASE_URL=None)
