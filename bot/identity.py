"""From a session id to the learner's stable key."""

import asyncio
import json
import re
import secrets
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from bot.store import Database

DIRECT_CHAT = re.compile(r"(?:agent:[^:]+:)?telegram:dm:([1-9][0-9]{0,18})(?::[0-9]+)?")


class UnknownSession(LookupError):
    """The session belongs to no learner that we can name."""


def direct_key(session: str) -> str | None:
    """The key inside the id of a direct chat. A group's id has none: its last part may be a topic."""
    match = DIRECT_CHAT.fullmatch(session)
    return f"tg:{match[1]}" if match else None


def new_session(now: datetime) -> str:
    return f"{now:%Y%m%d_%H%M%S}_{secrets.token_hex(8)}"


async def resolve(db: Database, session: str, gateway_file: Path | None) -> str:
    key: str | None = direct_key(session) or await db.value("SELECT learner FROM sessions WHERE id = :id", id=session)
    if not key and gateway_file:
        key = (await asyncio.to_thread(_gateway_sessions, gateway_file)).get(session)
    if not key:
        raise UnknownSession(
            f"Unknown session {session[:80]!r}. Use telegram:dm:<user id>, or a direct chat's session."
        )
    return key


def _gateway_sessions(path: Path) -> dict[str, str]:
    try:
        status = path.stat()
        return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    except (OSError, ValueError) as error:
        raise UnknownSession(f"TUTORBOT_SESSIONS_FILE cannot be read just now: {type(error).__name__}.") from None


@lru_cache(1)
def _read(path: Path, revision: object) -> dict[str, str]:
    """Direct chats only: whatever answers a group's session is shown to the group."""
    if not isinstance(entries := json.loads(path.read_bytes()), dict):
        raise ValueError("not an object")
    found = {}
    for name, entry in entries.items():
        match entry:
            case {"session_id": str(session), "origin": {"user_id": user}} if direct_key(name):
                if key := direct_key(f"telegram:dm:{user}"):
                    found[session] = key
    return found
