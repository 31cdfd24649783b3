import re

import pytest

from bot.errors import SetupError
from bot.persona import read_soul
from bot.settings import SHIPPED_PERSONA
from tests.support import quiz


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (
            {"triggers": {"practised": ["tutor_record"]}},
            "triggers.practised: there is no tool named tutor_record. Did you",
        ),
        ({"triggers": {"practiced": ["tutor_state"]}}, "triggers.practiced: there is no event named practiced"),
        (
            {"triggers": {"dialogue_start": ["tutor_record_lesson"]}},
            "triggers.dialogue_start: tutor_record_lesson needs",
        ),
        ({"jobs": {"x": {"tool": "wake", "at": "8:00"}}}, "jobs.x.tool: there is no tool named wake"),
        ({"jobs": {"x": {"tool": "did", "at": 1170}}}, "jobs.x.tool: did is not in the cron profile. Add quiz to"),
        ({"jobs": {"x": {"tool": "did", "at": 8}}}, "jobs.x.at: give hours and minutes"),
        ({"profiles": {"cron": {"toolsets": ["shell"]}}}, "profiles.cron.toolsets: there is no toolset named shell"),
        ({"narrate": ["xp"]}, "narrate: there is no event named xp"),
        ({"model": {"temprature": 1}}, "model.temprature: Extra inputs"),
        ({"plugins": {"gamification": {"levels": [0, 9, 5]}}}, "plugins.gamification: levels: start at 0"),
    ],
)
async def test_a_bad_config_stops_the_start_with_the_file_and_key(make_school, config, message):
    with pytest.raises(SetupError, match=re.escape(f"persona/config.yaml: {message}")):
        await make_school(config=config, plugins=[quiz.plugin])


def test_the_trigger_block_is_short():
    block = re.search(r"(?ms)^triggers:.*?\n\n", (SHIPPED_PERSONA / "config.yaml").read_text())[0]
    assert len(block.splitlines()) <= 15


def test_a_soul_is_sent_whole_or_refused(tmp_path):
    path = tmp_path / "SOUL.md"
    path.write_text("é" * 10_000)
    assert read_soul(path).prompt("narration") == "é" * 10_000
    path.write_text("é" * 10_000 + ".")
    with pytest.raises(SetupError, match="20,001 bytes"):
        read_soul(path)


def test_a_section_goes_only_with_its_kind_of_turn(tmp_path):
    text = (
        "\ufeff# Owl\r\n<!-- note -->Be kind.\r\n## TURN: Chess\r\nCoach.\r\n### Tips\r\nLook.\r\n## Safety\r\nBe safe."
    )
    (tmp_path / "SOUL.md").write_bytes(text.encode())
    soul = read_soul(tmp_path / "SOUL.md")
    assert soul.prompt("narration") == "# Owl\nBe kind.\n## Safety\nBe safe."
    assert soul.prompt("chess") == soul.prompt("narration") + "\n\nCoach.\n### Tips\nLook."
