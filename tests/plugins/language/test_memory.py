from hypothesis import given, settings
from hypothesis import strategies as st

from plugins.language.memory import review
from plugins.language.pacing import NEW_A_DAY, REVIEWS_A_DAY, mix

DAY = 740_000


def test_a_hard_item_answered_right_when_due_reaches_long_intervals():
    memory = review(None, "wrong", DAY)
    for _ in range(10):
        memory = review(memory, "wrong", memory.due)
    for _ in range(20):
        memory = review(memory, "right", memory.due)
    assert memory.due - memory.seen > 30


def test_repeating_an_item_on_one_day_does_not_lengthen_its_interval():
    first = review(None, "right", DAY)
    assert review(review(first, "right", DAY), "right", DAY).due == first.due


def test_a_miss_is_due_tomorrow_and_stays_a_mistake_until_a_later_day():
    missed = review(review(None, "right", DAY), "wrong", DAY + 2)
    repeated = review(missed, "right", DAY + 2)
    assert (repeated.due, repeated.missed) == (DAY + 3, DAY + 2)
    assert review(repeated, "right", DAY + 3).missed == 0


def test_a_hint_or_a_slip_earns_a_shorter_interval_and_no_harder_exercise():
    known = review(None, "right", DAY)
    unaided = review(known, "right", known.due)
    for memory in (review(known, "close", known.due), review(known, "right", known.due, helped=True)):
        assert memory.due < unaided.due
        assert memory.rung == known.rung


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["right", "close", "wrong"]), st.integers(-1, 400)), max_size=20))
def test_an_item_is_always_due_within_a_year_and_never_today(answers):
    memory, day = None, DAY
    for result, gap in answers:
        day += gap
        memory = review(memory, result, day)
        assert day < memory.due <= memory.seen + 365
        assert memory.rung >= 0


def test_a_backlog_is_spread_over_days_with_nothing_new():
    due, reviewed = 300, 0
    while (lesson := mix(due, reviewed, 0)).reviews:
        assert lesson.new == 0
        due, reviewed = due - lesson.reviews, reviewed + lesson.reviews
    assert reviewed == REVIEWS_A_DAY


def test_a_lesson_mixes_reviews_with_a_few_new_items_up_to_a_daily_limit():
    assert mix(0, 0, 0) == (0, 5)
    assert mix(25, 0, 0) == (10, 3)
    assert mix(2, 0, NEW_A_DAY) == (2, 0)
