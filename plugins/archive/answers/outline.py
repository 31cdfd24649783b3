"""An answer of any shape as indented lines, in which each row of evidence has its number."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import JsonValue

from bot.api import clean
from plugins.archive.answers.evidence import Row, rows_of

UNLABELLED = {"answer", "content", "rows", "summary"}
EVIDENCE = {"doc", "quote", "verified"}


@dataclass(frozen=True, slots=True)
class Line:
    """`under` are the headings above it. A row has its `number`, from 1, and its `fields` other than evidence."""

    under: tuple[str, ...]
    text: str
    number: int = 0
    fields: tuple[tuple[str, JsonValue], ...] = ()


def outline(answer: JsonValue) -> Iterator[Line]:
    numbers = {id(row): number for number, row in enumerate(rows_of(answer), 1)}

    def walk(value: JsonValue, under: tuple[str, ...], bullet: str = "") -> Iterator[Line]:
        if isinstance(value, list):
            for item in value:
                yield from walk(item, under, "• ")
        elif not isinstance(value, dict):
            yield Line(under, bullet + inline(value))
        else:
            inner = {key: item for key, item in value.items() if any(rows_of(item))}
            if bullet or id(value) in numbers:
                yield (line := _item(value, inner, under, numbers.get(id(value), 0)))
                for item in inner.values():
                    yield from walk(item, (*under, line.text))
                return
            for key, item in value.items():
                label = clean(key)
                if not under and key in UNLABELLED:
                    yield from walk(item, under)
                elif key in inner or (item and isinstance(item, dict)):
                    yield Line(under, f"{label}:")
                    yield from walk(item, (*under, label))
                else:
                    yield Line(under, f"{label}: {inline(item)}")

    return walk(answer, ())


def _item(value: Row, inner: Row, under: tuple[str, ...], number: int) -> Line:
    fields = tuple((clean(key), item) for key, item in value.items() if key not in inner and key not in EVIDENCE)
    words = [inline(item) if isinstance(item, str) else f"{key}: {inline(item)}" for key, item in fields]
    return Line(under, " · ".join(filter(None, words)), number, fields)


def inline(value: JsonValue) -> str:
    match value:
        case list():
            return ", ".join(f"({inline(item)})" if isinstance(item, list | dict) else inline(item) for item in value)
        case dict():
            return ", ".join(f"{clean(key)}: {inline(item)}" for key, item in value.items())
        case bool():
            return "✓" if value else "✗"
        case None:
            return "–"
    return clean(str(value))
