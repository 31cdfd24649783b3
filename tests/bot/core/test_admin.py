import pytest

from tests.support import quiz


@pytest.fixture
async def school(make_school, model, database_url):
    config = {"model": {"prices": {"scripted": {"input": 100, "output": 400}}}}
    return await make_school(model=model, plugins=[quiz.plugin], config=config, TUTORBOT_DATABASE_URL=database_url)


async def test_health_counts_calls_cost_and_refusals(school, model):
    model.script = ["You earned 999 XP!"]
    for _ in range(4):
        await school.person().say("/did")
    text = (await school.admin.say("/health")).text
    cost = await school.db.value("SELECT SUM(tokens_in * 100 + tokens_out * 400) / 1e6 FROM model_usage")
    for part in (
        "0 in, 0 out, 0 tasks",
        "of the last 4",
        "Today: calls 4, failed 0",
        f"cost {cost:.4f}".rstrip("0"),
        "refused 25% of 4",
    ):
        assert part in text


async def test_reload_takes_a_good_edit_and_keeps_running_through_a_bad_one(school, model):
    folder = school.host.settings.persona_dir
    (folder / "SOUL.md").write_text("You are a pirate.")
    good = (folder / "config.yaml").read_text()
    (folder / "config.yaml").write_text(good.replace("tutor_state", "tutor_stat"))
    assert "triggers.dialogue_start: there is no tool named tutor_stat" in (await school.admin.say("/reload")).text
    await school.person().say("/did")
    assert "pirate" not in model.requests[-1]["messages"][0]["content"]
    (folder / "config.yaml").write_text(
        good.replace("reasoning_effort: none", "reasoning_effort: low") + "plugins: {gamification: {xp: 7}}"
    )
    assert "are reloaded" in (await school.admin.say("/reload")).text
    assert (await school.person().say("/did")).one("xp_gained")["amount"] == 7
    assert (model.requests[-1]["messages"][0]["content"], model.requests[-1]["reasoning_effort"]) == (
        "You are a pirate.",
        "low",
    )


async def test_reload_moves_a_job(school):
    await school.person().say("/timezone UTC")
    path = school.host.settings.persona_dir / "config.yaml"
    await school.send({"at": "2027-01-05T10:01:00Z"})
    path.write_text(path.read_text().replace("08:00", "11:00"))
    await school.admin.say("/reload")
    assert [bool((await school.send({"at": f"2027-01-05T{at}:00Z"}))["messages"]) for at in ("10:02", "11:00")] == [
        False,
        True,
    ]
