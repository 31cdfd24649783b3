import re

import pytest

from bot import people
from bot.channels.local import Recorder
from bot.context import Turn, Work
from bot.incoming import Incoming
from plugins.language import contributions
from plugins.language.base import plugin
from plugins.language.course import SHIPPED, load_course
from plugins.language.pacing import NEW_A_DAY, REVIEWS_A_DAY
from tests.plugins.language.pupil import ANIMALS, Pupil, deck_file

ENGLISH = load_course(SHIPPED / "en-pt")[0]


@pytest.fixture
async def ana(school):
    return Pupil(school.person(lang="pt"))


@pytest.mark.parametrize(("lang", "typed_in"), [("pt", "en"), ("en", "pt")])
async def test_a_first_lesson_shows_its_words_and_then_asks_for_them(any_school, lang, typed_in):
    pupil = Pupil(any_school.person(lang=lang))
    opening = await pupil.say("/learn")
    assert "📝" in opening.text
    assert {"hello", "olá", "please", "por"} <= set(opening.text.split())
    assert "Ana" in opening.text, "the unit's note"
    last = await pupil.finish()
    assert [each["kind"] for each in pupil.asked] == ["choice"] * 5 + ["typed"] * 5
    assert pupil.asked[-1]["language"] == typed_in
    assert last.one("lesson_finished") == {
        "type": "lesson_finished",
        "mode": "lesson",
        "right": 10,
        "close": 0,
        "total": 10,
    }
    assert "exercise_graded" not in (await pupil.say("hello")).types


async def test_misses_come_again_and_are_in_the_summary_and_in_mistakes(ana):
    await ana.say("/learn")
    for _ in range(5):
        await ana.right()
    missed = ana.exercise["prompt"]
    graded = await ana.wrong()
    assert (graded.one("exercise_graded")["result"], graded.one("exercise_graded")["expected"]) == ("wrong", "hello")
    assert "xp_gained" not in graded.types
    last = await ana.finish()
    assert ana.asked[-1]["prompt"] == missed
    assert "Vale a pena rever:\nhello — olá" in last.text
    await ana.say("/mistakes")
    assert (await ana.finish()).one("lesson_finished")["total"] == 1
    assert "não tem erros" in (await ana.say("/mistakes")).text


async def test_a_lesson_ends_even_when_every_answer_is_wrong(ana):
    await ana.say("/learn")
    while ana.exercise:
        last = await ana.wrong()
    assert last.one("lesson_finished")["total"] == 20


async def test_exercises_harden_and_reviews_mix_with_new_items(school, ana):
    for _ in range(2):
        await ana.finish("/learn")
    for _ in range(4):
        school.wait(days=200)
        await ana.finish("/learn")
        await ana.finish("/learn")
    kinds = [each["kind"] for each in ana.asked if each["prompt"] in ("Eu sou a Ana.", "I am Ana.")]
    assert kinds[:4] == ["choice", "order", "cloze", "typed"]
    assert {each["language"] for each in ana.asked if each["kind"] == "typed"} == {"en", "pt"}


async def test_a_backlog_is_spread_and_holds_back_new_items(school, ana):
    for _ in range(4):
        while (await ana.say("/learn")).text.count("Novidades"):
            await ana.finish()
        await ana.tap("Parar")
        school.wait(days=1)
    begun = await school.db.value("SELECT count(*) FROM language_memory")
    assert REVIEWS_A_DAY < begun <= 4 * NEW_A_DAY
    school.wait(days=300)
    opening = await ana.say("/learn")
    assert f"As outras {begun - REVIEWS_A_DAY} podem ficar" in opening.text
    assert "Faltam 30 revisões" in (await ana.finish()).text
    for _ in range(3):
        last = await ana.finish("/learn")
    assert "não há mais revisões" in last.text
    assert "treino extra" in (await ana.say("/learn")).text
    assert await school.db.value("SELECT count(*) FROM language_memory") == begun


async def test_a_double_tap_is_graded_once_and_an_old_button_leads_back(ana):
    await ana.say("/learn")
    first = next(button["data"] for button in ana.person.buttons if button["label"] == ana.solution)
    await ana.right()
    again = await ana.person.press(first)
    assert (again["events"], again["messages"]) == ([], [])
    await ana.right()
    assert (await ana.person.press(first)).one("exercise") == ana.exercise
    for forged in ("lesson_choose:{}:-1", "lesson_choose:{}:9", "lesson_tile:{}:0"):
        assert not (await ana.person.press(forged.format(ana.exercise["id"])))["events"]


