"""The texts of the game's cards. They show only what the buyer has been told or has found out."""

from bot.api import bold
from plugins.negotiation.acts import Accept, Act, Ask, AskProof, Offer, RaiseRisk
from plugins.negotiation.chat.sitting import Seat
from plugins.negotiation.supplier import IllegalAct
from plugins.negotiation.terms import TERMS, Package
from plugins.negotiation.wording import ICONS

LETTERS = "ABCD"


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def brief(seat: Seat) -> str:
    say, case = seat.say, seat.game.case
    scenario = case.scenario
    claims = (say.text(scenario.claims[name].says) for name in case.claims)
    notes = (scenario.risks[name].clue if name in case.live_risks else scenario.risks[name].calm for name in case.risks)
    return paragraphs(
        lines(f"🤝 {bold(say.text(scenario.title))}", say.text(scenario.brief)),
        lines(say("brief-offer", supplier=scenario.supplier.name), _package(seat, case.opening)),
        lines(say("brief-claims"), *(f"• {claim}" for claim in claims)),
        lines(say("brief-notes"), *(f"• {say.text(note)}" for note in notes)),
    )


def alternatives(seat: Seat) -> str:
    say = seat.say
    quotes = (
        say("quote", letter=letter, name=q.name, price=say.money(q.price), extra=say.money(q.extra), what=q.extra_for)
        for letter, q in zip(LETTERS, seat.game.case.quotes, strict=False)
    )
    return lines(say("brief-alternatives", unit=seat.game.case.scenario.unit), *quotes)


def status(seat: Seat) -> str:
    say, game = seat.say, seat.game
    unused = [say.label(claim) for claim in game.findings if claim not in game.cited]
    return paragraphs(
        lines(say("table", left=game.rounds_left), _package(seat, game.table)),
        lines(_reckoning(seat, game.table), say("unused", topics=", ".join(unused)) if unused else ""),
        "" if game.rounds_left else say("no-rounds"),
    )


def lesson(seat: Seat) -> str:
    """What the last reply means for the buyer."""
    say, game = seat.say, seat.game
    match game.rounds[-1].act, game.rounds[-1].reply:
        case AskProof(), reply:
            return say(f"learnt-{reply}")
        case RaiseRisk(topic), "admits":
            return say("learnt-admits", loss=say.price(game.case.loss(topic)), cover=say.cover(topic))
        case Ask(), "keen":
            return say("learnt-keen")
        case _, "hardens" | "offended" as reply:
            return lines(say(f"learnt-{reply}"), say("last-chance") if game.last_chance else "")
    return ""


def draft(seat: Seat, act: Act) -> str:
    """An act that waits for the buyer's confirmation, with all that it would bind them to."""
    say, game = seat.say, seat.game
    unplanned = say("unplanned") if seat.sitting.planning else ""
    if isinstance(act, Accept):
        return paragraphs(
            lines(say("draft-accept"), _package(seat, game.table)), _reckoning(seat, game.table), unplanned
        )
    if not isinstance(act, Offer):
        return paragraphs(say("draft-walk") if act.kind == "walk" else say("draft-act", act=say.act(act)), unplanned)
    package = game.package(act)
    heading = say("draft-trade" if game.case.trades(act.terms) else "draft-offer")
    cites = (f"🔎 {say('citing', topic=say.label(claim))}" for claim in act.cites)
    if act.price is not None:
        shown = lines(heading, _package(seat, package), *cites)
        return paragraphs(shown, _reckoning(seat, package), say("draft-binds"), unplanned)
    change = round(game.known_cost(package) - game.known_cost(game.table), 2)
    worth = say("terms-cost" if change > 0 else "terms-save", cost=say.price(abs(change))) if change else ""
    shown = lines(heading, f"💰 {say('their-price')}", _terms(seat, package), *cites)
    return paragraphs(shown, worth, say("draft-open"), unplanned)


def illegal(seat: Seat, error: IllegalAct) -> str:
    say, case = seat.say, seat.game.case
    if error.reason == "repeated":
        past = next(past for past in seat.game.rounds if getattr(past.act, "topic", None) == error.topic)
        return say("repeated", reply=say.reply(past))
    for term in TERMS:
        if error.reason == "range" and error.topic == term:
            low, *_, high = case.scenario.terms[term].values
            return say("range", low=say.term(term, low), high=say.term(term, high))
    return say("no-rounds" if error.reason == "no-rounds" else "impossible")


def _package(seat: Seat, package: Package) -> str:
    return lines(f"💰 {bold(seat.say.price(package.price))}", _terms(seat, package))


def _terms(seat: Seat, package: Package) -> str:
    return lines(*(f"{ICONS[term]} {seat.say.term(term, package[term])}" for term in TERMS))


def _reckoning(seat: Seat, package: Package) -> str:
    """The package's all-in cost as far as the buyer knows it, beside their plan."""
    say, game, plan = seat.say, seat.game, seat.sitting.plan
    open_risks = (
        say("open-risk", topic=say.label(risk), loss=say.money(game.case.loss(risk)), cover=say.cover(risk))
        for risk in game.case.exposed(package, game.known_risks)
    )
    aims = {"your-target": plan.target, "your-walk-away": plan.walk_away}
    return lines(
        say("all-in", cost=say.money(game.known_cost(package))),
        " · ".join(say(name, cost=say.money(cost)) for name, cost in aims.items() if cost),
        *open_risks,
    )
