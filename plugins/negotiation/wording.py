"""A case's figures, acts and replies in the learner's language."""

from dataclasses import dataclass

from babel.numbers import format_decimal

from bot.api import Texts
from plugins.negotiation.acts import Act, Ask, AskProof, Offer, Question, RaiseRisk
from plugins.negotiation.case import Case
from plugins.negotiation.scenario import Text
from plugins.negotiation.supplier import Round
from plugins.negotiation.terms import TERMS, Package, Term

ICONS: dict[Term, str] = {"payment": "💳", "delivery": "🚚", "warranty": "🛡", "volume": "📦"}


@dataclass(frozen=True)
class Wording:
    """Call it as `say("id", ...)` for the text `neg-id`. A scenario's Text is passed in the right language."""

    t: Texts
    case: Case

    def __call__(self, id: str, /, **values: object) -> str:
        given = {name: self.text(value) if isinstance(value, Text) else value for name, value in values.items()}
        return self.t(f"neg-{id}", **given)

    def text(self, text: Text) -> str:
        return text[self.t.lang]

    def amount(self, amount: float) -> str:
        places = 0 if self.case.tick >= 1 and round(amount, 2) % 1 == 0 else 2
        return format_decimal(round(amount, places), "#,##0.00" if places else "#,##0", self.t.locale)

    def money(self, amount: float) -> str:
        digits, sign = self.amount(amount), self.text(self.case.scenario.currency)
        return f"{sign} {digits}" if sign[-1].isalpha() or self.t.lang == "pt" else sign + digits

    def price(self, amount: float) -> str:
        return self("price", price=self.money(amount), unit=self.case.scenario.unit)

    def term(self, term: Term, value: int) -> str:
        return self(f"term-{term}", n=value)

    def package(self, package: Package) -> str:
        """On one line: the price, and the terms that differ from the opening ones."""
        changed = [self.term(term, package[term]) for term in TERMS if package[term] != self.case.opening[term]]
        return ", ".join([self.price(package.price), *changed])

    def label(self, topic: str) -> str:
        scenario = self.case.scenario
        part = scenario.claims.get(topic) or scenario.risks.get(topic)
        return self.text(part.label) if part else self(f"subject-{topic}")

    def cover(self, risk: str) -> str:
        cover = self.case.scenario.risks[risk].cover
        return self.term(cover.term, cover.value)

    def act(self, act: Act) -> str:
        if isinstance(act, Question):
            return self(f"act-{act.kind}", topic=self.label(act.topic))
        if not isinstance(act, Offer):
            return self(f"act-{act.kind}")
        parts = [self("their-price") if act.price is None else self.price(act.price)]
        parts += [self.term(term, act.terms[term]) for term in TERMS if term in act.terms]
        parts += [self("citing", topic=self.label(claim)) for claim in act.cites]
        return self("act-trade" if self.case.trades(act.terms) else "act-offer", terms=", ".join(parts))

    def reply(self, past: Round) -> str:
        """What the supplier says. It holds nothing but what this round revealed."""
        scenario = self.case.scenario
        match past.act, past.reply:
            case AskProof(topic), reply:
                claim = scenario.claims[topic]
                return self.text(claim.if_false if reply == "retracts" and claim.if_false else claim.if_true)
            case RaiseRisk(topic), "admits":
                return self.text(scenario.risks[topic].admits)
            case Ask(), "keen":
                return self(f"says-keen-{self.case.priority}")
            case Ask(topic), "lukewarm":
                return self(f"says-lukewarm-{topic}")
            case _, reply:
                return self(f"says-{reply}", offer=self.package(past.table))
