"""The real `bootstrap.sh` and pip, around a project of a few lines whose libraries are local wheels."""

import json
import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

from tests.support import ROOT

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
[project]
name = "tutorbot"
version = "1"
"""
BACKEND = """
import os, shutil
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    name = "tutorbot-1-py3-none-any.whl"
    shutil.copy(os.path.join({folder!r}, name), wheel_directory)
    return name
"""
CLI = """
import json, os, shutil, subprocess, sys
from importlib.metadata import entry_points
def main(args, **options):
    import owl
    child = subprocess.run([sys.executable, "-c", "import owl, bot.cli; print(owl.hoot())"], capture_output=True)
    print(json.dumps({
        "code": "first", "args": args, "hoot": owl.hoot(), "child": child.stdout.decode().strip(),
        "pth": os.getenv("PTH"), "tool": shutil.which("owl"), "ids": [*os.getresuid(), *os.getresgid()],
        "groups": os.getgroups(), "plugins": [each.load() for each in entry_points(group="tutorbot.plugins")],
        "readable": [path for path in os.getenv("PROBE", "").split(":") + args if os.access(path, os.R_OK)],
    }))
"""
SETTINGS = "from os import environ\ndef environment():\n    return environ\n"
OWL = 'def hoot():\n    sound = "hoo{}"\n    return sound\n'
PATCH = '''file = "owl.py"\nanchor = 'sound = "hoo'\nblock = """\n    sound += "!"\n"""\n'''


def wheel(folder, name, version, files, requires=(), entry_points=""):
    info = f"{name}-{version}.dist-info"
    needs = "".join(f"Requires-Dist: {each}\n" for each in requires)
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": entry_points,
    }
    with ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as packed:
        for path, text in (files | {f"{info}/RECORD": "".join(f"{path},,\n" for path in files)}).items():
            packed.writestr(path, text)


class Checkout:
    def __init__(self, folder, outside, **variables):
        self.folder, self.data, self.wheels = folder, folder / "data", outside / "wheels"
        self.owl = self.data / "pylibs/owl.py"
        self.wheels.mkdir()
        wheel(outside, "tutorbot", 1, {})
        for version in (1, 2):
            files = {"owl.py": OWL.format(version), "owl.pth": "import os; os.environ['PTH'] = 'read'\n"}
            wheel(self.wheels, "owl", version, files, entry_points="[console_scripts]\nowl = owl:hoot\n")
        shutil.copytree(ROOT / "bot/bootstrap", folder / "bot/bootstrap")
        shutil.copy(ROOT / "bootstrap.sh", folder)
        for path, text in {
            "pyproject.toml": PYPROJECT,
            "backend.py": BACKEND.format(folder=str(outside)),
            "requirements.lock": "owl==1\n",
            "bot/__init__.py": "",
            "bot/cli.py": CLI,
            "bot/settings.py": SETTINGS,
        }.items():
            self.write(path, text)
        self.variables = {
            "PATH": os.defpath,
            "PYTHON": sys.executable,
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_NO_CACHE_DIR": "1",
            "PIP_FIND_LINKS": self.wheels,
            "TUTORBOT_STOCKFISH": "none",
        } | variables

    def write(self, name, text):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def go_offline(self):
        self.variables["PIP_FIND_LINKS"] = self.wheels / "nowhere"

    def launch(self, *args, through=(), **variables):
        environment = {name: str(value) for name, value in (self.variables | variables).items()}
        command = [*through, self.folder / "bootstrap.sh", *args]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def start(self, *args, **options):
        """What the program saw, and under "said" what the start printed."""
        return finished(self.launch(*args, **options))

    def refusal(self, *args, **options):
        process = self.launch(*args, **options)
        output, said = process.communicate()
        assert process.returncode == 1 and not output and "Traceback" not in said, said
        return said


def finished(process):
    output, said = process.communicate()
    assert process.returncode == 0, said
    return json.loads(output) | {"said": said}
