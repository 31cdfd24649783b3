"""Decides what each figure in a message is: a price, a discount, a term, or a figure that is only quoted."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..terms import Package, Term
from . import cues
from .figures import Figure, affirms, figures
from .words import Cue

# A price for one unit lies within these multiples of the price on the table.
PLAUSIBLE = (0.3, 2)
DAYS = {"days": 1, "weeks": 7, "months": 30, "years": 360}
TIMED: tuple[Term, ...] = ("warranty", "delivery", "payment")
_LINKING = re.compile(r"^(?:(?:of|for|to|de|pra|para|a|on|the|extended|full|prazo|corridos|uteis) )*")
_PAID_OUT = Cue(r"(?:pay|pag\w+)$")
_RANGE_START = Cue(r"(?:from|de)$")


@dataclass
class Proposal:
    """`doubtful` says that some figure could be read in more than one way."""

    price: float | None = None
    terms: dict[Term, int] = field(default_factory=dict)
    doubtful: bool = False


def read_proposal(folded: str, table: Package, unit: Cue) -> Proposal:
    proposal = Proposal()
    values: dict[Term, list[int]] = {}
    amounts = []
    taken = spoken_of = None
    for figure in figures(folded):
        term = term_of(figure, table, unit, taken)
        if not term and figure.unit in DAYS and cues.PROPOSING(figure.before):
            term = spoken_of  # "A year of warranty is too little, I want two years."
        if term and (_quoted(figure) or term_value(figure, term, table) == table[term]):
            spoken_of = term
        if term and not _quoted(figure):
            values.setdefault(taken := term, []).append(term_value(figure, term, table))
        elif not term and figure.unit in DAYS:
            proposal.doubtful |= not _quoted(figure) and figure.value not in (table.payment, table.delivery)
        elif not term:
            amounts.append(figure)
    if "payment" not in values and affirms(folded, cues.CASH):
        values["payment"] = [0]
    if "volume" not in values and affirms(folded, cues.DOUBLING):
        values["volume"] = [2 * table.volume]
    for term, named in values.items():
        changed = set(named) - {table[term]}
        proposal.terms[term] = min(changed, default=table[term])
        proposal.doubtful |= len(changed) > 1
    prices = read_prices(amounts, table.price, max(1, proposal.terms.get("volume", table.volume)))
    proposal.price = prices[0] if len(prices) == 1 else None
    proposal.doubtful |= len(prices) > 1
    if not prices and proposal.terms and cues.SAME_PRICE(folded):
        proposal.price = table.price
    return proposal


def read_prices(found: Iterable[Figure], current: float, volume: int = 1) -> list[float]:
    """The unit prices that the figures propose. More than one means that the message is ambiguous."""
    priced = [(figure, price) for figure in found if (price := _price(figure, current, volume))]
    priced = [(figure, price) for figure, price in priced if not _quoted(figure)]
    priced = [(figure, price) for figure, price in priced if price != current] or priced
    priced = [(figure, price) for figure, price in priced if cues.PROPOSING(figure.before)] or priced
    return list(dict.fromkeys(price for _, price in priced))


def plausible(values: Iterable[float], reference: float) -> float | None:
    return next((round(v, 2) for v in values if PLAUSIBLE[0] * reference <= v <= PLAUSIBLE[1] * reference), None)


def _quoted(figure: Figure) -> bool:
    """Whether the figure is someone else's, is being refused, or is where a change starts from."""
    if _RANGE_START(figure.before) and figure.after in ("to", "para", "pra"):
        return True
    taken_up = cues.TAKING_UP(figure.before) and not cues.NEGATION(figure.before)
    return (cues.QUOTED_BEFORE(figure.before) and not taken_up) or cues.QUOTED_AFTER(figure.after)


def _price(figure: Figure, current: float, volume: int) -> float | None:
    if figure.unit == "percent":
        lowers = cues.OFF_AFTER(figure.after) or cues.LOWERING(figure.clause) or figure.before.endswith("-")
        return round(current * (1 - figure.value / 100), 2) if lowers and 0 < figure.value < 100 else None
    if figure.unit not in ("money", "bare"):
        return None
    if cues.OFF_AFTER(figure.after) or cues.OFF_BEFORE(figure.before):
        share = volume if cues.TOTAL(figure.after) else 1
        return plausible((current - value / share for value in figure.values), current)
    if each := plausible(figure.values, current):
        return each
    each = plausible((value / volume for value in figure.values), current)
    is_total = figure.unit == "money" or cues.TOTAL(figure.clause) or (each and 0.6 * current < each <= current)
    return each if is_total else None


def term_of(figure: Figure, table: Package, unit: Cue, previous: Term | None) -> Term | None:
    if figure.unit in DAYS:
        # Nothing but a warranty is asked for in half-years.
        wanted = cues.PROPOSING(figure.clause) or figure.before in ("", "and", "e", "with", "+")
        long = figure.value * DAYS[figure.unit] >= 180 and not cues.ELAPSED(figure.before)
        return _timed(figure, previous) or ("warranty" if wanted and long else None)
    if figure.unit == "count":
        return "volume"
    if figure.unit != "bare" or not figure.value.is_integer():
        return None
    first_words = " ".join(figure.after.removeprefix("de ").split()[:2])
    if unit(first_words) and not cues.EACH(figure.after) and not cues.TOTAL(first_words):
        return "volume"
    if figure.before.endswith("net"):
        return "payment"
    priced = plausible(figure.values, table.price)
    ordered = cues.ORDERING(figure.before) or cues.SUBJECTS["volume"](figure.before) or cues.AT_A_PRICE(figure.after)
    could_be_period = figure.value <= 180 and not (priced and (_PAID_OUT(figure.before) or figure.value % 15))
    if could_be_period and (named := _nearest(" ".join(figure.before.split()[-3:]))):
        return named
    return "volume" if ordered and not priced and table.volume / 4 <= figure.value <= table.volume * 4 else None


def _timed(figure: Figure, previous: Term | None) -> Term | None:
    """The term named right after a period, as in "30 days to pay"; else the nearest before; else any in the clause."""
    following = _LINKING.sub("", figure.after + " ", count=1)
    right_after = next((term for term in TIMED if cues.SUBJECTS[term].pattern.match(following)), None)
    before = _nearest(figure.before)
    # In "delivery 15 days payment 60 days" each name belongs to the figure after it.
    names_lead = before not in (None, previous) and not figure.clause.endswith(figure.after)
    if right_after and not (names_lead and figure.after == following.strip()):
        return right_after
    named = [term for term in TIMED if cues.SUBJECTS[term](figure.clause)]
    return before or (named[0] if len(named) == 1 and named != [previous] else None)


def _nearest(before: str) -> Term | None:
    ends = [(match.end(), term) for term in TIMED for match in cues.SUBJECTS[term].pattern.finditer(before)]
    return max(ends)[1] if ends else None


def term_value(figure: Figure, term: Term, table: Package) -> int:
    """In the term's own unit. "10 more days" and the like count from the offer on the table."""
    value = figure.value * DAYS.get(figure.unit, 1) / (30 if term == "warranty" and figure.unit in DAYS else 1)
    if cues.LESS_AFTER(figure.after):
        return table[term] - round(value)
    return round(value) + (table[term] if cues.MORE_BEFORE(figure.before) or cues.MORE_AFTER(figure.after) else 0)
