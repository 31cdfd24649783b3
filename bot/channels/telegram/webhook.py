"""Updates that Telegram posts to us, each until it gets a 200, which it gets once the update is stored."""

import asyncio
import hmac
import json

from aiohttp import web

from bot.cards import clean
from bot.channels.telegram.client import persist
from bot.channels.telegram.intake import Intake
from bot.channels.telegram.updates import KINDS

PATH = "/telegram"
HEADER = "X-Telegram-Bot-Api-Secret-Token"
STORE_SECONDS = 30
"""Telegram waits 60."""


class Webhook:
    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self._secret = hmac.digest(intake.host.school["secret"].encode(), b"webhook", "sha256").hex()

    def routes(self) -> list[web.RouteDef]:
        return [web.post(PATH, self._receive)]

    async def announce(self) -> None:
        bot, url = self._intake.bot, f"{self._intake.host.settings.public_url}{PATH}"
        await persist(lambda: bot.set_webhook(url, allowed_updates=KINDS, secret_token=self._secret), first=True)

    async def _receive(self, request: web.Request) -> web.Response:
        if not hmac.compare_digest(clean(request.headers.get(HEADER, "")).encode(), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except ValueError, RecursionError:
            update = None
        if not isinstance(update, dict):
            raise web.HTTPBadRequest(text="The body is no update.")
        try:
            async with asyncio.timeout(STORE_SECONDS):
                await self._intake.accept([update])
        except TimeoutError:
            raise web.HTTPServiceUnavailable from None
        return web.Response()
