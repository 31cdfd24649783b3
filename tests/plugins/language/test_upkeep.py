from bot.api import statement
from bot.upkeep import tidy
from plugins.language.decks import store
from tests.plugins.language.pupil import ANIMALS, deck_file


async def count(school, table):
    return await school.db.value(f"SELECT count(*) FROM language_{table}")


async def test_a_forgotten_author_leaves_the_schools_deck_and_a_student_takes_theirs(make_school, tmp_path):
    school = await make_school(TUTORBOT_ADMINS="1,2")
    author, ana = school.person(2), school.person()
    await author.upload(deck_file(tmp_path, ANIMALS))
    await ana.say("/import mine\nsecret - segredo")
    await ana.say("/test mine")
    await ana.say("sigilo")
    await ana.tap("My answer was right")
    for person in (author, ana):
        await person.say("/forget")
        await person.press(person.buttons[0]["data"])
    decks = await school.db.all("SELECT name, author FROM language_decks")
    assert [(deck["name"], deck["author"]) for deck in decks] == [("animals", None)]
    assert await count(school, "cards") == len(ANIMALS)
    assert [await count(school, table) for table in ("memory", "misses", "accepted")] == [0, 0, 0]
    assert (await school.person(43).say("/test animals")).one("exercise")["prompt"] in ANIMALS


async def test_old_misses_expire(any_school, tmp_path):
    await any_school.admin.upload(deck_file(tmp_path, ANIMALS))
    await any_school.person().say("/test animals")
    await any_school.person().say("zzz")
    for days, left in ((365, 1), (1, 0)):
        any_school.wait(days=days)
        await tidy(any_school.host)
        assert (await count(any_school, "misses"), await count(any_school, "memory")) == (left, 1)


async def test_an_import_that_died_is_cleared_away_and_one_under_way_is_not(any_school, tmp_path):
    await any_school.admin.upload(deck_file(tmp_path, ANIMALS))
    card = {"position": 0, "item": "x", "front": "a", "backs": "b", "synonyms": "", "note": ""}
    await any_school.db.commit(
        statement(store.BEGIN, id="half", learner=None, expires=any_school.host.clock().timestamp() + 60),
        statement(store.ADD_CARD, edition="half", learner=None, **card),
    )
    for days, editions in ((0, 2), (2, 1)):
        any_school.wait(days=days)
        await tidy(any_school.host)
        assert await count(any_school, "editions") == editions
        assert await count(any_school, "cards") == len(ANIMALS) + editions - 1
