from hypothesis import given
from hypothesis import strategies as st

from plugins.archive.answers.evidence import rows_of
from plugins.archive.answers.outline import outline

KEYS = st.sampled_from(["doc", "quote", "rows", "summary", "who", "n"])
ANSWERS = st.recursive(
    st.just("needle"), lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3)
)


def test_grouped_rows_stand_under_their_headings():
    row = {"tense": "past", "times": 3, "doc": "a", "quote": "goed"}
    answer = {"summary": "One slips.", "total": 3, "rows": [{"who": "Ana", "where": [row]}], "by class": {"5A": [1, 2]}}
    assert [(line.under, line.text, line.number) for line in outline(answer)] == [
        ((), "One slips.", 0),
        ((), "total: 3", 0),
        ((), "Ana", 0),
        (("Ana",), "past · times: 3", 1),
        ((), "by class:", 0),
        (("by class",), "5A: 1, 2", 0),
    ]


@given(ANSWERS)
def test_every_row_of_any_answer_is_shown_once_and_in_order(answer):
    assert [line.number for line in outline(answer) if line.number] == list(range(1, len(list(rows_of(answer))) + 1))
