"""Every text that a person reads, from the plugins' Fluent files: `texts/en.ftl` and `texts/pt.ftl`."""

import re
import sys
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

from bot.cards import MARKS
from bot.errors import SetupError

LANGUAGES = {"en": "English", "pt": "Português"}
LOCALES = {"en": "en", "pt": "pt_BR"}
ENTRY = re.compile(r"(?m)^([a-z][\w-]*) *= *(.*(?:\n(?![-#a-z]).*)*)")
REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")
TAGS = {"b": MARKS["bold"], "i": MARKS["italic"], "code": MARKS["code"]}
# Fluent's guard against hostile translations would also refuse a learner's long text.
resolver.MAX_PART_LENGTH = sys.maxsize


def language_of(code: str | None) -> str:
    """Our language for an IETF tag such as `pt-BR`."""
    base = re.split("[-_]", (code or "").lower())[0]
    return base if base in LANGUAGES else "en"


def fold(text: str) -> str:
    """For comparing what people type: lower case, no accents, single spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold()  # In this order, since 𝓐 has no lower case.
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


class Texts:
    """The texts of one language: `t("id", count=3)`. Each is parsed when first wanted, which shortens the start."""

    def __init__(self, lang: str, folders: Iterable[Path]) -> None:
        self.lang = lang
        self.locale = LOCALES[lang]
        self._entries: dict[str, tuple[Path, str]] = {}
        self._remembered = lru_cache(1024, typed=True)(self._format)
        self._parsing = Lock()  # Pictures and reports are worded in threads.
        for folder in folders:
            self._entries |= self._read(folder / "en.ftl") | self._read(folder / f"{lang}.ftl")

    def __call__(self, id: str, /, **values: object) -> str:
        common = all(
            isinstance(value, int) or (isinstance(value, str) and len(value) < 20) for value in values.values()
        )
        return (self._remembered if common else self._format)(id, **values)

    def __contains__(self, id: object) -> bool:
        return id in self._entries

    def _format(self, id: str, /, **values: object) -> str:
        path, source = self._entries[id]
        if "{" not in source and "\n" not in source:
            return source
        with self._parsing:
            self._parse(id)
        pattern = self._bundle.get_message(id).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{path}: {id}: {errors[0]}")
        return str(text)

    @cached_property
    def _bundle(self) -> FluentBundle:
        return FluentBundle([self.locale], use_isolating=False)

    def _read(self, path: Path) -> dict[str, tuple[Path, str]]:
        source = path.read_text("utf-8-sig") if path.exists() else ""
        for tag, (start, end) in TAGS.items():
            source = source.replace(f"<{tag}>", start).replace(f"</{tag}>", end)
        if self.lang == "pt":  # CLDR counts zero as singular here, but people write "0 dias".
            source = source.replace("[one]", "[1]")
        found = {id: (path, text.rstrip()) for id, text in ENTRY.findall(source)}
        for id in found.keys() & self._entries.keys():
            raise SetupError(f"{path}: {id} is also a text in {self._entries[id][0]}. Rename one of them.")
        return found

    def _parse(self, id: str) -> None:
        """With the texts that it refers to."""
        if id in self._entries and not self._bundle.has_message(id):
            path, source = self._entries[id]
            self._bundle.add_resource(FluentParser(with_spans=False).parse(f"{id} = {source}"))
            if not self._bundle.has_message(id):
                raise LookupError(f"{path}: {id} is not valid Fluent")
            for other in REFERENCE.findall(source):
                self._parse(other)
