import csv
import unicodedata
from functools import cache
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spellchecker import SpellChecker

from plugins.language import wordlists
from plugins.language.decks.cells import translations
from plugins.language.grading import difference, grade
from plugins.language.wordlists import LANGUAGES, word_lists
from tests.support import SHARED

TOEFL = SHARED / "data/decks/toefl_spell.tsv"


@pytest.mark.parametrize(
    ("card", "typed"),
    [
        ("I don't agree", "I don’t agree"),
        ("I don't agree", "i don´t agree"),
        ("I don't agree", "I do not agree."),
        ("¿Cuánto cuesta?", "cuánto cuesta "),
        ("café", "cafe\u0301"),
        ("dog", "ｄｏｇ"),
        ("dog", "“dog” 🙂"),
        ("Straße", "STRASSE"),
        ("e-mail", "email"),
        ("guarda-chuva", "guarda chuva"),
        ("We are late", "we're late"),
        ("I can't swim", "I cannot swim"),
        ("I won't go", "I will not go"),
        ("He's got a cat", "He has got a cat"),
        ("She's left", "she has left"),
        ("It isn't mine", "it's not mine"),
        ("I'd like tea", "I would like tea"),
        ("You'd better go", "you had better go"),
        ("Don't you like it?", "Do you not like it"),
        ("My name is Ana.", "my name's Ana"),
        ("Tom's here.", "Tom is here"),
        ("Let's go", "let us go"),
        ("às 7:30", "Às 7:30"),
        ("?", "?"),
        ("1,000", "1000"),
    ],
)
def test_right(card, typed):
    assert grade(typed, [card]).result == "right"


@pytest.mark.parametrize(
    ("card", "typed", "slip"),
    [
        ("café", "cafe", "accent"),
        ("avô", "avo", "accent"),
        ("água", "agua", "accent"),
        ("maçã", "maca", "accent"),
        ("Ela está em casa", "ela esta em casa", "accent"),
        ("ещё", "еще", "accent"),
        ("because", "becuase", "typo"),
        ("I don't understand", "I do not undrestand", "typo"),
        ("I don't agree", "I dont agree", "apostrophe"),
        ("I do not agree", "i dont agree", "apostrophe"),
        ("I do not agree", "i don t agree", "apostrophe"),
        ("I do not agree", "I do'nt agree", "apostrophe"),
        ("I am Ana.", "i,m Ana", "apostrophe"),
        ("I cannot sing.", "i cant sing", "apostrophe"),
        ("What is your name?", "whats your name", "apostrophe"),
        ("It is raining.", "its raining", "apostrophe"),
        ("Let's play!", "lets play", "apostrophe"),
        ("I do not understand", "i dont understend", "typo"),
        ("three o'clock", "three o clock", "spacing"),
        ("of course", "ofcourse", "spacing"),
    ],
)
def test_close(card, typed, slip):
    assert grade(typed, ["something else", card]) == ("close", card, slip)


@pytest.mark.parametrize("language", ["en", None])
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("She drinks tea", "He drinks tea"),
        ("she's here", "he's here"),
        ("is", "it"),
        ("walk", "walks"),
        ("come", "came"),
        ("three", "there"),
        ("we're", "were"),
        ("it's", "its"),
        ("we are late", "were late"),
        ("I'll go", "I'd go"),
        ("I can swim", "I can't swim"),
        ("He's happy", "He has happy"),
        ("She has a dog", "She's a dog"),
        ("I like Tom's dog", "I like Tom is dog"),
        ("at 7:30", "at 7:31"),
        ("1.5", "15"),
        ("-5", "5"),
        ("C++", "C"),
        ("我喜欢猫", "我喜欢狗"),
        ("dog", "..."),
    ],
)
def test_wrong_both_ways(one, other, language):
    assert grade(one, [other], language).result == grade(other, [one], language).result == "wrong"


@pytest.mark.parametrize("language", ["pt", None])
@pytest.mark.parametrize(
    ("card", "typed"), [("avô", "avó"), ("meu avô", "meu avó"), ("país", "pais"), ("gato", "pato")]
)
def test_another_portuguese_word_is_wrong(card, typed, language):
    assert grade(typed, [card], language).result == "wrong"


