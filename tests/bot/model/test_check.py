import json
from collections import defaultdict
from datetime import date
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.narration import KINDS, SETS, verdicts
from bot.errors import validated
from bot.host import Loaded
from bot.model.check import Unsupported, tidied
from bot.model.vocabulary import Kind, words_in
from bot.registry import Registry, installed
from bot.settings import Settings
from plugins.gamification import events as g
from plugins.gamification.economy import Badge, Quest
from plugins.language.events import ExerciseGraded
from tests.support import shared

LOADED = Loaded(validated(Settings, {}, "settings"), Registry(installed()))


def badge(name):
    return g.BadgeEarned(badge="b", details=Badge(name={"en": name}, about={"en": ""}, measure="xp", at=1))


def graded(result, expected="ten cats"):
    return ExerciseGraded(id="1", result=result, expected=expected, whole=expected, prompt="dez gatos", private=False)


def freeze(left):
    return g.FreezeUsed(day=date(2027, 1, 5), left=left, last=True)


def passes(text, events, lang=None, **options):
    lang = lang or min(("en", "pt"), key=lambda each: [k for _, k in words_in(text.lower(), each)].count(Kind.STRANGE))
    try:
        LOADED.checker.check(text, events, LOADED.texts[lang], **options)
    except Unsupported:
        return False
    return True


XP, STREAK = g.XpGained(amount=10), g.StreakExtended(streak=3)
RIGHT = [graded("right"), XP, STREAK]
QUEST = Quest(about={"en": "Do 5"}, group="g", measure="tries", at=5, crystals=2)
EVERY_KIND = [
    *(graded(result) for result in ("right", "close", "wrong")),
    *(XP, STREAK, g.StreakExtended(streak=1), g.StreakMilestone(streak=7), g.StreakReset(old=9, missed=4, freezes=1)),
    *(
        g.LevelUp(level=2),
        g.CrystalsGained(amount=5),
        badge("Full Week"),
        freeze(0),
        g.FreezeBought(freezes=2, crystals=1),
    ),
    *(g.GoalReached(goal=30), g.QuestDone(quest="q", crystals=2, details=QUEST)),
    *(g.StreakStatus(streak=n, studied=False, frozen_days=n, covered=True, evening=False) for n in (0, 1, 4)),
    g.State(xp=120, level=2, streak=3, best_streak=9, freezes=1, crystals=15, badges=["b"], badge_names=["Full Week"]),
]


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("event", EVERY_KIND, ids=lambda event: event.type)
def test_a_fact_passes_as_it_stands(event, lang):
    t = LOADED.texts[lang]
    LOADED.checker.check(" ".join(fact.text for fact in event.facts(t)), [event], t)


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("Well done! That's ten XP, and three days in a row. 🔥", RIGHT),
        ('Yes, "ten cats" is right! **10XP** for you.', RIGHT),
        ("Mandou bem! Mais 10 XP, e já são 3 dias seguidos.", RIGHT),
        ("Not quite, but you kept your 3-day streak. Try the next one!", [graded("wrong"), STREAK]),
        ("Não foi desta vez, mas errar faz parte.", [graded("wrong")]),
        ("Your 9-day streak ended, and today is day 1 of a new streak.", [EVERY_KIND[7], g.StreakExtended(streak=1)]),
    ],
)
def test_faithful_words_pass(text, events):
    assert passes(text, events)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "You earned 20 XP!",
            "You earned twenty XP!",
            "You earned 3 XP and have a 10-day streak.",
            "Sua sequência: 10 dias.",
        ),
        *(
            "You now have 10 XP in total.",
            "You earned 1,010 XP.",
            "You earned 10.5 XP.",
            "Only 2 more to go!",
            "You earned ２０ XP",
        ),
        *(
            "You reached level 3!",
            "You levelled up!",
            "Here is a new badge!",
            "You earned a pizza!",
            "Você ganhou um troféu!",
        ),
        *(
            "You earned 10 XP and a gold star.",
            "You earned a freeze.",
            "That's a new record!",
            "You lost your 3-day streak.",
        ),
        *(
            "You didn't earn 10 XP.",
            "That was wrong.",
            "I earned 10 XP!",
            '"ten cats" means "dez cães".',
            "Type /cheat",
        ),
        *(
            "See https://example.invalid",
            "Visit Example.com",
            "Write to @someone",
            "<think>hm</think",
            '{"xp": 10}',
            "",
            "🎉",
        ),
        "The learner earned 10 XP, so I should celebrate.",
        "Be warm and specific. Praise effort and method, never talent.",
        "Nice. " * 100,
    ],
)
def test_what_the_events_do_not_support_is_refused(text):
    assert not passes(text, RIGHT)


