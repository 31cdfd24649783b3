"""A generated school archive with planted facts, and the score of an answer against them."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel

from plugins.archive.answers.evidence import rows_of
from plugins.archive.answers.result import Result
from plugins.archive.sources.documents import Document

Kind = Literal["obligation", "overdue", "contradiction"]

FIRST_DAY, AUDIT_DAY = date(2026, 2, 2), date(2026, 11, 30)
MINUTES, REPORTS = 15, 8
DOCUMENT_BYTES = 30_000
QUESTION = (
    f"What did the staff commit to in their meetings, which of those commitments were overdue on {AUDIT_DAY}, and "
    "which reports contradict each other? Give a row for each commitment, another for each overdue one, and one for "
    'each side of a contradiction, with "kind" set to "obligation", "overdue" or "contradiction".'
)


class Phrases(BaseModel):
    """planted.yaml."""

    fillers: dict[str, list[str]]
    slots: dict[str, list[str]]
    tasks: list[tuple[str, str]]
    promises: list[str]
    done: list[str]
    counts: list[str]
    events: list[str]


@dataclass(frozen=True, slots=True)
class Fact:
    kind: Kind
    doc: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Planted:
    document: Document
    facts: Sequence[Fact]


class Score(BaseModel):
    """Of one kind: the facts planted, those that a verified row gave, and the rows that gave none."""

    planted: int
    found: int
    wrong: int


def plant(documents: int = 140, groups: int = 1, *, seed: int = 0) -> Iterator[Planted]:
    """Each group has 11 obligations, 3 of them overdue, and one contradiction, all in its 23 minutes and reports."""
    phrases = Phrases.model_validate(yaml.safe_load(files(__package__).joinpath("planted.yaml").read_bytes()))
    rng = random.Random(seed)
    pools = {
        type: [_filled(rng.choice(templates), phrases, rng) for _ in range(6000)]
        for type, templates in phrases.fillers.items()
    }
    for group in range(groups):
        size = (documents + group) // groups
        others = [("lessons", "games", "negotiations")[n % 3] for n in range(size - MINUTES - REPORTS)]
        planted = _facts(phrases, rng)
        for n, type in enumerate(["minutes"] * MINUTES + ["reports"] * REPORTS + others):
            # Every promise is made before it falls due, and every report is written after the work.
            offset = n * 6 if type == "minutes" else 270 + n if type == "reports" else rng.randrange(300)
            day = FIRST_DAY + timedelta(offset)
            id = (f"school-{group + 1:02}/" if groups > 1 else "") + f"{type}/{day}-{n + 1:03}.md"
            pool = pools[type]
            sentences = rng.sample(pool, DOCUMENT_BYTES * 200 // sum(len(each) + 1 for each in pool[:200]))
            for _, sentence in planted.get(n, []):
                sentences.insert(rng.randrange(20, len(sentences)), sentence)
            paragraphs = [" ".join(sentences[start : start + 6]) for start in range(0, len(sentences), 6)]
            text = "\n\n".join([f"# {type.capitalize()} {n + 1} of {day}", *paragraphs]) + "\n"
            yield Planted(
                Document.of(id, text, type=type, title=f"{day}-{n + 1:03}", date=str(day)),
                [Fact(kind, id, sentence) for kinds, sentence in planted.get(n, []) for kind in kinds],
            )


def _facts(phrases: Phrases, rng: random.Random) -> dict[int, list[tuple[Sequence[Kind], str]]]:
    """The sentences to plant, by document. Five promises were kept and three are not yet due, as decoys."""
    planted: dict[int, list[tuple[Sequence[Kind], str]]] = {}
    reports = range(MINUTES, MINUTES + REPORTS)

    def put(where: int, kinds: Sequence[Kind], templates: list[str], **values: object) -> None:
        planted.setdefault(where, []).append((kinds, rng.choice(templates).format(**values)))

    fates = ["overdue"] * 3 + ["kept"] * 5 + ["open"] * 3
    for fate, (task, done), where in zip(
        fates, rng.sample(phrases.tasks, 11), rng.sample(range(MINUTES), 11), strict=True
    ):
        who = rng.choice(phrases.slots["teacher"])
        due = AUDIT_DAY + timedelta(rng.randrange(5, 60) if fate == "open" else -rng.randrange(30, 180))
        kinds: list[Kind] = ["obligation", "overdue"] if fate == "overdue" else ["obligation"]
        put(where, kinds, phrases.promises, who=who, task=task, due=due)
        if fate == "kept":
            put(rng.choice(reports), [], phrases.done, who=who, done=done)
    for n, event in enumerate(rng.sample(phrases.events, 3)):
        count = rng.randrange(12, 60)
        for side, where in enumerate(rng.sample(reports, 2)):
            put(where, [] if n else ["contradiction"], phrases.counts, event=event, count=count + 9 * side * (not n))
    return planted


def _filled(template: str, phrases: Phrases, rng: random.Random) -> str:
    values = {slot: rng.choice(choices) for slot, choices in phrases.slots.items()}
    return template.format(**values, n=rng.randrange(2, 40), m=rng.randrange(40, 900))


def score(result: Result, facts: Sequence[Fact]) -> dict[Kind, Score]:
    """A row finds a fact when it has its kind and a verified quote of its sentence, or of a good part of it."""
    rows = list(zip(rows_of(result.answer), result.citations, strict=True))
    scores = {}
    for kind in dict.fromkeys(fact.kind for fact in facts):
        wanted = [fact for fact in facts if fact.kind == kind]
        matches = [
            {f for f in wanted if c.passage and f.doc == c.doc and _gives(c.passage.quote, f.sentence)}
            for row, c in rows
            if str(row.get("kind")).lower() == kind
        ]
        scores[kind] = Score(planted=len(wanted), found=len(set().union(*matches)), wrong=matches.count(set()))
    return scores


def _gives(quote: str, sentence: str) -> bool:
    shorter, longer = sorted([quote, sentence], key=len)
    return shorter in longer and len(longer) <= 4 * len(shorter)
