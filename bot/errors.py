"""The errors that reach a person, and the reading of YAML files that gives them."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError


class SetupError(Exception):
    """Something that the operator must mend. The message says where and how."""


class Outage(SetupError):
    """The database is full, locked or out of reach. The same work may succeed later."""

    def __init__(self, cause: object) -> None:
        super().__init__(
            f"The database is unavailable: {cause}. Check its server, its disk, and what else has it open."
        )


class Refusal(Exception):
    """Ends a tool with this text for the learner. Nothing that the tool queued is written."""


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return yaml.load(file, yaml.CSafeLoader)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise SetupError(f"{path}: {error}") from None


def validated[M: BaseModel](model: type[M], data: object, source: object) -> M:
    """`data` as a `model`, or a SetupError that names `source` and each bad key."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = (
            ": ".join(filter(None, [str(source), ".".join(map(str, e["loc"])), e["msg"].removeprefix("Value error, ")]))
            for e in error.errors()
        )
        raise SetupError("\n".join(faults)) from None