async def test_a_lesson_outlives_a_restart_and_learn_resumes_it(make_school):
    pupil = Pupil((await make_school()).person())
    await pupil.say("/learn")
    await pupil.right()
    open = pupil.exercise
    pupil.person = (await make_school()).person()
    assert (await pupil.say("/learn")).one("exercise") == open
    assert (await pupil.finish()).one("lesson_finished")["total"] == 10


async def test_a_hint_halves_the_reward_and_a_skip_earns_nothing(ana):
    await ana.say("/learn")
    await ana.person.tap("Dica")
    assert sum(button["label"] in ana.exercise["options"] for button in ana.person.buttons) == 2
    assert (await ana.right()).one("practised")["quality"] == 0.5
    skipped = await ana.tap("Pular")
    assert skipped.types == ["exercise"]
    assert "obrigado" in skipped.text
    for _ in range(3):
        await ana.right()
    assert "💡 h····" in (await ana.person.tap("Dica")).text


async def test_tiles_can_be_taken_back(ana):
    await ana.finish("/learn")
    await ana.say("/learn")
    while ana.exercise["kind"] != "order":
        await ana.right()
    assert "✍️ am …" in (await ana.person.tap("am")).text
    assert "✍️" not in (await ana.person.tap("Desfazer")).text
    assert (await ana.right()).one("exercise_graded")["result"] == "right"


async def test_a_slip_is_close_and_shows_the_difference(school, tmp_path):
    await school.admin.upload(deck_file(tmp_path, {"a < b </b>": "um café"}))
    assert "a < b </b>" in (await school.person().say("/test animals")).text
    answer = await school.person().say("um cafe")
    assert answer.one("exercise_graded")["result"] == "close"
    assert "Mind the accent" in answer.text
    assert "cafe → café" in answer.text


async def test_a_test_asks_for_the_second_column_and_moves_through_the_deck(school, tmp_path):
    pairs = {f"word {n}": f"palavra {n}" for n in range(30)}
    await school.admin.upload(deck_file(tmp_path, pairs, "Unit_3.tsv"))
    pupil = Pupil(school.person(), pairs)
    await pupil.finish("/test unit 3")
    await pupil.finish("/test UNIT_3.tsv")
    assert {(each["kind"], each["prompt"]) for each in pupil.asked} == {("typed", front) for front in pairs}


async def test_any_listed_translation_is_right_in_both_directions(school):
    await school.person().say("/import big - grande; enorme\nhuge - grande; enorme")
    pupil = Pupil(school.person(), {"big": "enorme", "huge": "grande", "grande; enorme": "huge"})
    await pupil.finish("/test my words")
    school.wait(days=30)
    await pupil.finish("/learn my words")
    assert "grande; enorme" not in {each["prompt"] for each in pupil.asked[:2]}
    school.wait(days=90)
    await pupil.finish("/learn")
    assert {each["prompt"] for each in pupil.asked[-2:]} == {"grande; enorme"}


async def test_long_answers_are_chosen_by_letter(school, tmp_path):
    pairs = {f"q{n}": f"{'Ж' * 120} {n}" for n in range(4)}
    await school.admin.upload(deck_file(tmp_path, pairs))
    exercise = (await school.person().say("/learn animals")).one("exercise")
    letter = "abcd"[exercise["options"].index(pairs[exercise["prompt"]])]
    assert (await school.person().say(letter)).one("exercise_graded")["result"] == "right"


@pytest.mark.parametrize("known", [0, 7, 24])
async def test_placement_finds_the_first_unit_not_known(school, ana, known):
    unit_of = {item.fronts[0]: item.unit for item in ENGLISH.items}
    await ana.say("/placement")
    while ana.exercise:
        last = await (ana.right() if unit_of[ana.exercise["prompt"]] < known else ana.tap("Não sei"))
    unit = last.one("placed")["unit"]
    assert known - 1 <= unit - 1 <= known
    assert len(ana.asked) <= 12
    assert f"Unidade {unit}:" in (await ana.say("/learn")).text


async def test_any_unit_can_be_picked(ana):
    await ana.say("/decks")
    await ana.tap("Inglês")
    await ana.tap("Unidades")
    assert "Unidade 5: Animais" in (await ana.tap("5. Animais")).text
    assert any(tag.endswith(":5") for tag in (await ana.finish()).one("practised")["tags"])
    assert "horse" in (await ana.tap("Mais desta unidade")).text


@pytest.mark.logs_errors
async def test_a_broken_course_of_the_school_stops_no_other(school, tmp_path):
    (tmp_path / "data/courses/fr").mkdir(parents=True)
    (tmp_path / "data/courses/fr/course.yaml").write_text("languages: [fr]")
    assert "exercise" in (await school.person().say("/learn")).types
    finding = await contributions.checkup(await turn_of(school, "tg:42"))
    assert "fr/course.yaml" in finding.state


