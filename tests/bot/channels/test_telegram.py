"""The real client over HTTP, with the tutor in this process."""

import asyncio
import json
import time
from contextlib import AsyncExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import bold, clean
from bot.channels.telegram import render
from bot.store import statement
from tests.support import quiz
from tests.support.process import UNPACED
from tests.support.school import on_telegram


@pytest.fixture
async def serve(make_school, telegram):
    async with AsyncExitStack() as stack:

        async def start(paced=False, **options):
            await stack.aclose()
            telegram.limits = paced
            school = await make_school(
                plugins=[quiz.plugin], config={} if paced else UNPACED, **telegram.settings, **options
            )
            await stack.enter_async_context(on_telegram(school))
            return school

        yield start


async def xp(school):
    return await school.db.value("SELECT SUM(amount) FROM ledger WHERE kind = 'practice'")


async def test_start_sets_the_keyboard_and_the_menus(serve, telegram):
    await serve()
    student = telegram.user(lang="pt-br")
    await student.say("/start", until="idioma")
    assert {"text": "🔥 Progresso"} in [key for row in student.seen[0].markup["keyboard"] for key in row]
    await student.tap("Português", until="Que horas")
    assert len(student.seen) == 2
    await telegram.until(lambda: telegram.commands.keys() == {None, "pt", 42})
    assert {"progress", "help"} <= set(telegram.commands["pt"])


