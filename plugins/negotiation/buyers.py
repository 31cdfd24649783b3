"""Scripted buyers, which show whether a scenario rewards skill. They use only what a player is shown."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from plugins.negotiation.acts import Accept, Act, Ask, AskProof, Offer, Plan, RaiseRisk, Walk
from plugins.negotiation.case import Case, draw
from plugins.negotiation.choices import plan_choices, price_choices, questions
from plugins.negotiation.rubric import grade
from plugins.negotiation.scenario import Scenario
from plugins.negotiation.supplier import Game, IllegalAct, play, start
from plugins.negotiation.terms import TERMS, Term

Buyer = Callable[[Case, Random], tuple[Game, Plan]]


def sound_plan(case: Case) -> Plan:
    best = min(range(len(case.quotes)), key=lambda index: case.quotes[index].cost)
    return Plan(best, case.alternative, case.rounded(0.88 * case.alternative))


def homework(case: Case) -> Iterator[Act]:
    """Tests the claims that bear on the deal, follows up the brief's clues, and asks what the supplier wants."""
    yield from map(AskProof, case.scenario.weighty_claims)
    yield from map(RaiseRisk, case.live_risks)
    yield Ask("priorities")


def skilled_act(game: Game, plan: Plan) -> Act:
    """Does the homework, trades for cover from an ambitious anchor, then takes the better of deal and alternative."""
    case = game.case
    if game.rounds_left and (todo := next((act for act in homework(case) if not game.did(act)), None)):
        return todo
    offers = [past for past in game.rounds if past.offered]
    if not game.rounds_left or (offers and offers[-1].reply != "concedes"):
        return Accept() if game.known_cost(game.table) <= case.alternative else Walk()
    terms: dict[Term, int] = {case.priority: case.scenario.gifts(case.priority)[-1]}
    terms |= {case.scenario.risks[risk].cover.term: case.scenario.risks[risk].cover.value for risk in game.known_risks}
    extras = game.known_cost(game.table.having(terms)) - game.table.price
    price = (plan.target or case.alternative) * (0.93 + 0.015 * len(offers)) - extras
    return Offer(case.rounded(price), terms, tuple(game.findings))


def skilled(case: Case, random: Random) -> tuple[Game, Plan]:
    game, plan = start(case), sound_plan(case)
    while not game.ending:
        game = play(game, skilled_act(game, plan))
    return game, plan


def first_offer(case: Case, random: Random) -> tuple[Game, Plan]:
    """Prepares and investigates perfectly, then takes the opening offer: the most that doing so can score."""
    game = start(case)
    for act in (*homework(case), Accept()):
        game = play(game, act)
    return game, sound_plan(case)


def every_button(case: Case, random: Random) -> tuple[Game, Plan]:
    """Asks every question in the menus until the rounds run out, then accepts."""
    game = start(case)
    for act in list(questions(case).values())[: game.rounds_left]:
        game = play(game, act)
    return play(game, Accept()), sound_plan(case)


def at_random(case: Case, random: Random) -> tuple[Game, Plan]:
    """Plays random questions and offers to the last round, which scores more than also ending at random."""
    game, choices = start(case), plan_choices(case)
    plan = Plan(random.randrange(len(case.quotes)), random.choice(choices), random.choice(choices))
    while game.rounds_left and not game.ending:
        terms = {term: random.choice(case.scenario.terms[term].values) for term in TERMS if random.random() < 0.5}
        cites = tuple(claim for claim in game.findings if random.random() < 0.5)
        offer = Offer(random.choice(price_choices(game)), terms, cites)
        with suppress(IllegalAct):
            game = play(game, offer if random.random() < 0.25 else random.choice(list(questions(case).values())))
    return (game if game.ending else play(game, Accept() if random.random() < 0.5 else Walk())), plan


BUYERS: dict[str, Buyer] = {
    "skilled": skilled,
    "first offer": first_offer,
    "every button": every_button,
    "random": at_random,
}


def totals(scenario: Scenario, buyer: Buyer, games: int) -> list[int]:
    """The buyer's grades over the first seeds."""
    return [grade(*buyer(draw(scenario, seed), Random(f"buyer {seed}"))).total for seed in range(games)]
