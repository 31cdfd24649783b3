import asyncio
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4
from zipfile import ZipFile

import asyncpg
import pytest

from bot.api import Plugin, statement
from bot.backups import archive, checkup, sqlite
from bot.backups.daily import back_up_daily
from bot.backups.restore import move, restore
from bot.backups.vault import open_vault
from bot.errors import SetupError
from bot.operator import operator_task
from bot.settings import load_settings
from bot.store import connect
from bot.upkeep import tidy
from tests.bot.backups.contents import contents
from tests.bot.backups.release import RELEASES
from tests.support import quiz
from tests.support.process import UNPACED, running, tutorbot
from tests.support.school import open_school

NOW = datetime(2027, 1, 5, 10, tzinfo=UTC)
ID, NAME = 987654321, "Xiomara"


class Site:
    """A data folder and its database."""

    def __init__(self, folder, url):
        self.folder, self.url, self.data = folder, url, folder / "data"
        self.variables = {"TUTORBOT_DATA_DIR": self.data, "TUTORBOT_DATABASE_URL": url}
        self.settings = load_settings(**self.variables)

    def open(self, *plugins, **variables):
        return open_school(self.folder, plugins=[quiz.plugin, *plugins], TUTORBOT_DATABASE_URL=self.url, **variables)

    def backups(self, reason=""):
        return sorted((self.data / "backups").glob(f"tutorbot-*Z-{reason}*"))

    async def back_up(self):
        async with open_vault(self.settings) as vault:
            return await vault.back_up("manual", NOW)

    async def restore(self, backup):
        return await restore(self.settings, backup, NOW)

    async def command(self, *args):
        return await asyncio.to_thread(tutorbot, *args, **self.variables)

    @asynccontextmanager
    async def db(self):
        db = await connect(self.settings.database)
        try:
            yield db
        finally:
            await db.close()

    async def contents(self):
        async with self.db() as db:
            return await contents(db)

    async def lose_database(self):
        if not self.url:
            self.settings.database.write_bytes(b"\xff" * 8192)
            return
        async with self.db() as db:
            await db.commit(statement("DROP SCHEMA public CASCADE"), statement("CREATE SCHEMA public"))

    def keep_file(self, id, text):
        (path := self.data / f"learners/tg-{id}/notes.txt").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path


@pytest.fixture
def site(tmp_path, database_url):
    return Site(tmp_path, database_url)


@pytest.fixture
async def postgres_url(postgres_server):
    name, connection = f"test_{uuid4().hex}", await asyncpg.connect(f"{postgres_server}/postgres")
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    return f"{postgres_server}/{name}"


def extra_plugin(folder, *scripts):
    (folder / "extra/migrations").mkdir(parents=True, exist_ok=True)
    for number, script in enumerate(scripts):
        (folder / f"extra/migrations/{number}.sql").write_text(script)
    return Plugin("extra", str(folder / "extra/__init__.py"))


async def forget(person):
    await person.say("/forget")
    await person.tap("Yes")


async def xp(person):
    return (await person.say("/progress")).one("state")["xp"]


async def test_a_restore_brings_back_every_row_and_file_and_can_be_undone(site):
    async with site.open() as school:
        await school.person(name="Zoë 🦉").say("/did")
        notes = site.keep_file(42, "first")
        backup, then = await site.back_up(), await site.contents()
        await school.person().say("/did")
        await school.person(43).say("/did")
        notes.write_text("second")
        later_file = site.keep_file(43, "later")
    later = await site.contents()
    done = await site.restore(backup)
    assert (await site.contents(), notes.read_text(), later_file.exists(), done.learners) == (then, "first", False, 1)
    await site.restore(done.replaced)
    assert (await site.contents(), notes.read_text(), later_file.exists()) == (later, "second", True)
    async with site.open() as school:
        await school.person().say("/did")
        assert await xp(school.person()) == 30
    assert backup.stat().st_mode & 0o777 == 0o600


async def test_a_backup_amid_writes_is_of_one_moment(site, tmp_path):
    pair = extra_plugin(tmp_path, "CREATE TABLE aa (n INTEGER);\nCREATE TABLE zz (n INTEGER);")
    async with site.open(pair) as school:
        copying = asyncio.create_task(site.back_up())
        while not copying.done():
            await school.db.commit(statement("INSERT INTO aa VALUES (1)"), statement("INSERT INTO zz VALUES (1)"))
    await site.restore(copying.result())  # With the plugin no longer installed.
    found = await site.contents()
    assert found["aa"] == found["zz"]