@pytest.mark.parametrize(
    ("prompt", "card", "result"), [("mapa", "map", "wrong"), ("família", "family", "wrong"), ("sofa", "sofá", "close")]
)
def test_copying_the_question_is_no_typo(prompt, card, result):
    assert grade(prompt, [card], prompt=prompt).result == result


def test_an_english_verb_may_be_given_its_to():
    assert grade("to run", ["run"], prompt="correr").result == "right"
    assert grade("to school", ["school"], prompt="escola").result == "wrong"


def test_several_translations_at_once_are_right_only_if_each_is():
    results = [grade(typed, ["cachorro", "cão"]).result for typed in ("cão, cachorro", "cão ou cachorro", "cão/gato")]
    assert results == ["right", "right", "wrong"]


def test_the_difference_names_only_what_differs():
    assert difference("i dont want a cafe", "I don't want a café.") == [("dont", "don't"), ("cafe", "café")]
    assert difference("im sure i dont know", "I am sure I do not know.") == [("im", "I'm"), ("dont", "don't")]


@pytest.mark.parametrize(
    ("cell", "other", "listed", "not_listed"),
    [
        ("big; large", "grande", "large", ""),
        ("big, large", "grande", "big", ""),
        ("star (in the sky, at night)", "estrela", "star", "at night)"),
        ("Hi! / Hello!", "Olá!", "Hello!", ""),
        ("sim, por favor", "yes please", "sim, por favor", "sim"),
        ("I saw him / her.", "Eu vi.", "I saw him / her.", "her."),
        ("1,5", "1.5", "1,5", "5"),
        ("bonito/a", "pretty", "bonita", "a"),
        ("bonito(a)", "pretty", "bonita", "bonitoa"),
        ("professor (a)", "teacher", "professora", ""),
        ("colo(u)r", "cor", "colour", ""),
        ("dog [n.]", "cão", "dog", ""),
        ("to run", "correr", "run", ""),
        ("to school", "para a escola", "to school", "school"),
        ("the house", "casa", "house", ""),
        ("das Haus", "house", "das Haus", "Haus"),
        ("guarda-chuva/sombrinha", "umbrella", "sombrinha", "guarda"),
        ("levantar-se, acordar", "get up", "acordar", ""),
        ("go, went, gone", "ir", "go, went, gone", "went"),
        ("see / saw / seen", "ver", "see / saw / seen", "saw"),
        ("weary, tired, exhausted", "cansado", "tired", ""),
    ],
)
def test_a_cell_lists_translations(cell, other, listed, not_listed):
    assert listed in translations((cell,), other)
    assert not_listed not in translations((cell,), other)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(min_size=1, max_size=40), st.sampled_from(["NFC", "NFD"]))
def test_a_card_is_right_in_any_unicode_form(text, form):
    assert grade(f" {unicodedata.normalize(form, text)} ", [text]).result == "right"


@pytest.mark.parametrize("language", LANGUAGES)
def test_word_lists_agree_with_the_library(language):
    counts = SpellChecker(language=language).word_frequency.dictionary
    entries = sorted(counts)
    (ours,) = word_lists(language)
    for word in [*entries[:: len(entries) // 150], entries[-1]]:
        assert ours.count(word) == counts[word]
        assert ours.count(word + "qq") == 0


def test_a_word_list_that_could_not_be_unpacked_is_tried_again(monkeypatch):
    monkeypatch.setattr(wordlists, "_unpacked", cache(wordlists.WordList))
    with monkeypatch.context() as full_disk, pytest.raises(OSError):
        full_disk.setattr(wordlists, "TemporaryFile", Mock(side_effect=OSError))
        word_lists("en")
    assert word_lists("en")[0].count("dog")


@pytest.mark.skipif(not TOEFL.exists(), reason="the public data in ../shared is absent")
def test_real_misspellings_are_close():
    rows = list(csv.DictReader(TOEFL.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    close = sum(grade(row["Misspelling"], [row["Correction"]], "en").result == "close" for row in rows)
    assert close / len(rows) >= 0.8
