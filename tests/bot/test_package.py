"""Installed outside the checkout, the tutor has all its texts, content and persona."""

import json
import os
import site
import subprocess
import sys

import pytest

from tests.plugins.chess.conftest import stockfish  # noqa: F401
from tests.support import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("tutorbot-*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git clone")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.usefixtures("stockfish")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_gives_lessons_and_plays_chess(source, tmp_path):
    target = tmp_path / "installed"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", target, source(tmp_path)], check=True)

    def tutorbot(*args, input=""):
        """With `-S` no `.pth` file leads back to the checkout."""
        variables = {"PYTHONPATH": os.pathsep.join([str(target), *site.getsitepackages()]), "TUTORBOT_ACCESS": "open"}
        command = [sys.executable, "-S", target / "bin/tutorbot", *args]
        return subprocess.check_output(command, input=input, env=os.environ | variables, text=True)

    assert f"Persona: {target / 'persona'}" in tutorbot("doctor")
    said = ["/learn", "zzz", "/chess rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e4", "/puzzle"]
    lines = "".join(json.dumps({"session": "telegram:dm:7", "text": text}) + "\n" for text in said)
    answers = [json.loads(line) for line in tutorbot("chat", "--json", input=lines).splitlines()]
    assert {"exercise", "move_verdict"} <= {event["type"] for answer in answers for event in answer["events"]}
    assert all(any(message["image"] for message in answer["messages"]) for answer in answers[-2:])
