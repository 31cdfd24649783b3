"""Decides what each figure in a message is: a price, a discount, a term, or a figure that is only quoted."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from plugins.negotiation.reading import cues
from plugins.negotiation.reading.figures import Figure, affirms, figures
from plugins.negotiation.reading.words import Cue
from plugins.negotiation.terms import TERMS, Package, Term

# A price for one unit lies within these multiples of the price on the table.
PLAUSIBLE = (0.3, 2)
DAYS = {"days": 1, "ddl": 1, "weeks": 7, "months": 30, "years": 360}
TIMED: tuple[Term, ...] = ("warranty", "delivery", "payment")
_LINKING = re.compile(r"^(?:(?:of|for|to|de|pra|para|a|on|the|extended|full|prazo|corridos|uteis) )*")
_PAID_OUT = Cue(r"(?:pay|pag\w+)$")
_RANGE_START = Cue(r"(?:from|de)$")


@dataclass(frozen=True)
class Proposal:
    """What is sure. `doubtful` says that some other figure could be read in more than one way, or in none."""

    price: float | None
    terms: dict[Term, int]
    doubtful: bool


def read_proposal(folded: str, table: Package, unit: Cue, bid: float | None) -> Proposal:
    values, rest = _sort(figures(folded), table, unit)
    if staged := affirms(folded, cues.STAGED):
        values.pop("payment", None)
    elif affirms(folded, cues.CASH):
        values.setdefault("payment", {0})
    for term, doubling in cues.DOUBLING.items():
        if affirms(folded, doubling):
            values.setdefault(term, {2 * table[term]})
    changes = {term: named - {table[term]} for term, named in values.items()}
    terms = {term: min(changed, default=table[term]) for term, changed in changes.items()}
    volume = max(1, terms.get("volume", table.volume))
    prices = read_prices(rest, table.price, volume)
    if not prices and affirms(folded, cues.MATCHING):
        prices = list({price for figure in rest if (price := _price(figure, table.price, volume))} - {table.price})
    if not prices and terms and cues.SAME_PRICE(folded):
        prices = [table.price]
    if not prices and bid and len(rest) == 1 and cues.RAISING(rest[0].before):
        step = rest.pop()
        prices = [round(bid + step.value * (bid / 100 if step.unit == "percent" else 1), 2)]
    if not prices and bid and affirms(folded, cues.HALFWAY):
        prices = [round((bid + table.price) / 2, 2)]
    unplaced = any(_could_be_a_term(figure, table) and not _price(figure, table.price, volume) for figure in rest)
    # A mistyped price beside good terms must not pass for "they name the price".
    mistyped = not prices and bool(terms) and any(figure.unit == "money" and not _quoted(figure) for figure in rest)
    several = any(len(found) > 1 for found in (prices, *changes.values()))
    sure = {term: value for term, value in terms.items() if len(changes[term]) <= 1}
    unmeasured = bool(prices) and not terms and cues.UNMEASURED(folded)
    doubtful = unplaced or mistyped or several or unmeasured or (staged and bool(prices or terms))
    return Proposal(prices[0] if len(prices) == 1 else None, sure, doubtful)


def _sort(found: list[Figure], table: Package, unit: Cue) -> tuple[dict[Term, set[int]], list[Figure]]:
    """The values proposed for each term, and the figures that belong to none."""
    values: dict[Term, set[int]] = {}
    rest = []
    taken = spoken_of = None
    for figure in found:
        term = term_of(figure, table, unit, taken)
        if not term and figure.unit in DAYS:
            standing = [one for one in TIMED if term_value(figure, one, table) == table[one]]
            # In "40 days is too slow, I need 3 weeks" only the table says which term is meant.
            if len(standing) == 1 and _quoted(figure):
                term = standing[0]
            elif cues.PROPOSING(figure.before):
                term = spoken_of
        if not term:
            rest.append(figure)
            continue
        if _quoted(figure) or term_value(figure, term, table) == table[term]:
            spoken_of = term
        if not _quoted(figure):
            values.setdefault(taken := term, set()).add(term_value(figure, term, table))
    return values, rest


def _could_be_a_term(figure: Figure, table: Package) -> bool:
    if figure.unit in DAYS:
        return not _quoted(figure) and all(term_value(figure, term, table) != table[term] for term in TIMED)
    if figure.unit == "percent":
        return bool(cues.PROPOSING(figure.clause) or cues.ACCEPT(figure.clause)) and not _quoted(figure)
    counted = figure.unit == "bare" and figure.value >= min(5, table.volume / 2)
    return counted and not _quoted(figure) and all(figure.value != table[term] for term in TERMS)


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
    if figure.after in ("not", "nao", "e nao") and not figure.clause.endswith(figure.after):  # "15 days not 30"
        return False
    if cues.CEILING(figure.before):
        return False
    taken_up = cues.TAKING_UP(figure.before) and not cues.NEGATION(figure.before)
    return (cues.QUOTED_BEFORE(figure.before) and not taken_up) or cues.QUOTED_AFTER(figure.after)


def _price(figure: Figure, current: float, volume: int) -> float | None:
    if figure.unit == "percent":
        lowers = cues.OFF_AFTER(figure.after) or cues.LOWERING(figure.clause) or figure.before.endswith("-")
        return round(current * (1 - figure.value / 100), 2) if lowers and 0 < figure.value < 100 else None
    if figure.unit not in ("money", "bare"):
        return None
    if figure.after.startswith("/milheiro"):
        return plausible((value / 1000 for value in figure.values), current)
    if cues.OFF_AFTER(figure.after) or cues.OFF_BEFORE(figure.before):
        share = volume if cues.TOTAL(figure.after) else 1
        return plausible((current - value / share for value in figure.values), current)
    for value in figure.values:
        if each := plausible([value], current):
            return each
        each = plausible([value / volume], current)
        if each and (figure.unit == "money" or cues.TOTAL(figure.clause) or 0.6 * current < each <= current):
            return each
    return None


def term_of(figure: Figure, table: Package, unit: Cue, previous: Term | None) -> Term | None:
    if figure.unit == "percent":
        changed = _direction(figure) and not cues.SUBJECTS["price"](figure.before) and not cues.OFF_AFTER(figure.after)
        return "volume" if changed and cues.THE_ORDER(f"{figure.before} {figure.after[:12]}") else None
    if figure.unit == "ddl":
        return "payment"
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
    if cues.MORE_BEFORE(figure.before) and cues.TO_THE_ORDER(figure.after):
        return "volume"
    priced = plausible(figure.values, table.price)
    ordered = cues.ORDERING(figure.before) or cues.SUBJECTS["volume"](figure.before) or cues.AT_A_PRICE(figure.after)
    ordered = ordered or cues.FOR_A_COUNT(figure.before)
    could_be_period = figure.value <= 180 and not (priced and (_PAID_OUT(figure.before) or figure.value % 15))
    if could_be_period and (named := _nearest(" ".join(figure.before.split()[-3:]), TERMS)):
        return named if named != "volume" or not priced else None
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


def _nearest(before: str, among: tuple[Term, ...] = TIMED) -> Term | None:
    ends = [(match.end(), term) for term in among for match in cues.SUBJECTS[term].pattern.finditer(before)]
    return max(ends)[1] if ends else None


def term_value(figure: Figure, term: Term, table: Package) -> int:
    """In the term's own unit. "10 more days" and the like count from the offer on the table."""
    value = figure.value * DAYS.get(figure.unit, 1) / (30 if term == "warranty" and figure.unit in DAYS else 1)
    if figure.unit == "percent":
        value *= table[term] / 100
    return table[term] + _direction(figure) * round(value) if _direction(figure) else round(value)


def _direction(figure: Figure) -> int:
    """1 for a figure that is added, -1 for one that is taken away, and 0 for one that stands by itself."""
    if cues.LESS_AFTER(figure.after) or cues.LESS_BEFORE(figure.before):
        return -1
    return int(cues.MORE_BEFORE(figure.before) or cues.MORE_AFTER(figure.after))
