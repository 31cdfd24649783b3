"""Every text that a person reads, from the plugins' Fluent files: `texts/en.ftl` and `texts/pt.ftl`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.cards import MARKS
from bot.errors import SetupError

LANGUAGES = {"en": "English", "pt": "Português"}
LOCALES = {"en": "en", "pt": "pt_BR"}
MESSAGE_ID = re.compile(r"^([a-z][\w-]*) *=", re.MULTILINE)
TAGS = {"b": MARKS["bold"], "i": MARKS["italic"], "code": MARKS["code"]}


def language_of(code: str | None) -> str:
    """Our language for an IETF tag such as `pt-BR`."""
    base = re.split("[-_]", (code or "").lower())[0]
    return base if base in LANGUAGES else "en"


def fold(text: str) -> str:
    """For comparing what people type: lower case, no accents, single spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


class Texts:
    """The texts of one language: `t("id", count=3)`. A file is parsed when one of its texts is first wanted."""

    def __init__(self, lang: str, folders: Iterable[Path]) -> None:
        self.lang = lang
        self.locale = LOCALES[lang]
        self._bundle = cache(self._parse)
        self._files: dict[str, Path] = {}
        for folder in folders:
            self._files |= self._index(folder / "en.ftl") | self._index(folder / f"{lang}.ftl")

    def __call__(self, id: str, /, **values: object) -> str:
        bundle = self._bundle(self._files[id])
        pattern = bundle.get_message(id).value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self._files[id]}: {id}: {errors[0]}")
        return str(text)

    def __contains__(self, id: object) -> bool:
        return id in self._files

    def _index(self, path: Path) -> dict[str, Path]:
        ids = MESSAGE_ID.findall(path.read_text("utf-8")) if path.exists() else []
        for id in ids:
            if id in self._files:
                raise SetupError(f"{path}: {id} is also a text in {self._files[id]}. Rename one of them.")
        return dict.fromkeys(ids, path)

    def _parse(self, path: Path) -> FluentBundle:
        source = path.read_text("utf-8")
        for tag, (start, end) in TAGS.items():
            source = source.replace(f"<{tag}>", start).replace(f"</{tag}>", end)
        if self.lang == "pt":  # CLDR counts zero as singular here, but people write "0 dias".
            source = source.replace("[one]", "[1]")
        bundle = FluentBundle([self.locale], use_isolating=False)
        bundle.add_resource(FluentResource(source))
        return bundle
