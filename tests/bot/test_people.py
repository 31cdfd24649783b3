from bot import people
from bot.people import Role
from tests.plugins.school.campus import open_campus


async def test_each_role_pages_through_those_whom_it_may_see(make_school, database_url):
    db = (await open_campus(await make_school(TUTORBOT_DATABASE_URL=database_url))).school.db

    async def seen(asker, role, after=""):
        return [learner.id for learner in await people.visible(db, asker, role, after=after, limit=3)]

    assert await seen("tg:1", Role.ADMIN, after="tg:10") == ["11", "12", "20"]
    assert await seen("tg:20", Role.TEACHER) == ["21", "22"]
    assert await seen("tg:21", Role.STUDENT) == ["21"]


async def test_a_teacher_who_opens_their_own_class_link_needs_no_guardian(make_school, database_url):
    campus = await open_campus(await make_school(TUTORBOT_DATABASE_URL=database_url))
    await campus.red.say(f"/start {campus.codes['red']}")
    assert [(await people.load(campus.school.db, key)).child for key in ("tg:10", "tg:11")] == [False, True]
