"""One chat completion from any OpenAI-compatible endpoint."""

import asyncio
import gc
import logging
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
lazy import openai

from bot.model.dialects import BOTCHED_CALL, Dialect
from bot.persona import ModelConfig
from bot.settings import Settings

log = logging.getLogger(__name__)
FINISHED = ("stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence")
REFUSALS = (400, 404, 422)
PASSING = (408, 409, 429, 498)
"""With every 5xx. The last is Groq's for a full queue."""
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

    @field_validator("arguments")
    @classmethod
    def _none_for_null(cls, arguments: object) -> object:
        return None if arguments == "null" else arguments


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
    message: Said = Field(default_factory=Said)
    """Gemini sends none when its filter stops the answer."""
    finish_reason: str | None = None
    """`stop`, or `length` for any other end: providers have many names for those, and add more."""

    @field_validator("finish_reason")
    @classmethod
    def _in_two_words(cls, reason: str | None) -> str:
        return "stop" if not reason or reason.lower() in FINISHED else "length"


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
        self._sdk: openai.AsyncOpenAI | None = None
        self._opening = asyncio.Lock()
        self._dialects: dict[tuple[str, Dialect], Dialect] = {}

    async def complete(
        self, config: ModelConfig, model: str, messages: Sequence[Message], tools: Sequence[Message], cap: int
    ) -> Response:
        """Providers refuse different fields. On an error that names one, adapt, and remember what worked."""
        sdk = self._sdk or await self._open()
        asked = Dialect(config.reasoning_effort, config.max_tokens_field, bool(tools))
        dialect, tried, lasting = self._dialects.get((model, asked), asked), set(), True
        while True:
            tried.add(dialect)
            body = {"model": model, "messages": messages, **dialect.fields(cap, tools)}
            try:
                response = Response.model_validate_json(await sdk.post("/chat/completions", cast_to=bytes, body=body))
            except openai.APIStatusError as error:
                status, complaint = error.status_code, str(error.body)
                refused = status in REFUSALS or "requires --jinja" in complaint  # Which llama.cpp sends as a 500.
                others = [other for other in dialect.others(complaint) if other not in tried] if refused else []
                if not others:
                    raise _failure(status, complaint) from None
                dialect, lasting = others[0], lasting and BOTCHED_CALL not in complaint
            except openai.OpenAIError as error:
                raise ProviderError(type(error).__name__) from None
            except ValidationError:
                raise ProviderError("the reply is not a chat completion") from None
            else:
                if lasting and len(tried) > 1:
                    log.info("%s takes %s", model, dialect)
                    self._dialects[model, asked] = dialect
                return response

    async def _open(self) -> openai.AsyncOpenAI:
        async with self._opening:
            if not self._sdk:
                self._sdk = await asyncio.to_thread(self._build)  # An import that no card should wait for.
                gc.freeze()  # Or each full collection walks its thousands of classes, for 100 ms or more.
            return self._sdk

    def _build(self) -> openai.AsyncOpenAI:
        key = self._settings.model_key
        return openai.AsyncOpenAI(
            base_url=self._settings.model_url,
            api_key=key.get_secret_value() if key else "none",
            max_retries=0,
            http_client=openai.DefaultAioHttpClient(),
        )

    async def close(self) -> None:
        if self._sdk:
            await self._sdk.close()


def _failure(status: int, complaint: str) -> ProviderError:
    """The complaint itself may repeat a key or a learner's words, so it goes no further."""
    if status == 402 or "insufficient_quota" in complaint:  # OpenAI sends it as a 429, like a rate limit.
        return ProviderError(f"HTTP {status}: the account has no credit left", passing=False)
    return ProviderError(f"HTTP {status}", passing=status in PASSING or status >= 500)
