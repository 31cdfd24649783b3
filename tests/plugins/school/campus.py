"""A school with an admin, two teachers, and a class of two students each."""

import re
from types import SimpleNamespace


def code_in(text):
    return re.search(r"start[= ](\w+)", text)[1]


async def open_campus(school):
    campus = SimpleNamespace(school=school, admin=school.person(1, name="Head"), classes={}, codes={})
    await campus.admin.say("/timezone UTC")
    for id, name, group, pupils in ((10, "red", "Red", (11, 12)), (20, "blue", "Blue", (21, 22))):
        teacher = school.person(id, name=f"Teacher{group}")
        await campus.admin.say("/invite")
        await teacher.say(f"/start {code_in((await campus.admin.tap('for a teacher')).text)}")
        campus.codes[name] = code_in((await teacher.say(f"/newclass {group}")).text)
        campus.classes[name] = await school.db.value("SELECT id FROM classes WHERE name = :name", name=group)
        setattr(campus, name, teacher)
        for pupil in pupils:
            await school.person(pupil, name=f"Pupil{pupil}").say(f"/start {campus.codes[name]}")
    campus.pupil = school.person(11)
    return campus
