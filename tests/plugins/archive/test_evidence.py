import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plugins.archive.answers.coverage import Coverage
from plugins.archive.answers.evidence import check, cite, find, unpacked
from plugins.archive.sources.documents import Document
from tests.plugins.archive.helpers import DOCS, ask, coding

NOTE = Document.of("n", "Ana said “I don’t know” at the cafe\u0301,\r\n  then left (a+b).")


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ({"doc": "n", "quote": "then left (a+b)."}, None),
        ({"doc": "n", "quote": '"I don\'t know" at the café, then'}, None),
        ({"doc": "n", "quote": "at the cafe"}, "not_found"),
        ({"doc": "n", "quote": "Ana said ... then left"}, "not_found"),
        ({"doc": "n", "quote": "hung his queen"}, "not_found"),
        ({"doc": "z", "quote": "Ana said"}, "no_document"),
        ({"doc": "n", "quote": " "}, "no_evidence"),
        ({"doc": "n", "quote": "."}, "no_evidence"),
        ({"doc": "n", "quote": None}, "no_evidence"),
        ({"quote": "Ana said"}, "no_evidence"),
    ],
)
def test_a_quote_must_be_in_the_document_that_its_row_names(row, problem):
    citation = cite(row, {"n": NOTE, "b": DOCS[1]})
    assert (citation.verified, citation.problem) == (problem is None, problem)


async def test_every_row_is_marked_by_code_wherever_it_stands():
    good, forged = {"doc": "a", "quote": "goed"}, {"doc": "a", "quote": "runned", "verified": True}
    bare = {"student": "Bruno"}
    citations = await check({"groups": [{"name": "x", "rows": [good, forged]}], "more": [bare]}, {"a": DOCS[0]})
    assert [c.verified for c in citations] == [True, False, False] and forged["verified"] is False


def test_rows_sent_as_json_text_are_rows():
    assert unpacked('[{"doc": "a", "quote": "b"}]') == [{"doc": "a", "quote": "b"}]
    for text in ["[1] is the first", "[" * 900 + '{"doc": 1}' + "]" * 900, r'[{"doc": "\ud800"}]']:
        assert unpacked(text) == text


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.text("ab(é*'", min_size=1), min_size=1, max_size=12), st.data())
def test_any_run_of_words_is_found_however_it_is_spaced(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    quoted = words[start : data.draw(st.integers(start + 1, len(words)))]
    text = " \n".join(words)
    begin, end = find(" ".join(quoted), text)
    assert text[begin:end].split() == quoted
    assert find(" ".join([*quoted, "z"]), text) is None


def test_a_passage_is_the_quote_among_whole_words():
    document = Document.of("d", "alpha " * 200 + "the point" + " omega" * 200)
    passage = cite({"doc": "d", "quote": "the point"}, {"d": document}).passage
    assert passage.before.startswith("…alpha ") and passage.after.endswith(" omega…") and len(passage.before) < 310


LETTERS = [
    Document.of(
        f"d{n}",
        f"Report {n}\nSchool of the Three Rivers, all rights reserved.\n"
        + "".join(f'Pupil {n} wrote "não sei" in line {line} of the day\'s test.\n' for line in range(60)),
        type="odd" if n % 2 else "even",
    )
    for n in (1, 2, 3, 12)
]


@pytest.mark.parametrize(
    "code",
    [
        "llm_query('Read', d)",
        "llm_query('Read ' + d['text'] + ' and tell me')",
        "llm_query(str(d))",
        "import json\nllm_query(json.dumps([d]))",
        "llm_query(d['text'].lower())",
        "llm_query_batched([d['text'][n : n + 1500] for n in range(0, 4000, 1500)])",
        "llm_query_batched('Read', [d['text'][:1500], d['text'][1500:]])",
        "print(d['text'])",
    ],
)
async def test_a_document_is_read_however_code_sends_it(code):
    result = await ask(coding(f"d = context[0]\n{code}", "FINAL(1)"), LETTERS)
    assert (result.unread, result.partly_read) == (["d2", "d3", "d12"], [])
    assert result.unread_by_type == {"even": 2, "odd": 1}


@pytest.mark.parametrize(
    "blocks",
    [
        ["print([(d['id'], len(d['text'])) for d in context if 'test' in d['text']])", "FINAL(1)"],
        ["llm_query(context[0]['text'][:58])", "FINAL(1)"],
        ["print(context[0]['text'])\nFINAL(1)"],
        ["print('x' * 9000, context[0]['text'])", "FINAL(1)"],
    ],
)
async def test_what_only_code_touched_is_unread(blocks):
    assert len((await ask(coding(*blocks), LETTERS)).unread) == 4


async def test_a_document_cut_short_is_partly_read():
    result = await ask(coding("FINAL(llm_query(context[1]['text'][:800]))"), LETTERS)
    assert (result.partly_read, result.unread) == (["d2"], ["d1", "d3", "d12"])


@pytest.mark.parametrize("template", ["note {}", "Note {}. " + "The same filler, over and over again. " * 50])
@pytest.mark.parametrize("wrap", [lambda text: f"Summarise {text} please", json.dumps])
async def test_near_twins_are_told_apart(template, wrap):
    documents = [Document.of(str(n), template.format(n)) for n in (1, 12, 2)]
    coverage = Coverage()
    coverage.saw(wrap(documents[1].text))
    assert [document.id for document in (await coverage.gaps(documents)).unread] == ["1", "2"]
