"""`tutorbot chat`, `chat --json` and `doctor`, as real commands."""

import asyncio
import json

import pytest
from aiohttp import web

from bot.api import Plugin
from tests.support.process import install_plugin, running, tutorbot
from tests.support.school import persona_with

HELP = {"session": "telegram:dm:42", "text": "/help"}


def script(*lines, **variables):
    typed = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    done = tutorbot("chat", "--json", input=typed, **variables)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def doctor(**variables):
    return asyncio.to_thread(tutorbot, "doctor", **variables)


def test_the_terminal_needs_no_settings_and_remembers():
    first = tutorbot("chat", input="2\n1\n/learn\nqqq\n/quit\n", LANG="C").stdout
    assert "[2] Português" in first and "São Paulo" in first and "❌" in first
    assert "🔥 1 dia" in tutorbot("chat", input="/progress\n", LANG="C").stdout


def test_a_number_presses_only_a_button_of_the_last_reply():
    assert "Vamos falar" not in tutorbot("chat", input="/nothing\n2\n", LANG="C").stdout
    assert "Vamos falar" in tutorbot("chat", input="2\n", LANG="C").stdout


def test_a_plugins_author_sees_the_whole_error(tmp_path):
    install_plugin(tmp_path, "quiz = tests.support.quiz:plugin")
    assert "invalid literal for int() with base 10: 'seven'" in tutorbot("chat", input="/boom seven\n").stderr


@pytest.mark.parametrize("name", ["/tables", "Tables", "times-tables", "t" * 33])
def test_a_command_that_telegram_would_refuse_is_named(name):
    with pytest.raises(ValueError, match=name):
        Plugin("tables", __file__).command(name)


def test_a_script_gets_one_line_for_each_of_its_own_and_leaves_nothing(tmp_path):
    bad = ["{", "[]", "[" * 100_000, {"session": "nobody", "text": "hi"}, HELP | {"txet": ""}, HELP | {"at": "today"}]
    *errors, helped = script(*bad, "", HELP | {"lang": "pt-br"}, TUTORBOT_ACCESS="open")
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert helped.keys() == {"key", "events", "narration", "messages"} and "Xadrez" in helped["messages"][0]["text"]
    assert not list(tmp_path.iterdir())


def test_a_script_keeps_telegrams_access_rules():
    [answer] = script(HELP)
    assert "invite" in answer["messages"][0]["text"] and not answer["events"]


async def test_a_script_runs_beside_the_bot_but_cannot_set_its_clock(tmp_path, telegram):
    settings = {"TUTORBOT_DATA_DIR": tmp_path / "data", "TUTORBOT_ACCESS": "open"}
    async with running(tmp_path, telegram):
        timed, helped = await asyncio.to_thread(script, HELP | {"at": "2030-01-01T00:00:00Z"}, HELP, **settings)
    assert "has served Telegram" in timed["error"] and helped["key"] == "tg:42"


async def test_the_doctor_passes_a_whole_set_up(tmp_path, telegram, model, database_url):
    settings = telegram.settings | model.settings | {"TUTORBOT_DATABASE_URL": database_url}
    (tmp_path / ".env").write_text(
        "".join(f"{name}={value or ''}\r\n" for name, value in settings.items()), "utf-8-sig"
    )
    done = await doctor()
    assert done.returncode == 0, done.stdout
    assert "✓ Telegram: @stand_in_bot" in done.stdout and "✓ Model: scripted answered" in done.stdout


async def test_the_doctor_says_what_to_mend_and_shows_no_secret(telegram, model):
    model.reply = web.json_response({"error": {"message": "Incorrect key sk-model-secret"}}, status=401)
    done = await doctor(**telegram.settings | model.settings | {"TELEGRAM_BOT_TOKEN": "1:wrong-secret"})
    assert done.returncode == 1 and "@BotFather" in done.stdout and "Check OPENAI_API_KEY" in done.stdout
    assert "-secret" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("TUTORBOT_ADMINS", "@me", "numeric Telegram ids"),
        ("TUTORBOT_HTTP", ":8080", "needs TUTORBOT_API_KEY"),
        ("TUTORBOT_DATA_DIR", "/dev/null/data", "TUTORBOT_DATA_DIR"),
        ("TUTORBOT_DATABASE_URL", "mysql://tutor:hunter2-secret@127.0.0.1/school", "cannot reach PostgreSQL"),
    ],
)
def test_a_bad_setting_is_named_with_no_traceback(name, value, said):
    for command in ("doctor", "chat"):
        done = tutorbot(command, input="", **{name: value})
        output = done.stdout + done.stderr
        assert done.returncode == 1 and said in output and "Traceback" not in output and "hunter2" not in output


def test_a_missing_tool_stops_the_start_with_the_file_and_key(tmp_path):
    persona = persona_with(tmp_path / "persona", {"triggers": {"practised": ["tutor_record_leson"]}})
    done = tutorbot("chat", input="", TUTORBOT_PERSONA_DIR=persona)
    assert done.returncode == 1 and f"{persona / 'config.yaml'}: triggers.practised" in done.stderr
