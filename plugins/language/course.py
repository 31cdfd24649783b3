"""Courses: folders of plain files, each of which teaches either of its two languages to speakers of the other."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from bot.api import SetupError, Strict, read_yaml, validated
from plugins.language.items import Item, key_of

SHIPPED = Path(__file__).parent / "courses"

_GROUP = re.compile(r"(\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\])")
_GAP = re.compile(r"\*([^*]+)\*")
_NOTE = re.compile(r"\s+(\w+): (.+)")

Translated = dict[str, str]


class _Direction(Strict):
    name: str
    title: Translated


class _CourseFile(Strict):
    languages: tuple[str, str]
    credit: str
    teaches: dict[str, _Direction]


class _UnitFile(Strict):
    level: str
    title: Translated
    note: Translated
    scene: Translated
    talk: str
    items: str


@dataclass(frozen=True)
class Unit:
    """Its title, note and scene are in the language that the learner already speaks."""

    level: str
    title: str
    note: str
    scene: str
    talk: list[tuple[str, str]]
    """The lines of its role-play, each with its translation."""
    start: int


@dataclass(frozen=True)
class Course:
    """One direction of a course. An item's front is in the language spoken, and its back in the one taught."""

    id: str
    name: str
    title: Translated
    spoken: str
    taught: str
    units: list[Unit]
    items: list[Item]


def spellings(side: str) -> tuple[str, ...]:
    """Every answer that one side of a line allows, the shown one first.

    `a | b` and `{a/b}` are alternatives; `(a)` is shown but may be left out; `[a]` is not shown but may be added.
    """
    found = []
    for alternative in side.replace("*", "").split("|"):
        for parts in product(*map(_choices, _GROUP.split(alternative))):
            text = re.sub(r" (?=[.,!?])", "", " ".join("".join(parts).split()))
            if not text or re.search(r"[{}()\[\]]", text):
                raise ValueError("an alternative is empty, or a bracket is not closed")
            found.append(text[0].upper() + text[1:] if text[-1] in ".!?" else text)
    return tuple(dict.fromkeys(found))


def _choices(part: str) -> list[str]:
    if not _GROUP.fullmatch(part):
        return [part]
    inside = part[1:-1].split("/")
    return {"{": inside, "(": [*inside, ""], "[": ["", *inside]}[part[0]]


def load_course(folder: Path) -> list[Course]:
    """Each direction in which the course in this folder teaches. Raises SetupError, naming the file and the place."""
    path = folder / "course.yaml"
    about = validated(_CourseFile, read_yaml(path), path)
    units = {
        unit: validated(_UnitFile, read_yaml(unit), unit) for unit in sorted(folder.glob("*.yaml")) if unit != path
    }
    if not units or not about.teaches.keys() <= set(about.languages):
        raise SetupError(f"{path}: a course needs a unit, and teaches only its own languages")
    return [_direction(folder.name, about, taught, units) for taught in about.teaches]


def _direction(folder: str, about: _CourseFile, taught: str, files: dict[Path, _UnitFile]) -> Course:
    back = about.languages.index(taught)
    spoken = about.languages[1 - back]
    units: list[Unit] = []
    items: dict[str, Item] = {}
    for path, file in files.items():
        start, line = len(items), ""
        try:
            talk = [(sides[back], sides[1 - back]) for sides in map(_sides, filter(None, file.talk.splitlines()))]
            for line in filter(None, file.items.splitlines()):
                if note := _NOTE.fullmatch(line):
                    if note[1] == spoken:
                        key, item = items.popitem()
                        items[key] = item._replace(note=note[2])
                    continue
                sides = _sides(line)
                texts = spellings(sides[0]), spellings(sides[1])
                if (key := key_of(texts[0][0])) in items:
                    raise ValueError("the course has this item already")
                gap = _GAP.search(sides[back])
                items[key] = Item(key, len(items), texts[1 - back], texts[back], "", len(units), gap[1] if gap else "")
            if not talk or len(items) == start:
                raise ValueError("a unit needs items and lines of talk")
            units.append(Unit(file.level, file.title[spoken], file.note[spoken], file.scene[spoken], talk, start))
        except KeyError as error:
            raise SetupError(f"{path}: title, note and scene each need a text in {spoken!r}") from error
        except ValueError as error:
            raise SetupError(f"{path}: {error}: {line}") from error
    direction = about.teaches[taught]
    return Course(
        key_of(f"{folder}/{taught}"),
        direction.name,
        direction.title,
        spoken,
        taught,
        units,
        _shared(list(items.values())),
    )


def _sides(line: str) -> tuple[str, str]:
    first, equals, second = line.partition(" = ")
    if not equals:
        raise ValueError('a line needs " = " between its two languages')
    return first.strip(), second.strip()


def _shared(items: list[Item]) -> list[Item]:
    """What one item lists as a translation of a text is right wherever that text is shown."""
    backs_of: defaultdict[str, list[str]] = defaultdict(list)
    fronts_of: defaultdict[str, list[str]] = defaultdict(list)
    for item in items:
        for front in item.fronts:
            backs_of[front].append(item.backs[0])
        for back in item.backs:
            fronts_of[back].append(item.fronts[0])
    return [
        item._replace(
            fronts=tuple(dict.fromkeys([*item.fronts, *fronts_of[item.backs[0]]])),
            backs=tuple(dict.fromkeys([*item.backs, *backs_of[item.fronts[0]]])),
        )
        for item in items
    ]