@pytest.mark.parametrize("loss", ["nothing", "the database", "the file", "all but the backups"])
async def test_the_forgotten_stay_forgotten(site, loss, tmp_path):
    async with site.open() as school:
        for person in (school.person(ID, name=NAME), school.person()):
            await person.say("/did")
            site.keep_file(person.id, f"by {person.id}")
        backup = await site.back_up()
        await forget(school.people[f"tg:{ID}"])
    if loss == "the file":
        (site.data / "backups/forgotten.txt").unlink()
    elif loss != "nothing":
        await site.lose_database()
    if loss == "all but the backups":
        backup = Path(shutil.move(site.data / "backups", tmp_path / "offsite"), backup.name)
        shutil.rmtree(site.data)
    for _ in range(2):
        assert (await site.restore(backup)).forgotten == 1
        assert not [trace for trace in (str(ID), NAME) if trace in repr(await site.contents())]
        for path in filter(Path.is_file, site.data.rglob("*")):
            if path.suffix != ".zip":
                assert not [trace for trace in (str(ID), NAME) if trace.encode() in path.read_bytes()], path
    assert [path.name for path in (site.data / "learners").iterdir()] == ["tg-42"]
    async with site.open() as school:
        assert await xp(school.person()) == 10


async def test_a_folder_of_backups_elsewhere_learns_of_erasures(tmp_path):
    site = Site(tmp_path, None)
    (usb := tmp_path / "usb").mkdir()
    async with site.open() as school:
        await school.person().say("/did")
        older = (await site.command("backup", usb)).stdout.strip()
        await forget(school.person())
        await site.command("backup", usb)
    shutil.rmtree(site.data)
    assert (await site.restore(Path(older))).learners == 0


async def test_one_who_joins_again_is_kept_from_then_on(site):
    async with site.open() as school:
        await school.person().say("/did")
        first = await site.back_up()
        await forget(school.person())
        await school.person().say("/did")
        second = await site.back_up()
    assert [(await site.restore(backup)).learners for backup in (second, first, second)] == [1, 0, 1]


async def test_one_forgotten_by_a_bot_that_started_afresh_stays_forgotten(tmp_path):
    site = Site(tmp_path, None)
    async with site.open() as school:
        await school.person().say("/did")
        backup = await site.back_up()
    site.settings.database.unlink()
    async with site.open() as school:
        await forget(school.person())
    assert [(await site.restore(backup)).learners for _ in range(2)] == [0, 0]


async def test_files_that_a_crash_during_forget_left_are_swept_and_no_others(site):
    async with site.open() as school:
        for id in (41, 42, 43):
            await school.person(id).say("/did")
        await school.db.commit(statement("UPDATE learners SET banned = 1 WHERE key = 'tg:43'"))
        for id in (41, 42, 43):
            await forget(school.person(id))
        await school.person(42).say("/did")
    files = [site.keep_file(id, "as the crash left it") for id in (41, 42, 43, 44)]
    async with site.open() as school:
        await tidy(school.host)
    assert [path.parent.exists() for path in files] == [False, True, False, True]


async def test_a_worker_learns_of_an_erasure_on_another(postgres_url, tmp_path):
    here, there = Site(tmp_path / "here", postgres_url), Site(tmp_path / "there", postgres_url)
    async with here.open() as school, there.open() as other:
        await school.person().say("/did")
        backup = await here.back_up()
        await forget(other.person())
        await tidy(school.host)
    await here.lose_database()
    assert (await here.restore(backup)).learners == 0


async def test_a_bad_or_newer_backup_changes_nothing(site, tmp_path):
    async with site.open() as school:
        await school.person().say("/did")
    good, before = await site.back_up(), await site.contents()
    whole = good.read_bytes()
    for name, data in {"empty": b"", "cut": whole[:-200], "flipped": whole[:500] + bytes(99) + whole[599:]}.items():
        (tmp_path / name).write_bytes(data)
    for name, member in {"foreign": "photo.jpg", "hollow": archive.DATABASE}.items():
        with ZipFile(tmp_path / name, "w") as packed:
            packed.writestr(member, "not a database" * 100)
    for name in ("empty", "cut", "flipped", "foreign", "hollow"):
        with pytest.raises(SetupError, match=f"{name}.*damaged"):
            await site.restore(tmp_path / name)
    archive.unpack(good, tmp_path / "next")
    with sqlite.opened(copy := tmp_path / "next" / archive.DATABASE) as connection:
        connection.execute("INSERT INTO migrations (plugin, name, script) VALUES ('core', '9999_next', '')")
    archive.pack(tmp_path / "newer", copy, tmp_path / "next")
    with pytest.raises(SetupError, match="newer release"):
        await site.restore(tmp_path / "newer")
    assert (await site.contents(), site.backups()) == (before, [good])


async def test_workers_that_start_together_back_up_once_before_a_migration(site, tmp_path):
    async def start_three(plugin):
        async def start():
            async with site.open(plugin):
                pass

        await asyncio.gather(start(), start(), start())

    first = "CREATE TABLE notes (n INTEGER);\nINSERT INTO notes VALUES (1);"
    await start_three(extra_plugin(tmp_path, first))
    assert site.backups() == []
    await start_three(extra_plugin(tmp_path, first, "UPDATE notes SET n = n + 1;"))
    [backup] = site.backups("migration")
    assert (await site.contents())["notes"] == {frozenset({("n", 2)}): 1}
    await site.restore(backup)
    assert (await site.contents())["notes"] == {frozenset({("n", 1)}): 1}


