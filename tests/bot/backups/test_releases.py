"""A school that any release kept opens in this one, on either engine."""

import json
from collections import Counter
from datetime import datetime

import chess
import pytest

from bot.backups import archive
from bot.backups.restore import restore
from bot.registry import installed
from bot.settings import load_settings
from bot.store import connect, migrations
from tests.bot.backups.contents import contents
from tests.bot.backups.release import BUYER, LINGUIST, PLAYER, RELEASES, TEACHER
from tests.plugins.chess.conftest import stockfish  # noqa: F401

EDITED = "This migration was edited. Add a new one, or before a release run `python -m tests.bot.backups.release`."
pytestmark = pytest.mark.parametrize("backup", sorted(RELEASES.glob("*.zip")), ids=lambda path: path.stem)


@pytest.fixture
async def kept(backup, tmp_path):
    archive.unpack(backup, tmp_path / "kept")
    db = await connect(tmp_path / "kept" / archive.DATABASE)
    yield db
    await db.close()


@pytest.fixture
async def school(backup, database_url, make_school, tmp_path):
    settings = load_settings(TUTORBOT_DATA_DIR=tmp_path / "data", TUTORBOT_DATABASE_URL=database_url)
    await restore(settings, backup, datetime.now().astimezone())
    return await make_school(TUTORBOT_DATABASE_URL=database_url)


async def test_no_released_migration_was_edited(kept, tmp_path):
    empty = await connect(tmp_path / "empty.db")
    shipped = await migrations.pending(empty, {plugin.name: plugin.folder / "migrations" for plugin in installed()})
    await empty.close()
    scripts = {(each.plugin, each.name): each.script.split() for each in shipped}
    for plugin, name, script in await migrations.applied(kept):
        assert plugin == "backups" or scripts[plugin, name] == script.split(), f"{plugin} {name}: {EDITED}"


async def test_it_opens_whole(kept, school):
    before, after = await contents(kept), await contents(school.db)
    for plugin in installed():
        assert any(before.get(table) for table in plugin.personal) or not plugin.personal, plugin.name
    for table, rows in before.items():
        columns = {column for row in rows for column, _ in row}
        found = Counter(frozenset(cell for cell in row if cell[0] in columns) for row in after[table].elements())
        assert rows <= found, table


@pytest.mark.usefixtures("stockfish")
async def test_it_plays_on(backup, school):
    expected = json.loads(backup.with_suffix(".json").read_text())
    school.host.clock = lambda: datetime.fromisoformat(expected["at"])
    for id, progress in expected["progress"].items():
        assert (await school.person(int(id)).say("/progress")).one("state").items() >= progress.items()
    linguist, player, buyer, teacher = map(school.person, (LINGUIST, PLAYER, BUYER, TEACHER))
    assert (await linguist.say(expected["answer"])).one("exercise_graded")["result"] == "right"
    assert (await player.say("/chess")).one("position")["fen"] == expected["fen"]
    move = next(iter(chess.Board(expected["fen"]).legal_moves)).uci()
    assert (await player.say(move)).one("move_verdict")["move"] == move
    assert (await buyer.say("/finish")).one("negotiation_scored")["total"] > 0
    assert "animals" in (await linguist.say("/homework")).text
    assert "notes" in str((await teacher.say("/archive"))["messages"])
    school.wait(days=1)
    await linguist.say("/test animals")
    streak = (await linguist.say("zzz")).one("streak_extended")["streak"]
    assert streak == expected["progress"][str(LINGUIST)]["streak"] + 1
