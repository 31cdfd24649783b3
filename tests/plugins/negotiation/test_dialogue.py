import json
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from plugins.negotiation.acts import Offer
from tests.plugins.negotiation.players import (
    SCENARIOS,
    begin,
    case_of,
    in_words,
    play_by_talk,
    play_skilfully,
    sitting_of,
    talk,
)
from tests.support import shared
from tests.support.process import UNPACED, running


@pytest.fixture
def buyer(school):
    return school.person()


def total(answer):
    return answer.one("negotiation_scored")["total"]


async def test_the_menu_lists_five_and_starts_one(buyer):
    assert len((await buyer.say("/negotiate")).buttons) == 5
    assert "Your plan, step 1" in (await buyer.tap("2.")).text
    assert "from 1 to 5" in (await buyer.say("/negotiate 9")).text


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("name", SCENARIOS)
async def test_a_skilled_buyer_who_types_gets_top_marks(school, name, lang):
    last = (await play_skilfully(school.person(lang=lang), name, lang))[-1]
    scored = last.one("negotiation_scored")
    assert scored["total"] == sum(module["points"] for module in scored["modules"]) >= 36
    assert last.one("xp_gained")["amount"] > 0
    assert "master-negotiator" in last.one("practised")["tags"]
    assert any(message["image"] and Path(message["image"]).stat().st_size for message in last["messages"])
    for item in (item for module in scored["modules"] for item in module["evidence"] if item["round"]):
        assert item["quote"].startswith("“") and last.text.count(f"{item['round']}: {item['quote']}") == 1


@pytest.mark.parametrize("name", SCENARIOS)
async def test_talk_earns_next_to_nothing(buyer, name):
    grades = {kind: await play_by_talk(buyer, name, messages) for kind, messages in talk(SCENARIOS[name]).items()}
    assert grades.pop("a keyword a message") <= 8  # Each is a real question, and takes a round.
    assert set(grades.values()) == {0}


async def test_the_debrief_owns_up_to_hidden_risks_and_offers_a_replay(buyer):
    case, _ = await begin(buyer, "2")
    await buyer.say("deal")
    hidden = case.true_cost(case.opening) - case.opening.price
    assert f"includes ${hidden:.2f} of risks" in (await buyer.say("yes")).text
    assert "Your plan, step 1" in (await buyer.tap("Replay")).text
    again = await case_of(buyer)
    assert again.scenario == case.scenario and again != case


async def test_question_marks_earn_nothing(buyer):
    turns = map(json.loads, shared("data/negotiation/casino.jsonl").read_text().splitlines())
    await begin(buyer)
    for text in [turn["text"] for turn in turns if "?" in turn["text"]][:60]:
        await buyer.say(text)
    assert total(await buyer.say("/finish")) == 3


async def test_random_taps_score_little_and_break_nothing(school):
    random, grades = Random(1), []
    for number, name in enumerate([*SCENARIOS] * 2):
        buyer = school.person(100 + number, random.choice(["en", "pt"]))
        answer = await buyer.say(f"/negotiate {name}")
        while "negotiation_scored" not in answer.types:
            answer = await buyer.press(random.choice(buyer.buttons)["data"])
        grades.append(total(answer))
    assert mean(grades) <= 16


async def test_an_offer_binds_only_when_confirmed(buyer):
    case, _ = await begin(buyer)
    shown = await buyer.say(f"I offer {case.opening.price + 1}")
    assert not shown["events"] and "not yet sent" in shown.text
    assert "10 rounds left" in (await buyer.say("no")).text
    await buyer.say("I accept")
    await buyer.say("hmm")
    assert not (await buyer.say("ok"))["events"]
    await buyer.say("I accept")
    assert total(await buyer.say("yes")) == 3


async def test_an_old_button_confirms_nothing_and_a_second_tap_is_quiet(buyer):
    await begin(buyer)
    old = next(b for b in (await buyer.say("I accept")).buttons if "Confirm" in b["label"])
    new = next(b for b in (await buyer.say("10% off")).buttons if "Confirm" in b["label"])
    assert "out of date" in (await buyer.press(old["data"])).text
    assert (await buyer.press(new["data"])).one("supplier_replied")["reply"] == "hardens"
    assert not (await buyer.press(new["data"]))["messages"]


