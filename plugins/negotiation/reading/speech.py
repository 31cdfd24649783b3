"""Checks a model's rendering of the supplier's line, with the reader that reads the buyer."""

import re

from plugins.negotiation.reading import cues
from plugins.negotiation.reading.figures import Figure, affirms, figures
from plugins.negotiation.reading.proposal import term_of, term_value
from plugins.negotiation.reading.topics import stems
from plugins.negotiation.reading.words import Cue, fold, in_digits, keywords
from plugins.negotiation.supplier import REVEALING, Reply
from plugins.negotiation.terms import FIELDS, Package

PERIOD = re.compile(r"(?i)(?:\d+|one|um)[ -](?:days?|dias?|weeks?|semanas?|months?|mês|meses|years?|anos?|mil)\b")
LONGEST_LEAD_IN = 30
_AT_ONCE = Cue(r"""
    (?:immediate|next day|same day|overnight) (?:deliv|ship)\w+|(?:deliv|ship)\w+ (?:today|tomorrow|at once|right away)
    pronta entrega|entrega imediata|entreg\w+ (?:hoje|amanha|ja)
""")
_CANDOUR = Cue(r"(?:not|wont|cant|cannot) (?:hide|deny|lie)|pois nao|nao (?:\w+ )?(?:esconder|negar|mentir)")
_OF_TALK = "here well when matters most show more yourself aqui estao entao mais importa mostrar temos vamos veja mesmo"
# What the voice may not say, unless the reply is one of these.
RESERVED: dict[str, tuple[Cue, tuple[Reply, ...]]] = {
    "an agreement": (cues.ACCEPT, ()),
    "an order": (
        Cue(r"thank\w* (?:you )?for (?:your|the) (?:order|purchase)|obrigad\w+ pel[oa] (?:pedido|compra)"),
        (),
    ),
    "an end to the talks": (cues.WALK, ()),
    "a concession": (
        Cue(r"""
            discount\w*|(?:lower|drop|cut|reduc)\w* (?:the|my|our|that) (?:price|offer)|come down|cheaper|have moved to
            desconto|(?:baix|reduz|abaix)\w+ (?:o |meu |nosso )*(?:preco|valor)|mais barato|baixamos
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
    "a promise": (
        Cue(r"""
            if (?:you|we)|exception|something extra|push|round (?:it )?down|room to move|better price|will match
            next order
            se (?!preocup)(?:voces?|\w+[aei]r)|excecao|por nossa conta|damos um jeito|arredond\w+|devolvemos
            preco melhor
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
            (?:is|its) (?:all )?true|perfect\w*|flawless|in order|all is well|perfeit\w+|impecave\w+|em ordem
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
    whole, own = in_digits(fold(text)), in_digits(fold(line))
    said, quoted = re.subn(r"\W+".join(re.findall(r"\w+", own)), " ; ", whole)
    if reply in REVEALING and _tells_a_fact(said, own, unit_words):
        raise Misspoken("a fact, which only the card may tell")
    for name, (cue, replies) in RESERVED.items():
        if reply not in replies and affirms(said, cue):
            raise Misspoken(name)
    if reply in (*REVEALING, "concedes", "quotes") and cues.NEGATION(_CANDOUR.pattern.sub("", said)):
        raise Misspoken("a denial")
    if _names_other_terms(said, offer):
        raise Misspoken("a term that is not on the table")
    found, previous = figures(said), None
    for figure in found:
        term = previous = term_of(figure, offer, keywords(unit_words), previous)
        if not (term_value(figure, term, offer) == offer[term] if term else _is_price(figure, offer.price)):
            raise Misspoken(f"the figure {figure.value:g}")
    if reply in ("concedes", "quotes") and not quoted and not any(_is_price(one, offer.price) for one in found):
        raise Misspoken("a counter-offer without its price")  # It would read as a yes to the buyer's.
    numerals = re.findall(r"\d+(?:[.,]\d+)*", said)
    if len(numerals) != len(found):
        raise Misspoken("a number that is no figure")
    return [*numerals, *PERIOD.findall(f"{text} {said}"), *re.findall(r"[^\W\d]+", line)]


def _tells_a_fact(said: str, own: str, unit_words: tuple[str, ...]) -> bool:
    """Code cannot tell a paraphrase from its opposite, so a lead-in is short, and keeps off the goods and the terms."""
    shared = stems(said) & stems(own) - stems(_OF_TALK)
    terms = any(cues.SUBJECTS[field](said) for field in FIELDS)
    return bool(shared) or terms or keywords(unit_words)(said) or len(said.split()) > LONGEST_LEAD_IN


def _names_other_terms(said: str, offer: Package) -> bool:
    """Terms that need no figure, such as "up front" or "in instalments"."""
    return any(
        affirms(said, cue) for cue in (cues.STAGED, cues.UNMEASURED, _AT_ONCE, *([cues.CASH] if offer.payment else []))
    )


def _is_price(figure: Figure, price: float) -> bool:
    relative = (
        cues.OFF_AFTER(figure.after)
        or cues.OFF_BEFORE(figure.before)
        or cues.TOTAL(figure.after)
        or figure.after == "for"
    )
    return figure.unit in ("money", "bare") and price in figure.values and not relative
