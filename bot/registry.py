"""The installed plugins, indexed, and checked against `config.yaml`."""

from collections.abc import Container, Iterable, Iterator, Sequence
from difflib import get_close_matches
from importlib.metadata import entry_points

from pydantic import BaseModel

from bot.errors import SetupError, read_yaml, validated
from bot.events import Event
from bot.persona import DIALOGUE_START, Persona, Profile
from bot.plugin import Plugin, Point
from bot.tools import AnyTool
lazy from bot.core import plugin as core

GROUP = "tutorbot.plugins"


def installed() -> list[Plugin]:
    """The host's own commands, then every plugin in the entry point group."""
    plugins = [core]
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            plugins.append(entry.load())
        except Exception as error:
            raise SetupError(f"The plugin {entry.name} ({entry.value}) does not load: {error!r}") from error
    return plugins


class Registry:
    def __init__(self, plugins: Sequence[Plugin]) -> None:
        tools = [tool for plugin in plugins for tool in plugin.tools]
        self.plugins = _unique("plugin", ((plugin.name, plugin) for plugin in plugins))
        self.tools = _unique("tool", ((tool.name, tool) for tool in tools))
        self.commands: dict[str, AnyTool] = _unique("command", ((tool.command, tool) for tool in tools if tool.command))

    def offered[T](self, point: Point[T], profile: Profile | None = None) -> list[T]:
        """By every plugin; or by those in a profile, in its order."""
        names = sorted(filter(profile.allows, self.plugins), key=profile.rank) if profile else self.plugins
        return [offer for name in names for offer in self.plugins[name].offers.get(point, ())]

    def settings(self, persona: Persona) -> dict[type[BaseModel], BaseModel]:
        """Each plugin's settings: its own `settings.yaml`, under the operator's overrides."""
        found = {}
        for name, plugin in self.plugins.items():
            if plugin.settings:
                path = plugin.folder / "settings.yaml"
                defaults = read_yaml(path) if path.exists() else {}
                overrides = persona.config.plugins.get(name, {})
                source = f"{persona.config_file}: plugins.{name}" if overrides else path
                found[plugin.settings] = validated(plugin.settings, _overlay(defaults, overrides), source)
        return found

    def check(self, persona: Persona) -> None:
        """Stop the start at any name in `config.yaml` that would otherwise fail later, or silently."""
        if faults := [f"{persona.config_file}: {fault}" for fault in self._faults(persona)]:
            raise SetupError("\n".join(faults))

    def check_texts(self, texts: Container[str]) -> None:
        for name, tool in self.commands.items():
            for id in [f"command-{name}", *[f"key-{name}"] * tool.key]:
                if id not in texts:
                    raise SetupError(
                        f"{self.plugins[tool.toolset].folder / 'texts/en.ftl'}: /{name} needs a text {id}."
                    )

    def _faults(self, persona: Persona) -> Iterator[str]:
        config, events = persona.config, dict(_event_types(Event))
        for on, names in config.triggers.items():
            yield from _missing(f"triggers.{on}", "event", [on], {DIALOGUE_START, *events})
            yield from _missing(f"triggers.{on}", "tool", names, self.tools)
            for tool in filter(None, map(self.tools.get, names)):
                if not tool.runs_on(events.get(on, type(None))):
                    yield f"triggers.{on}: {tool.name} needs arguments that {on} does not give."
        yield from _missing("narrate", "event", sorted(config.narrate), events)
        yield from _missing("plugins", "plugin", config.plugins, self.plugins)
        for name, profile in config.profiles:
            yield from _missing(f"profiles.{name}.toolsets", "toolset", profile.toolsets, {"*", *self.plugins})
        for name, job in config.jobs.items():
            yield from _missing(f"jobs.{name}.tool", "tool", [job.tool], self.tools)
            if not (worker := self.tools.get(job.tool)):
                continue
            if not worker.runs_on(type(None)):
                yield f"jobs.{name}.tool: {job.tool} needs arguments, and a job gives none."
            if not config.profiles.cron.allows(worker.toolset):
                yield (
                    f"jobs.{name}.tool: {job.tool} is not in the cron profile. "
                    f"Add {worker.toolset} to profiles.cron.toolsets."
                )


def _unique[T](kind: str, pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, item in pairs:
        if found.setdefault(name, item) is not item:
            raise SetupError(f"Two plugins have a {kind} named {name}. Rename or uninstall one.")
    return found


def _missing(key: str, kind: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    known = list(known)
    for name in names:
        if name not in known:
            hint = "".join(f" Did you mean {close}?" for close in get_close_matches(name, known, 1))
            yield f"{key}: there is no {kind} named {name}.{hint}"


def _event_types(parent: type[Event]) -> Iterator[tuple[str, type]]:
    for event in parent.__subclasses__():
        if hasattr(event, "type"):
            yield event.type, event
        yield from _event_types(event)


def _overlay(base: object, over: object) -> object:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _overlay(base.get(key), value) for key, value in over.items()}
    return over