async def test_a_trade_is_built_with_buttons_alone(buyer):
    await buyer.say("/negotiate 1")
    case = await case_of(buyer)
    for label in ("A ·", "$", "$"):
        await buyer.press([b for b in buyer.buttons if label in b["label"]][-1]["data"])
    await buyer.tap("Proof")
    await buyer.tap(case.scenario.claims[case.false_claims[0]].label.en)
    for label in ("Make an offer", "now", "Cite", "$", "+ $"):
        shown = await buyer.tap(label)
    assert "Your trade" in shown.text and "payment up front" in shown.text
    replied = (await buyer.tap("Confirm")).one("supplier_replied")
    assert (replied["reply"], replied["offer"]["payment"]) == ("concedes", 0)


async def test_speaking_of_a_finding_cites_it_and_typing_amends_the_draft(buyer):
    case, _ = await begin(buyer)
    label = case.scenario.claims[case.false_claims[0]].label.en
    await buyer.say(f"Can you prove the {label}?")
    await buyer.say(f"So the {label} story was false")
    await buyer.say("I can pay in 15 days")
    shown = (await buyer.say("1000")).text
    assert all(part in shown for part in (f"citing “{label}”", "payment in 15 days", "$1,000 per laptop"))


@pytest.mark.parametrize("text", ["Let's split the difference", "vamos ficar no meio-termo?"])
async def test_halfway_lies_between_the_last_two_prices(buyer, text):
    await begin(buyer)
    await buyer.say("$900 if I pay in 15 days")
    theirs = (await buyer.tap("Confirm")).one("supplier_replied")["offer"]["price"]
    assert f"💰 ${(900 + theirs) / 2:,.2f}".removesuffix(".00") in (await buyer.say(text)).text


async def test_a_plan_can_be_typed_at_once_and_must_make_sense(buyer):
    await buyer.say("/negotiate 1")
    assert "must be lower" in (await buyer.say("target 1200, walk away 1100")).text
    assert "Target $1,000 · Walk away above $1,100" in (await buyer.say("B, target 1000, walk away 1100")).text


async def test_a_plans_amounts_can_be_given_by_way_of_the_one_before(buyer):
    await buyer.say("/negotiate 1")
    cost = (await case_of(buyer)).quotes[0].cost
    await buyer.say("A")
    await buyer.say("same as the alternative")
    shown = await buyer.say("about 10% below that")
    assert f"Target ${round(cost * 0.9):,} · Walk away above ${cost:,.0f}" in shown.text


async def test_a_small_amount_in_a_plan_does_not_choose_another_alternative(buyer):
    await buyer.say("/negotiate boxes")
    await buyer.say("A")
    await buyer.say("4.50")
    assert "Target $3.00" in (await buyer.say("3")).text
    assert (await sitting_of(buyer)).plan.alternative == 0


async def test_a_buyer_who_is_lost_gets_help_and_spends_no_round(school):
    buyer = school.person(lang="pt")
    assert "Caixas para uma loja" in (await buyer.say("/negotiate Caixas")).text
    lost = (await buyer.say("não sei")).text
    assert "Some o extra" in lost and "passo 1 de 3" in lost
    await buyer.tap("Pular")
    for text, told in [("ajuda", "Peça prova"), ("quantas rodadas faltam?", "/finish"), ("resumo", "Suas anotações")]:
        answer = (await buyer.say(text)).text
        assert told in answer and "restam 10 rodadas" in answer
    assert (await buyer.say("parar")).buttons[0]["label"] == "🚪 Desistir"


async def test_a_message_that_only_amends_an_offer_is_not_quoted_as_the_offer(buyer):
    await begin(buyer)
    for text in ("1000 up front", "actually 1010", "yes", "deal"):
        await buyer.say(text)
    debrief = (await buyer.say("yes")).text
    assert "Round 1: Trade · $1,010 per laptop, payment up front" in debrief and "actually" not in debrief


async def test_cover_for_a_risk_that_was_never_raised_is_called_luck(buyer):
    case, _ = await begin(buyer)
    risk = case.scenario.risks[case.live_risks[0]]
    await buyer.say(in_words(Offer(2 * case.opening.price, {risk.cover.term: risk.cover.value}), case.scenario, "en"))
    debrief = (await buyer.say("yes")).text
    assert f"0/3 Your deal covered “{risk.label.en}” only by luck" in debrief and "Once raised" in debrief


