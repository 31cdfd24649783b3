"""Reads a message into one act, or says that it cannot tell. In doubt it asks: a wrong act costs the buyer a round."""

import re
from dataclasses import dataclass
from typing import Literal

from plugins.negotiation.acts import Accept, Act, Ask, AskProof, Offer, RaiseRisk, Walk
from plugins.negotiation.reading import cues
from plugins.negotiation.reading.figures import affirms
from plugins.negotiation.reading.proposal import read_proposal
from plugins.negotiation.reading.topics import echoed, misspelt
from plugins.negotiation.reading.words import fold, in_digits, keywords
from plugins.negotiation.scenario import Scenario
from plugins.negotiation.terms import Package

MAX_CHARACTERS = 1000
MAX_TOPICS = 3


@dataclass(frozen=True)
class Reading:
    """`act` is None when the reader cannot tell; `guesses` are other acts that the message may have meant."""

    act: Act | None = None
    guesses: tuple[Act, ...] = ()


def read(text: str, scenario: Scenario, table: Package, bid: float | None = None) -> Reading:
    """Sees the scenario's wording, the offer on the table and the buyer's last price, and nothing that is hidden."""
    folded = in_digits(fold(text[:MAX_CHARACTERS]))
    claims = [name for name, claim in scenario.claims.items() if keywords(claim.keywords)(folded)]
    risks = [name for name, risk in scenario.risks.items() if keywords(risk.keywords)(folded)]
    if len(text) > MAX_CHARACTERS or cues.META(folded) or len(claims) + len(risks) > MAX_TOPICS:
        return Reading()
    topics: tuple[Act, ...] = (*map(AskProof, claims), *map(RaiseRisk, risks))

    proposal = read_proposal(folded, table, keywords(scenario.unit_words), bid)
    offer = Offer(proposal.price, proposal.terms, tuple(claims))
    if table.having(proposal.terms) != table or proposal.price not in (None, table.price):
        return Reading(None, (offer, *topics)) if proposal.doubtful else Reading(offer, topics)
    if _is_list(folded) or cues.PLEA(folded):
        return Reading()

    endings: list[Act] = [act for act, cue in ((Walk(), cues.WALK), (Accept(), cues.ACCEPT)) if affirms(folded, cue)]
    if endings:
        hedged = ("?" in folded and not folded.endswith("sign?")) or cues.CONDITION(folded) or proposal.doubtful
        afterwards = cues.ACCEPT.pattern.split(folded, maxsplit=1)[-1]
        hedged = hedged or (endings == [Accept()] and bool(topics or cues.RESERVATION(afterwards)))
        if len(endings) == 1 and not hedged:
            return Reading(endings[0])
    reading = _question(folded, topics, doubtful=proposal.doubtful)
    if reading.act:
        return reading
    return Reading(None, (*reading.guesses, *endings) or _guesses(folded, scenario))


def _guesses(folded: str, scenario: Scenario) -> tuple[Act, ...]:
    """For a message that names nothing. A bare "ok" may accept the offer, and "bye" may leave."""
    if len(folded.split()) <= 3 and (cues.PARTING(folded) or affirms(folded, cues.CONTENT)):
        return (Walk(),) if cues.PARTING(folded) else (Accept(),)
    return echoed(folded, scenario) or misspelt(folded, scenario)


def read_aside(text: str) -> Literal["help", "brief"] | None:
    """A message about the game, which is not meant for the supplier."""
    folded = fold(text).strip(" .!?")
    return "help" if cues.HELP.pattern.fullmatch(folded) else "brief" if cues.BRIEF.pattern.fullmatch(folded) else None


def greets(text: str) -> bool:
    return cues.GREETING(fold(text))


def read_answer(text: str) -> bool | None:
    """A plain yes or no."""
    folded = fold(text).strip(" .!")
    return True if cues.YES.pattern.fullmatch(folded) else False if cues.NO.pattern.fullmatch(folded) else None


def _is_list(folded: str) -> bool:
    """A run of words with next to no grammar between them says nothing."""
    words = re.findall(r"[a-z]+", folded)
    return len(words) >= 4 and len(cues.GRAMMAR.pattern.findall(folded)) <= len(words) // 12


def _question(folded: str, topics: tuple[Act, ...], *, doubtful: bool) -> Reading:
    asks = "?" in folded or cues.QUESTION(folded)
    subjects: tuple[Act, ...] = tuple(Ask(subject) for subject, cue in cues.SUBJECTS.items() if cue(folded))
    unsure = Reading(None, (*topics, *subjects))
    if cues.DISMISSED(folded):
        return unsure
    if topics:
        cued = [act for act in topics if (cues.PROOF if isinstance(act, AskProof) else cues.WORRY)(folded)]
        # To speak of a risk at any length is to raise it; a claim may be only repeated or admired.
        stated = [act for act in topics if asks or (isinstance(act, RaiseRisk) and len(folded.split()) >= 8)]
        meant = cued or stated
        return Reading(meant[0]) if len(meant) == 1 else unsure
    if doubtful or not asks or cues.DEMANDS_PROOF(folded):
        return unsure
    if Ask("priorities") in subjects and cues.EITHER(folded):  # "Would you rather have cash or volume?"
        return Reading(Ask("priorities"))
    # "Is the price better if we order more?" and "How much does payment matter?" each ask about their term.
    terms = [act for act in subjects if act not in (Ask("price"), Ask("priorities"))]
    meant = terms or [act for act in subjects if act != Ask("price")] or list(subjects)
    return Reading(meant[0]) if len(meant) == 1 else unsure
