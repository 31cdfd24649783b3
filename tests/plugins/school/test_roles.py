"""Every staff command and button against every role."""

import json

from bot.people import Role
from tests.plugins.school.campus import code_in

TEACHER_COMMANDS = "classes newclass assign students student consent stats digest export broadcast grant repair"
ADMIN_COMMANDS = "invite role handover ban unban audit health reload"
UNKNOWN = "I don't know that command."


async def snapshot(school):
    """All that a staff action can change."""
    tables = {"classes", "invites", "homework", "members", "ledger", "audit"}
    found = {table: [dict(row) for row in await school.db.all(f"SELECT * FROM {table}")] for table in tables}
    people = await school.db.all("SELECT key, role, banned, guardian FROM learners ORDER BY key")
    return found, [dict(row) for row in people]


async def test_each_command_is_there_for_its_roles_alone(campus):
    commands = campus.school.host.registry.commands
    assert {commands[name].role for name in TEACHER_COMMANDS.split()} == {Role.TEACHER}
    assert {commands[name].role for name in ADMIN_COMMANDS.split()} == {Role.ADMIN}
    for role, person in ((Role.STUDENT, campus.pupil), (Role.TEACHER, campus.red), (Role.ADMIN, campus.admin)):
        listed = (await person.say("/help")).text
        for name, tool in commands.items():
            if tool.role:
                answer = await person.say(f"/{name}")
                assert answer.text, name
                assert (UNKNOWN not in answer.text) == (f"/{name} –" in listed) == (role >= tool.role), (role, name)


def forgeries(school, least, victim, group):
    """Each staff button, with each mix of plausible arguments."""
    values = [victim, group, "True", "0", "revoke", "teacher", f"{victim} xp 50", f"{victim} admin", "2027-01-09"]
    for tool in school.host.registry.tools.values():
        if tool.role >= least and tool.toolset in ("school", "gamification", "core"):
            count = len(tool.parameters.model_fields)
            for args in {(first, second, "True", "2027-01-09")[:count] for first in values for second in values[:5]}:
                yield ":".join([tool.name, *args])


async def test_a_forged_button_gives_a_student_nothing_and_a_teacher_nothing_of_an_admins(campus):
    before = await snapshot(campus.school)
    for person, least in ((campus.pupil, Role.TEACHER), (campus.red, Role.ADMIN)):
        for data in forgeries(campus.school, least, "12", campus.classes["red"]):
            answer = await person.press(data)
            assert [message["text"] for message in answer["messages"]] == [answer.text], data
            assert "no longer works" in answer.text, data
    assert await snapshot(campus.school) == before


async def test_a_teacher_can_neither_see_nor_touch_another_class(campus):
    await campus.school.person(21).say("/did")
    before = await snapshot(campus.school)
    typed = ["/student 21", "/student Pupil21", "/students Pupil2", "/grant 21 xp 5", "/repair 21", "/consent 21 yes"]
    answers = [await campus.red.say(text) for text in [*typed, "/classes", "/stats", "/digest", "/homework"]]
    for data in forgeries(campus.school, Role.TEACHER, "21", campus.classes["blue"]):
        if data.split(":")[0] not in ("new_class", "export", "broadcast"):
            answers.append(await campus.red.press(data))
    shown = json.dumps([answer["messages"] for answer in answers])
    for secret in ("Pupil21", "Blue", campus.codes["blue"], "tg:21"):
        assert secret not in shown
    assert await snapshot(campus.school) == before
    assert answers[0].text == (await campus.red.say("/student 999")).text


async def test_roles_change_and_a_school_keeps_its_admin(campus):
    answer = await campus.admin.say("/role 10 student")
    assert "You are now a student" in answer.told("tg:10")
    assert UNKNOWN in (await campus.red.say("/students")).text
    assert (await campus.pupil.say("/report help")).told("tg:1")
    await campus.admin.say("/role 20 admin")
    assert "to yourself" in (await campus.blue.say("/role 20 student")).text
    assert "TUTORBOT_ADMINS" in (await campus.blue.say("/ban 1")).text
    assert "now teaches Red" in (await campus.admin.say("/handover 20 red")).text
    trail = (await campus.admin.say("/audit 10")).text
    assert "Head (1): gave the role of student → TeacherRed (10)" in trail


async def test_a_ban_keeps_progress_and_the_right_to_ones_data(campus):
    await campus.pupil.say("/did")
    await campus.admin.say("/ban 11")
    for text in ("/did", f"/start {campus.codes['blue']}", "hello"):
        assert "access is paused" in (await campus.pupil.say(text)).text
    assert (await campus.school.send({"at": "2027-01-06T08:00:00Z"})).told("tg:11") == ""
    assert "file" in (await campus.pupil.say("/mydata"))["messages"][-1]
    await campus.admin.say("/unban 11")
    assert (await campus.pupil.say("/progress")).one("state")["xp"] == 10


async def test_a_revoked_link_admits_nobody(make_school):
    school = await make_school(TUTORBOT_ACCESS="invite")
    old = code_in((await school.admin.say("/newclass 5º ano <B>")).text)
    assert "You are in the class 5º ano <B>." in (await school.person(5).say(f"/start {old}")).text
    await school.admin.tap("Revoke")
    new = code_in((await school.admin.tap("Make a link")).text)
    assert "no longer works" in (await school.person(6).say(f"/start {old}")).text
    assert "You are in the class" in (await school.person(6).say(f"/start {new}")).text
    await school.admin.tap("Delete")
    await school.admin.tap("Delete the class")
    assert "no longer works" in (await school.person(7).say(f"/start {new}")).text
    assert (await school.person(5).say("/progress")).one("state")
