"""Logging that never shows a secret, or what a learner wrote."""

import json
import logging
import sys
import traceback
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from urllib.parse import quote

from bot.errors import Outage, SetupError

SHORTEST_SECRET = 6


class Discreet(logging.Formatter):
    def __init__(self, secrets: Sequence[str], *, as_json: bool, frank: bool = False) -> None:
        """`frank` keeps the errors' own texts, for a reader who also wrote the input."""
        super().__init__()
        self._frank = frank
        self._secrets = secrets
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        message, error = record.getMessage(), record.exc_info and record.exc_info[1]
        if not record.name.startswith(("bot", "plugins", "root")):  # A library's further lines quote values.
            message = message.partition("\n")[0]
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": message,
        } | ({"error": "\nfrom ".join(_trace(error, set(), self._frank))} if error else {})
        fields = {name: redact(value, self._secrets) for name, value in fields.items()}
        if self._as_json:
            return json.dumps(fields)
        return "{time} {level} {logger}: {message}".format(**fields) + (f"\n{fields['error']}" if error else "")


def _trace(error: BaseException, seen: set[int], frank: bool) -> Iterator[str]:
    """Where it was raised, and its kind. Its own text is left out, as it often quotes the input."""
    seen.add(id(error))
    if isinstance(error, Outage):  # No fault of the place where it was met.
        yield str(error)
        return
    said = error if frank or isinstance(error, SetupError | ImportError) else getattr(error, "strerror", None)
    frames = "".join(traceback.format_tb(error.__traceback__))
    yield f"Traceback (most recent call last):\n{frames}{type(error).__name__}" + (f": {said}" if said else "")
    for cause in (*getattr(error, "exceptions", ()), error.__cause__ or error.__context__):
        if cause and id(cause) not in seen:
            yield from _trace(cause, seen, frank)


def redact(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        for form in (secret, quote(secret), secret.rpartition(":")[2]):
            text = text.replace(form, "<secret>") if len(form) >= SHORTEST_SECRET else text
    return text


def start_logging(secrets: Sequence[str], level: int, *, as_json: bool = False, frank: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets, as_json=as_json, frank=frank))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("plugins").setLevel(level)
    logging.getLogger("asyncpg.pool").setLevel(logging.ERROR)  # An outage is logged once, by whoever waits for it.
    sys.excepthook = lambda kind, error, trace: logging.critical("Stopped", exc_info=(kind, error, trace))
