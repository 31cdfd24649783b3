"""Reads scenario files, with errors that name the file and the key."""

import re
from collections.abc import Hashable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from plugins.negotiation.scenario import Scenario

SHIPPED = Path(__file__).parent / "scenarios"
MAX_BYTES = 64_000
MAX_DEPTH = 12
AMOUNTS_HINT = "Write amounts as 1250.50, and lists as [10, 20]"
SYNTAX_HINT = ". Look on or above it for a tab, a no-break space, a ``` line, or a text with a colon and no quotes"


class ScenarioError(ValueError):
    """A scenario file that cannot be played."""


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which YAML would let silently replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def parse(data: bytes, name: str) -> Scenario:
    """Raises ScenarioError, with a line for each fault."""
    if len(data) > MAX_BYTES:
        raise ScenarioError(f"{name}: a scenario is at most {MAX_BYTES:,} bytes")
    try:
        for problem, event in _traps(data):
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
        return Scenario.model_validate(yaml.load(data, _Loader))
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = SYNTAX_HINT if isinstance(error, yaml.scanner.ScannerError) else ""
        raise ScenarioError(f"{name}: {line}{error.problem}{hint}") from None
    except yaml.YAMLError:
        raise ScenarioError(f"{name}: save the file as UTF-8 text") from None
    except ValidationError as error:
        lines = [line for fault in error.errors() for line in _explain(fault).splitlines()]
        raise ScenarioError("\n".join(f"{name}: {line}" for line in lines)) from None
    except ValueError as error:  # YAML took a value for a date or a number, and it is neither.
        raise ScenarioError(f"{name}: {error}") from None


def _traps(data: bytes) -> Iterator[tuple[str, yaml.Event]]:
    """Deep nesting and aliases let a small file take any stack or time, and YAML misreads amounts as people type."""
    depth = 0
    for before, event in pairwise(yaml.parse(data, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        first, end, number, start = _number(before), before.end_mark, _number(event), event.start_mark
        if depth > MAX_DEPTH:
            yield "this is nested too deeply", event
        elif isinstance(event, yaml.AliasEvent):
            yield "write the value out in place of an alias", event
        elif first and number and end and start and end.index + 1 == start.index:
            yield f"{first},{number} could be one amount or two. {AMOUNTS_HINT}", event
        elif re.fullmatch(r"-?(?:[1-9]\d{0,2}\.\d{3}|0\d+)", number):
            yield f"{number} could be misread. {AMOUNTS_HINT}", event


def _number(event: yaml.Event) -> str:
    plain = isinstance(event, yaml.ScalarEvent) and not event.style and re.fullmatch(r"-?[\d.]+", event.value)
    return plain[0] if plain else ""


def _explain(fault: ErrorDetails) -> str:
    path = [part for part in fault["loc"] if part != "[key]"]
    if "options" not in path:  # People count the items of a list from one.
        path = [part + 1 if isinstance(part, int) else part for part in path]
    message = {
        "missing": "this key is missing",
        "extra_forbidden": "unknown key; check its spelling, and put quotes around a text that has a comma",
        "float_parsing": f"write {fault['input']!r:.40} as a plain number, such as 1250.50",
        "model_type": "expected keys and values here",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    return f"{'.'.join(map(str, path))}: {message}" if path else message


def shipped() -> dict[str, Scenario]:
    """The five built-in scenarios by name, in the order of their menu."""
    paths = sorted(SHIPPED.glob("*.yaml"))
    return {path.stem.partition("-")[2]: parse(path.read_bytes(), path.name) for path in paths}
