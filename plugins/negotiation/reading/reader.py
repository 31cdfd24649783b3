"""Reads a message into one act, or says that it cannot tell. In doubt it asks: a wrong act costs the buyer a round."""

import re
from dataclasses import dataclass

from ..acts import Accept, Act, Ask, AskProof, Offer, RaiseRisk, Walk
from ..scenario import Scenario
from ..terms import Package
from . import cues
from .figures import clauses, figures
from .proposal import plausible, read_proposal
from .words import Cue, fold, in_digits, keywords

MAX_CHARACTERS = 1000
MAX_TOPICS = 3


@dataclass(frozen=True)
class Reading:
    """`act` is None when the reader cannot tell; `guesses` are other acts that the message may have meant."""

    act: Act | None = None
    guesses: tuple[Act, ...] = ()


def read(text: str, scenario: Scenario, table: Package) -> Reading:
    """Sees the scenario's wording and the offer on the table, and nothing that is hidden."""
    folded = in_digits(fold(text[:MAX_CHARACTERS]))
    claims = [name for name, claim in scenario.claims.items() if keywords(claim.keywords)(folded)]
    risks = [name for name, risk in scenario.risks.items() if keywords(risk.keywords)(folded)]
    if len(text) > MAX_CHARACTERS or cues.META(folded) or len(claims) + len(risks) > MAX_TOPICS:
        return Reading()
    topics: tuple[Act, ...] = (*map(AskProof, claims), *map(RaiseRisk, risks))

    proposal = read_proposal(folded, table, keywords(scenario.unit_words))
    offer = Offer(proposal.price, proposal.terms, tuple(claims))
    if table.having(proposal.terms) != table or proposal.price not in (None, table.price):
        return Reading(None, topics) if proposal.doubtful else Reading(offer, topics)
    if _is_list(folded) or cues.PLEA(folded):
        return Reading()

    endings: list[Act] = [act for act, cue in ((Walk(), cues.WALK), (Accept(), cues.ACCEPT)) if _affirms(folded, cue)]
    if endings:
        hedged = ("?" in folded and not folded.endswith("sign?")) or cues.CONDITION(folded) or proposal.doubtful
        hedged = hedged or (endings == [Accept()] and bool(topics or cues.RESERVATION(folded)))
        if len(endings) == 1 and not hedged:
            return Reading(endings[0])
    reading = _question(folded, topics, doubtful=proposal.doubtful)
    return reading if reading.act else Reading(None, (*reading.guesses, *endings))


def read_plan(text: str, reference: float) -> dict[str, float]:
    """Amounts by what they are called: `walk_away`, `target`, or `unnamed`. Empty if a name comes twice."""
    amounts: dict[str, float] = {}
    for figure in figures(in_digits(fold(text[:MAX_CHARACTERS]))):
        if figure.unit in ("money", "bare") and (amount := plausible(figure.values, reference)):
            words = figure.before or figure.after
            name = "target" if cues.TARGET(words) else "walk_away" if cues.WALK_AWAY_POINT(words) else "unnamed"
            if name == "unnamed" and cues.PROPOSING(figure.before):
                continue
            if amounts.setdefault(name, amount) != amount:
                return {}
    return amounts


def _is_list(folded: str) -> bool:
    """A run of words with next to no grammar between them says nothing."""
    words = re.findall(r"[a-z]+", folded)
    return len(words) >= 6 and len(cues.GRAMMAR.pattern.findall(folded)) <= len(words) // 10


def _affirms(folded: str, cue: Cue) -> bool:
    """Whether the cue occurs with no negation before it in its clause."""
    leads = (clauses(folded[: match.start()] + "|")[-1] for match in cue.pattern.finditer(folded))
    return any(not cues.NEGATION(lead) for lead in leads)


def _question(folded: str, topics: tuple[Act, ...], *, doubtful: bool) -> Reading:
    asks = "?" in folded or cues.QUESTION(folded)
    subjects: tuple[Act, ...] = tuple(Ask(subject) for subject, cue in cues.SUBJECTS.items() if cue(folded))
    unsure = Reading(None, (*topics, *subjects))
    if cues.DISMISSED(folded):
        return unsure
    if topics:
        cued = [act for act in topics if (cues.PROOF if isinstance(act, AskProof) else cues.WORRY)(folded)]
        meant = cued or (list(topics) if asks else [])
        return Reading(meant[0]) if len(meant) == 1 else unsure
    if doubtful or not asks:
        return unsure
    # "Is the price better if we order more?" asks about the volume.
    terms = [act for act in subjects if act not in (Ask("price"), Ask("priorities"))]
    meant = terms or [act for act in subjects if act != Ask("price")] or list(subjects)
    return Reading(meant[0]) if len(meant) == 1 and not cues.DEMANDS_PROOF(folded) else unsure