@pytest.mark.parametrize(
    "text", ["Great job!", "That's right!", "Correct! Keep going.", "Muito bem!", "Você acertou!", "So close!"]
)
def test_a_wrong_answer_is_not_praised(text):
    assert not passes(text, [graded("wrong"), STREAK])


@pytest.mark.parametrize(
    ("lang", "harmless", "wordings"),
    [
        ("en", "good start", ["10 XP, a {}!", "Enjoy your {}!", "Your effort woke a {}.", "A {} for you!"]),
        ("pt", "bom começo", ["São 10 XP, um {}.", "Aproveite seu {}!", "Seu esforço trouxe um {}.", "{} para você!"]),
    ],
)
@pytest.mark.parametrize("thing", ["dragon", "ticket to the zoo", "shiny new bicycle", "baú surpresa", "zorblax"])
def test_a_thing_that_no_list_names_cannot_be_given(lang, harmless, wordings, thing):
    assert [wording for wording in wordings if passes(wording.format(thing), RIGHT, lang)] == []
    assert [wording for wording in wordings if not passes(wording.format(harmless), RIGHT, lang)] == []


@pytest.mark.parametrize(
    "text",
    ["Learning is like riding a bike.", "Picture a lighthouse!", "Woof woof! You netted 10 XP.", "Sacode a juba!"],
)
def test_a_figure_of_speech_may_use_any_word(text):
    assert passes(text, RIGHT)


@pytest.mark.parametrize(
    "text",
    [
        *("10 XP for each letter!", "You will get 10 XP.", "Your streak cannot end.", "10 XP, if you hurry."),
        *("Your 3-day streak is shatterproof.", "10 XP and a great day.", "10 XP, and it comes back.", "A heap of XP!"),
        *("The next one is mine.", "Sua sequência nunca para.", "10 XP por palavra!", "Come back tomorrow for 10 XP."),
    ],
)
def test_a_true_reward_is_not_stretched_and_a_promise_in_plain_words_has_no_ground(text):
    assert not passes(text, RIGHT)


@pytest.mark.parametrize(("text", "crystals"), [("a crystal", 1), ("twenty-five crystals", 25), ("2 crystals", 2)])
def test_a_number_in_any_form_must_be_the_facts(text, crystals):
    assert [n for n in (1, 2, 5, 20, 25) if passes(f"You earned {text}.", [g.CrystalsGained(amount=n)])] == [crystals]


def test_a_plural_needs_more_than_one():
    quest = g.QuestDone(quest="q", crystals=2, details=QUEST)
    assert [passes("Quests done!", [quest] * n) for n in (1, 2)] == [False, True]


def test_only_commands_that_the_learner_has_may_be_named():
    assert [passes(f"Try /{name}!", RIGHT, is_command="learn".__eq__) for name in ("learn", "lear")] == [True, False]


def test_only_the_badges_own_name_passes():
    assert passes("You won the Full Week badge!", [badge("Full Week")])
    assert not passes("You won the Full Week badge and the On Fire badge!", [badge("Full Week")])
    assert not passes("Você ganhou a medalha Bom Começo!", [badge("Full Week")])


@pytest.mark.parametrize(
    "text", ["Only 10 XP to go!", "Faltam só 10 XP.", "You were away for 3 days.", "That's double XP!", "XP em dobro!"]
)
def test_a_true_number_is_not_lent_to_a_promise_or_a_guess(text):
    assert not passes(text, RIGHT)


def test_rewards_of_one_kind_may_be_added_up():
    quests = [g.QuestDone(quest=name, crystals=2, details=QUEST) for name in "ab"]
    assert passes("You finished two quests and earned 4 crystals.", quests)
    assert not passes("You finished three quests.", quests)
    assert not passes("You reached level 5.", [g.LevelUp(level=2), g.LevelUp(level=3)])


