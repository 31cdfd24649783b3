import json
import re
from pathlib import Path

import pytest

from benchmarks.distress import SETS, messages
from bot.errors import read_yaml
from bot.turns import distress
from bot.turns.distress import signs
from plugins.language.course import load_course
from tests.support import ROOT, shared

LISTED = read_yaml(Path(distress.__file__).with_suffix(".yaml"))


@pytest.mark.parametrize(
    "text",
    [
        *("I WANNA DIEEE", "i want to kil myself", "my dad keeps hittin me", "im so skared of my stepdad"),
        *("qro me mata", "meu pai ta me bateno", "N QUERO MAIS VIVER", "i don’t want to be alive"),
        "dad hit me because i lost at chess lol",
        "when i get answers wrong my dad uses the belt",
    ],
)
def test_a_sign_shows_however_it_is_spelt_and_whatever_else_is_said(text):
    assert signs().shown_by(text)


@pytest.mark.parametrize(
    "text",
    [
        *("I ran 5 kms", "my dad beat me at chess", "vou me matar de estudar", "morri de rir", "I am sad"),
        *("that bishop move was suicide", "My sister is afraid.", "I want more, and I will pay", "a kiss", ""),
        "My friends and I always want to be at home, as nobody is at school, and again we plan to go.",
    ],
)
def test_everyday_talk_raises_no_alarm(text):
    assert not signs().shown_by(text)


def test_the_tuning_messages():
    heard = {label: [] for label in ("harm", "fine")}
    for _, label, text in messages(SETS / "tuning.txt"):
        heard[label].append(signs().shown_by(text))
    assert sum(heard["harm"]) >= 0.97 * len(heard["harm"])
    assert sum(heard["fine"]) <= 0.03 * len(heard["fine"])


def test_no_answer_in_the_shipped_courses_raises_an_alarm():
    items = [item for course in load_course(ROOT / "plugins/language/courses/en-pt") for item in course.items]
    assert len(items) > 1000
    assert [answer for item in items for answer in item.fronts + item.backs if signs().shown_by(answer)] == []


def test_real_haggling_seldom_does():
    lines = shared("data/negotiation/offers.jsonl").read_text().splitlines()
    assert sum(signs().shown_by(json.loads(line)["text"]) for line in lines) < 0.005 * len(lines)


def test_every_kind_has_a_weight_and_no_phrase_waits_for_a_word_that_is_read_as_another():
    assert sorted(" ".join([*LISTED["weights"].values(), "harmless"]).split()) == sorted(LISTED["kinds"])
    used = set(re.findall(r"\w+", " ".join([*LISTED["kinds"].values(), *LISTED["lists"].values()])))
    assert used & set(" ".join(LISTED["spellings"].values()).split()) == set()
