"""`tutorbot chat`: the same tutor at the terminal, for the person who is there."""

import asyncio
import getpass
import os
import shlex
import sys
import threading
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import click

from bot import people, volume
from bot.cards import MARKS, Button, clean, italic
from bot.channels.local import Recorder, attach, keep
from bot.host import Host
from bot.incoming import Incoming, Outcome
from bot.texts import language_of
from bot.turns.router import read_command
from bot.turns.tutor import Tutor

ANSI = {"bold": ("\x1b[1m", "\x1b[22m"), "italic": ("\x1b[3m", "\x1b[23m"), "code": ("\x1b[36m", "\x1b[39m")}
STYLES = str.maketrans(
    {mark: code for style, pair in MARKS.items() for mark, code in zip(pair, ANSI[style], strict=True)}
)
PROMPT = "› "


class Terminal(Recorder):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self.key = f"local:{getpass.getuser()}"
        self.locale = os.environ.get("LANG", "en").partition(".")[0]
        self.waiting = False
        self._host = host
        self._buttons: list[Button] = []

    def deliver(self, outcome: Outcome) -> None:
        for card in (message.card for message in outcome.messages if message.to == self.key):
            lines = [card.text] if card.text else []
            folder = volume.learner_folder(self._host.settings.data_dir, self.key)
            if card.image:
                lines.append(f"🖼  {keep(folder, 'picture.png', card.image)}")
            if card.file:
                lines.append(f"📎 {keep(folder, card.file.name, card.file.data)}")
            if card.buttons:
                self._buttons = []
                lines += ["   ".join(map(self._offer, row)) for row in card.buttons]
            self._print("\n".join(lines))

    def narrate(self, outcome: Outcome, text: str) -> None:
        self._print(f"🦉 {italic(text)}")

    def _offer(self, button: Button) -> str:
        if button.url:
            return f"{button.label}: {button.url}"
        self._buttons.append(button)
        return f"[{len(self._buttons)}] {button.label}"

    def _print(self, text: str) -> None:
        shown = "".join(part if ord(part) in STYLES else clean(part) for part in text)
        click.echo(f"\n{shown.translate(STYLES)}\n")
        if self.waiting:
            click.echo(PROMPT, nl=False)

    def read(self, line: str) -> Incoming:
        """A number presses a button, and `=` before it types it instead. A path after a command is an attachment."""
        incoming = Incoming(id=uuid4().hex, key=self.key, at=self._host.clock(), admitted=True, locale=self.locale)
        offered, self._buttons = self._buttons, []  # Or a number that answers the next reply would press one of these.
        if line.isdecimal() and len(line) < 4 and 0 < int(line) <= len(offered):
            return incoming.model_copy(update={"press": offered[int(line) - 1].data})
        name, rest = read_command(line) or ("", line)
        command = self._host.registry.commands.get(name)
        if not name or (command and command.files):
            with suppress(OSError, ValueError, RuntimeError):
                path = Path(rest if Path(rest).exists() else " ".join(shlex.split(rest))).expanduser()
                if name or path.suffix:
                    return incoming.model_copy(update={"file": attach(path), "text": name and f"/{name}"})
        return incoming.model_copy(update={"text": clean(line.removeprefix("="))})


async def serve(host: Host) -> None:
    tutor, terminal = Tutor(host), Terminal(host)
    known = await people.load(host.db, terminal.key)
    click.secho(host.loaded.texts[known.lang if known else language_of(terminal.locale)]("terminal-hint"), dim=True)
    lines = _lines()
    line: str | None = "/start"
    try:
        while line is not None and line.lower() not in ("/quit", "/exit"):
            if line and sys.stdin.isatty():
                await tutor.submit(terminal.read(line), terminal)
            elif line:  # A pipe has its next line ready, which would overtake every narration.
                await tutor.handle(terminal.read(line), terminal)
            click.echo(PROMPT, nl=False)
            terminal.waiting = True
            line = await lines.get()
            terminal.waiting = False
    finally:
        click.echo()
        await tutor.close()


def _lines() -> asyncio.Queue[str | None]:
    """Standard input, read by a thread that does not keep the process alive."""
    queue: asyncio.Queue[str | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def read() -> None:
        with suppress(RuntimeError), open(sys.stdin.fileno(), errors="replace", closefd=False) as lines:
            for line in lines:
                loop.call_soon_threadsafe(queue.put_nowait, line.strip())
            loop.call_soon_threadsafe(queue.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return queue