@pytest.mark.parametrize("text", ["a < b", "_x_ *y* [z](q)", "</b> &amp; <script>", "🦉𝄞 é", "Ж" * 40])
async def test_text_is_shown_as_typed(serve, telegram, text):
    await serve()
    shown = await telegram.user().say(f"/echo {text}")
    assert (shown.text, list(shown.buttons)) == (f"{text}!", [text])
    assert shown.entities == [{"type": "bold", "offset": 0, "length": len(text.encode("utf-16-le")) // 2}]


def test_button_data_over_64_bytes_is_a_fault_in_the_plugin():
    with pytest.raises(ValueError, match="64 bytes"):
        quiz.echo.button("label", "Ж" * 40)


async def test_a_long_reply_is_split_at_line_ends_in_order(serve, telegram):
    await serve()
    student, text = telegram.user(), "\n".join(f"line {n:04}" for n in range(500))
    await student.say(f"/echo {text}", until="!")
    assert "\n".join(shown.text for shown in student.seen) == f"{text}!"
    assert [bool(shown.buttons) for shown in student.seen] == [False, True]


@settings(max_examples=30)
@given(st.lists(st.tuples(st.text(max_size=4).map(clean), st.integers(1, 3000)), max_size=6))
def test_any_text_is_split_into_parts_that_fit_and_lose_nothing(runs):
    text = "".join(piece * times for piece, times in runs)
    parts = [render.styled(part)[0] for part in render.split(bold(text))]
    assert all(part.strip() and render.units(part) <= 4096 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


async def test_a_file_keeps_its_name_and_a_long_caption_follows_it(serve, telegram):
    await serve()
    student = telegram.user()
    await student.say(f"/sheet {'x' * 1025}", until="x")
    assert [(shown.document, len(shown.text)) for shown in student.seen] == [
        (("turma 5ª.csv", b"a,b"), 0),
        (None, 1025),
    ]


async def heaped(telegram, size):
    await (student := telegram.user()).say("/echo hi")
    student.press(f"heap:{size}")
    return student


@pytest.mark.logs_errors
@pytest.mark.parametrize(("size", "status"), [(50_000_001, None), (10, 413), (10, 400)])
async def test_a_refused_file_leaves_the_words_and_blocks_no_later_reply(serve, telegram, size, status):
    await serve()
    telegram.fail("sendDocument", status, times=100 if status else 0)
    student = await heaped(telegram, size)
    await student.say("/echo next", until="next")
    assert [shown.text[:31] for shown in student.seen[1:]] == ["A heap.", "And more.\n\n⚠️ Telegram would no", "next!"]


async def test_a_picture_and_a_file_survive_a_restart(serve, telegram, monkeypatch):
    monkeypatch.setattr("bot.channels.telegram.post.DRAIN_SECONDS", 0.1)
    await serve()
    telegram.fail("sendPhoto", ("retry", 222))
    student = await heaped(telegram, 3)
    await telegram.until(lambda: any(method == "sendPhoto" for method, _ in telegram.calls))
    await serve()
    await telegram.until(lambda: len(student.seen) == 3)
    assert (student.seen[1].photo, student.seen[2].document) == (b"picture", ("heap.bin", b"\xff\xff\xff"))


async def test_a_message_that_release_0_1_left_unsent_goes_with_its_picture(serve, telegram):
    school, body = await serve(), '{"id": "a#0", "to": "tg:42", "card": {"text": "Old.", "image": "cGljdHVyZQ=="}}'
    sql = "INSERT INTO outbox (id, learner, bulk, body) VALUES ('a#0', 'tg:42', 0, :body)"
    await school.db.commit(statement(sql, body=body))
    await serve()
    [shown] = await telegram.until(lambda: telegram.user().seen)
    assert (shown.text, shown.photo) == ("Old.", b"picture")


async def test_a_slow_turn_is_stored_before_it_is_acknowledged(serve, telegram, monkeypatch):
    monkeypatch.setattr("bot.turns.tutor.DRAIN_SECONDS", 0)
    school, student = await serve(), telegram.user()
    student.send("/nap 200")
    student.send("/did")
    await telegram.until(lambda: not telegram.updates)
    waiting = await school.db.column("SELECT body FROM inbox WHERE body IS NOT NULL ORDER BY seq")
    assert [json.loads(body)["text"] for body in waiting] == ["/nap 200", "/did"]


async def test_quick_messages_are_queued_and_paced(serve, telegram):
    await serve(paced=True)
    student = telegram.user()
    for n in range(6):
        student.send(f"/echo {n}")
    await telegram.until(lambda: len(student.seen) == 6)
    assert [shown.text for shown in student.seen] == [f"{n}!" for n in range(6)]


async def test_many_chats_stay_under_the_overall_rate(serve, telegram):
    await serve(paced=True)
    for id in range(100, 170):
        telegram.user(id).send("/echo hi")
    await telegram.until(lambda: sum(map(len, telegram.chats.values())) == 70)
    assert telegram.faults == []


async def test_a_repeated_update_counts_once_and_a_lower_id_still_counts(serve, telegram):
    school, student = await serve(), telegram.user()
    first = dict(student.send("/did"))
    await telegram.until(lambda: student.seen and not telegram.updates)
    telegram.push(**first)
    telegram.push(update_id=7, message=student.message("/did"))
    await student.say("/echo end", until="end")
    assert (await xp(school), len(student.seen)) == (20, 3)


async def test_an_edit_is_not_graded_again(serve, telegram):
    school, student = await serve(), telegram.user()
    await student.say("/did")
    telegram.push(edited_message=student.message("/did", edit_date=int(time.time())))
    await student.say("/echo end", until="end")
    assert (await xp(school), len(student.seen)) == (10, 2)


async def test_a_group_hears_nothing_and_a_sticker_gets_a_hint(serve, telegram):
    school, student = await serve(), telegram.user()
    for text in ("/progress", "/did@stand_in_bot"):
        student.send(text, chat={"id": -100123, "type": "supergroup", "title": "Class"})
    file = {"file_id": "a", "file_unique_id": "a"}
    sticker = file | {"width": 1, "height": 1, "is_animated": False, "is_video": False, "type": "regular"}
    for content in ({"sticker": sticker}, {"voice": file | {"duration": 2}}, {"rich_message": {"blocks": []}}):
        assert "Type to me" in (await student.say(**content)).text
    assert (list(telegram.chats), await xp(school)) == ([42], None)


async def test_distress_is_noticed_after_a_command_and_under_a_picture(serve, telegram):
    await serve()
    admin, child, cry = telegram.user(1), telegram.user(), "I want to die"
    await admin.say(f"/echo {cry}", until="!")
    file = {"file_id": "a", "file_unique_id": "a"}
    for content in (
        {"text": f"/help {cry}"},
        {"text": f"/sos {cry}"},
        {"photo": [file | {"width": 1, "height": 1}], "caption": cry},
        {"document": file, "caption": cry},
    ):
        assert "tell an adult you trust" in (await child.say(**content)).text
    await telegram.until(lambda: sum("Please check on" in shown.text for shown in admin.seen) == 4)
    assert "tell an adult" not in (await child.say(f"/import {cry} = eu quero morrer")).text


async def test_a_message_counts_for_the_day_on_which_it_was_sent(serve, telegram):
    school, student = await serve(), telegram.user()
    await student.say("/did", at="2027-01-03T23:59:00Z")
    assert "2 days in a row" in (await student.say("/did", at="2027-01-04T00:01:00Z")).text
    student.press("did:1")
    await telegram.until(lambda: "3 days in a row" in student.seen[-1].text)
    assert school.host.clock().day == 5


async def test_retry_after_is_obeyed_and_holds_up_no_other_chat(serve, telegram):
    await serve()
    telegram.fail("sendMessage", ("retry", 2))
    sent, slow = time.monotonic(), telegram.user(2)
    slow.send("/echo one")
    slow.send("/echo two")
    await telegram.until(lambda: any(method == "sendMessage" for method, _ in telegram.calls))
    other = await telegram.user(3).say("/echo hi")
    await telegram.until(lambda: len(slow.seen) == 2)
    assert [shown.text for shown in slow.seen] == ["one!", "two!"]
    assert max(sent + 2, other.at) <= slow.seen[0].at


async def test_a_reply_held_for_222_seconds_survives_a_restart(serve, telegram, monkeypatch):
    monkeypatch.setattr("bot.channels.telegram.post.DRAIN_SECONDS", 0.1)
    await serve()
    telegram.fail("sendMessage", ("retry", 222))
    (student := telegram.user()).send("/echo kept")
    await telegram.until(lambda: any(method == "sendMessage" for method, _ in telegram.calls))
    assert student.seen == []
    await serve()
    assert (await telegram.until(lambda: student.seen))[0].text == "kept!"


@pytest.mark.logs_errors
@pytest.mark.parametrize("method", ["getMe", "getUpdates", "sendMessage"])
@pytest.mark.parametrize("how", [502, 409, "drop"])
async def test_telegrams_failures_are_outlasted(serve, telegram, method, how):
    telegram.fail(method, how)
    await serve()
    assert (await telegram.user().say("/echo hi")).text == "hi!"


async def test_a_block_stops_sending_and_an_unblock_is_noted(serve, telegram):
    school, student = await serve(), telegram.user()
    telegram.blocked.add(student.id)
    student.send("/echo hi")
    while not await school.db.value("SELECT blocked FROM learners"):
        await asyncio.sleep(0.01)
    assert await school.db.all("SELECT * FROM outbox") == []
    student.block(False)
    while await school.db.value("SELECT blocked FROM learners"):
        await asyncio.sleep(0.01)
    assert [method for method, _ in telegram.calls].count("sendMessage") == 1


async def test_narration_is_one_edit_that_keeps_the_card(serve, telegram, model):
    await serve(paced=True, model=model)
    model.reply = "You earned 10 XP < _ &!"
    shown = await telegram.user().say("/did")
    await telegram.until(lambda: shown.edits)
    assert shown.text.startswith("🦉 You earned 10 XP < _ &!\n\n")
    assert "+10 XP" in shown.text
    assert len(telegram.changes[42]) == 2


async def test_a_press_is_answered_while_the_model_hangs(serve, telegram, model):
    await serve(model=model)
    model.delay, student = 28, telegram.user()
    await student.say("/echo hi")
    student.press("answer_consent:True")
    student.send("what is a verb?")
    await telegram.until(lambda: any(method == "sendChatAction" for method, _ in telegram.calls))
    student.press("echo:still")
    await telegram.until(lambda: len(telegram.answered) == 2 and student.seen[-1].text == "still!", 20)


async def test_typing_is_shown_again_until_the_answer_comes(serve, telegram, model, monkeypatch):
    monkeypatch.setattr("bot.channels.telegram.post.TYPING_SECONDS", 0.02)
    monkeypatch.setattr("bot.channels.telegram.post.TYPING_TIMES", 10_000)
    await serve(model=model)
    model.delay, model.reply, student = 1, "A doing word.", telegram.user()
    await student.say("/echo hi")
    student.press("answer_consent:True")
    await student.say("what is a verb?", until="A doing word.")
    await student.say("/echo after", until="after")
    shown = sum(method == "sendChatAction" for method, _ in telegram.calls)
    await asyncio.sleep(0.2)
    assert sum(method == "sendChatAction" for method, _ in telegram.calls) == shown > 1


async def test_a_question_in_hand_at_a_restart_is_answered(serve, telegram, model):
    await serve(model=model)
    model.delay, student = 600, telegram.user()
    await student.say("what is a verb?")
    await student.tap("Yes")
    while not model.requests:
        await asyncio.sleep(0.01)
    model.delay, model.reply = 0, "A doing word."
    await serve(model=model)
    await telegram.until(lambda: student.seen[-1].text == "A doing word.")


@pytest.mark.logs_errors
async def test_a_token_that_is_revoked_later_is_named(serve, telegram, caplog):
    telegram.fail("getUpdates", 401)
    await serve()
    await telegram.user().say("/echo back")
    assert "Telegram refuses TELEGRAM_BOT_TOKEN" in caplog.text
