import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plugins.archive.answers.evidence import cite
from plugins.archive.sources.pseudonyms import Pseudonyms

PEOPLE = ["Ana da Silva", "Ana Costa", "João Müller 🐯", "Will", "Li", "Мария"]


def school():
    names = Pseudonyms(len(PEOPLE))
    for number, name in enumerate(PEOPLE):
        names.add(f"tg:7000{number}", name)
    return names


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Ana da Silva's essay", "Student_K001's essay"),
        ("ana costa and ANA SILVA", "Student_K002 and Student_K001"),
        ("How is Ana?", "How is Student_K001/Student_K002?"),
        ("joao;muller;7", "Student_K003;Student_K003;7"),
        ("essay_joa\u0303o.pdf", "essay_Student_K003.pdf"),
        ("Will will go, e eu li o livro da Li", "Student_K004 will go, e eu li o livro da Student_K005"),
        ("мария is tg:70000", "Student_K006 is tg:Student_K001"),
        ("A banana for Anabela", "A banana for Anabela"),
    ],
)
def test_names_are_hidden_however_they_are_typed(text, hidden):
    assert school().hide(text) == hidden


async def test_names_come_back_in_keys_and_values():
    answer = {"Student_K002": ["Aluno_K004 and student_k005", "Student_K999", "Student_1", 3]}
    assert await school().reveal_all(answer) == {"Ana Costa": ["Will and Li", "Student_K999", "Student_1", 3]}


async def test_namesakes_keep_a_key_each():
    names = Pseudonyms(2)
    names.add("tg:1", "Ana")
    names.add("tg:2", "Ana")
    assert list((await names.reveal_all({"Student_K001": 1, "Student_K002": 2})).values()) == [1, 2]


async def test_a_quote_is_checked_as_the_model_saw_it_and_shown_as_it_was_written():
    document = await school().document(
        "lesson-1", "Then joão helped Will.", type="lesson", title="Will's deck", date="2026-03-01", owner="tg:70001"
    )
    assert document.title == "Student_K002: Student_K004's deck"
    passage = cite({"doc": "d", "quote": "Student_K003 helped"}, {"d": document}).passage
    assert (passage.before, passage.quote, passage.after) == (
        "Then ",
        "joão helped",
        " Will.",
    )


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from(["Ana", "silva", "João", " ", "\n", ",", "x" * 1999, "é", " da "]), max_size=30), st.data()
)
async def test_any_two_halves_of_a_hidden_text_give_back_the_original(parts, data):
    text = "".join(parts)
    document = await school().document("d", text, type="text", title="", date="")
    cut = data.draw(st.integers(0, end := len(document.text)))
    assert document.as_written(0, cut) + document.as_written(cut, end) == text
    assert not {"Ana", "silva", "João"} & set(document.text.replace(",", " ").split())


@pytest.mark.parametrize("bearers", [2, 3, 4, 50])
def test_a_shared_name_is_hidden_apart_from_others_and_comes_back_as_written(bearers):
    names = Pseudonyms(2 * bearers)
    for number in range(2 * bearers):
        names.add(f"tg:{number}", ("João Lima", "Bia")[number % 2])
    names.conceal("tg:999", "Quitéria")
    hidden = names.hide("João, Bia, joao, Quitéria").split(", ")
    assert hidden[0] == hidden[2] and len(set(hidden)) == 3 and all("_K" in each for each in hidden)
    assert names.reveal(", ".join(hidden)) == "João, Bia, João, Quitéria"


def test_a_name_inside_a_file_name_or_an_address_is_hidden():
    names = Pseudonyms(1)
    names.add("tg:1", "João Souza")
    assert names.hide("JoaoSouza.pdf, joaosouza@example.org") == "Student_K001.pdf, Student_K001@example.org"
    assert names.hide("RedaçãoJoão, JOAO2015, Souzas2, Bxe5") == "Name_K00002, Name_K00003, Souzas2, Bxe5"
    assert names.reveal("Name_K00002") == "RedaçãoJoão"
