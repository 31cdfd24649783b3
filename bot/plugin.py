"""A plugin: its tools, and what it offers to the host and to other plugins."""

import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Concatenate, Protocol

from pydantic import BaseModel

from bot.people import Role
from bot.tools import AnyTool, Tool


@dataclass(frozen=True)
class Point[T]:
    """A kind of contribution. Plugins `offer` a T to it, and anyone may ask what was `offered`."""

    name: str


class Decorator(Protocol):
    def __call__[C, **P, R](self, function: Callable[Concatenate[C, P], Awaitable[R]], /) -> Tool[C, P, R]: ...


class Plugin:
    """`Plugin(name, __file__)`. Beside that file the host looks for `texts/`, `migrations/`, `pages/`,
    `claims.yaml` and `settings.yaml`.

    `personal` lists each table with a `learner` column, which the host exports and erases for that learner.
    `settings` validates `settings.yaml` under the overrides at `plugins.<name>` in `config.yaml`.
    """

    def __init__(
        self, name: str, file: str, *, personal: Sequence[str] = (), settings: type[BaseModel] | None = None
    ) -> None:
        self.name = name
        self.folder = Path(file).parent
        self.personal = personal
        self.settings = settings
        self.tools: list[AnyTool] = []
        self.offers: defaultdict[Point[Any], list[Any]] = defaultdict(list)

    def command(
        self,
        name: str,
        *,
        role: Role = Role.STUDENT,
        key: bool = False,
        files: tuple[str, ...] = (),
        web: bool = False,
        own: bool = False,
        about: str | None = None,
    ) -> Decorator:
        """`/name`, described by the text `command-<name>`. Its one parameter, if any, takes the rest of the line.

        `key` puts it on the bottom keyboard, labelled `key-<name>`. `files` are the suffixes of attachments that come
        here when sent with no command. `web` keeps it out of the menu when there is no public address. `own` is for
        the learner in person: never over HTTP, and also while they are banned.
        """
        if not re.fullmatch("[a-z0-9_]{1,32}", name):  # Or Telegram would refuse the whole menu.
            raise ValueError(f"The command {name!r} needs a name of up to 32 of a-z, 0-9 and _, with no slash")
        return self._add(command=name, pressable=True, role=role, key=key, files=files, web=web, own=own, about=about)

    def button(self, *, role: Role = Role.STUDENT, own: bool = False) -> Decorator:
        """A tool that a button runs."""
        return self._add(pressable=True, role=role, own=own)

    def tool(self, *, role: Role = Role.STUDENT, about: str | None = None) -> Decorator:
        """A tool for triggers, jobs, `Turn.expect` and `Task.then`. With `about`, the model may call it too."""
        return self._add(role=role, about=about)

    def task(self) -> Decorator:
        """Slow work that `Turn.later` starts after the commit, outside the learner's queue. It takes a Task."""
        return self._add(background=True)

    def offer[T](self, point: Point[T]) -> Callable[[T], T]:
        def add(contribution: T) -> T:
            self.offers[point].append(contribution)
            return contribution

        return add

    def _add(self, **options: Any) -> Decorator:
        def add[C, **P, R](function: Callable[Concatenate[C, P], Awaitable[R]], /) -> Tool[C, P, R]:
            tool = Tool(function, self.name, **options)
            self.tools.append(tool)
            return tool

        return add
