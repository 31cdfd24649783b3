"""Which exercise an item gets, and how it is put together."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal

from pydantic import BaseModel

from plugins.language.grading import match
from plugins.language.items import Item
from plugins.language.wording import Words, readings, words

Kind = Literal["choice", "order", "cloze", "typed"]
Side = Literal["front", "back"]

GAP = "____"
OPTIONS = 4
_LONGEST_TYPED = 100
_MOST_TILES = 10
_WORD = re.compile(r"[^\W_]+(?:['’:.-][^\W_]+)*")


class Question(BaseModel, defer_build=True):
    kind: Kind
    asks: Side
    prompt: str
    accepted: list[str]
    """Whole answers, the usual one first. A cloze is graded as the sentence that its answer completes."""
    options: list[str] = []
    """A choice's answers, or the tiles of a word order."""
    gapped: str = ""
    hidden: str = ""

    @property
    def expected(self) -> str:
        return self.hidden or self.accepted[0]

    def completed(self, given: str) -> str:
        """The whole answer that the given text makes. In a cloze, the learner may type the whole sentence too."""
        if self.kind != "cloze":
            return given
        filled = self.gapped.replace(GAP, given, 1)
        if match(filled, self.accepted):
            return filled
        around = set(words(self.gapped))
        repeats = len(around & {word for reading in readings(given) for word in reading})
        whole = match(given, self.accepted) or (len(words(given)) > 1 and repeats >= len(around) / 2)
        return given if whole else filled


def form_for(item: Item, rung: int, *, new: bool) -> tuple[Kind, Side]:
    """Recognise it, then build it, then complete it, and at last recall it, each way in turn."""
    if len(item.backs[0]) > _LONGEST_TYPED:
        return "choice", "back"
    if item.is_cloze:
        return "typed" if rung else "choice", "back"
    ladder: list[tuple[Kind, Side]] = [("choice", "front" if new else "back")]
    if 3 <= len(item.backs[0].split()) <= _MOST_TILES and not re.search(r"[;/|(\\\n_]", item.backs[0]):
        ladder += [("order", "back"), ("cloze", "back")]
    if rung < len(ladder):
        return ladder[rung]
    backwards = (rung - len(ladder)) % 2 and len(item.fronts[0]) <= _LONGEST_TYPED
    return "typed", "front" if backwards else "back"


def _sides(item: Item, asks: Side) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return (item.fronts, item.backs) if asks == "back" else (item.backs, item.fronts)


def ask(item: Item, kind: Kind, asks: Side, neighbours: Sequence[Item], random: Random) -> Question:
    """The question of that kind, or a typed one where the item or its neighbours do not allow it."""
    prompts, answers = _sides(item, asks)
    question = Question(kind="typed", asks=asks, prompt=prompts[0], accepted=list(answers))
    found = list(_WORD.finditer(answers[0]))
    if kind == "choice" and (others := distractors(item, asks, neighbours, random)):
        options = [answers[0], *others]
        return question.model_copy(update={"kind": kind, "options": random.sample(options, len(options))})
    if kind == "order" and len(set(tiles := _tiles(answers[0], prompts[0]))) > 1:
        mixed = random.sample(tiles, len(tiles))
        return question.model_copy(update={"kind": kind, "options": mixed[1:] + mixed[:1] if mixed == tiles else mixed})
    if kind == "cloze" and found:
        given_away = words(prompts[0])
        gap = max(found, key=lambda each: (each[0] == item.gap, each[0].casefold() not in given_away, len(each[0])))
        gapped = answers[0][: gap.start()] + GAP + answers[0][gap.end() :]
        return question.model_copy(update={"kind": kind, "gapped": gapped, "hidden": gap[0]})
    return question


def _tiles(answer: str, prompt: str) -> list[str]:
    """The words without the capitals and full stops that would give their order away. Names keep theirs."""
    tiles = []
    opens_sentence = True
    for word in answer.split():
        tile = word.strip('.,!?¿¡"“”«»—')
        is_name = tile in _WORD.findall(prompt) or re.match(r"I\b", tile)
        if tile:
            tiles.append(tile[0].lower() + tile[1:] if opens_sentence and not is_name else tile)
        opens_sentence = word.endswith((".", "!", "?"))
    return tiles


def _said(texts: Iterable[str]) -> set[Words]:
    return {reading for text in texts for reading in readings(text)}


def distractors(item: Item, asks: Side, neighbours: Sequence[Item], random: Random) -> list[str]:
    """Answers of other items that look like this one's. An item that shares a meaning with it gives none."""
    answer = _sides(item, asks)[1][0]
    answer_words = set(answer.casefold().split())

    def likeness(other: Item) -> float:
        text = _sides(other, asks)[1][0]
        same_shape = (text[-1] == answer[-1] and not text[-1].isalnum()) + (text[0].isupper() == answer[0].isupper())
        shared = len(answer_words & set(text.casefold().split())) / len(answer_words)
        length = min(len(text), len(answer)) / max(len(text), len(answer))
        return same_shape + shared + length + (other.unit == item.unit) + random.random() / 2

    prompts, taken = (_said(side) for side in _sides(item, asks))
    chosen: list[str] = []
    for other in sorted(neighbours, key=likeness, reverse=True):
        other_prompts, other_answers = _sides(other, asks)
        if not (said := _said(other_answers)) & taken and not _said(other_prompts) & prompts:
            chosen.append(other_answers[0])
            taken |= said
            if len(chosen) == OPTIONS - 1:
                break
    return chosen


def outline(answer: str) -> str:
    """A hint: the first letter of each word, and a dot for each other one."""
    return _WORD.sub(lambda word: word[0][0] + "·" * (len(word[0]) - 1) if len(word[0]) > 1 else "·", answer)
