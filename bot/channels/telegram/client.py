"""The Bot API client, over aiohttp, which takes a third of the CPU of the default back end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from pydantic_core import to_json
from telegram import Bot
from telegram.error import (
    BadRequest,
    Conflict,
    EndPointNotFound,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData

from bot.errors import SetupError
from bot.settings import Settings

log = logging.getLogger(__name__)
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
        body: Any = None
        seconds = read_timeout if isinstance(read_timeout, int | float) else SECONDS
        if request_data and request_data.contains_files:
            body, seconds = aiohttp.FormData(request_data.json_parameters, quote_fields=False), UPLOAD_SECONDS
            for field, (name, content, kind) in request_data.multipart_data.items():
                body.add_field(field, content, filename=name, content_type=kind)
        elif request_data:
            body = aiohttp.BytesPayload(to_json(request_data.parameters), content_type="application/json")
        try:
            async with self._session.request(method, url, data=body, timeout=aiohttp.ClientTimeout(seconds)) as reply:
                if reply.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:  # The library would call it a passing fault.
                    raise BadRequest("The request is too large")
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


async def persist[T](call: Callable[[], Awaitable[T]], *, first: bool = False) -> T:
    """Until it works. Only what Telegram refuses at the start is given up on."""
    pause = 0.5
    while True:
        try:
            return await call()
        except InvalidToken, EndPointNotFound:  # The second is what `do_api_request` makes of a revoked token.
            if first:
                raise SetupError(BAD_TOKEN) from None
            log.error(BAD_TOKEN)
        except RetryAfter as error:
            pause = retry_seconds(error)
        except Conflict:
            log.error("Another program is using this bot's token, or a webhook is set. Stop that program.")
        except TelegramError as error:
            if first and isinstance(error, BadRequest):
                raise SetupError(f"Telegram refuses the settings: {error.message}") from None
            log.warning("Telegram cannot be reached (%s); trying again in %g s", error.message, pause)
        except Exception:
            log.exception("Updates could not be stored, so Telegram keeps them for now")
        await asyncio.sleep(pause)
        pause = min(2 * pause, 30)


def retry_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
