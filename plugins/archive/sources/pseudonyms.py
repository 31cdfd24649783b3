"""Keeping people's names from the model, and putting them back in its answer."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from pydantic import JsonValue

from bot.api import fold
from plugins.archive.pacing import paced
from plugins.archive.sources.documents import Document, Swap, tidy

WORD = re.compile(r"[^\W_]+")
SEAM = re.compile(r"\d+|(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])")
PARAGRAPHS = re.compile(r"(?s).{1,4000}[^\n]{0,1000}\S*")
PSEUDONYM = re.compile(r"(?<![^\W_])[^\W\d_]+_[Kk](\d{3,})(?!\d)")
EITHER = re.compile(r"St[a-z]{3,5}_K\d+(?:/St[a-z]{3,5}_K\d+)+")
PARTICLES = frozenset({"da", "das", "de", "del", "do", "dos", "du", "la", "van", "von"})
WITHIN_NAME = re.compile(rf"(?i)[ _'’-](?:(?:{'|'.join(PARTICLES)}) )?")
# Names and nicknames that are also everyday words here count as names only with a capital letter.
EVERYDAY = frozenset(
    """and of the april art august best big bill bishop black boy brown cat chess class cool dark dawn day dog
    english faith game girl good grace grant green happy hope house hunter joy june king knight lesson light
    little long love man mark master max may miss new not past pawn play player price pro queen rich rook rose
    school sky son star student sun summer teacher tense test time user verb white who will word you young aluna
    aluno bela bispo branco campos cara clara costa cruz dama dias dores ela ele flor gato graca jogo leite luz
    mar marco marcos mel meu nao neto passos paz prof professor professora que rainha rei reis rocha rosa santos
    sol teste torre torres vale vitoria xadrez""".split()  # noqa: SIM905
)
MOST_BEARERS = 3
NOTE = "People appear as pseudonyms such as Student_K001: copy them exactly. A record's title starts with its owner's."

_folded = lru_cache(1 << 14)(fold)


class Pseudonyms:
    """The pseudonyms of one question.

    A name that a few people share becomes each of theirs, parted by slashes. One that many share, or whose bearer is
    only concealed, gets a pseudonym of its own. Either way it comes back as it was written.
    """

    def __init__(self, people: int) -> None:
        self._digits = max(3, len(str(people)))  # Equal lengths, so that no pseudonym is part of another.
        self._names: dict[int, str] = {}
        self._by_key: dict[str, tuple[str, str]] = {}
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._harmless: set[str] = set()
        self._written: dict[str, str] = {}
        self._ownerless: dict[str, str] = {}
        self._stranger = {""}

    def add(self, key: str, name: str, *, staff: bool = False, called: str = "") -> None:
        """`called` is what the pseudonym turns back into, if not the name."""
        number = len(self._names) + 1
        pseudonym = f"{'Staff' if staff else 'Student'}_K{number:0{self._digits}}"
        self._names[number] = called or name or key
        self._by_key[key] = pseudonym, self._names[number]
        for word in _telling(key, name):
            self._by_word[word].add(pseudonym)

    def conceal(self, key: str, name: str) -> None:
        """Hide a name, and give it no pseudonym. Call it after every `add`: those who share the name keep theirs."""
        for word in _telling(key, name):
            self._by_word.setdefault(word, self._stranger)

    def name_of(self, key: str) -> str:
        return self._by_key[key][1]

    def hide(self, text: str) -> str:
        return "".join(piece for piece, _ in self._pieces(tidy(text)))

    async def document(self, id: str, text: str, *, type: str, title: str, date: str, owner: str = "") -> Document:
        """The text without names. An `owner`'s pseudonym heads both the title and the text."""
        title, pieces, swaps, length = self.hide(title), [], list[Swap](), 0
        if owner:
            pseudonym, name = self._by_key[owner]
            title = f"{pseudonym}: {title}"
            swaps.append((0, len(pseudonym), name))
            pieces.append(f"{pseudonym}, {date}, {id}\n")
            length = len(pieces[0])
        label = length
        async for piece, original in paced(self._pieces(tidy(text))):
            if original:
                swaps.append((length, length + len(piece), original))
            pieces.append(piece)
            length += len(piece)
        return Document(id, type, title, date, "".join(pieces).encode(errors="replace"), tuple(swaps), label=label)

    def reveal(self, text: str) -> str:
        text = EITHER.sub(lambda match: self._written.get(match[0], match[0]), text)
        return PSEUDONYM.sub(lambda match: self._names.get(int(match[1]), match[0]), text)

    async def reveal_all(self, value: JsonValue) -> JsonValue:
        if isinstance(value, list):
            return [await self.reveal_all(item) async for item in paced(value)]
        if not isinstance(value, dict):
            return self.reveal(value) if isinstance(value, str) else value
        revealed: dict[str, JsonValue] = {}
        for key, item in value.items():
            name = self.reveal(key)
            revealed[f"{name} ({key})" if name in revealed else name] = await self.reveal_all(item)  # Namesakes.
        return revealed

    def _pieces(self, text: str) -> Iterator[tuple[str, str]]:
        """The text in order: each pseudonym with the name that it replaces, and what lies between with ""."""
        for paragraph in PARAGRAPHS.finditer(text):
            part, done = paragraph[0], 0
            if self._may_hold_a_name(part):
                for start, end, people in self._names_in(part):
                    yield part[done:start], ""
                    yield self._stand_in(part[start:end], people), part[start:end]
                    done = end
            yield part[done:], ""

    def _stand_in(self, written: str, people: set[str]) -> str:
        written = written.title() if written.islower() else written
        if people != self._stranger and len(people) <= MOST_BEARERS:
            self._written.setdefault(either := "/".join(sorted(people)), written)
            return either
        if (name := _folded(written)) not in self._ownerless:
            self._names[number := len(self._names) + 1] = written
            self._ownerless[name] = f"Name_K{number:0{self._digits + 2}}"
        return self._ownerless[name]

    def _may_hold_a_name(self, text: str) -> bool:
        """Most text is words already known to be no name, and needs no closer look."""
        if len(self._harmless) > 100_000:
            self._harmless.clear()
        tokens = set(text.split()) - self._harmless
        harmless = {token for token in tokens if not any(map(self._bearers, WORD.findall(token)))}
        self._harmless |= harmless
        return len(harmless) < len(tokens)

    def _names_in(self, text: str) -> list[tuple[int, int, set[str]]]:
        names: list[tuple[int, int, set[str]]] = []
        for word in WORD.finditer(text):
            if names and WITHIN_NAME.fullmatch(text, names[-1][1], word.start()):
                start, _, people = names[-1]
                same = people & self._by_word.get(folded := _folded(word[0]), set())
                if same and folded not in WORD.findall(_folded(text[start : word.start()])):
                    names[-1] = start, word.end(), same
                    continue
            if bearers := self._bearers(word[0]):
                names.append((*word.span(), bearers))
        return names

    def _bearers(self, word: str) -> set[str] | None:
        """A word that only holds a name, such as `ana2015` or `EssayAna`, is hidden as nobody's."""
        folded = _folded(word)
        if bearers := self._by_word.get(folded):
            return None if word.islower() and (len(word) < 3 or folded in EVERYDAY) else bearers
        parts = (part for part in SEAM.split(word) if 2 < len(part) < len(word))
        return self._stranger if any(map(self._bearers, parts)) else None


def _telling(key: str, name: str) -> set[str]:
    """The words by which a person could be known: those of their name, apart or run together, and their id."""
    words = [_folded(word) for word in WORD.findall(tidy(name)) if len(word) > 1 and not word.isdecimal()]
    return {*words, "".join(words), *re.findall(r"\d{5,}", key)} - {"", *PARTICLES}
