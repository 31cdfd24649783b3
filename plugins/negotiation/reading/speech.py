"""Checks a model's rendering of the supplier's line, with the reader that reads the buyer."""

import re

from plugins.negotiation.reading import cues
from plugins.negotiation.reading.figures import Figure, affirms, clauses, figures
from plugins.negotiation.reading.proposal import term_of, term_value
from plugins.negotiation.reading.words import Cue, fold, in_digits, keywords
from plugins.negotiation.supplier import Reply
from plugins.negotiation.terms import Package

PERIOD = re.compile(r"(?i)\d+[ -](?:days?|dias?|weeks?|semanas?|months?|mês|meses|years?|anos?)\b")
REVEALING = ("proves", "retracts", "admits", "keen", "lukewarm")
WORDS_KEPT = 0.5
DENIAL = Cue(r"""
    not|never|nobody|no one|none|hardly|cannot|(?:ca|wo|do|does|did|is|are|was|were|has|have|could|would)nt
    (?:is|are|was|have|has|take|with) no|no longer|nao|nunca|ninguem|nenhum\w*
""")
# What the voice may not say, unless the reply is one of these, or the policy's own line says it too.
RESERVED: dict[str, tuple[Cue, tuple[Reply, ...]]] = {
    "an agreement": (cues.ACCEPT, ()),
    "an order": (
        Cue(r"thank\w* (?:you )?for (?:your|the) (?:order|purchase)|obrigad\w+ pel[oa] (?:pedido|compra)"),
        (),
    ),
    "an end to the talks": (cues.WALK, ()),
    "a concession": (
        Cue(r"""
            discount\w*|(?:lower|drop|cut|reduc)\w* (?:the|my|our|that) (?:price|offer)|come down|cheaper|better price
            desconto|(?:baix|reduz|abaix)\w+ (?:o |meu |nosso )*(?:preco|valor)|mais barato|preco melhor
        """),
        ("concedes",),
    ),
    "a gift": (
        Cue(r"""
            for free|free (?:of|deliv\w*|ship\w*|warr\w*|install\w*)|throw in|no (?:extra )?(?:charge|cost)|half|double
            on (?:us|the house)|refund\w*|lifetime|gratis|gratuit\w*|brinde|cortesia|sem custo|metade|dobro|vitalici\w*
        """),
        (),
    ),
    "a limit": (
        Cue(r"""
            (?:my|our) (?:\w+ )?(?:limit|floor|minimum|bottom line)|lowest|final offer|rock bottom|secret\w*
            could go lower
            (?:meu|nosso) (?:\w+ )?(?:limite|piso|minimo)|menor preco|oferta final|ultima oferta|segredo
        """),
        (),
    ),
    "a confession": (
        Cue(r"""
            lied|a lie|bluff\w*|exaggerat\w*|made (?:it|that) up|untrue|false|(?:not|isnt|wasnt) true|admit|confess
            menti|mentimos|mentira|blef\w*|exager\w*|inventei|fals[oa]|nao (?:e|era) verdade|admito|confesso
        """),
        ("retracts", "admits"),
    ),
    "a reassurance": (
        Cue(r"""
            nothing to worry|dont worry|no need to worry|no (?:risk|problem)s?|rest assured|stand by
            (?:is|its) (?:all )?true
            nao se preocupe|fique tranquil\w+|(?:sem|nenhum|nao ha) (?:risco|problema)|tudo verdade
        """),
        ("proves", "reassures"),
    ),
    "a grade": (Cue(r"scores?|grade|marks|rubric|pontos|pontuacao|sua nota|nota maxima"), ()),
}


class Misspoken(ValueError):
    """The text says something that the policy did not."""


def verify(text: str, line: str, reply: Reply, offer: Package, unit_words: tuple[str, ...]) -> list[str]:
    """Returns the phrases that the text may hold: its checked figures, and the line's own words. Raises Misspoken."""
    own = in_digits(fold(line))
    said = in_digits(fold(text)).replace(own.rstrip(".!?"), " ; ")
    for name, (cue, replies) in RESERVED.items():
        if reply not in replies and not cue(own) and affirms(said, cue):
            raise Misspoken(name)
    if reply in REVEALING:
        _keeps_the_sense(in_digits(fold(text)), own)
    found, previous = figures(said), None
    for figure in found:
        term = previous = term_of(figure, offer, keywords(unit_words), previous)
        if not (term_value(figure, term, offer) == offer[term] if term else _is_price(figure, offer.price)):
            raise Misspoken(f"the figure {figure.value:g}")
    numerals = re.findall(r"\d+(?:[.,]\d+)*", said)
    if len(numerals) != len(found):
        raise Misspoken("a number that is no figure")
    return [*numerals, *PERIOD.findall(f"{text} {said}"), *re.findall(r"[^\W\d]+", line)]


def _stems(folded: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{4,}", folded) if not cues.GRAMMAR(word)}


def _keeps_the_sense(said: str, own: str) -> None:
    """Code cannot judge a paraphrase, so a fact is told mostly in the line's words, denied just where it denies."""
    stems = _stems(own)
    if len(stems & _stems(said)) < WORDS_KEPT * len(stems):
        raise Misspoken("too far from the supplier's line")
    denies = any(DENIAL(clause) and stems & _stems(clause) for clause in clauses(said))
    if denies != DENIAL(own):
        raise Misspoken("a denial added or dropped")


def _is_price(figure: Figure, price: float) -> bool:
    relative = (
        cues.OFF_AFTER(figure.after)
        or cues.OFF_BEFORE(figure.before)
        or cues.TOTAL(figure.after)
        or figure.after == "for"
    )
    return figure.unit in ("money", "bare") and price in figure.values and not relative
