from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plugins.school.typed import read_dates, read_time

TUESDAY = date(2027, 1, 5)


@pytest.mark.parametrize("text", ["19:30", "19h30", "19.30", "1930", "7:30 PM", "7.30pm", "às 19h30", "19h30min"])
def test_a_time_however_typed(text):
    assert read_time(text) == time(19, 30)


def test_midnight_noon_and_nonsense():
    times = [read_time(text) for text in ("12am", "12pm", "8", "8h", "730", "24:00", "7:60", "soon")]
    assert times == [time(0), time(12), time(8), time(8), time(7, 30), None, None, None]


@pytest.mark.parametrize(
    "text", ["2027-03-20", "20/03", "3/20/27", "20.03.2027", "20 March", "Mar 20th", "20 de março", "Sat 20 Mar 2027"]
)
def test_a_date_however_typed(text):
    assert read_dates(text, TUESDAY) == [date(2027, 3, 20)]


def test_near_days_and_doubtful_ones():
    assert read_dates("Amanhã", TUESDAY) == [date(2027, 1, 6)]
    assert read_dates("sexta-feira", TUESDAY) == read_dates("friday", TUESDAY) == [date(2027, 1, 8)]
    assert read_dates("03/04", TUESDAY) == [date(2027, 3, 4), date(2027, 4, 3)]
    assert read_dates("2026-03-20", TUESDAY) == read_dates("31/02", TUESDAY) == read_dates("", TUESDAY) == []


@pytest.mark.parametrize(
    ("text", "days"),
    [("dia 15", 10), ("the 4th", 30), ("in 3 days", 3), ("daqui a 2 semanas", 14), ("semana que vem", 7), ("thurs", 2)],
)
def test_a_day_counted_from_today(text, days):
    assert read_dates(text, TUESDAY) == [TUESDAY + timedelta(days)]


@pytest.mark.parametrize("text", ["next month", "terminar", "5 marks", "dia 32", "999 days"])
def test_a_word_that_only_starts_like_a_date_is_none(text):
    assert read_dates(text, TUESDAY) == []


@given(st.text())
def test_no_text_breaks_the_readers(text):
    assert all(day >= TUESDAY for day in read_dates(text, TUESDAY))
    assert read_time(text) is None or any(letter.isdigit() for letter in text)
