"""Reads scenario files, with errors that name the key or the line."""

import re
from collections.abc import Hashable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.api import read_yaml
from plugins.negotiation.faults import Fault, ScenarioError, unplayable
from plugins.negotiation.scenario import Scenario

SHIPPED = Path(__file__).parent / "scenarios"
MAX_BYTES = 64_000
MAX_DEPTH = 12
# The causes of faults, by how the name of pydantic's error begins.
_CAUSES = {
    "missing": "missing",
    "extra_forbidden|invalid_key": "unknown",
    "float|finite": "number",
    "int": "whole",
    "model|dict": "keys",
    "greater_than_equal": "least",
    "greater_than": "above",
    "less_than": "most",
    "too_short": "few",
    "too_long": "many",
    "string_too_long": "long",
    "string": "text",
    "literal": "term",
    "tuple": "list",
}


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which YAML would let silently replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise ScenarioError(Fault(key.start_mark.line + 1, "twice", key=key.value))
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


# A scenario holds no dates and no truth values, so "no" and "2027-01-05" are texts.
for _tag in ("bool", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def parse(data: bytes) -> Scenario:
    """Raises ScenarioError."""
    if len(data) > MAX_BYTES:
        raise ScenarioError(Fault("", "size", most=MAX_BYTES // 1000))
    try:
        scenario = Scenario.model_validate(_load(data))
    except ValidationError as error:
        raise ScenarioError(*_faults(error.errors())) from None
    if faults := unplayable(scenario):
        raise ScenarioError(*faults)
    return scenario


def _load(data: bytes) -> object:
    try:
        for trap in _traps(data):
            raise ScenarioError(trap)
        return yaml.load(data, _Loader)
    except ScenarioError:
        raise
    except yaml.MarkedYAMLError as error:
        cause = "deep" if "nesting" in str(error.problem) else "syntax"  # The scanner reads ahead, to its own limit.
        raise ScenarioError(Fault(error.problem_mark.line + 1 if error.problem_mark else "", cause)) from None
    except yaml.YAMLError:
        raise ScenarioError(Fault("", "encoding")) from None
    except ValueError:  # A value with a tag, such as `!!int x`.
        raise ScenarioError(Fault("", "syntax")) from None


def _traps(data: bytes) -> Iterator[Fault]:
    """Deep nesting and aliases let a small file take any stack or time, and YAML misreads amounts as people type."""
    depth = 0
    for before, event in pairwise(yaml.parse(data, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        first, end, number, start = _number(before), before.end_mark, _number(event), event.start_mark
        assert start and end
        if depth > MAX_DEPTH:
            yield Fault(start.line + 1, "deep")
        elif isinstance(event, yaml.AliasEvent):
            yield Fault(start.line + 1, "alias")
        elif first and number and end.index + 1 == start.index:
            yield Fault(start.line + 1, "one-or-two", value=f"{first},{number}")
        elif re.fullmatch(r"-?(?:[1-9]\d{0,2}\.\d{3}|0\d+|\d+(?::\d+)+)", number):
            yield Fault(start.line + 1, "misread", value=number)


def _number(event: yaml.Event) -> str:
    plain = isinstance(event, yaml.ScalarEvent) and not event.style and re.fullmatch(r"-?[\d.:]+", event.value)
    return plain[0] if plain else ""


def _faults(errors: list[ErrorDetails]) -> Iterator[Fault]:
    for error in errors:
        loc = error["loc"]
        if error["type"] == "too_short" and any(other["loc"][: len(loc)] == loc != other["loc"] for other in errors):
            continue  # The list is short only without its faulty items.
        cause = next((cause for start, cause in _CAUSES.items() if re.match(start, error["type"])), "invalid")
        if loc[-1:] == ("[key]",) and cause == "text":
            cause = "name"
        path = [part for part in loc if part != "[key]"]
        if "options" not in path:  # People count the items of a list from one.
            path = [part + 1 if isinstance(part, int) else part for part in path]
        bounds = (value for name, value in error.get("ctx", {}).items() if re.match("[gl][et]$|m.._length", name))
        yield Fault(".".join(map(str, path)), cause, value=error["input"], bound=next(bounds, ""))


def shipped() -> dict[str, Scenario]:
    """The five built-in scenarios by name, in the order of their menu. Tests put them through `parse`."""
    paths = sorted(SHIPPED.glob("*.yaml"))
    return {path.stem.partition("-")[2]: Scenario.model_validate(read_yaml(path)) for path in paths}
