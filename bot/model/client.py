"""One chat completion from any OpenAI-compatible endpoint."""

import asyncio
import gc
import importlib
import logging
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.persona import ModelConfig
from bot.settings import Settings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

log = logging.getLogger(__name__)
EFFORTS = ("none", "minimal", "low", "medium", "high")
OTHER_CAP = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
Message = Mapping[str, Any]


class ProviderError(Exception):
    """The endpoint gave no completion."""

    def __init__(self, cause: str, *, passing: bool = True) -> None:
        super().__init__(cause)
        self.passing = passing


class Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Function(Part):
    name: str
    arguments: str | dict[str, Any] | None = None


class ToolCall(Part):
    function: Function


class Said(Part):
    content: str | None = None
    tool_calls: list[ToolCall] | None = None


class Choice(Part):
    message: Said
    finish_reason: str | None = None


class Usage(Part):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Response(Part):
    """Validated here because the SDK does not: it passes on a 200 that holds an error or a web page."""

    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None


class Client:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sdk: AsyncOpenAI | None = None
        self._dialects: dict[object, tuple[str | None, str]] = {}

    async def complete(
        self, config: ModelConfig, model: str, messages: Sequence[Message], tools: Sequence[Message], cap: int
    ) -> Response:
        """Providers refuse different fields. On a 400 that names one, adapt, and remember it for this model."""
        sdk = self._sdk or await self._open()
        import openai

        asked, tried = (model, config.reasoning_effort, config.max_tokens_field), set()
        while True:
            dialect = self._dialects.get(asked, asked[1:])
            effort, cap_field = dialect
            tried.add(dialect)
            body = {"model": model, "messages": messages, cap_field: cap, "reasoning_effort": effort, "tools": tools}
            try:
                sent = {name: value for name, value in body.items() if value}
                return Response.model_validate_json(await sdk.post("/chat/completions", cast_to=bytes, body=sent))
            except openai.APIStatusError as error:
                adapted = _adapt(effort, cap_field, str(error.body)) if error.status_code in (400, 422) else dialect
                if adapted in tried:
                    status = error.status_code
                    raise ProviderError(f"HTTP {status}", passing=status in (408, 409, 429) or status >= 500) from None
                log.info("%s takes reasoning_effort=%s and %s", model, *adapted)
                self._dialects[asked] = adapted
            except openai.OpenAIError as error:
                raise ProviderError(type(error).__name__) from None
            except ValidationError:
                raise ProviderError("the reply is not a chat completion") from None

    async def _open(self) -> "AsyncOpenAI":
        await asyncio.to_thread(importlib.import_module, "openai")  # Half a second, which no card should wait for.
        gc.freeze()  # Or each full collection walks its thousands of classes, for 100 ms or more.
        from openai import AsyncOpenAI, DefaultAioHttpClient

        key = self._settings.model_key
        self._sdk = self._sdk or AsyncOpenAI(
            base_url=self._settings.model_url,
            api_key=key.get_secret_value() if key else "none",
            max_retries=0,
            http_client=DefaultAioHttpClient(),
        )
        return self._sdk

    async def close(self) -> None:
        if self._sdk:
            await self._sdk.close()


def _adapt(effort: str | None, cap_field: str, complaint: str) -> tuple[str | None, str]:
    if cap_field in complaint and re.search("(?i)support|unknown|unrecognized|extra", complaint):
        return effort, OTHER_CAP[cap_field]
    if effort and re.search("(?i)reasoning|thinking", complaint):
        # Leaving the field out gives the provider's default effort, so try the lowest level that it lists first.
        higher = EFFORTS[EFFORTS.index(effort) + 1 :] if effort in EFFORTS else ()
        return next((level for level in higher if re.search(rf"\b{level}\b", complaint)), None), cap_field
    return effort, cap_field
