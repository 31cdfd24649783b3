import os
import py_compile
import shutil
import sys

import pytest
from dotenv import dotenv_values

from bot.bootstrap.variables import read_variables
from tests.bot.bootstrap.checkout import PATCH, finished, wheel


def test_the_first_start_installs_and_the_next_do_not(checkout):
    first, second = map(finished, [checkout.launch(), checkout.launch()])
    assert (first["said"] + second["said"]).count("Installing") == 1
    assert (first["args"], first["hoot"], first["child"], first["pth"]) == (["chat"], "hoo1", "hoo1", "read")
    assert first["tool"] == str(checkout.data / "pylibs/bin/owl")
    checkout.go_offline()
    assert checkout.start(TELEGRAM_BOT_TOKEN="1:x") == first | {"args": ["run"], "said": ""}
    assert checkout.start("deck", "a b")["args"] == ["deck", "a b"]


def test_a_changed_lock_is_installed_and_a_failed_install_leaves_the_working_one(checkout):
    checkout.start()
    checkout.write("requirements.lock", "owl==3\n")
    kept = checkout.start()
    assert kept["hoot"] == "hoo1" and "owl==3" in kept["said"] and "libraries from before" in kept["said"]
    checkout.write("requirements.lock", "owl==2\n")
    assert checkout.start()["hoot"] == "hoo2"
    assert sorted(path.name for path in checkout.data.iterdir()) == ["bootstrap.lock", "pylibs"]


def test_another_python_gets_its_own_install(checkout):
    checkout.start()
    checkout.write("bot/__init__.py", "import sys\nsys.version += ' rebuilt'\n")
    assert "Installing" in checkout.start()["said"]
    checkout.write("bot/__init__.py", "import sysconfig\nsysconfig.get_config_vars()['SOABI'] = 'cpython-399'\n")
    checkout.go_offline()
    assert "The install failed" in checkout.refusal()


def overwrite_keeping_size_and_time(path):
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"hoo1", b"boo1"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_damage_is_mended(checkout):
    checkout.start()
    for damage in (os.unlink, overwrite_keeping_size_and_time):
        damage(checkout.owl)
        mended = checkout.start()
        assert mended["hoot"] == "hoo1" and "owl.py is missing or was changed" in mended["said"]
    checkout.write("data/pylibs/.manifest.json", "{")
    assert "Installing" in checkout.start()["said"]


def test_what_is_no_damage_needs_no_network(checkout):
    before = checkout.start() | {"said": ""}
    checkout.go_offline()
    checkout.owl.chmod(0o600)
    [cached] = checkout.owl.parent.glob("__pycache__/owl.*")
    cached.write_bytes(cached.read_bytes()[:20])
    (checkout.data / "pylibs").rename(checkout.data / "pylibs.old")
    checkout.write("data/pylibs.new/half.py", "")
    assert checkout.start() == before
    checkout.owl.unlink()
    assert "The install failed" in checkout.refusal()


def test_an_operator_adds_and_removes_a_plugin(checkout):
    files, entry = {"extra.py": "from helper import name\n"}, "[tutorbot.plugins]\nextra = extra:name\n"
    (checkout.data / "own").mkdir(parents=True)
    wheel(checkout.data / "own", "extra", 1, files, ["tutorbot", "helper", "owl"], entry)
    wheel(checkout.wheels, "helper", 1, {"helper.py": "name = 'extra'\n"})
    wheel(checkout.wheels, "tutorbot", 9, {"stranger.py": ""})
    listed = checkout.write("data/requirements.txt", "\ufeff# Ours\r\n./own/extra-1-py3-none-any.whl\r\n")
    added = checkout.start()
    assert (added["plugins"], added["hoot"]) == (["extra"], "hoo1")
    assert not (checkout.data / "pylibs/stranger.py").exists()
    listed.write_text("owl==2")
    refused = checkout.start()
    assert (refused["plugins"], refused["hoot"]) == (["extra"], "hoo1") and str(listed) in refused["said"]
    listed.unlink()
    assert checkout.start()["plugins"] == []


def test_a_patch_outlives_a_reinstall_and_is_no_damage(checkout):
    patch = checkout.write("data/patches/loud.toml", PATCH)
    assert checkout.start()["hoot"] == "hoo1!"
    again = checkout.start()
    assert (again["hoot"], again["said"]) == ("hoo1!", "")
    checkout.write("requirements.lock", "owl==2\n")
    assert checkout.start()["hoot"] == "hoo2!"
    checkout.go_offline()
    patch.unlink()
    assert [checkout.start()["hoot"] for _ in range(2)] == ["hoo2", "hoo2"]


def test_another_volume_copies_the_checkouts_libraries_but_not_its_patches(checkout, tmp_path):
    checkout.write("data/patches/loud.toml", PATCH)
    checkout.start()
    checkout.go_offline()
    checkout.write(".env", "TUTORBOT_DATA_DIR=other")
    found = checkout.start()
    assert (found["hoot"], found["tool"]) == ("hoo1", str(tmp_path / "other/pylibs/bin/owl"))


def test_the_checkouts_own_code_runs_never_a_stale_copy(checkout, tmp_path):
    cli = checkout.folder / "bot/cli.py"
    py_compile.compile(cli, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    orphan = checkout.write(f"bot/gone/__pycache__/old.{sys.implementation.cache_tag}.pyc", "")
    shutil.copytree(checkout.folder / "bot", tmp_path / "bot")  # In the current folder.
    for code in ("again", "third"):
        cli.write_text((tmp_path / "bot/cli.py").read_text().replace("first", code))
        os.utime(cli, (0, 0))
        assert checkout.start(PYTHONPATH=tmp_path)["code"] == code
    assert not orphan.exists()


def test_a_mistake_gets_a_clear_message(checkout):
    assert "Python 3.15 or newer" in checkout.refusal(PYTHON="/bin/false")
    assert "bootstrap.sh/data: Not a directory" in checkout.refusal(
        TUTORBOT_DATA_DIR=checkout.folder / "bootstrap.sh/data"
    )


@pytest.mark.parametrize(
    "text",
    [
        "TUTORBOT_X=/srv/my data",
        "\ufeffTUTORBOT_X=/srv/é\r\nOTHER=1\r\n",
        'export TUTORBOT_X = "/srv/a #b" # the volume',
        "  TUTORBOT_X='/srv/$HOME'  ",
        "TUTORBOT_X=/srv/a#b # the volume",
        "TUTORBOT_X=old\nTUTORBOT_X=new\n# TUTORBOT_X=off",
        "TUTORBOT_X=old\nTUTORBOT_X=",
    ],
)
def test_dotenv_is_read_as_the_tutor_reads_it(text, tmp_path):
    (file := tmp_path / "variables").write_bytes(text.encode())
    expected = dotenv_values(file, encoding="utf-8-sig", interpolate=False)["TUTORBOT_X"]
    assert read_variables(file).get("TUTORBOT_X", "") == expected
