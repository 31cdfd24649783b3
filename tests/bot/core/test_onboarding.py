import pytest

from bot.store import statement
from tests.support import quiz


async def test_start_asks_language_then_zone(any_school):
    student = any_school.person(lang="en-GB", name="Sam")
    assert "Hello, Sam!" in (await student.say("/start")).text
    assert "Que horas são aí?" in (await student.tap("Português")).text
    done = await student.tap("Lisboa 10:00")
    assert "Fuso horário: Lisboa" in done.text
    assert "🔥 Progresso" in [button["label"] for button in done.buttons]
    assert "O que você quer fazer?" in (await student.say("/start")).text


async def test_onboarding_blocks_no_command(make_school):
    student = (await make_school(plugins=[quiz.plugin])).person()
    await student.say("/start")
    await student.tap("English")
    assert (await student.say("/did")).one("xp_gained")["amount"] == 10


async def test_a_zone_can_be_typed_and_a_wide_country_asks_which(school):
    student = school.person()
    await student.say("/timezone")
    assert "don't know that place" in (await student.say("Narnia")).text
    assert "several time zones" in (await student.say("Brazil")).text
    assert "Manaus, where it is 06:00" in (await student.tap("Manaus")).text
    assert "Tokyo, where it is 19:00" in (await student.say("/timezone asia/tokyo")).text
    assert "no longer works" in (await student.press("set_zone:../../etc/passwd")).text


async def test_the_first_admin_sets_the_schools_zone(make_school):
    school = await make_school()
    await school.person().say("/timezone Tokyo")
    assert school.host.zone is None
    assert "school's time zone" in (await school.admin.say("/timezone Lisbon")).text
    await school.admin.say("/timezone Tokyo")
    assert (await make_school()).host.zone == "Europe/Lisbon"


@pytest.mark.parametrize("typed", ["pt", "PT-BR", "Português", "portuguese"])
async def test_language_by_name(school, typed):
    assert "Vamos falar português" in (await school.person().say(f"/language {typed}")).text


async def test_a_key_of_the_keyboard_is_its_command_in_any_language(school):
    assert (await school.person(lang="en").say("🔥 Progresso"))["messages"][0]["image"]
    assert "Did you mean /progress?" in (await school.person().say("/progres")).text


@pytest.fixture
async def closed(make_school, database_url):
    school = await make_school(TUTORBOT_ACCESS=None, TUTORBOT_DATABASE_URL=database_url)
    await school.db.commit(statement("INSERT INTO invites (code, role) VALUES ('pupils', 0), ('boss', 2)"))
    return school


async def test_a_stranger_needs_an_invite_and_leaves_no_trace(closed):
    stranger = closed.person(lang="pt")
    for answer in [await stranger.say("/progress"), await stranger.press("progress"), await stranger.say("/start no")]:
        assert "convite" in answer.text
        assert answer["events"] == []
    assert await closed.db.all("SELECT * FROM learners") == []
    await stranger.say("/start pupils")
    assert (await stranger.say("/progress")).one("state")


async def test_the_admins_link_works_once(closed):
    assert "still unused" in (await closed.admin.say("/start boss")).text
    assert "You are an admin" in (await closed.person(5).say("/start boss")).text
    assert "no longer works" in (await closed.person(6).say("/start boss")).text
    assert await closed.db.column("SELECT key FROM learners WHERE role = 2") == ["tg:5"]
