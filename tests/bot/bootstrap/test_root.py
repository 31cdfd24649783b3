"""Started as root. `tmp_path` is closed to every other user, as /root is."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.bootstrap.account import NONROOT, Account
from bot.bootstrap.passage import closed_above
from tests.bot.bootstrap.checkout import PATCH, Checkout

CAN_MOUNT = os.geteuid() == 0 and shutil.which("unshare") and not subprocess.call(["unshare", "--mount", "true"])
pytestmark = pytest.mark.skipif(not CAN_MOUNT, reason="needs root, and the right to mount")


@pytest.fixture
def checkout(tmp_path, open_folder):
    return Checkout(tmp_path / "closed/tutor bot", open_folder)


def owners(folder):
    return {path.lstat().st_uid for path in (folder, *folder.rglob("*"))}


def test_root_hands_over_the_volume_and_runs_nothing_from_it(checkout, tmp_path, open_folder):
    (witness := open_folder / "ran").touch()
    witness.chmod(0o666)
    spy = f"import os; open({str(witness)!r}, 'a').write(f'{{os.geteuid()}} ')\n"
    checkout.write("backend.py", spy + (checkout.folder / "backend.py").read_text())
    checkout.write("data/patches/loud.toml", PATCH)
    (dotenv := checkout.write(".env", "")).chmod(0o600)
    for path in (checkout.folder, checkout.folder.parent, checkout.folder / "bot", checkout.folder / "bot/cli.py"):
        path.chmod(0o700)
    deck, beside = tmp_path / "deck.csv", tmp_path / "diary.txt"
    deck.touch(), beside.touch()
    first = checkout.start("deck.csv", PROBE=f"{dotenv}:{beside}")
    assert (first["ids"], first["groups"], first["child"]) == ([NONROOT] * 6, [NONROOT], "hoo1!")
    assert first["readable"] == [str(dotenv), "deck.csv"]
    assert owners(checkout.data) == {NONROOT} and owners(checkout.folder / "bot") == {0}
    assert [path.stat().st_mode & 0o777 for path in (tmp_path, checkout.folder.parent, dotenv)] == [0o700, 0o700, 0o640]
    assert beside.exists(), "the mounts were the bot's alone"
    for name in ("spy.pth", "sitecustomize.py"):
        checkout.write(f"data/pylibs/{name}", spy)
    assert checkout.start(PYTHONPATH=checkout.data / "pylibs")["said"] == ""
    assert set(witness.read_text().split()) == {str(NONROOT)}


def test_no_link_in_the_volume_hands_over_what_is_outside(checkout, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "file").touch()
    checkout.data.mkdir()
    (checkout.data / "folder").symlink_to(outside)
    (checkout.data / "soft").symlink_to(outside / "file")
    (checkout.data / "hard").hardlink_to(outside / "file")
    checkout.start()
    assert owners(outside) == {0}


def test_the_user_is_the_one_named_or_else_the_owner(checkout):
    os.chown(checkout.folder, 4321, 4321)
    assert checkout.start()["ids"][0] == 4321
    nobody = Account.find("nobody").uid
    assert checkout.start(TUTORBOT_USER="nobody")["ids"][0] == nobody
    assert (checkout.start()["ids"][0], owners(checkout.data)) == (nobody, {nobody})
    assert "no user nobdy" in checkout.refusal(TUTORBOT_USER="nobdy")


def test_a_folder_that_holds_more_than_the_data_is_not_given_away(checkout, tmp_path):
    assert "a folder of its own" in checkout.refusal(TUTORBOT_DATA_DIR=tmp_path)
    assert owners(tmp_path) == {0}


def test_where_mounts_are_not_allowed_the_closed_folder_is_opened_to_one_group(open_folder):
    pythons = [Path(sys.executable), Path("/usr/bin/python3")]
    fit = ["-c", "import pip, tomllib"]
    reachable = [p for p in pythons if p.exists() and not closed_above([p, p.resolve()], Account.find(str(NONROOT)))]
    if not (python := next((p for p in reachable if not subprocess.call([p, *fit])), None)):
        pytest.skip("needs a Python that every user can run")
    checkout = Checkout(open_folder / "closed/bot", open_folder, PYTHON=python)
    (closed := checkout.folder.parent).chmod(0o700)
    found = checkout.start(through=["setpriv", "--bounding-set", "-sys_admin"])
    assert found["ids"] == [NONROOT] * 6 and f"may now pass through {closed}" in found["said"]
    assert (closed.stat().st_gid, closed.stat().st_mode & 0o777) == (NONROOT, 0o710)
