import re
from random import Random

import pytest

from bot.api import SetupError
from plugins.language.course import SHIPPED, load_course
from plugins.language.exercises import ask, form_for, outline
from plugins.language.grading import grade, match
from plugins.language.items import Item
from plugins.language.notation import spellings
from plugins.language.wording import words
from tests.plugins.language.pupil import Pupil
from tests.support import ROOT

COURSES = load_course(SHIPPED / "en-pt")
ABOUT = "languages: [es, en]\ncredit: A test.\nteaches: {es: {name: Spanish, title: {en: Spanish}}}\n"
UNIT = "level: A1\ntitle: {en: Hi}\nnote: {en: Note}\nscene: {en: Cafe}\ntalk: Hola = Hi\nitems: |\n"


def write_course(root, items):
    (root / "es-en").mkdir(parents=True)
    (root / "es-en/course.yaml").write_text(ABOUT)
    (root / "es-en/01.yaml").write_text(UNIT + items)


def test_the_course_is_whole_in_both_directions():
    assert [(course.spoken, course.taught) for course in COURSES] == [("pt", "en"), ("en", "pt")]
    for course in COURSES:
        assert len(course.units) >= 20
        assert len(course.items) >= 600
        assert {unit.level for unit in course.units} == {"A1", "A2"}
        assert all(item.gap in item.backs[0] for item in course.items)


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.name)
def test_every_exercise_of_the_course_has_exactly_one_answer(course):
    random = Random(1)
    for item in course.items:
        neighbours = course.items[max(0, item.position - 12) : item.position + 12]
        forms = {form_for(item, rung, new=new) for rung in range(5) for new in (True, False)}
        for kind, asks in sorted(forms):
            question = ask(item, kind, asks, neighbours, random)
            assert question.kind == kind
            assert grade(question.completed(question.expected), question.accepted).result == "right"
            if kind == "choice":
                assert len(question.options) == 4
                assert sum(match(option, question.accepted) is not None for option in question.options) == 1
            if kind == "order":
                assert sorted(words(" ".join(question.options))) == sorted(words(question.expected))
                assert words(" ".join(question.options)) != words(question.expected)


def test_exercises_harden():
    sentence = Item("k", 0, ("Eu gosto de leite.",), ("I like milk.",))
    assert [form_for(sentence, rung, new=True) for rung in range(6)] == [
        ("choice", "front"),
        ("order", "back"),
        ("cloze", "back"),
        ("typed", "back"),
        ("typed", "front"),
        ("typed", "back"),
    ]


@pytest.mark.parametrize("asks", ["front", "back"])
def test_a_synonym_is_never_a_distractor(asks):
    big = Item("a", 0, ("grande",), ("big", "large"))
    others = [Item("b", 1, ("Grande!",), ("huge",)), Item("c", 2, ("amplo",), ("Large",))]
    assert ask(big, "choice", asks, [big, *others], Random(0)).kind == "typed"


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("can", "right"),
        ("know how to", "right"),
        ("I can swim", "right"),
        ("I can swin", "close"),
        ("will", "wrong"),
        ("I will swim", "wrong"),
    ],
)
def test_a_cloze_takes_what_fills_the_gap_or_the_whole_sentence(typed, result):
    item = Item("k", 0, ("Eu sei nadar.",), ("I can swim.", "I know how to swim."), gap="can")
    question = ask(item, "cloze", "back", [], Random(0))
    assert grade(question.completed(typed), question.accepted, "en").result == result


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.name)
def test_a_cloze_takes_any_listed_sentence_however_short(course):
    for item in filter(lambda item: item.is_sentence, course.items):
        question = ask(item, "cloze", "back", [], Random(0))
        assert all(match(question.completed(answer), item.backs) for answer in item.backs)


def test_a_hint_gives_first_letters():
    assert outline("I like milk.") == "· l··· m···."


def test_spellings():
    assert spellings("(Eu) sou [o] {Leo/Léo}.")[:3] == ("Eu sou Leo.", "Eu sou Léo.", "Eu sou o Leo.")
    assert "Sou Leo." in spellings("(Eu) sou [o] {Leo/Léo}.")


async def test_the_course_in_the_docs_teaches_another_language_with_no_code(school, tmp_path):
    folder = tmp_path / "data/courses/spanish"
    folder.mkdir(parents=True)
    for text, name in re.findall(r"```yaml\n(# ([\w.-]+).*?)```", (ROOT / "docs/language.md").read_text(), re.DOTALL):
        (folder / name).write_text(text)
    pupil = Pupil(school.person(), {"dog": "perro", "I have a cat.": "Yo tengo un gato."})
    assert "Adjectives follow" in (await pupil.say("/learn spanish")).text
    await pupil.wrong()
    assert "Roll the double r" in (await school.person().tap("Explain")).text
    await pupil.finish("/learn")
    assert "¿Tienes un perro?" in (await pupil.say("/talk")).text


@pytest.mark.parametrize(
    "items",
    [
        "  perro dog\n",
        "  dog = {perro\n",
        "  perro = dog\n  perro = hound\n",
        f"  perro{' {a/b}' * 30} = dog\n",
    ],
)
def test_a_wrong_line_is_named(tmp_path, items):
    write_course(tmp_path, items)
    with pytest.raises(SetupError, match=r"01\.yaml.*perro"):
        load_course(tmp_path / "es-en")
