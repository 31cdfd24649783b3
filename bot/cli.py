"""The `tutorbot` command."""

import logging
import os
from contextlib import nullcontext, suppress
from typing import Any

import click
import uvloop

from bot.backups.cli import backup, move, restore
from bot.errors import Refusal, SetupError
from bot.host import open_host
from bot.logs import redact, start_logging
from bot.points import CLI
from bot.registry import Registry, installed
from bot.settings import Settings, environment, load_settings, scratch_settings, secrets
lazy from bot.channels import script, terminal
lazy from bot.doctor import examine
lazy from bot.service import serve


class Commands(click.Group):
    """The host's subcommands and the plugins'. An error that a person can mend is shown with no traceback."""

    def _offered(self) -> dict[str, click.Command]:
        return {str(command.name): command for command in Registry(installed()).offered(CLI)}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, *sorted(self._offered())]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.commands.get(cmd_name) or self._offered().get(cmd_name)

    def main(self, *args: Any, **options: Any) -> Any:
        os.umask(0o077)
        start_logging(secrets(), logging.WARNING)
        try:
            return super().main(*args, **options)
        except (SetupError, Refusal) as error:
            click.ClickException(redact(str(error), secrets())).show()
            raise SystemExit(1) from None


@click.group(cls=Commands, name="tutorbot", commands=[backup, restore, move])
@click.version_option(package_name="tutorbot")
def main() -> None:
    """A tutor in which code computes and the model narrates."""


@main.command()
def run() -> None:
    """Serve every configured channel, and the scheduler."""
    uvloop.run(serve(load_settings()))


@main.command()
@click.option("--json", "scripted", is_flag=True, help="Read a JSON object a line, and answer each with one line.")
def chat(scripted: bool) -> None:
    """Talk to the tutor here, with no Telegram."""

    async def talk(settings: Settings) -> None:
        async with open_host(settings) as host:
            await (script.serve(host, settings.data_dir / "chat") if scripted else terminal.serve(host))

    start_logging(secrets(), logging.WARNING, frank=True)
    scratch = scripted and "TUTORBOT_DATA_DIR" not in environment()
    with scratch_settings() if scratch else nullcontext(load_settings()) as settings, suppress(KeyboardInterrupt):
        uvloop.run(talk(settings))


@main.command()
def doctor() -> None:
    """Check the set-up, and say how to mend it.

    It tries the settings, the token, the model, the database and each plugin.
    """
    raise SystemExit(0 if uvloop.run(examine()) else 1)
