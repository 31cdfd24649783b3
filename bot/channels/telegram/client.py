"""The Bot API client, over aiohttp, which takes a third of the CPU of the default back end."""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.errors import SetupError
from bot.settings import Settings

SECONDS = 20
UPLOAD_SECONDS = 120
BAD_TOKEN = "Telegram refuses TELEGRAM_BOT_TOKEN. Copy the token again from @BotFather, with its colon and no spaces."


class AiohttpRequest(BaseRequest):
    def __init__(self, root: str) -> None:
        address = urlsplit(root)
        self._proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return SECONDS

    async def initialize(self) -> None:
        self._session = self._session or aiohttp.ClientSession(proxy=self._proxy, cookie_jar=aiohttp.DummyCookieJar())

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
        self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        *_: Any,
        **__: Any,
    ) -> tuple[int, bytes]:
        assert self._session is not None
        body: Any = request_data.json_parameters if request_data else None
        seconds = read_timeout if isinstance(read_timeout, int | float) else SECONDS
        if request_data and request_data.contains_files:
            body, seconds = aiohttp.FormData(body, quote_fields=False), UPLOAD_SECONDS
            for field, (name, content, kind) in request_data.multipart_data.items():
                body.add_field(field, content, filename=name, content_type=kind)
        try:
            async with self._session.request(method, url, data=body, timeout=aiohttp.ClientTimeout(seconds)) as reply:
                return reply.status, await reply.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:  # Its text can hold the address, and so the token.
            raise NetworkError(type(error).__name__) from None


def make_bot(settings: Settings) -> tuple[Bot, AiohttpRequest]:
    if not settings.token:
        raise SetupError("Set TELEGRAM_BOT_TOKEN to the token that @BotFather gave you.")
    root, request = settings.telegram_url, AiohttpRequest(settings.telegram_url)
    token = settings.token.get_secret_value()
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request=request, get_updates_request=request), request