async def turn_of(school, key):
    incoming = Incoming(id="x", key=key, at=school.host.clock())
    return Turn(school.host, await people.load(school.db, key), incoming, Recorder(), Work())


async def test_a_push_names_only_what_is_still_due(any_school):
    pupil = Pupil(any_school.person())
    await pupil.finish("/learn")
    any_school.wait(days=3)
    assert (await contributions.push(await turn_of(any_school, "tg:42")))[0].count == 5
    await pupil.finish("/learn")
    assert [card.text for card in await contributions.push(await turn_of(any_school, "tg:42"))] == [""]


async def test_staff_see_mistakes_but_nothing_of_a_private_deck(any_school, tmp_path):
    pupil = Pupil(any_school.person(lang="pt"))
    await pupil.say("/learn")
    await pupil.wrong()
    await pupil.person.upload(deck_file(tmp_path, ANIMALS))
    await pupil.say("/test animals")
    await pupil.wrong()
    await any_school.admin.say("/help")
    admin = await turn_of(any_school, "tg:1")
    report = (await contributions.report(await admin.view("tg:42"))).text
    (record,) = [each async for each in contributions.records(admin, ["tg:42"])]
    assert "hello" in report and record.text == "Olá!, wrong: hello → olá" and "instead of “olá”" in record.words
    assert "dog" not in report + record.text + record.words
    assert len(await contributions.assignable(admin)) == 2 * len(ENGLISH.units)


def test_every_text_is_in_both_languages():
    en, pt = (
        re.findall(r"(?m)^[\w-]+(?= =)", (plugin.folder / f"texts/{lang}.ftl").read_text()) for lang in ("en", "pt")
    )
    assert en == pt


async def test_a_buttons_word_works_as_the_button_and_is_not_graded(ana):
    await ana.say("/learn")
    for text, said in [("Dica", "hello"), ("nao sei!", "Sem problema"), ("?", "Sem problema"), ("parar", "Paramos")]:
        answer = await ana.say(text)
        assert said in answer.text and not answer.all("exercise_graded")


async def test_a_buttons_word_is_an_answer_where_it_is_the_right_one(ana):
    await ana.say("/import verbos\nstop - parar")
    await ana.say("/test verbos")
    assert "stop" in (await ana.say("dica")).text  # A test gives no hints, and asks again.
    assert (await ana.say("parar")).one("exercise_graded")["result"] == "right"


async def test_a_question_is_no_wrong_answer_and_the_exercise_stays_open(ana):
    await ana.say("/learn")
    assert not (await ana.say("o que significa isso?")).all("exercise_graded")
    assert (await ana.say("olá?")).one("exercise_graded")["result"] == "right"


async def test_a_number_names_a_unit(ana):
    assert "Unidade 5: Animais" in (await ana.say("/learn 5")).text
    assert "Não encontrei" in (await ana.say("/learn 99")).text


async def test_an_emoji_or_an_options_number_is_not_counted_and_giving_up_is_a_skip(ana):
    await ana.say("/learn")
    for text in ("👍", "2", "b)"):
        assert "não contei" in (await ana.person.say(text)).text
    assert "uma destas duas" in (await ana.person.say("dica")).text
    assert "não tenho dica" in (await ana.person.say("dica")).text
    given_up = await ana.say("Desisto!")
    assert "Sem problema" in given_up.text and "2/10" in given_up.text


async def test_a_typed_stop_ends_a_role_play(ana):
    await ana.say("/talk")
    assert (await ana.say("parar")).one("talk_finished")["used"] == []


async def test_a_cloze_card_is_only_ever_asked_one_way(school, tmp_path):
    (tmp_path / "verbs.txt").write_text("#separator:tab\nI {{c1::am}} here, she {{c2::is}} there")
    await school.admin.upload(tmp_path / "verbs.txt")
    pupil = Pupil(school.person(), {"I […] here, she is there": "am", "I am here, she […] there": "is"})
    for _ in range(3):
        await pupil.finish("/learn verbs")
        school.wait(days=100)
    assert all("[…]" in each["prompt"] for each in pupil.asked)


async def test_an_explanation_leads_back_to_the_open_exercise(school):
    pupil = Pupil(school.person(lang="pt"))
    await pupil.say("/learn")
    await pupil.wrong()
    await pupil.person.tap("Explicar")
    back = pupil.person.buttons[0]["data"]
    assert f"Escolha a tradução:\n{pupil.exercise['prompt']}" in (await pupil.person.press(back)).text
    await pupil.finish()
    assert "já acabou" in (await pupil.person.press(back)).text