async def test_no_migration_runs_without_its_backup(site, tmp_path):
    async with site.open():
        shutil.rmtree(site.data / "backups")
        (site.data / "backups").touch()
    with pytest.raises(SetupError, match="backups"):
        async with site.open(extra_plugin(tmp_path, "CREATE TABLE notes (n INTEGER);")):
            pass
    assert "notes" not in await site.contents()


async def test_daily_backups_are_kept_for_the_days_set(site):
    async with site.open(TUTORBOT_BACKUP_DAYS="2") as school:
        await back_up_daily(school.host)
        assert site.backups() == []
        await school.person().say("/did")
        (own := site.data / "backups/before-the-trip.zip").touch()
        for _ in range(10):
            await back_up_daily(school.host)
            school.wait(hours=12)
        assert [path.name[9:17] for path in site.backups()] == ["20270108", "20270109"]
    async with site.open(TUTORBOT_BACKUP_DAYS="0") as school:
        school.wait(days=19)
        await back_up_daily(school.host)
        assert (len(site.backups()), own.exists()) == (2, True)


async def test_the_doctor_notices_when_backups_stop(tmp_path):
    site = Site(tmp_path, None)
    async with site.open() as school:
        await site.back_up()
        assert (await checkup.backups(operator_task(school.host))).fix is None
        school.wait(days=3)
        found = await checkup.backups(operator_task(school.host))
    assert "2027-01-05" in found.state and "tutorbot backup" in found.fix


async def test_workers_on_several_machines_make_one_daily_backup(postgres_url, tmp_path):
    sites = [Site(tmp_path / name, postgres_url) for name in "abc"]
    async with AsyncExitStack() as stack:
        schools = [await stack.enter_async_context(site.open()) for site in sites]
        await schools[0].person().say("/did")
        await asyncio.gather(*(back_up_daily(school.host) for school in schools))
    assert sum(len(site.backups()) for site in sites) == 1


async def test_beside_a_running_bot_backup_works_and_restore_is_refused(site, telegram, tmp_path):
    async with site.open() as school:
        await school.person().say("/did")
    async with running(tmp_path, telegram, config=UNPACED, TUTORBOT_DATABASE_URL=site.url) as bot:
        await bot.printed("daily.zip")
        backup = Path((await site.command("backup")).stdout.strip())
        await telegram.user(43).say("/progress")
        refused = await site.command("restore", backup)
        assert refused.returncode == 1 and "Stop" in refused.stderr
        if site.url:
            with pytest.raises(SetupError, match="Stop every"):
                await Site(tmp_path / "elsewhere", site.url).restore(backup)
    assert "Learners: 1." in (await site.command("restore", backup.name)).stdout


async def test_a_school_moves_whole_and_its_numbering_goes_on(postgres_url, tmp_path):
    old, new = Site(tmp_path, None), Site(tmp_path, postgres_url)
    await old.restore(max(RELEASES.glob("*.zip")))
    odd = extra_plugin(
        tmp_path,
        "CREATE TABLE odd (seq BIGSERIAL PRIMARY KEY, flag BOOLEAN, raw BYTEA, big BIGINT, part DOUBLE PRECISION);",
    )
    async with old.open(odd) as school:
        row = {"flag": True, "raw": b"\x00\xff", "big": 2**62 + 1, "part": 0.1}
        await school.db.commit(statement("INSERT INTO odd VALUES (70, :flag, :raw, :big, :part)", **row))
    assert "Moved the school" in (await old.command("move", postgres_url)).stdout
    assert await new.contents() == await old.contents()
    with pytest.raises(SetupError, match="already holds a school"):
        await move(new.settings)
    async with new.open(odd) as school:
        await school.db.commit(statement("INSERT INTO odd (big) VALUES (1)"))
        assert await school.db.value("SELECT MAX(seq) FROM odd") == 71
        assert "xp_gained" in (await school.person(22).say("/did")).types


async def test_a_value_that_postgresql_refuses_moves_nothing(postgres_url, tmp_path):
    old, new = Site(tmp_path, None), Site(tmp_path, postgres_url)
    async with old.open(extra_plugin(tmp_path, "CREATE TABLE zz (n INTEGER);")) as school:
        await school.db.commit(statement("INSERT INTO zz VALUES ('many')"))
    with pytest.raises(SetupError, match="a value in zz"):
        await move(new.settings)
    assert await new.contents() == {}


@pytest.mark.parametrize(
    ("args", "variables", "message"),
    [
        (["backup"], {}, "There is no school"),
        (["backup", "missing/school.zip"], {}, "There is no folder missing"),
        (["restore", "school.zip"], {}, "There is no file school.zip"),
        (["move"], {}, "Set TUTORBOT_DATABASE_URL"),
        (["run"], {"TUTORBOT_BACKUP_DAYS": "a week"}, "TUTORBOT_BACKUP_DAYS"),
    ],
)
def test_a_mistake_gets_a_clear_message(args, variables, message):
    done = tutorbot(*args, **variables)
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr
