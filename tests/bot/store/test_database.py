import asyncio

import pytest

from bot.errors import SetupError
from bot.store import Conflict, Statement, connect, guard, statement
from bot.store.migrations import migrate

ADD = "INSERT INTO notes (name, n) VALUES (:name, :n)"


@pytest.fixture
async def db(database_url, tmp_path):
    db = await connect(database_url or tmp_path / "test.db")
    await db.commit(statement("CREATE TABLE notes (seq BIGSERIAL PRIMARY KEY, name TEXT UNIQUE, n BIGINT, raw BYTEA)"))
    yield db
    await db.close()


async def test_values_come_back_as_they_went_in(db):
    row = {"name": "a:b 'ç' $1", "n": 2**52 + 1, "raw": b"\x00\xff"}
    await db.commit(statement("INSERT INTO notes (name, n, raw) VALUES (:name, :n, :raw)", **row))
    assert dict(await db.one("SELECT name, n, raw FROM notes WHERE name <> ':n'")) == row


async def test_sums_lists_and_order_agree(db):
    await db.commit(Statement(ADD, [{"name": name, "n": n} for n, name in enumerate("cab")]))
    total = await db.value("SELECT SUM(n) FROM notes")
    assert (total, type(total)) == (3, int)
    assert await db.column("SELECT name FROM notes WHERE name IN :names ORDER BY seq", names=["a", "c"]) == ["c", "a"]
    assert await db.column("SELECT name FROM notes WHERE n NOT IN :ns", ns=[0, 1]) == ["b"]
    assert await db.column("SELECT name FROM notes WHERE n IN :ns", ns=[]) == []


async def test_a_failed_guard_undoes_its_whole_transaction(db):
    with pytest.raises(Conflict):
        await db.commit(statement(ADD, name="a", n=1), guard("UPDATE notes SET n = 2 WHERE name = :name", name="z"))
    assert await db.all("SELECT * FROM notes") == []


async def test_transactions_that_commit_together_fail_apart(db):
    def pair(n):
        return db.commit(statement(ADD, name=f"own {n}", n=n), statement(ADD, name=f"shared {n // 2}", n=n))

    results = await asyncio.gather(*map(pair, range(20)), return_exceptions=True)
    kept = [n for n, result in enumerate(results) if result is None]
    assert len(kept) == 10
    assert await db.column("SELECT n FROM notes WHERE name LIKE 'own%' ORDER BY n") == kept


async def test_migrations_run_once_in_order_and_a_bad_one_leaves_nothing(db, tmp_path):
    (tmp_path / "0001_a.sql").write_text("-- one; two\nCREATE TABLE t (x INTEGER);\nINSERT INTO t VALUES (1);\n")
    await migrate(db, {"p": tmp_path})
    (tmp_path / "0002_b.sql").write_text("UPDATE t SET x = x + 1;\nNOT SQL;")
    with pytest.raises(Exception, match="syntax"):
        await migrate(db, {"p": tmp_path})
    (tmp_path / "0002_b.sql").write_text("UPDATE t SET x = x + 1;")
    for _ in range(2):
        await migrate(db, {"p": tmp_path})
    assert await db.column("SELECT x FROM t") == [2]


async def test_a_newer_database_is_refused(db, tmp_path):
    (tmp_path / "0001_a.sql").write_text("CREATE TABLE t (x INTEGER);")
    await migrate(db, {"p": tmp_path})
    (tmp_path / "0001_a.sql").unlink()
    await migrate(db, {})  # An uninstalled plugin's tables are no fault.
    with pytest.raises(SetupError, match="newer release"):
        await migrate(db, {"p": tmp_path})


async def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "x.db").write_text("a list of students, saved under the wrong name" * 10)
    with pytest.raises(SetupError, match=r"x\.db"):
        await connect(tmp_path / "x.db")


async def test_a_long_query_does_not_hold_the_loop(db):
    counting = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500000) SELECT MAX(i) FROM n"
    long = asyncio.create_task(db.value(counting))
    await asyncio.sleep(0)
    assert await db.value("SELECT 1") == 1 and not long.done()
    assert await long == 500_000
