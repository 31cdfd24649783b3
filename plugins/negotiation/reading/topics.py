"""Guesses at a message's topic, for where a scenario's keywords fall short."""

import re

lazy from rapidfuzz.distance import OSA

from plugins.negotiation.acts import Act, Ask, AskProof, RaiseRisk
from plugins.negotiation.reading import cues
from plugins.negotiation.reading.words import fold
from plugins.negotiation.scenario import Scenario, Text


def stems(folded: str) -> set[str]:
    """How the words that carry its meaning begin."""
    return {word[:5] for word in re.findall(r"[a-z]{4,}", cues.GRAMMAR.pattern.sub("", folded))}


def echoed(folded: str, scenario: Scenario) -> tuple[Act, ...]:
    """Topics whose line in the brief shares two words with the message."""
    lines: dict[Act, Text] = {AskProof(name): claim.says for name, claim in scenario.claims.items()}
    lines |= {RaiseRisk(name): risk.clue for name, risk in scenario.risks.items()}
    typed = stems(folded)
    return tuple(act for act, line in lines.items() if len(typed & stems(fold(f"{line.en} {line.pt}"))) >= 2)


def misspelt(folded: str, scenario: Scenario) -> tuple[Act, ...]:
    """Topics that a word of the message misses by one letter. They are only ever guesses."""
    names: dict[Act, tuple[str, ...]] = {Ask(subject): words for subject, words in cues.SUBJECT_NAMES.items()}
    for parts, ask in ((scenario.claims, AskProof), (scenario.risks, RaiseRisk)):
        names |= {ask(name): (*fold(f"{p.label.en} {p.label.pt}").split(), *p.keywords) for name, p in parts.items()}
    typed = set(re.findall(r"[a-z]{5,}", folded))
    return tuple(
        act
        for act, words in names.items()
        if any(len(word) > 5 and OSA.distance(word, other, score_cutoff=1) == 1 for word in words for other in typed)
    )
