"""Courses: folders of plain files, each of which teaches either of its two languages to speakers of the other."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from bot.api import SetupError, Strict, read_yaml, validated
from plugins.language.items import Item, key_of
from plugins.language.notation import Line, read_items, read_talk

SHIPPED = Path(__file__).parent / "courses"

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


class _Written(NamedTuple):
    """A unit as it is read, for either direction."""

    file: _UnitFile
    talk: list[list[str]]
    lines: dict[str, Line]
    """By their items' keys."""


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


def load_course(folder: Path) -> list[Course]:
    """Each direction in which the course in this folder teaches. Raises SetupError, naming the file and the place."""
    path = folder / "course.yaml"
    about = validated(_CourseFile, read_yaml(path), path)
    paths = [unit for unit in sorted(folder.glob("*.yaml")) if unit != path]
    if not paths or not about.teaches.keys() <= set(about.languages):
        raise SetupError(f"{path}: a course needs a unit, and teaches only its own languages")
    taken: set[str] = set()
    units = [_read_unit(unit, about, taken) for unit in paths]
    return [_direction(folder.name, about, taught, units) for taught in about.teaches]


def _read_unit(path: Path, about: _CourseFile, taken: set[str]) -> _Written:
    """Adds its items' keys to those `taken`."""
    file = validated(_UnitFile, read_yaml(path), path)
    for spoken in (about.languages[1 - about.languages.index(taught)] for taught in about.teaches):
        if not all(spoken in text for text in (file.title, file.note, file.scene)):
            raise SetupError(f"{path}: title, note and scene each need a text in {spoken!r}")
    try:
        talk, lines = read_talk(file.talk), read_items(file.items)
    except ValueError as error:
        raise SetupError(f"{path}: {error}") from None
    if not talk or not lines:
        raise SetupError(f"{path}: a unit needs items and lines of talk")
    unit = _Written(file, talk, {})
    for line in lines:
        if (key := key_of(line.texts[0][0])) in taken:
            raise SetupError(f"{path}: the course has this item already: {line.texts[0][0]}")
        taken.add(key)
        unit.lines[key] = line
    return unit


def _direction(folder: str, about: _CourseFile, taught: str, written: list[_Written]) -> Course:
    back = about.languages.index(taught)
    front = 1 - back
    spoken = about.languages[front]
    units: list[Unit] = []
    items: list[Item] = []
    for number, (file, talk, lines) in enumerate(written):
        script = [(sides[back], sides[front]) for sides in talk]
        units.append(Unit(file.level, file.title[spoken], file.note[spoken], file.scene[spoken], script, len(items)))
        for key, (texts, gaps, notes) in lines.items():
            items.append(Item(key, len(items), texts[front], texts[back], notes.get(spoken, ""), number, gaps[back]))
    direction = about.teaches[taught]
    return Course(key_of(f"{folder}/{taught}"), direction.name, direction.title, spoken, taught, units, _shared(items))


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
