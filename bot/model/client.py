"""One chat completion from any OpenAI-compatible endpoint."""

import asyncio
import gc
import logging
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.persona import ModelConfig
from bot.settings import Settings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

log = logging.getLogger(__name__)
EFFORTS = ("none", "minimal", "low", "medium", "high")
OTHER_CAP = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
MUST_THINK = re.compile("(?i)mandatory|disabl|only works in thinking")
TOOLS_OR_THINKING = re.compile("(?i)tools with reasoning_effort")
NO_TOOLS = re.compile("(?i)support tool|tool.*(not supported|requires --)")
Message = Mapping[str, Any]


class Dialect(NamedTuple):
    """The fields in which endpoints differ."""

    effort: str | None
    cap_field: str
    tools: bool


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


class Chunk(Part):
    type: str
    text: str = ""


class Said(Part):
    content: str | list[Chunk] | None = None
    """Mistral's thinking models give a list, with their reasoning as a chunk of its own."""
    tool_calls: list[ToolCall] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(chunk.text for chunk in self.content if chunk.type == "text")
        return self.content or ""


class Choice(Part):
    message: Said
    finish_reason: str | None = None


class Usage(Part):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None

    @property
    def written(self) -> int:
        """Some endpoints bill for thinking but count it only in the total."""
        beyond_prompt = (self.total_tokens or 0) - self.prompt_tokens if self.prompt_tokens else 0
        return max(self.completion_tokens or 0, beyond_prompt)


class Response(Part):
    """Validated here because the SDK does not: it passes on a 200 that holds an error or a web page."""

    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None


class Client:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sdk: AsyncOpenAI | None = None
        self._opening = asyncio.Lock()
        self._dialects: dict[tuple[str, Dialect], Dialect] = {}

    async def complete(
        self, config: ModelConfig, model: str, messages: Sequence[Message], tools: Sequence[Message], cap: int
    ) -> Response:
        """Providers refuse different fields. On an error that names one, adapt, and remember what worked."""
        sdk = self._sdk or await self._open()
        import openai

        asked = Dialect(config.reasoning_effort, config.max_tokens_field, bool(tools))
        dialect, tried = self._dialects.get((model, asked), asked), set()
        while True:
            tried.add(dialect)
            body: dict[str, object] = {"model": model, "messages": messages, dialect.cap_field: cap}
            body |= {"reasoning_effort": dialect.effort, "tools": dialect.tools and tools}
            try:
                sent = {name: value for name, value in body.items() if value}
                response = Response.model_validate_json(await sdk.post("/chat/completions", cast_to=bytes, body=sent))
            except openai.APIStatusError as error:
                status = error.status_code
                dialect = _adapt(dialect, str(error.body)) if status in (400, 404, 422) else dialect
                if dialect in tried:
                    raise ProviderError(f"HTTP {status}", passing=status in (408, 409, 429) or status >= 500) from None
            except openai.OpenAIError as error:
                raise ProviderError(type(error).__name__) from None
            except ValidationError:
                raise ProviderError("the reply is not a chat completion") from None
            else:
                if len(tried) > 1:
                    log.info("%s takes %s", model, dialect)
                    self._dialects[model, asked] = dialect
                return response

    async def _open(self) -> "AsyncOpenAI":
        async with self._opening:
            if not self._sdk:
                self._sdk = await asyncio.to_thread(self._build)  # Half a second, which no card should wait for.
                gc.freeze()  # Or each full collection walks its thousands of classes, for 100 ms or more.
            return self._sdk

    def _build(self) -> "AsyncOpenAI":
        from openai import AsyncOpenAI, DefaultAioHttpClient

        key = self._settings.model_key
        return AsyncOpenAI(
            base_url=self._settings.model_url,
            api_key=key.get_secret_value() if key else "none",
            max_retries=0,
            http_client=DefaultAioHttpClient(),
        )

    async def close(self) -> None:
        if self._sdk:
            await self._sdk.close()


def _adapt(dialect: Dialect, complaint: str) -> Dialect:
    effort, cap_field, tools = dialect
    if cap_field in complaint and re.search("(?i)support|unknown|unrecognized|extra", complaint):
        return dialect._replace(cap_field=OTHER_CAP[cap_field])
    if tools and effort != "none" and TOOLS_OR_THINKING.search(complaint):
        return dialect._replace(effort="none")
    if effort and re.search("(?i)reasoning|thinking", complaint):
        # Leaving the field out gives the provider's default effort, so try the lowest level that it takes first.
        higher = EFFORTS[EFFORTS.index(effort) + 1 :] if effort in EFFORTS else ()
        listed = [level for level in higher if re.search(rf"\b{level}\b", complaint)]
        lowest = "low" if effort == "none" and MUST_THINK.search(complaint) else None
        return dialect._replace(effort=next(iter(listed), lowest))
    if tools and NO_TOOLS.search(complaint):
        return dialect._replace(tools=False)
    return dialect
