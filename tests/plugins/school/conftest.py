import pytest

from tests.plugins.school.campus import open_campus
from tests.support import quiz


@pytest.fixture
async def campus(make_school, database_url):
    return await open_campus(await make_school(plugins=[quiz.plugin], TUTORBOT_DATABASE_URL=database_url))
