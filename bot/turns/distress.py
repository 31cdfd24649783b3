"""Whether a child's message speaks of harm: which kinds of thing it mentions, and what they weigh together."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from pathlib import Path

from bot.errors import read_yaml
from bot.texts import fold

ALARM = 10
LIGHT, MOST_FOR_SETTING = 2, 6
"""Who, where and when cannot add up to an alarm by themselves, however long the message."""
HARMLESS = "harmless"
WORD = re.compile(r"\w+")
APOSTROPHE = re.compile("['’`´]")
ENDINGS = "e s es d ed ing a am ou aram ando ava avam ar o em eu eram endo ia er ir iu iram indo"
SOUNDS = str.maketrans("cqz", "kks")
UNHEARD = re.compile(r"(?<=(.))\1\1+|([^eors])(?=\2)|(?<=...in)g$|(?<=...[aei])r$|(?<=...o)u$|(?<=..n)d(?=o$)")
"""Drawn-out and doubled letters, and the silent ones of "hitting", "matar", "machucou" and "batendo"."""
Slot = frozenset[str]
"""The words that may stand at one place in a phrase. With none, any word may."""


class Signs:
    def __init__(self, path: Path) -> None:
        listed = read_yaml(path)
        self._lists: dict[str, str] = listed["lists"]
        self._meant = {word: meant for meant, words in listed["spellings"].items() for word in words.split()}
        self._read, self._slot = lru_cache(4096)(self._sounds), cache(self._words)
        self._phrases: defaultdict[str, list[tuple[str, list[Slot]]]] = defaultdict(list)
        for kind, phrases in listed["kinds"].items():
            for first, *rest in (slots for phrase in phrases.split(",") for slots in self._forms(phrase)):
                entry = (kind, rest)
                for word in first:
                    self._phrases[word].append(entry)
        self._weights = {kind: weight for weight, kinds in listed["weights"].items() for kind in kinds.split()}

    def shown_by(self, text: str) -> bool:
        weights = [self._weights[kind] for kind in self.kinds_in(text)]
        setting = sum(weight for weight in weights if 0 < weight <= LIGHT)
        return sum(weights) - max(setting - MOST_FOR_SETTING, 0) >= ALARM

    def kinds_in(self, text: str) -> set[str]:
        """The same words count only for the heaviest kind that they fit, and for any light one."""
        words = [word for typed in WORD.findall(APOSTROPHE.sub("", text)) for word in self._read(typed)]
        found = [
            (kind, range(at, at + len(rest) + 1))
            for at, (word, following) in enumerate(pairwise([*words, ""]))
            for kind, rest in self._phrases.get(word, ())
            if not rest or ((not rest[0] or following in rest[0]) and _follow(rest, words, at))
        ]
        excused = {at for kind, places in found if kind == HARMLESS for at in places}
        kinds, counted = set(), set[int]()
        for kind, places in sorted(found, key=lambda each: -self._weights.get(each[0], 0)):
            if excused.isdisjoint(places) and (self._weights[kind] <= LIGHT or not counted.issuperset(places)):
                kinds.add(kind)
                counted.update(places)
        return kinds

    def _sounds(self, typed: str) -> list[str]:
        word = fold(typed)
        return [_sound(part) for part in self._meant.get(word, word).split()]

    def _forms(self, phrase: str) -> Iterator[list[Slot]]:
        """The phrase with and without each of its optional places."""
        choices = [[part[:-1], ""] if part.endswith("?") else [part] for part in phrase.split()]
        for parts in product(*choices):
            yield [self._slot(part) for part in parts if part]

    def _words(self, part: str) -> Slot:
        words: set[str] = set()
        for word in part.replace("|", " ").split():
            if word.startswith("@"):
                words |= self._slot(self._lists[word[1:]])
            elif word.endswith("*"):
                words |= {_sound(word[:-1] + ending) for ending in ("", *ENDINGS.split())}
            elif word != "_":
                words.add(_sound(word))
        return Slot(words)


@cache
def signs() -> Signs:
    return Signs(Path(__file__).with_suffix(".yaml"))


def _follow(slots: list[Slot], words: list[str], at: int) -> bool:
    for slot in slots:
        at += 1
        if at == len(words) or (slot and words[at] not in slot):
            return False
    return True


def _sound(word: str) -> str:
    """One spelling for those that sound alike. All numbers are "0"."""
    return "0" if word.isdecimal() else sys.intern(UNHEARD.sub("", word.translate(SOUNDS)))
