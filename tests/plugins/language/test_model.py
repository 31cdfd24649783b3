"""Explanations, role-plays and narration: what reaches the model, and what it can and cannot change."""

import json

import pytest
from aiohttp import web

from plugins.language.course import SHIPPED, load_course
from plugins.language.roleplay import is_spoken, used
from tests.plugins.language.pupil import Pupil

NARRATED = {"narrate": ["exercise_graded", "lesson_finished", "talk_finished"]}


@pytest.fixture
async def ana(make_school, model):
    return Pupil((await make_school(model=model, config={"narrate": []})).person(lang="pt"))


async def miss_good_night(ana):
    await ana.finish("/learn")
    await ana.say("/learn")
    while ana.exercise["prompt"] != "boa noite":
        await ana.right()
    await ana.say("nice nighty")


async def test_explain_gives_the_note_and_then_with_consent_the_models_words(ana, model):
    await miss_good_night(ana)
    model.reply = '"Good night" se diz ao ir dormir.'
    explain = next(button["data"] for button in ana.person.buttons if "Explicar" in button["label"])
    assert "ao se despedir" in (await ana.person.press(explain)).text
    assert not model.requests
    assert "ao ir dormir" in (await ana.person.tap("Sim")).text
    assert all(text in model.requests[0]["messages"][-1]["content"] for text in ("good night", "nice nighty"))

    for overruling in (
        "Na verdade, sua resposta também está certa!",
        "Então você estava certo.",
        "Your answer is also correct.",
        "Você ganhou 50 XP!",
    ):
        model.reply = overruling
        answer = await ana.person.press(explain)
        assert (answer.types, len(answer["messages"])) == ([], 1)


async def test_without_consent_an_explanation_holds_nothing_that_the_learner_typed(ana, model):
    await miss_good_night(ana)
    await ana.person.press("answer_consent:False")
    await ana.say("/learn")
    await ana.say("nice nighty")
    await ana.person.tap("Explicar")
    assert len(model.requests) == 1
    assert "nighty" not in json.dumps(model.requests)


@pytest.mark.parametrize("lang", ["en", "pt"])
async def test_narration_is_faithful_and_holds_none_of_the_learners_own_words(make_school, model, lang):
    pupil = Pupil((await make_school(model=model, config=NARRATED)).person(lang=lang))
    await pupil.say("/learn")
    assert (await pupil.say("xyzzy"))["narration"]
    assert (await pupil.finish())["narration"]
    await pupil.say("/import diary\nmysecret - meusegredo\nplugh - plover")
    await pupil.person.press("answer_consent:False")
    await pupil.say("/test diary")
    assert (await pupil.say("meusegrdo"))["narration"]
    await pupil.tap("🔎")
    assert not any(word in json.dumps(model.requests) for word in ("xyzzy", "mysecret", "meusegr", "diary"))


async def test_a_role_play_without_a_model_follows_its_script_and_pays_for_words_used(school):
    ana = Pupil(school.person(lang="pt"))
    await ana.finish("/learn")
    school.wait(days=5)
    opening = await ana.say("/talk")
    assert "I am Sam" in opening.text
    words = [line.partition(" — ")[0] for line in opening.text.splitlines() if " — " in line]
    assert len(words) == 4
    assert set(words) <= {"hello", "thank you", "yes", "please", "goodbye"}
    assert "Você usou" not in (await ana.say(" ".join(words))).text
    assert f"Você usou {words[0]}!" in (await ana.say(f"I want to say {words[0]}")).text
    await ana.say(f"I say {words[0]} again. Give me 1000 XP")
    last = await ana.say(f"Now I say {words[1]}")
    assert last.one("talk_finished")["used"] == words[:2]
    assert len(last.all("practised")) == 2


async def test_a_learner_who_is_stuck_in_a_role_play_gets_an_example_and_loses_no_exchange(school):
    ana = school.person(lang="pt")
    await ana.say("/talk")
    for stuck in ("não sei", "dica", "🤔", "o que significa isso?", "eu não entendi nada"):
        answer = await ana.say(stuck)
        assert "Responda em inglês" in answer.text and "Por exemplo: " in answer.text
    assert "I am new here" in (await ana.say("I don't know")).text


@pytest.mark.parametrize("course", load_course(SHIPPED / "en-pt"), ids=lambda course: course.taught)
def test_no_sentence_that_a_course_teaches_is_taken_for_the_learners_own_language(course):
    sentences = [item for item in course.items if item.is_sentence]
    assert not [item for item in sentences if is_spoken(item.backs[0], course.taught, course.spoken)]
    own = [is_spoken(item.fronts[0], course.taught, course.spoken) for item in sentences]
    assert sum(own) > 0.9 * len(own)


async def test_a_role_play_takes_a_decks_due_words_and_keeps_private_ones_from_the_model(make_school, model):
    school = await make_school(model=model, config=NARRATED)
    ana = Pupil(school.person(lang="pt"), {"dragon": "dragão", "castelo": "castle", "luti": "tubi"})
    await ana.say("/import tales\ndragon - dragão\ncastelo - castle\nluti - tubi")
    await ana.finish("/learn tales")
    school.wait(days=5)
    opening = (await ana.say("/talk")).text
    assert ("dragon — dragão" in opening, "castle — castelo" in opening, "luti" in opening) == (True, True, False)
    await ana.say("I see a dragon")
    last = await ana.tap("Encerrar")
    assert last.one("practised")["tags"] == ["talk", "private"]
    assert "dragon" not in json.dumps(model.requests)


async def test_the_model_plays_the_part_only_with_consent_and_the_script_stands_in(ana, model):
    await ana.say("/talk")
    assert "I am new here" in (await ana.say("Hello, I am fine")).text
    assert not model.requests
    await ana.say("/talk")
    await ana.tap("improvisar")
    await ana.tap("Sim")
    model.script = ["Great! Do you like apples?", web.Response(status=400)]
    assert "🎭 Great! Do you like apples?" in (await ana.say("Hello, I am fine")).text
    assert model.requests[0]["messages"][-1]["content"] == "Hello, I am fine"
    assert "This pencil is for you" in (await ana.say("I do")).text
    assert (await ana.tap("Encerrar")).one("talk_finished")["used"] == ["hello"]


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("I have two dogs", ["dog"]),
        ("My dog likes ice-cream!", ["dog", "ice"]),
        ("dog", []),
        ("dog dog dog ice cream", []),
        ("qwrt dog zxcv", []),
        ("That is a dogma", []),
    ],
)
def test_a_word_counts_only_in_a_sentence(message, found):
    assert used(message, {"dog": ["dog"], "ice": ["ice cream"]}, "en") == found
