"""Reads what a buyer types while planning: which alternative, and the two amounts."""

import re
from collections.abc import Sequence

from plugins.negotiation.reading import cues
from plugins.negotiation.reading.figures import figures
from plugins.negotiation.reading.proposal import plausible
from plugins.negotiation.reading.words import fold, in_digits
from plugins.negotiation.scenario import Text

_PLACES = ("a 1 first primeira", "b 2 second segunda", "c 3 third terceira", "d 4 fourth quarta")
_LETTERED = re.compile(r"(?:^|(?:alternativ[ea]|option|opcao|batna):? (?:is |e )?)([a-d1-4])(?:$|[,;)] )")


def read_plan(text: str, reference: float) -> dict[str, float]:
    """Amounts by what they are called: `walk_away` or `target`; or `unnamed`, for a lone amount that is no offer."""
    found = figures(in_digits(fold(text)))
    amounts: dict[str, float] = {}
    for figure in found:
        if figure.unit in ("money", "bare") and (amount := plausible(figure.values, reference)):
            words = figure.before or figure.after
            if cues.TARGET(words) != cues.WALK_AWAY_POINT(words):
                amounts["target" if cues.TARGET(words) else "walk_away"] = amount
            elif len(found) == 1 and not cues.PROPOSING(figure.before):
                amounts["unnamed"] = amount
    return amounts


def read_relative(text: str, base: float) -> float | None:
    """An amount that is given by way of the one before it in the plan: "the same", or "10% less"."""
    folded = in_digits(fold(text))
    match figures(folded):
        case []:
            return base if cues.THE_SAME(folded) and not cues.NEGATION(folded) else None
        case [cut] if cut.unit == "percent" and cues.BELOW(cut.after) and cut.value < 100:
            return base * (1 - cut.value / 100)
    return None


def read_choice(text: str, names: Sequence[Text]) -> int | None:
    """The index of the one option that the text gives: by its letter or place, or by all or part of its name."""
    folded = fold(text).strip(" .!)")
    said = _words(folded)
    telling = [word for word in said if not cues.CHOOSING(word)]
    lettered = _LETTERED.search(folded)
    # "a" is an article, unless it comes last and no other word tells.
    places = [lettered[1]] if lettered else telling or said[-1:]
    found = [index for index in range(len(names)) if len(places) == 1 and places[0] in _PLACES[index].split()]
    found = found or [index for index, name in enumerate(names) if _is_named(name, said, telling)]
    return found[0] if len(found) == 1 else None


def _is_named(name: Text, said: list[str], telling: list[str]) -> bool:
    """Whether the text holds the whole name, or nothing but words of it."""
    wordings = [_words(fold(name.en)), _words(fold(name.pt))]
    whole = any(f" {' '.join(words[len(words) > 2 :])} " in f" {' '.join(said)} " for words in wordings)
    return whole or (bool(telling) and set(telling) <= {*wordings[0], *wordings[1]})


def _words(folded: str) -> list[str]:
    return re.findall(r"\d+(?:[.,]\d+)+|\w+", folded)
