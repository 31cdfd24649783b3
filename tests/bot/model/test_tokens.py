"""The token targets, by the gpt2 tokenizer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import narration_tokens as bench
from bot.turns.narration import fact_list
from tests.bot.model.test_check import EVERY_KIND, LOADED, graded


@pytest.fixture(autouse=True, scope="module")
def tokenizer():
    try:
        bench.gpt2()
    except OSError:
        pytest.skip("the gpt2 tokenizer cannot be downloaded")


@pytest.mark.parametrize("lang", ["en", "pt"])
@given(
    events=st.permutations(EVERY_KIND),
    answer=st.sampled_from(["Não há razão para preocupação. ", "Я не знаю, что сказать. ", "我不知道", "🐶"]),
    times=st.integers(1, 40),
)
def test_no_turn_has_too_many_facts(lang, events, answer, times):
    t = LOADED.texts[lang]
    facts = fact_list([graded("right", answer * times), *events], t)
    assert facts
    assert bench.count(t("narration-brief", facts=facts)) <= bench.NOT_PERSONA


@pytest.mark.parametrize("section", ["narration", "chess", "supplier", "push"])
def test_the_persona_leaves_room_for_the_facts(section):
    assert bench.count(LOADED.soul.prompt(section)) + bench.NOT_PERSONA <= bench.NARRATED


async def test_turn_400_costs_what_turn_1_does(make_school, model, tmp_path):
    school = await make_school(model=model, config={"model": {"narration_seconds": 60}})
    sent = await bench.same_turn(school, model, tmp_path)
    assert sent[1] == sent[20] == sent[400]
    assert bench.tokens(sent[1])[0] <= bench.NARRATED


@pytest.mark.parametrize("lang", ["en", "pt"])
async def test_a_conversation_with_every_tool_and_a_full_history_fits(make_school, model, lang):
    school, model.reply = await make_school(model=model), "Boa pergunta! Vamos ver isso com calma."
    await bench.chat(school, school.person(lang=lang), lang)
    assert {len(request["tools"]) for request in model.requests} == {
        sum(bool(tool.about) for tool in school.host.registry.tools.values())
    }
    assert max(len(request["messages"]) for request in model.requests) > 10
    assert max(bench.tokens(request)[0] for request in model.requests) <= bench.CONVERSATION
