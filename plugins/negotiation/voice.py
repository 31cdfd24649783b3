"""The supplier's reply as an event that a model may voice, and the rule that its words must pass."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from bot.api import RULE, Card, Event, Fact, Texts, Unsupported
from plugins.negotiation.base import plugin
from plugins.negotiation.supplier import REVEALING, Reply, Round
from plugins.negotiation.terms import Package
from plugins.negotiation.wording import Wording
lazy from plugins.negotiation.reading.speech import Misspoken, verify

NO_REWARDS = (
    *("that point", "this point", "esse ponto", "nesse ponto", "este ponto", "neste ponto"),
    *("to show", "you are right to ask"),
)
"""At the table a point is an argument, and no XP; nor are the others praise for an answer."""


class SupplierReplied(Event):
    """Holds only what the round revealed, so a model that is given it has no limit to leak."""

    type = "supplier_replied"
    section = "supplier"
    supplier: str
    act: str
    reply: Reply
    says: str
    offer: Package
    unit_words: tuple[str, ...] = Field(exclude=True)

    @classmethod
    def of(cls, past: Round, say: Wording) -> Self:
        scenario = say.case.scenario
        return cls(
            supplier=say.text(scenario.supplier.name),
            act=past.act.kind,
            reply=past.reply,
            says=say.reply(past),
            offer=past.table,
            unit_words=scenario.unit_words,
        )

    def card(self, t: Texts) -> Card:
        return Card(t("neg-supplier", supplier=self.supplier, says=self.says))

    def facts(self, t: Texts) -> Sequence[Fact]:
        """A fact is for the card to tell. The model is never given it, and only leads into it."""
        brief = (
            t("neg-fact-lead-in", reply=self.reply) if self.reply in REVEALING else t("neg-fact-reply", says=self.says)
        )
        return [Fact(brief, quotes=[self.says, self.supplier])]


@plugin.offer(RULE)
def supplier_rule(text: str, events: Sequence[Event], t: Texts) -> Sequence[str]:
    """Each figure must be the policy's, for the right term; and the voice may not agree, concede or confess."""
    event = next((event for event in events if isinstance(event, SupplierReplied)), None)
    if not event:
        return ()
    try:
        return [*verify(text, event.says, event.reply, event.offer, event.unit_words), *NO_REWARDS]
    except Misspoken as error:
        raise Unsupported(str(error)) from None
