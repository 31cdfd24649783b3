"""The rules for what a narration says around its claims. A clause's ground is a true claim, or a warm word.

No list could hold all that a model might hand out or promise. So a clause that counts, promises or follows a reward is
refused unless it shows a ground, and no clause may bring in a thing that the vocabulary does not know. One that names a
reward is held tighter still. The rules read a clause's shape, which has the letter of each word's Kind.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.model.claims import Span, Unsupported
from bot.model.vocabulary import MARKS, WORD, Kind, words_in

STRANGE_WORDS = 3
"""How many words of its own a narration may have, beyond everyday ones, before it has left the facts behind."""
SENTENCE = re.compile(r"[^.!?\n]+")
BREAK = re.compile(r"[,:;()&+—–]| - |\b(?:and(?! counting)|but|so(?! \w+$)|because|e(?! vão)|mas|então|porque|pois)\b")
ADDED = re.compile(
    r"\ue001.*\b(?:(?:and|plus) (?:an?|some)|e(?: mais)? (?:um|uma|uns|umas))((?: \w+){1,4}+)(?! ?[\ue000\ue001])"
)
"""A thing that is joined to a reward, and is not itself true."""
GERUND = re.compile(r"\w{3,}(?:ing|ndo)")
PAST_VERB = re.compile(r"\w{3,}(?:ed|ou|eu|iu)")

UNSAFE = re.compile(r"N|O(?=.*R)|R.*?O|[HS](?=.{0,3}R)|R.{0,3}?[HS]")
"""Beside a reward, only reporting and admiring."""
GROUNDED = re.compile(r".*[TRW].*|[GDLAVY]*")
"""Something true or warm, or else nothing at all."""
GOES_ON = re.compile(r"P[GDP]*|D?P")
"""After a reward, plain words about the learner, as in "and stayed to the end"."""
FIGURATIVE = re.compile(r"^H*[WPS](?=[GDA])|L")
"""A piece of advice, a simile or an exclamation, in which a thing is not said to be there."""
THING = re.compile(r"[DA]G?[WP]{0,2}S")
"""An article, and then a word that is not ours."""
GIVEN = re.compile(r"V[GV]?[AO](?=G?([^GDA]{1,3}))|(?:^G*|[DA]G?)([^GDAV]{1,3})G*Y|(S)G*Y")
"""The thing in "brings you a ..." or "the ... is yours"."""
LISTED = re.compile(r"^G?AG?([^GDA]{1,3})")
"""The thing in "10 XP, a ..."."""
HARMLESS_GIFT = re.compile(r"[^S]*[TR].*|P?W[^SP]*")
"""What is true, or else something like "a big smile"."""


class Clause(NamedTuple):
    words: list[str]
    shape: str

    def refuse(self, reason: str, start: int = 0, end: int | None = None) -> Unsupported:
        return Unsupported(f"{reason}: {' '.join(word for word in self.words[start:end] if word not in MARKS)}")


def check_clauses(
    said: str, true: Iterable[Span], rewards: Iterable[Span], facts: str, lang: str, *, everyday: bool
) -> None:
    """A subject's own section has its own words and rules, so there only what is given with a reward is read."""
    given, strange = set(WORD.findall(facts)), set[str]()
    for sentence in SENTENCE.findall(_marked(said, true, rewards)):
        if added := ADDED.search(sentence):
            raise Unsupported(f"something new:{added[1]}")
        after_reward = False
        for clause in (_read(part, given, lang) for part in BREAK.split(sentence)):
            if everyday or after_reward or Kind.REWARD in clause.shape:
                _check_gifts(clause, after_reward=after_reward)
            if everyday:
                _check_ground(clause, after_reward=after_reward)
                strange |= {word for word, kind in zip(*clause, strict=True) if kind == Kind.STRANGE}
            after_reward |= Kind.REWARD in clause.shape
    if len(strange) > STRANGE_WORDS:
        raise Unsupported(f"it strays from the facts: {' '.join(sorted(strange))}")


def _check_ground(clause: Clause, *, after_reward: bool) -> None:
    if unsafe := UNSAFE.search(clause.shape):
        raise clause.refuse("the word", unsafe.end() - 1, unsafe.end())
    in_doubt = Kind.OPERATORS in clause.shape or (after_reward and not GOES_ON.fullmatch(clause.shape))
    if in_doubt and not GROUNDED.fullmatch(clause.shape):
        raise clause.refuse("no ground")
    figure = FIGURATIVE.search(clause.shape) if not PAST_VERB.fullmatch("".join(clause.words[:1])) else None
    if thing := THING.search(clause.shape, 0, figure.start() if figure else len(clause.shape)):
        raise clause.refuse("something new", *thing.span())


def _check_gifts(clause: Clause, *, after_reward: bool) -> None:
    for gift in (*GIVEN.finditer(clause.shape), *(LISTED.finditer(clause.shape) if after_reward else ())):
        if not HARMLESS_GIFT.fullmatch(gift[thing := gift.lastindex or 0]):
            raise clause.refuse("something new", *gift.span(thing))


def _read(text: str, given: set[str], lang: str) -> Clause:
    """The facts' own words are plain. So is any verb with a reward: "bagged" or "jingling", it is still true."""
    words = words_in(text, lang)
    shape = "".join(kind for _, kind in words)
    for at, (word, kind) in enumerate(words):
        before_reward = re.match("S[GDA]{0,2}R" if PAST_VERB.fullmatch(word) else "S[GDA]{1,2}R", shape[at:])
        after_reward = re.fullmatch(".*R.*S", shape[: at + 1]) and GERUND.fullmatch(word)
        if before_reward or after_reward or (word in given and kind in (Kind.STRANGE, Kind.NEVER)):
            shape = shape[:at] + Kind.PLAIN + shape[at + 1 :]
    return Clause([word for word, _ in words], shape)


def _marked(text: str, true: Iterable[Span], rewards: Iterable[Span]) -> str:
    for mark, spans in zip(MARKS, (true, rewards), strict=True):
        for start, end, *_ in spans:
            text = text[:start] + mark * (end - start) + text[end:]
    return text
