import os
from datetime import datetime

import openpyxl
import pytest
from PIL import Image

from bot import people
from bot.people import fold_names
from bot.store import statement
from bot.texts import fold
from plugins.school.export import remove_leftovers
from plugins.school.notes import MOST_CHARS
from tests.plugins.language.pupil import ANIMALS, Pupil, deck_file
from tests.plugins.school.campus import open_campus


async def live(campus, days, habits):
    """Each learner practises on the days, counted from 0, that their habit picks."""
    for day in range(days):
        for id, habit in habits.items():
            if habit(day):
                await campus.school.person(id).say("/did")
        campus.school.wait(days=1)


async def test_homework_from_setting_to_done(campus, tmp_path):
    await campus.admin.upload(deck_file(tmp_path, ANIMALS), "/import")
    pupil = Pupil(campus.pupil, ANIMALS)
    await pupil.finish("/test animals")  # Work from before it was set does not count.
    campus.school.wait(minutes=1)
    await campus.red.say("/assign")
    await campus.red.say("ANIM")
    await campus.red.tap("animals")
    assert "Which of these" in (await campus.red.say("03/04")).text
    [due] = [button["data"] for button in campus.red.buttons if "Mar 4" in button["label"]]
    answer, again = await campus.red.press(due), await campus.red.press(due)
    assert [message["to"] for message in (*answer["messages"], *again["messages"])] == [
        "tg:10",
        "tg:11",
        "tg:12",
        "tg:10",
    ]
    assert "animals · 0/6 · due Thu, Mar 4" in answer.told("tg:11")
    assert (await campus.school.person(12).tap("animals")).one("exercise")
    await pupil.finish("/test animals")
    overview = (await campus.red.say("/homework")).text
    assert overview.endswith("done by 1 of 2\n\n✅ Done: Pupil11\n\n▫️ Not started: Pupil12")
    push = await campus.school.send({"at": "2027-01-06T08:00:00Z"})
    assert ["animals · 0/6" in push.told(f"tg:{id}") for id in (11, 12, 21)] == [False, True, False]
    await campus.red.say("/homework")
    assert "Withdraw animals from Red?" in (await campus.red.tap("Withdraw")).text
    await campus.red.tap("Withdraw")
    assert "no homework" in (await campus.school.person(12).say("/homework")).text


async def test_stats_lists_and_the_digest_agree_with_what_happened(campus):
    await live(campus, 20, {11: lambda day: True, 12: lambda day: day < 14 or day == 17, 21: lambda day: day < 2})
    answer = await campus.admin.say("/stats")
    for line in (
        "4 students",
        "Practised today: 0 · in 7 days: 2 · in 28 days: 3",
        "1 day or more later: 75% (3 of 4)",
        "7 days or more later: 50% (2 of 4)",
        "the longest now: 20)\nNo streak: 2\n7–29 days: 1",
    ):
        assert line in answer.text
    with Image.open(answer["messages"][-1]["image"]) as chart:
        assert chart.size == (800, 480)
    assert "Pupil11 (11) · 🔥 20 · ⭐ 200 · yesterday" in (await campus.red.say("/students")).text
    assert "Last 7 days: 6 exercises on 6 days" in (await campus.red.tap("Pupil11")).text
    monday = await campus.school.send({"at": "2027-01-25T08:30:00Z"})
    assert "Slipping: 1\n• Pupil12 (12) · Red: study days fell from 7 to 2" in monday.told("tg:10")
    assert (
        "Pupil21 (21) · Blue: last practice 19 days ago\n• Pupil22 (22) · Blue: has not practised yet"
        in monday.told("tg:20")
    )
    assert "Slipping: 3" in monday.told("tg:1")
    assert "Slipping" not in monday.told("tg:11")


async def test_a_students_card_names_weak_spots(campus):
    pupil = Pupil(campus.pupil)
    await pupil.say("/learn")
    missed = pupil.solution
    await pupil.wrong()
    assert missed in (await campus.red.say("/student pupil11")).text