async def test_an_act_during_planning_warns_first(buyer):
    await buyer.say("/negotiate 1")
    assert "plan is not finished" in (await buyer.say("what is the warranty?")).text
    assert "step 1 of 3" in (await buyer.tap("Cancel")).text
    assert "The meeting begins" in (await buyer.say("Skip")).text


async def test_an_offer_that_is_partly_read_opens_the_editor_with_what_was_sure(buyer):
    await begin(buyer)
    shown = await buyer.say("1000 in 15 days")
    assert "only part of that" in shown.text and "$1,000 per laptop" in shown.text and not shown["events"]
    amended = (await buyer.tap("💳 15 d")).text
    assert "$1,000 per laptop" in amended and "payment in 15 days" in amended


async def test_small_talk_gets_a_next_step_and_no_button_comes_twice(buyer):
    await begin(buyer)
    assert "greet you back" in (await buyer.say("Good morning, how are you?")).text
    labels = [button["label"] for button in (await buyer.say("sounds good")).buttons]
    assert labels[0] == "🤝 Accept" and len(labels) == len(set(labels))
    assert "Next time: ask for proof" in (await buyer.say("/finish")).text


async def test_slips_cost_no_round(buyer):
    await begin(buyer)
    await buyer.say("what is the warranty?")
    for text, told in [
        ("what is the warranty?", "asked that already"),
        ("I want a 5 year warranty", "to 36-month warranty"),
        ("prove the battery and the chip prices", "one of these"),
        ("a" * 1001, "under 1,000 characters"),
    ]:
        assert told in (await buyer.say(text)).text
    assert "9 rounds left" in (await buyer.press("neg_brief:1")).text


@pytest.mark.parametrize(
    "data",
    ["neg_question:1:limit", "neg_question:2:price", "neg_price:1:nan", "neg_price:1:1e300", "neg_term:1:volume:-5",
     "neg_cite:1:battery:True", "neg_plan:1:walk_away:1", "neg_confirm:1:0", "neg_suggest:1:4:accept:x"],
)  # fmt: skip
async def test_forged_buttons_change_no_grade(buyer, data):
    await begin(buyer)
    assert not (await buyer.press(data))["events"]
    assert total(await buyer.say("/finish")) == 3


async def test_finish_pays_once_and_repeats_the_debrief_without_the_words(buyer):
    assert "No negotiation is open" in (await buyer.say("/finish")).text
    first = (await play_skilfully(buyer))[-1]
    again = await buyer.say("/finish")
    assert again.types == ["negotiation_scored"] and total(again) == total(first)
    assert "Can you prove" in first.text and "Can you prove" not in again.text
    assert "best 40/40" in (await buyer.say("/negotiate")).text


async def test_opening_and_closing_is_not_practice(buyer):
    await begin(buyer)
    assert (await buyer.say("/finish")).types == ["negotiation_scored"]


async def test_a_game_survives_a_restart_and_a_replay_differs(make_school):
    buyer = (await make_school()).person()
    first, _ = await begin(buyer)
    await buyer.say("what matters most to you?")
    buyer = (await make_school()).person()
    assert "8 rounds left" in (await buyer.say("what about the warranty?")).text
    assert "middle of a negotiation" in (await buyer.say("/negotiate 1")).text
    await buyer.tap("Finish")
    assert (await begin(buyer))[0].opening != first.opening


async def test_a_game_over_telegram(tmp_path, telegram):
    telegram.limits = False
    async with running(tmp_path, telegram, config=UNPACED):
        buyer = telegram.user(lang="pt")
        await buyer.say("/negotiate 4", until="passo 1")
        await buyer.tap("Pular", until="Na mesa")
        await buyer.say("e se as baterias estragarem? <b>", until="Entendi assim")
        await buyer.tap("Fazer proposta", until="ainda não enviada")
        await buyer.tap("à vista", until="Sua troca")
        await buyer.tap("Confirmar", until="restam 8 rodadas")
        await buyer.say("aceito", until="Aceitar esta proposta?")
        await buyer.tap("Confirmar", until="Sua nota")
    assert any("Custo total real" in shown.text for shown in buyer.seen)
