"""The fields in which OpenAI-compatible endpoints differ, and what to try when one is refused."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

EFFORTS = ("none", "minimal", "low", "medium", "high")
SWITCHED_OFF = "switched off"
"""In place of an effort. DeepSeek has a field of its own for this."""
OTHER_CAP = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
UNKNOWN_FIELD = re.compile("(?i)support|unknown|unrecognized|extra")
ABOUT_THINKING = re.compile("(?i)reasoning|thinking|contains an invalid argument")
"""The last is all that Gemini may say when a model cannot stop thinking."""
MUST_THINK = re.compile("(?i)mandatory|disabl|only works in thinking|effort=.{0,2}none|invalid argument")
TOOLS_OR_THINKING = re.compile("(?i)tools with reasoning_effort")
NO_TOOLS = re.compile("(?i)support (tool|function)|(tool|function calling).*(not supported|not enabled|requires --)")
BOTCHED_CALL = "tool_use_failed"
"""Groq's code for a tool call that its model wrote badly. It says nothing about the next one."""


class Dialect(NamedTuple):
    effort: str | None
    cap_field: str
    tools: bool

    def fields(self, cap: int, tools: Sequence[Mapping[str, Any]]) -> dict[str, object]:
        fields: dict[str, object] = {self.cap_field: cap}
        if self.effort == SWITCHED_OFF:
            fields["thinking"] = {"type": "disabled"}
        elif self.effort:
            fields["reasoning_effort"] = self.effort
        return fields | {"tools": tools} if self.tools else fields

    def others(self, complaint: str) -> Iterator[Dialect]:
        """Those that might answer the complaint, the best first."""
        if self.tools and (BOTCHED_CALL in complaint or NO_TOOLS.search(complaint)):
            if TOOLS_OR_THINKING.search(complaint):
                yield self._replace(effort="none")
            yield self._replace(tools=False)
        elif self.cap_field in complaint and UNKNOWN_FIELD.search(complaint):
            yield self._replace(cap_field=OTHER_CAP[self.cap_field])
        elif self.effort and ABOUT_THINKING.search(complaint):
            yield from (self._replace(effort=effort) for effort in _efforts(self.effort, complaint))


def _efforts(refused: str, complaint: str) -> Iterator[str | None]:
    """Leaving the field out gives the provider's default effort, so the lowest level that it takes comes first."""
    if refused == "none" and "unknown variant" in complaint:
        yield SWITCHED_OFF
    higher = EFFORTS[EFFORTS.index(refused) + 1 :] if refused in EFFORTS else ()
    yield from (level for level in higher if re.search(rf"\b{level}\b", complaint))
    if refused == SWITCHED_OFF or (refused == "none" and MUST_THINK.search(complaint)):
        yield "low"
    yield None