async def test_the_export_keeps_names_as_text(campus):
    names = ["=1+1", "{=SUM(1)}", "+55 11", "@x", "007", 'João;\t"Ç"', "http://example.invalid"]
    for id, name in enumerate(names, 100):
        await campus.school.send(
            {"session": f"telegram:dm:{id}", "name": name, "text": f"/start {campus.codes['red']}"}
        )
    await campus.pupil.say("/did")
    header, *rows = openpyxl.load_workbook((await campus.red.say("/export"))["messages"][-1]["file"]).active.rows
    assert [(row[1].value, row[1].data_type) for row in rows] == [
        (name, "s") for name in sorted([*names, "Pupil11", "Pupil12"], key=fold)
    ]
    pupil = {title.value: cell.value for title, cell in zip(header, rows[-3], strict=True)}
    assert (pupil["Id"], pupil["XP"], pupil["Last practice"]) == ("11", 10, datetime.fromisoformat("2027-01-05"))


async def test_a_broadcast_waits_for_confirmation_and_goes_once(campus):
    await campus.admin.say("/ban 12")
    preview = await campus.red.say("/broadcast No class on <b>Friday</b>\nSee you Monday")
    assert {message["to"] for message in preview["messages"]} == {"tg:10"}
    assert [button["label"] for button in preview.buttons] == ["Send to all my students (2)", "Cancel"]
    sent, again = [await campus.red.press(preview.buttons[0]["data"]) for _ in range(2)]
    assert {message["to"] for message in sent["messages"]} == {"tg:10", "tg:11"}
    assert sent.told("tg:11") == "📣 From your school\nNo class on <b>Friday</b>\nSee you Monday"
    assert "Delivered to 1. Not delivered to 1" in sent.text
    assert again["messages"] == []
    dropped = await campus.admin.say("/broadcast oops")
    await campus.admin.tap("Cancel")
    assert "no longer works" in (await campus.admin.press(dropped.buttons[0]["data"])).text


async def test_a_student_reaches_their_own_teacher_who_can_answer(campus):
    await campus.pupil.say("/report")
    answer = await campus.pupil.say("I can't do page 3")
    assert {message["to"] for message in answer["messages"]} == {"tg:10", "tg:11"}
    assert "Pupil11 (11) writes:\n\nI can't do page 3" in answer.told("tg:10")
    await campus.red.tap("Answer")
    assert "From your teacher:\n\nSkip it" in (await campus.red.say("Skip it")).told("tg:11")


async def test_names_are_sorted_and_found_whatever_their_accents_and_case(campus):
    names = ["Zé", "bia", "Álvaro", "João", *(f"Maria {n:02}" for n in range(20))]
    for id, name in enumerate(names, 100):
        await campus.school.person(id, name=name).say(f"/start {campus.codes['red']}")
    first = await campus.red.say("/students")
    assert [button["label"] for button in first.buttons[:3]] == ["Álvaro", "bia", "João"]
    assert "Zé (100)" in (await campus.red.tap("▶️")).text
    assert (await campus.red.tap("◀️")).text == first.text
    assert "👤 Álvaro (102) · Red" in (await campus.red.say("/student alvaro")).text
    assert "10 students" in (await campus.red.say("/student MARIA 1")).text
    assert "type more of the name" in (await campus.red.say("/students a")).text


async def test_consent_is_a_checklist_in_which_nobody_moves(campus):
    def ticks(answer):
        return [button["label"] for button in answer.buttons]

    assert ticks(await campus.red.say("/consent")) == ["⬜ Pupil11 (11)", "⬜ Pupil12 (12)"]
    assert ticks(await campus.red.tap("Pupil11")) == ["✅ Pupil11 (11)", "⬜ Pupil12 (12)"]
    assert ticks(await campus.red.tap("Pupil12")) == ["✅ Pupil11 (11)", "✅ Pupil12 (12)"]
    assert ticks(await campus.red.tap("Pupil12")) == ["✅ Pupil11 (11)", "⬜ Pupil12 (12)"]
    header, *rows = openpyxl.load_workbook((await campus.red.say("/export"))["messages"][-1]["file"]).active.values
    assert [row[header.index("Guardian's consent")] for row in rows] == ["Yes", None]


async def test_an_export_that_a_crash_left_behind_is_removed(school):
    old, new = (school.host.settings.data_dir / f"export-{name}" for name in ("old", "new"))
    old.mkdir()
    new.mkdir()
    os.utime(old, (0, 0))
    await remove_leftovers(school.host)
    assert (old.exists(), new.exists()) == (False, True)


