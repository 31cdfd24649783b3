"""Tools: the functions that a command, a button, typed text, a trigger, a job or the model can reach."""

import inspect
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Concatenate, get_type_hints
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict, create_model
from pydantic_core import to_json

from bot.cards import Button, plain
from bot.people import Role

BUTTON_BYTES = 64


@dataclass(frozen=True, slots=True)
class Call:
    """A tool with its arguments, to be run later."""

    tool: str
    args: Sequence[Any] = ()
    named: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def from_button(cls, data: str) -> Call:
        tool, *args = map(unquote, data.split(":"))
        return cls(tool, args)

    @classmethod
    def loads(cls, text: str) -> Call:
        return cls(**json.loads(text))

    def dumps(self) -> str:
        return to_json(self).decode()


@dataclass(eq=False)
class Tool[C, **P, R]:
    """Made by a Plugin's decorators. Awaiting it calls the function directly."""

    function: Callable[Concatenate[C, P], Awaitable[R]]
    toolset: str
    _: KW_ONLY
    role: Role = Role.STUDENT
    command: str | None = None
    key: bool = False
    files: tuple[str, ...] = ()
    web: bool = False
    own: bool = False
    pressable: bool = False
    about: str | None = None
    background: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__

    def __call__(self, context: C, /, *args: P.args, **named: P.kwargs) -> Awaitable[R]:
        return self.function(context, *args, **named)

    def call(self, *args: P.args, **named: P.kwargs) -> Call:
        return Call(self.name, args, named)

    def button(self, label: str, /, *args: P.args, **named: P.kwargs) -> Button:
        """A button that runs this tool. Its arguments come back from the learner, who can forge them."""
        if named or not self.pressable:
            raise TypeError(f"{self.name}: a button needs a command or button tool, and positional arguments")
        data = ":".join([self.name, *(str(arg).replace("%", "%25").replace(":", "%3A") for arg in args)])
        if len(data.encode()) > BUTTON_BYTES:
            raise ValueError(f"{self.name}: button data is over {BUTTON_BYTES} bytes; pass an id or an index")
        return Button(plain(label), data)

    @cached_property
    def parameters(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        fields: dict[str, Any] = {
            name: (hints[name], ... if parameter.default is parameter.empty else parameter.default)
            for name, parameter in list(inspect.signature(self.function).parameters.items())[1:]
        }
        return create_model(self.name, __config__=ConfigDict(arbitrary_types_allowed=True, extra="forbid"), **fields)

    def bind(self, call: Call) -> dict[str, Any]:
        """The call's arguments, converted to the annotated types. Raises ValueError where they do not fit."""
        names = list(self.parameters.model_fields)[: len(call.args)]
        return dict(self.parameters.model_validate(dict(zip(names, call.args, strict=True)) | dict(call.named)))

    def takes(self, kind: type) -> bool:
        """Whether its first parameter is annotated with this class, or a base of it."""
        first = next(iter(self.parameters.model_fields.values()), None)
        return first is not None and first.annotation in kind.__mro__

    def runs_on(self, kind: type) -> bool:
        """Whether a trigger or job that has only an object of this class to give can call it."""
        needed = sum(field.is_required() for field in self.parameters.model_fields.values())
        return not self.background and needed <= self.takes(kind)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """The tool as a model is told of it."""
        parameters = self.parameters.model_json_schema()
        for part in (parameters, *parameters["properties"].values()):
            for noise in ("title", "default", "additionalProperties"):
                part.pop(noise, None)
        return {
            "type": "function",
            "function": {"name": self.name, "description": self.about, "parameters": parameters},
        }


AnyTool = Tool[Any, ..., Any]