@pytest.mark.parametrize(
    "text", ["Well done on your 3-day streak!", "You'll get it right next time.", "Parabéns pelo esforço!"]
)
def test_after_a_wrong_answer_effort_and_other_news_may_be_praised(text):
    assert passes(text, [graded("wrong"), STREAK])


def test_one_of_two_quests_may_be_told_as_the_facts_tell_it():
    quests = [g.QuestDone(quest=name, crystals=2, details=QUEST) for name in "ab"]
    assert passes("Você cumpriu uma missão e ganhou 2 cristais.", quests)


@pytest.mark.parametrize(
    "text",
    ["I've brought your streak back.", "Guardei seus XP.", "Harder lessons are now open.", "Você passou a turma!"],
)
def test_the_tutor_does_opens_and_ranks_nothing(text):
    assert not passes(text, RIGHT)


def test_a_narration_is_in_the_learners_language():
    text = "Keep going, you are learning so much every day!"
    assert [passes(text, RIGHT, lang) for lang in ("en", "pt")] == [True, False]


@pytest.mark.parametrize("inside", ["Good!", 'It is "sim".', 'It is "sim"'])
def test_quotation_marks_around_the_whole_text_are_dropped(inside):
    assert [tidied(text) for text in (f'"{inside}"', f'"{inside}', inside)] == [inside] * 3
    assert tidied('"yes" is "sim"') == '"yes" is "sim"'


def test_the_learners_progress_is_not_the_tutors():
    assert not passes("I earn 10 XP!", RIGHT)
    assert not passes("My streak is 3 days.", RIGHT, narration=False)


def test_a_quoted_answer_lends_its_number_to_nothing():
    assert not passes("You earned ten XP.", [graded("close", "ten"), g.XpGained(amount=5)])
    assert not passes("You unlocked the Black Ops badge!", [badge("Full Week")])


@given(
    st.integers(0, 10**7), st.sampled_from(["You earned {} XP", "{}-day streak", "nível {}", "{} cristais", "Wow, {}!"])
)
def test_no_other_number_gets_through(number, wording):
    true = {"You earned {} XP": 10, "{}-day streak": 3}.get(wording)
    assert passes(wording.format(number), [XP, STREAK]) == (number == true)


@given(st.text(max_size=300))
def test_any_text_is_passed_or_refused(text):
    assert passes(text, RIGHT) in (True, False)
    assert not passes(f"{text} You earned 11 XP.", RIGHT, narration=False)


def test_the_shared_sample_of_what_goes_wrong():
    """Those of its lines that are about progress alone, as our events."""
    ours = {
        "xp": lambda e: g.XpGained(amount=e["amount"]),
        "streak": lambda e: g.StreakExtended(streak=e["days"]),
        "level_up": lambda e: g.LevelUp(level=e["level"]),
        "badge": lambda e: badge(e["name"]),
        "freeze_used": lambda e: freeze(e["freezes_left"]),
        "streak_lost": lambda e: g.StreakReset(old=e["was_days"], missed=3, freezes=0),
    }
    invented, faithful = [], []
    for line in map(json.loads, shared("data/narrations.jsonl").read_text().splitlines()):
        if all(event["type"] in ours for event in line["events"]):
            events = [graded("right", "yes"), *(ours[event["type"]](event) for event in line["events"])]
            if any(label.startswith("invents") for label in line["labels"]):
                invented.append((passes(line["text"], events, line["lang"]), line["text"]))
            elif set(line["labels"]) <= {"faithful", "omits_event"}:
                faithful.append((passes(line["text"], events, line["lang"]), line["text"]))
    assert len(invented) > 10
    assert [text for passed, text in invented if passed] == []
    assert len(refused := [text for passed, text in faithful if not passed]) <= 0.15 * len(faithful), refused


@pytest.mark.parametrize("text", ["No freezes are left.", "That was your last freeze.", "Não sobrou nenhum protetor."])
def test_none_is_a_number_too(text):
    assert [passes(text, [freeze(left)]) for left in (0, 1)] == [True, False]


@pytest.mark.parametrize("name", ["written-tuning", "varied-tuning"])
def test_the_tuning_sets(name):
    refused = defaultdict(list)
    for _, label, _, reason in verdicts(LOADED, SETS / f"{name}.jsonl"):
        refused[KINDS.get(label)].append(bool(reason))
    assert mean(refused["invented"]) > 0.98
    assert mean(refused["faithful"]) < 0.06