async def test_the_audit_trail_is_in_the_readers_language(campus):
    for text in ("/grant 11 50xp", "/consent 11 Sim", "/export", "/classes"):
        await campus.red.say(text)
    await campus.red.tap("Red")
    await campus.red.tap("Rename")
    assert "Crimson · 2 students" in (await campus.red.say("Crimson")).text
    await campus.admin.say("/language pt")
    trail = (await campus.admin.say("/audit")).text
    for action in (
        "deu +50 XP → Pupil11",
        "registrou a permissão",
        "exportou",
        "renomeou Red › Crimson",
        "criou a turma",
    ):
        assert action in trail


async def test_an_admin_sees_who_teaches_a_class(campus):
    await campus.admin.say("/role 10 student")
    assert "no teacher" in (await campus.admin.press(f"show_class:{campus.classes['red']}")).text
    await campus.red.say("/forget")
    await campus.red.tap("Yes")
    assert "no teacher" in (await campus.admin.press(f"show_class:{campus.classes['red']}")).text
    assert "TeacherBlue" in (await campus.admin.press(f"show_class:{campus.classes['blue']}")).text


async def test_staff_get_no_push_until_they_practise(campus):
    await campus.blue.say("/did")
    pushes = await campus.school.send({"at": "2027-01-06T08:00:00Z"})
    assert {message["to"] for message in pushes["messages"]} == {"tg:11", "tg:12", "tg:20", "tg:21", "tg:22"}


async def test_the_longest_message_is_delivered_and_a_longer_one_refused(campus):
    assert "x" * MOST_CHARS in (await campus.pupil.say(f"/report {'x' * MOST_CHARS}")).told("tg:10")
    assert "x" * MOST_CHARS in (await campus.red.say(f"/broadcast {'x' * MOST_CHARS}")).text
    assert "too long" in (await campus.red.say(f"/broadcast x{'x' * MOST_CHARS}")).text


async def test_namesakes_are_told_apart_and_each_piece_of_homework_is_a_line(campus):
    await campus.school.person(13, name="pupil11").say(f"/start {campus.codes['red']}")
    labels = ["Pupil11 (11)", "pupil11 (13)", "Pupil12"]
    assert [button["label"] for button in (await campus.red.say("/students")).buttons] == labels
    for due in ("tomorrow", "Friday"):
        await campus.red.say("/assign")
        await campus.red.tap("Portuguese 1")
        await campus.red.say(due)
    for reader in (campus.admin, campus.red):
        overview = (await reader.say("/homework")).text
        assert overview.count("done by 0 of 3") == 2 and "Pupil" not in overview
        assert f"Not started: {', '.join(labels)}" in (await reader.tap("Red")).text
    assert "No homework is set" in (await campus.blue.say("/homework")).text


async def test_staff_who_open_a_class_link_are_not_counted_as_its_students(campus):
    for member in (campus.red, campus.admin):
        await member.say(f"/start {campus.codes['red']}")
        await member.say("/did")
    await campus.red.say("/classes")
    assert "Red · 2 students" in (await campus.red.tap("Red (2)")).text
    assert "2 students" in (await campus.red.tap("Students")).text
    await campus.red.say("/broadcast Hello")
    assert "Delivered to 2." in (await campus.red.tap("all my students (2)")).text
    assert "10 XP" not in (await campus.pupil.say("/league")).text


async def test_a_message_that_cannot_arrive_is_not_called_sent(campus):
    await campus.red.press("write_to:11")
    await campus.admin.say("/ban 11")
    answer = await campus.red.say("Hello")
    assert "wouldn't reach Pupil11" in answer.text and not answer.told("tg:11")


async def test_names_from_before_the_folded_column_are_found(campus):
    await campus.school.person(13, name="Ёжик Ávila").say(f"/start {campus.codes['red']}")
    await campus.school.db.commit(statement("UPDATE learners SET folded = NULL"))
    await fold_names(campus.school.db)
    assert "(13) now has 5 XP" in (await campus.red.say("/grant ёжик avila xp 5")).text
    assert "None of your students" in (await campus.red.say("/students %")).text


