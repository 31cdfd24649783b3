import logging
import os
from contextlib import AsyncExitStack
from uuid import uuid4

import asyncpg
import pytest
from hypothesis import HealthCheck, settings

from tests.support import postgres
from tests.support.model import Model
from tests.support.school import open_school
from tests.support.telegram import Telegram

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# No test may reach a real bot, model or school through the settings of whoever runs it.
for name in [name for name in os.environ if name.startswith(("TUTORBOT_", "TELEGRAM_", "OPENAI_"))]:
    if name != "TUTORBOT_STOCKFISH":
        del os.environ[name]


@pytest.fixture(autouse=True)
def away_from_dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The host turns an exception into an apology. In a test it is a failure, unless marked `logs_errors`."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL's initdb is not installed")
    with postgres.postgres_server() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def engine(request):
    return request.getfixturevalue("postgres_server") if request.param == "postgres" else None


@pytest.fixture
async def database_url(engine):
    """Runs the test twice: with None, which is SQLite, and with the URL of an empty PostgreSQL database."""
    if engine is None:
        return None
    name, connection = f"test_{uuid4().hex}", await asyncpg.connect(f"{engine}/postgres")
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    return f"{engine}/{name}"


@pytest.fixture
async def model():
    async with Model() as server:
        yield server


@pytest.fixture
async def telegram():
    async with Telegram() as server:
        yield server
    assert not server.faults


@pytest.fixture
async def make_school(tmp_path):
    """`await make_school(...)` with the options of `open_school`. A second call is a restart on the same data."""
    async with AsyncExitStack() as stack:

        async def make(**options):
            await stack.aclose()
            return await stack.enter_async_context(open_school(tmp_path, **options))

        yield make


@pytest.fixture
async def school(make_school):
    return await make_school()


@pytest.fixture
async def any_school(make_school, database_url):
    """A school on each kind of database."""
    return await make_school(TUTORBOT_DATABASE_URL=database_url)
