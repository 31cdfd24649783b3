"""Addresses that the tutor hands out: signed links to its pages, and invites."""

import secrets
from datetime import timedelta

from itsdangerous import BadData, URLSafeSerializer

lazy from bot.host import Host

LIFETIME = timedelta(hours=12)


def page_link(host: Host, page: str, key: str, reach: str | None) -> str | None:
    if not host.settings.http or not key or not reach:
        return None
    name, port = host.settings.http
    local = f"http://{'127.0.0.1' if name in ('0.0.0.0', '::') else f'[{name}]' if ':' in name else name}:{port}"
    if not (root := host.settings.public_url or (local if reach == "local" else None)):
        return None
    return f"{root}/pages/{page}/?link={_signer(host).dumps([key, int((host.clock() + LIFETIME).timestamp())])}"


def link_holder(host: Host, token: str) -> str | None:
    """The key of the learner to whom a link was given, while it lasts."""
    try:
        key, expiry = _signer(host).loads(token)
    except BadData:
        return None
    return key if host.clock().timestamp() < expiry else None


def new_invite() -> str:
    return secrets.token_hex(10)


def invite_link(host: Host, code: str) -> str:
    """Until the bot has reached Telegram it has no name, and the command itself is the invite."""
    return f"https://t.me/{name}?start={code}" if (name := host.school.get("bot")) else f"/start {code}"


def _signer(host: Host) -> URLSafeSerializer:
    return URLSafeSerializer(host.school["secret"], salt="page")