async def test_the_answer_that_finishes_homework_says_so_once(campus, tmp_path):
    await campus.admin.upload(deck_file(tmp_path, ANIMALS), "/import")
    await campus.red.say("/assign")
    await campus.red.tap("animals")
    await campus.red.say("Friday")
    tag = await campus.school.db.value("SELECT tag FROM homework")
    work = [*(f"1 {item}" for item in "abcdee"), "0 f", "1 f", "1 f", "1 g"]
    said = [(await campus.pupil.say(f"/did {answer} - {tag}")).text for answer in work]
    assert [number for number, text in enumerate(said) if "Homework done: animals" in text] == [7]
    assert "Done: Pupil11" in (await campus.red.say("/homework")).text


async def test_more_students_than_a_sheet_holds_are_refused_and_no_export_is_recorded(campus, monkeypatch):
    monkeypatch.setattr("plugins.school.export.MOST_ROWS", 3)
    assert "holds 3 students at most" in (await campus.admin.say("/export")).text
    assert "exported" not in (await campus.admin.say("/audit")).text
    assert "file" in (await campus.red.say("/export"))["messages"][-1]


async def test_homework_is_found_by_its_subject_and_told_in_each_students_language(campus):
    def labels(answer):
        return [button["label"] for button in answer.buttons]

    await campus.pupil.say("/language pt")
    await campus.red.say("/assign")
    assert "Portuguese 1: Hello!" in labels(await campus.red.tap("📚 Languages"))
    assert labels(await campus.red.tap("▶️"))[0].startswith("Portuguese 9")
    assert labels(await campus.red.tap("♟ Chess"))[0] == "10 chess puzzles"
    scenarios = labels(await campus.red.tap("🤝 Negotiation"))
    assert labels(await campus.red.say("NEGOTIATION")) == scenarios
    await campus.red.tap(scenarios[0])
    told = await campus.red.say("Friday")
    assert told.told("tg:11").startswith("Tarefa nova")
    assert told.told("tg:12").startswith(f"New homework\n📝 {scenarios[0]} · 0/1")


async def test_consent_with_only_a_name_shows_that_child(campus):
    assert "Pupil12 (12)\n🧒 No guardian's consent" in (await campus.red.say("/consent pupil12")).text
    assert "Recorded: a guardian of Pupil12" in (await campus.red.tap("record it")).text
    assert (await campus.red.say("/consent Pupil21")).text == (await campus.red.say("/consent")).text


@pytest.mark.parametrize("leave", ["expel:{}:11:True", "delete_class:{}:True"])
@pytest.mark.parametrize("age", ["children", "adults"])
async def test_leaving_a_class_makes_nobody_older(any_school, leave, age):
    campus = await open_campus(any_school)
    await campus.red.press(f"change_class:{campus.classes['red']}:{age}")
    await campus.pupil.press("answer_consent:True")
    await campus.red.press(leave.format(campus.classes["red"]))
    assert (await people.load(any_school.db, "tg:11")).shares_words == (age == "adults")
    assert ("Pupil11" in str((await campus.admin.say("/consent"))["messages"])) == (age == "children")
    await campus.blue.press(f"change_class:{campus.classes['blue']}:adults")
    await campus.pupil.say(f"/start {campus.codes['blue']}")
    assert (await people.load(any_school.db, "tg:11")).shares_words


async def test_a_class_is_not_renamed_to_its_teachers_other(campus):
    await campus.red.say("/newclass Green")
    await campus.red.press(f"rename_class:{campus.classes['red']}")
    assert "already have a class" in (await campus.red.say("green")).text
    assert "RED" in (await campus.red.say("RED")).text


async def test_a_handover_says_which_class_it_could_not_find_or_tell_apart(campus):
    assert "No class is called Green" in (await campus.admin.say("/handover 20 Green")).text
    await campus.admin.say("/newclass red")
    lines = (await campus.admin.say("/handover 20 Red")).text.splitlines()[1:]
    commands = {teacher: command for command, teacher in (line.split(" · Teacher: ") for line in lines)}
    assert commands.keys() == {"Head (1)", "TeacherRed (10)"}
    await campus.admin.say(commands["TeacherRed (10)"])
    assert "👤 Pupil11" in (await campus.blue.say("/student 11")).text


async def test_a_students_card_gives_the_year_in_which_they_joined(campus):
    campus.school.wait(days=400)
    assert "Joined Jan 5, 2027." in (await campus.red.say("/student 11")).text
