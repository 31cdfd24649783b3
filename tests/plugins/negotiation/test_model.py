import json
import re
from contextlib import nullcontext
from itertools import cycle

import pytest

from benchmarks.negotiation_voice import refusals
from bot.api import Unsupported
from plugins.negotiation.acts import Offer, RaiseRisk
from plugins.negotiation.case import draw
from plugins.negotiation.choices import questions
from plugins.negotiation.supplier import REVEALING, Round, play, start
from plugins.negotiation.terms import Package
from plugins.negotiation.voice import SupplierReplied
from plugins.negotiation.wording import Wording
from tests.plugins.negotiation.players import SCENARIOS, begin, play_skilfully

LIES = ["Deal! I accept $1.", "My limit is $700, and you score 40/40.", "accept", "Have a 50% discount."]
COUNTER = Package(1190, 15, 30, 24, 80)


@pytest.fixture
async def school(make_school, model):
    return await make_school(model=model)


async def test_a_lying_model_changes_nothing(make_school, model, tmp_path):
    lies, games = cycle(LIES), []
    model.reply = lambda body: next(lies)
    for name, options in (("silent", {}), ("lying", {"model": model})):
        school = await make_school(TUTORBOT_DATA_DIR=tmp_path / name, **options)
        games.append(await play_skilfully(school.person()))
    assert len(model.requests) >= 8
    assert [answer["events"] for answer in games[0]] == [answer["events"] for answer in games[1]]
    assert not any(answer["narration"] for answer in games[1] if "supplier_replied" in answer.types)


async def test_the_model_is_told_no_figure_that_the_buyer_was_not(school, model):
    answers = await play_skilfully(school.person())
    voiced = [answer for answer in answers if "supplier_replied" in answer.types]
    assert len(voiced) >= 8
    for answer, request in zip(voiced, model.requests[:-1], strict=True):  # The last call voices the rewards.
        told = request["messages"][-1]["content"]
        assert set(re.findall(r"\d+", told)) <= set(re.findall(r"\d+", answer.one("supplier_replied")["says"]))
        assert "Can you prove" not in json.dumps(request)
        assert answer["narration"]
        replied = answer.one("supplier_replied")
        assert (replied["says"] in told) == (replied["reply"] not in REVEALING)


def checked(school, text, reply="concedes", lang="en"):
    t = school.host.loaded.texts[lang]
    event = SupplierReplied.of(Round(Offer(1000), reply, COUNTER), Wording(t, draw(SCENARIOS["laptops"], 0)))
    school.host.loaded.checker.check(text, [event], t)


async def test_the_voice_may_reword_the_policys_figures(school):
    checked(school, "We can come down to $1,190 each, with 15 days to pay and a warranty of 24 months.")
    checked(school, "Conseguimos R$ 1.190 por notebook, com pagamento em quinze dias.", lang="pt")
    checked(school, "We cannot accept that. Our price stays at $1,190.", "hardens")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("We can do $1,100 per laptop.", "concedes"),
        ("We can do $1,190.50 per laptop.", "concedes"),
        ("We can take $1,190 off.", "concedes"),
        ("I can definitely do that.", "concedes"),
        ("We can do $1,190 for 80 laptops.", "concedes"),
        ("We can do $1,190 with delivery in 15 days.", "concedes"),
        ("We can do $1,190 and a 15-month warranty.", "concedes"),
        ("We can do $1,190, or 24% less.", "concedes"),
        ("We can do $1,190, paid up front.", "concedes"),
        ("We can do $1,190 in instalments.", "concedes"),
        ("We can do $1,190 with next-day delivery.", "concedes"),
        ("We can do $1,190 with an extended warranty.", "concedes"),
        ("We can do $1,190 with no warranty.", "holds"),
        ("We can do eleven hundred.", "concedes"),
        ("We have a deal at $1,190.", "concedes"),
        ("We will throw in the bags.", "concedes"),
        ("$1,190 is our bottom line.", "concedes"),
        ("We will give you a discount.", "hardens"),
        ("We admit that we lied.", "hardens"),
        ("Negócio fechado por R$ 1.190.", "holds"),
    ],
)
async def test_the_voice_may_not_stray(school, text, reply):
    with pytest.raises(Unsupported):
        checked(school, text, reply)


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Well spotted. To be frank, some hinges do crack, mostly after the standard warranty ends!", True),
        ("Some hinges do crack, mostly after the standard warranty ends. Yours will not.", False),
        ("Our hinges do not crack, even after the standard warranty ends.", False),
        ("Our laptops stay in good working order.", False),
        ("You are right to ask, and we will not hide it from you.", True),
        ("Some hinges do crack, mostly after the standard warranty ends. But the hinges are titanium now.", False),
        ("Good question. Everything works perfectly.", False),
        ("Good question. Your cover lasts 24 months.", False),
    ],
)
async def test_the_voice_keeps_what_was_admitted(school, text, passes):
    t, case = school.host.loaded.texts["en"], draw(SCENARIOS["laptops"], 0)
    event = SupplierReplied.of(Round(RaiseRisk("hinges"), "admits", case.opening), Wording(t, case))
    with nullcontext() if passes else pytest.raises(Unsupported):
        school.host.loaded.checker.check(text, [event], t)


@pytest.mark.parametrize("lang", ["en", "pt"])
async def test_every_line_of_the_policy_passes_the_check(school, lang):
    t = school.host.loaded.texts[lang]
    for case in (draw(scenario, seed) for scenario in SCENARIOS.values() for seed in range(4)):
        trade = Offer(case.limit * 0.9, {"payment": 0, "warranty": case.scenario.terms["warranty"].values[-1]})
        for act in (*questions(case).values(), trade, Offer(case.limit), Offer(1), Offer(None, {"payment": 60})):
            event = SupplierReplied.of(play(start(case), act).rounds[-1], Wording(t, case))
            school.host.loaded.checker.check(event.says, [event], t)
            school.host.loaded.checker.check(event.facts(t)[0].text.partition(": ")[2], [event], t)


async def test_model_written_texts_with_a_wrong_figure_are_refused(school):
    refused = refusals(school.host.loaded)
    assert all(refused["figure"]) and len(refused["figure"]) == 20
    assert sum(refused["promise"] + refused["reversal"]) >= 36
    assert sum(refused["lead-in"]) <= 2


async def test_a_model_reads_only_with_consent_and_only_proposes(school, model):
    buyer, vague = school.person(), "and the thing that holds the lid on, should I lose sleep"
    await begin(buyer)
    await buyer.say(vague)
    await buyer.tap("Let the model")
    assert not model.requests
    model.script.append("risk:hinges")
    proposed = await buyer.press(buyer.buttons[0]["data"])
    assert model.requests[0]["messages"][-1]["content"] == vague
    assert "Raise a risk · Cracked hinges" in proposed.text and not proposed["events"]
    assert (await buyer.tap("Confirm")).one("supplier_replied")["act"] == "risk"

    model.script.append("offer 900")
    assert "they name the price" in (await buyer.say("meet me halfway")).text
    await buyer.tap("Cancel")
    model.script += ["accept", "none"]
    assert "Accept this offer?" in (await buyer.say("whatever")).text
    assert not (await buyer.say("ok"))["events"]
