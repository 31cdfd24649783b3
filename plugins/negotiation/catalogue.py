"""The scenarios that a learner can play: the shipped ones, the school's and their teachers'."""

import asyncio
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from bot.api import Context
from plugins.negotiation.library import shipped
from plugins.negotiation.scenario import Scenario

SCHOOL = ""
ADDED = "SELECT learner, name, digest FROM negotiation_scenarios WHERE learner IN :owners ORDER BY added, name"
KEEP = "INSERT INTO negotiation_versions (digest, body) VALUES (:digest, :body) ON CONFLICT DO NOTHING"

# A digest names one text for good, so this never goes stale.
_versions: dict[str, Scenario] = {}


@dataclass(frozen=True)
class Entry:
    name: str
    digest: str
    scenario: Scenario
    owner: str | None = None

    @property
    def stored(self) -> dict[str, str]:
        """The parameters of KEEP."""
        return {"digest": self.digest, "body": self.scenario.model_dump_json()}


def entry(name: str, scenario: Scenario) -> Entry:
    return Entry(name, sha256(scenario.model_dump_json().encode()).hexdigest()[:20], scenario)


@cache
def built_in() -> list[Entry]:
    entries = [entry(name, scenario) for name, scenario in shipped().items()]
    _versions.update((one.digest, one.scenario) for one in entries)
    return entries


async def version(context: Context, digest: str) -> Scenario:
    if digest not in _versions:
        body = await context.db.value("SELECT body FROM negotiation_versions WHERE digest = :digest", digest=digest)
        _versions[digest] = await asyncio.to_thread(Scenario.model_validate_json, body)
    return _versions[digest]


async def available(context: Context) -> list[Entry]:
    """In the order of the menu."""
    rows = await context.db.all(ADDED, owners=[SCHOOL, context.key, *await context.teachers()])
    added = [Entry(row["name"], row["digest"], await version(context, row["digest"]), row["learner"]) for row in rows]
    return [*await asyncio.to_thread(built_in), *added]
