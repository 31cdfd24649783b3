"""The real `tutorbot` command, as a child process."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager

from tests.support import ROOT
from tests.support.school import persona_with

COMMAND = [sys.executable, "-m", "bot"]
UNPACED = {"telegram": {"per_second": 100_000, "chat_per_second": 100_000}}
"""For a stand-in with `limits = False`, where a test plays days in seconds."""


def environment(**variables):
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    return os.environ | {"PYTHONPATH": path} | {name: str(value) for name, value in variables.items() if value}


def tutorbot(*args, input=None, **variables):
    """Run a subcommand to its end, in the current folder."""
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(
        command, input=input, env=environment(**variables), capture_output=True, text=True, check=False
    )


class Running:
    def __init__(self, process):
        self.process, self.output = process, ""
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self.process.stdout.read(65536):
            self.output += chunk.decode(errors="replace")

    async def printed(self, text, seconds=60):
        async with asyncio.timeout(seconds):
            while text not in self.output:
                assert not self._reader.done(), self.output
                await asyncio.sleep(0.01)

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        await self._reader
        return await self.process.wait()


async def launch(folder, *servers, config=None, quiz=False, limit=None, **variables):
    """`tutorbot run` on `folder/data`, open to all, with learner 1 as admin, and pointed at these stand-ins.

    `quiz` installs that plugin. `limit` runs in the child before the command does.
    """
    given = {"TUTORBOT_DATA_DIR": folder / "data", "TUTORBOT_ACCESS": "open", "TUTORBOT_ADMINS": "1"}
    given |= {name: value for server in servers for name, value in server.settings.items()}
    if config:
        given["TUTORBOT_PERSONA_DIR"] = persona = folder / "persona"
        if not persona.exists():
            persona_with(persona, config)
    if quiz:
        install_plugin(folder, "quiz = tests.support.quiz:plugin")
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        "run",
        cwd=folder,
        env=environment(**given | variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=limit,
    )
    return Running(process)


def install_plugin(folder, entry_point):
    """For commands that run in this folder."""
    if not (record := folder / "extra-1.dist-info").exists():
        record.mkdir()
        (record / "METADATA").write_text("Name: extra\nVersion: 1\n")
        (record / "entry_points.txt").write_text(f"[tutorbot.plugins]\n{entry_point}\n")


@asynccontextmanager
async def running(folder, *servers, ready="Serving", raises=False, **options):
    """`launch`, until the block ends. Unless it `raises` on purpose, its log must hold no traceback."""
    bot = await launch(folder, *servers, **options)
    try:
        await bot.printed(ready)
        yield bot
    finally:
        await bot.stop()
    assert raises or "Traceback" not in bot.output, bot.output
