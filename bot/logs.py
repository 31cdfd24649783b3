"""Logging that never shows a secret."""

import logging
import sys
from collections.abc import Sequence
from urllib.parse import quote

SHORTEST_SECRET = 6


class Redacting(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


def redact(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        for form in (secret, quote(secret), secret.rpartition(":")[2]):
            text = text.replace(form, "<secret>") if len(form) >= SHORTEST_SECRET else text
    return text


def start_logging(secrets: Sequence[str], level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("plugins").setLevel(level)
    sys.excepthook = lambda kind, error, trace: logging.critical("Stopped", exc_info=(kind, error, trace))
