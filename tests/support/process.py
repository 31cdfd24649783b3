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


@asynccontextmanager
async def running(folder, *servers, config=None, ready="Serving", **variables):
    """`tutorbot run` on `folder/data`, open to all, with learner 1 as admin, and pointed at these stand-ins."""
    given = {"TUTORBOT_DATA_DIR": folder / "data", "TUTORBOT_ACCESS": "open", "TUTORBOT_ADMINS": "1"}
    given |= {name: value for server in servers for name, value in server.settings.items()}
    given |= {"TUTORBOT_PERSONA_DIR": config and persona_with(folder / "persona", config)}
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        "run",
        cwd=folder,
        env=environment(**given | variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    bot = Running(process)
    try:
        await bot.printed(ready)
        yield bot
    finally:
        await bot.stop()
    assert "Traceback" not in bot.output, bot.output
