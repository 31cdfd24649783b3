"""Finds the figures in a message, as people type them, each with its unit and the words around it."""

import re
from dataclasses import dataclass
from typing import Literal

from plugins.negotiation.reading import cues
from plugins.negotiation.reading.words import Cue

Unit = Literal["money", "percent", "days", "ddl", "weeks", "months", "years", "count", "other", "bare"]
"""`ddl` is how Brazilian buyers write the days that they have to pay."""

_NUMBER = r"\d{1,3}(?:\ \d{3})+(?:[.,]\d\d?)?(?![.,]?\d)(?!\ (?:days|dias|uni))|\d+(?:[.,]\d+)*"
_FIGURE = re.compile(
    rf"""(?:(?P<sign>(?:r|us)?\$|[€£]|\b(?:usd|brl|rs))\ ?|(?<![\w/:.])|(?<=[a-z]\.)|(?<=\.\.)|(?<=net))
    (?P<number>{_NUMBER})
    (?:\ ?(?P<times>k|mil|thousand|grand|hundred)\b(?:\ e\ (?P<rest>\d{{2,3}})\b(?!\ ?(?:%|d[ai]|m[eo]|un)))?)?
    (?:\ (?:reais\ e|dollars?(?:\ and)?)\ (?P<cents>\d\d)\b(?!\ (?:d[ai]|m[eo]|un))(?:\ centavos|\ cents)?)?
    (?:\ ?(?:
        (?P<money>(?:r?\$(?!\ ?\d))|(?:dollars?|bucks|usd|brl|reais|real|contos?|pilas?|paus)\b)
      | (?P<small>(?:cents?|centavos?|c(?!/))\b)
      | (?P<percent>%|(?:percent|per\ cent|por\ cento|pct)\b)
      | (?P<days>(?:(?:business|working|calendar)\ )?(?:days?|dias?|dd|d)\b)
      | (?P<ddl>dd[lf]\b)
      | (?P<weeks>(?:weeks?|wks?|semanas?)\b)
      | (?P<months>(?:months?|mos?|mths?|meses|mes|m)\b)
      | (?P<years>(?:years?|yrs?|y|anos?)\b)
      | (?P<count>(?:units?|pcs|pieces?|unidades?|unids?|und?|pecas?)\b)
      | (?P<other>(?:hours?|hrs?|horas?|minutes?|mins?|minutos?|miles?|km|kg|gb|tb|inch(?:es)?|am|pm|points?|pontos?
                  |times|vezes|x|parcelas)\b|["°]|[/:]\d+)
    )|(?P<glued>(?!each|ea\b|cada|per\b|por\b|for\b)[a-z]+))?""",
    re.VERBOSE,
)
_BREAK = re.compile(r"[;!?]|[.,](?!\d)|(?<!\d)[.,]| [-–—] |\b(?:but|however|so|mas|porem|entao)\b")
_TIMES = {"k": 1000, "mil": 1000, "thousand": 1000, "grand": 1000, "hundred": 100}
_UNITS: tuple[Unit, ...] = ("money", "percent", "days", "ddl", "weeks", "months", "years", "count", "other")


@dataclass(frozen=True)
class Figure:
    """`values` has two readings for the likes of 1.250. `before` and `after` stop at a clause or another figure."""

    values: tuple[float, ...]
    unit: Unit
    before: str
    after: str
    clause: str

    @property
    def value(self) -> float:
        return self.values[0]


def numbers(typed: str) -> tuple[float, ...]:
    """What typed digits can mean, with either mark as the decimal one. Thousands come first."""
    typed = typed.replace(" ", "")
    if len(typed) > 16:
        return ()
    readings = [
        float(typed.replace(group, "").replace(point, "."))
        for group, point in ((",", "."), (".", ","))
        if re.fullmatch(rf"(?:[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+|\d+)(?:[{point}]\d+)?", typed, re.ASCII)
    ]
    return tuple(sorted(set(readings), reverse=True))


def clauses(folded: str) -> list[str]:
    return [clause.strip() for clause in _BREAK.split(folded) if clause.strip()]


def affirms(folded: str, cue: Cue) -> bool:
    """Whether the cue occurs with no negation before it in its clause."""
    leads = (clauses(folded[: match.start()] + "|")[-1] for match in cue.pattern.finditer(folded))
    return any(not cues.NEGATION(lead) for lead in leads)


def figures(folded: str) -> list[Figure]:
    found = []
    for clause in clauses(folded):
        matches = list(_FIGURE.finditer(clause))
        for index, match in enumerate(matches):
            start = matches[index - 1].end() if index else 0
            end = matches[index + 1].start() if index + 1 < len(matches) else len(clause)
            if values := _values(match):
                before, after = clause[start : match.start()].strip(), clause[match.end() : end].strip()
                found.append(Figure(values, _unit(match), before, after, clause))
    return found


def _values(match: re.Match[str]) -> tuple[float, ...]:
    times = 0.01 if match["small"] else _TIMES.get(match["times"], 1)
    extra = int(match["rest"] or 0) + int(match["cents"] or 0) / 100
    return tuple(round(value * times + extra, 3) for value in numbers(match["number"]))


def _unit(match: re.Match[str]) -> Unit:
    if match["sign"] or match["small"] or match["cents"]:
        return "money"
    return "other" if match["glued"] else next((unit for unit in _UNITS if match[unit]), "bare")
