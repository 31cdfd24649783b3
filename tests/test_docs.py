"""The manual's examples run, its links lead somewhere, and it names every setting."""

import json
import os
import re
import subprocess
import sys

import pytest

from bot.persona import Config, HttpLimits, ModelConfig, Pacing
from bot.settings import Settings
from tests.support import ROOT
from tests.support.process import COMMAND, environment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"(?s)```\w*\n(.*?)```")
OPEN = {"TUTORBOT_ACCESS": "open"}


def page(name):
    return (ROOT / "docs" / name).read_text()


def test_the_example_plugin_teaches_and_earns_xp(tmp_path):
    for name, text in re.findall(rf"(?s)`([\w/.]+)`\n\n{FENCED.pattern[4:]}", page("plugins.md")):
        (path := tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation", "--no-index", "--target"]
    subprocess.run([*pip, tmp_path, tmp_path / "source"], check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "chat", "--json"], env=environment(**OPEN), **pipes) as chat:

        def say(text):
            print(json.dumps({"session": "telegram:dm:42", "text": text}), file=chat.stdin, flush=True)
            return json.loads(chat.stdout.readline())

        assert "/tables" in say("/help")["messages"][0]["text"]
        left, right = map(int, re.search(r"(\d) × (\d)", say("/tables")["messages"][0]["text"]).groups())
        assert {"sum_graded", "xp_gained", "streak_extended"} <= {e["type"] for e in say(str(left * right))["events"]}


def test_the_example_script_gets_a_lesson_and_a_push():
    script = FENCED.search(page("scripting.md"))[1].replace("tutorbot", " ".join(COMMAND))
    _, lesson, push = map(json.loads, subprocess.check_output(["sh", "-c", script], env=environment()).splitlines())
    assert lesson["events"][-1]["type"] == "exercise" and "Bom dia" in push["messages"][0]["text"]


def test_the_architecture_names_only_files_that_exist():
    files = [str(path) for top in ("bot", "plugins", "persona", "tests") for path in (ROOT / top).rglob("*")]
    named = re.findall(r"`([\w/]+(?:\.py|\.yaml|/))`", page("architecture.md"))
    assert len(named) > 50
    assert [name for name in named if not any(f"/{name}" in f"{file}/" for file in files)] == []


@pytest.mark.parametrize("source", PAGES, ids=lambda path: path.name)
def test_every_link_leads_to_a_file_and_a_heading(source):
    text = FENCED.sub("", source.read_text())
    for target, heading in re.findall(r"(?:\]\(|src=\")(?!https?:)([^#)\"]*)#?([^)\"]*)", text):
        path = source.parent / target if target else source
        assert path.exists(), os.path.relpath(path, ROOT)
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower())
            assert heading in [re.sub(r"[^\w -]", "", found).replace(" ", "-") for found in headings], target


def test_every_setting_is_described():
    manual = "".join(path.read_text() for path in PAGES)
    keys = [name for model in (Config, ModelConfig, Pacing, HttpLimits) for name in model.model_fields]
    names = [field.alias for field in Settings.model_fields.values()]
    assert [name for name in [*keys, *names] if not re.search(rf"[`.\s]{name}[`:]", manual)] == []
