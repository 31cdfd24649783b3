from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plugins.negotiation import buyers
from plugins.negotiation.acts import Accept, Ask, AskProof, Offer, Plan, RaiseRisk, Walk
from plugins.negotiation.case import draw
from plugins.negotiation.library import shipped
from plugins.negotiation.rubric import grade
from plugins.negotiation.supplier import IllegalAct, play, start

SCENARIOS = shipped()
every_scenario = pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
CASE = replace(
    draw(SCENARIOS["laptops"], 0),
    factor=1,
    opening=SCENARIOS["laptops"].opening,
    limit=1000,
    priority="payment",
    false_claims=("battery",),
    live_risks=("hinges", "customs"),
)


def after(*acts, case=CASE):
    game = start(case)
    for act in acts:
        game = play(game, act)
    return game


def won(game, plan):
    return {mark.criterion for marks in grade(game, plan).modules.values() for mark in marks if mark.points}


@every_scenario
def test_skill_pays_and_shortcuts_do_not(scenario):
    assert min(buyers.totals(scenario, buyers.skilled, 25)) >= 36
    assert max(buyers.totals(scenario, buyers.first_offer, 10)) <= 10
    assert max(buyers.totals(scenario, buyers.every_button, 10)) <= 10
    assert mean(buyers.totals(scenario, buyers.at_random, 25)) <= 16


@every_scenario
def test_seeds_vary_what_must_be_found_out(scenario):
    cases = [draw(scenario, seed) for seed in range(40)]
    assert cases[7] == draw(scenario, 7)
    for hidden in ("limit", "priority", "false_claims", "live_risks", "opening", "alternative"):
        assert len({getattr(case, hidden) for case in cases}) >= 3


@every_scenario
def test_leaving_is_sometimes_right_and_then_scores_well(scenario):
    games = (buyers.skilled(draw(scenario, seed), Random(0)) for seed in range(40))
    game, plan = next((game, plan) for game, plan in games if game.ending == "walked")
    assert grade(game, plan).total >= 36
    assert not grade(game, plan).deal_existed


def test_a_checked_fact_moves_the_price_and_an_unchecked_one_does_not():
    offer = Offer(1000, cites=("battery",))
    assert after(AskProof("battery"), offer).table.price == 1150
    assert after(offer).table.price == 1250
    assert after(AskProof("chip_prices"), Offer(1000, cites=("chip_prices",))).table.price == 1250


def test_a_gift_is_worth_what_the_supplier_cares_about():
    assert after(Offer(900, {"payment": 0})).table.price == 1250 - 100 - 60
    assert after(Offer(900, {"volume": 120})).table.price == 1250 - 50 - 16
    assert after(Offer(900, {"payment": 29})).rounds[-1].reply == "hardens"


def test_taking_a_gift_back_takes_the_concession_back():
    assert after(Offer(900, {"payment": 0}), Offer(None, {"payment": 30})).table == CASE.opening


def test_bare_demands_harden_then_end_the_talks():
    game = after(*[Offer(1100)] * 4)
    assert [past.reply for past in game.rounds] == ["hardens", "hardens", "hardens", "leaves"]
    assert (game.ending, game.table) == ("dismissed", CASE.opening)
    trade = Offer(900, {"volume": 120})
    assert after(Offer(1100), trade).table.price > after(trade).table.price


def test_repeating_an_offer_is_a_bare_demand():
    trade = Offer(900, {"payment": 0})
    assert after(trade, trade).rounds[-1].reply == "hardens"
    assert after(trade, replace(trade, price=920)).rounds[-1].reply == "concedes"


def test_an_insult_wastes_a_finding():
    game = after(AskProof("battery"), Offer(500, cites=("battery",)))
    assert (game.rounds[-1].reply, game.cited, game.table) == ("offended", frozenset(), CASE.opening)


def test_an_offer_without_a_price_never_closes():
    game = after(Offer(None, {"payment": 0}))
    assert (game.ending, game.table.price) == (None, 1090)


@pytest.mark.parametrize(
    ("acts", "reason"),
    [
        ([Ask("price"), Ask("price")], "repeated"),
        ([AskProof("hinges")], "unknown"),
        ([Offer(1100, {"warranty": 60})], "range"),
        ([Offer(0)], "range"),
        ([Walk(), Accept()], "over"),
        ([Offer(None, {"payment": days}) for days in range(31, 42)], "no-rounds"),
    ],
)
def test_illegal_acts(acts, reason):
    with pytest.raises(IllegalAct) as error:
        after(*acts)
    assert error.value.reason == reason


def test_leaving_at_once_earns_only_the_plan():
    case = replace(CASE, limit=1240)
    assert won(after(Walk(), case=case), buyers.sound_plan(case)) == {"alternative", "walk-away", "target"}


def test_a_walk_away_point_that_allows_anything_earns_nothing():
    assert won(after(Accept()), Plan(None, 2000, 1900)) == set()


def test_cover_by_luck_earns_nothing():
    cover = Offer(None, {"warranty": 24})
    assert "covered" not in won(after(cover, Accept()), Plan())
    assert "covered" in won(after(RaiseRisk("hinges"), cover, Accept()), Plan())


def test_leaving_a_good_deal_loses_the_outcome():
    game, plan = buyers.skilled(CASE, Random(0))
    left = after(*(past.act for past in game.rounds[:-1]), Walk())
    assert won(game, plan) - won(left, plan) == {"kept", "informed", "covered", "beat-alternative", "surplus"}


@settings(max_examples=120, derandomize=True, deadline=None)
@given(name=st.sampled_from(list(SCENARIOS)), seed=st.integers(0, 2**31), random=st.randoms(use_true_random=True))
def test_any_game_keeps_the_rules(name, seed, random):
    case = draw(SCENARIOS[name], seed)
    game, plan = buyers.at_random(case, random)
    result = grade(game, plan)
    for marks in result.modules.values():
        assert sum(mark.out_of for mark in marks) == 10
        assert all(0 <= mark.points <= mark.out_of and bool(mark.points) == (mark.round is not None) for mark in marks)
    for past in game.rounds:
        assert past.table.price - case.burden(past.table) >= case.limit - case.tick
        assert case.true_cost(past.table) >= case.true_cost(result.best) - case.tick
    assert after(*(past.act for past in game.rounds), case=case) == game
