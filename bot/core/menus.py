"""What a learner can do: the keyboard, the command menu, /help and /new."""

from collections.abc import Iterable
from typing import Any

from bot.cards import Button, Card, Menu, bold, rows
from bot.context import Context, Turn
from bot.core.base import plugin
from bot.events import Event, Reply
from bot.host import Host
from bot.people import Learner
from bot.persona import ProfileName
from bot.texts import Texts
from bot.tools import AnyTool
from bot.turns.play import start_session


class SessionStarted(Event):
    type = "session_started"
    session: str

    def card(self, t: Texts) -> Card:
        return Card(t("session-started"))


def listed(host: Host, allowed: Iterable[AnyTool]) -> list[AnyTool]:
    """Commands in the order of the Telegram profile's toolsets, then the host's own, then the staff's."""
    rank = host.loaded.config.profiles.telegram.rank
    shown = [tool for tool in allowed if host.settings.public_url or not tool.web]
    return sorted(shown, key=lambda tool: (tool.role, rank(tool.toolset), tool.own, not tool.key))


def commands(context: Context) -> list[AnyTool]:
    """In a job, those that they will have in Telegram."""
    host = context.host
    profile: ProfileName = "api_server" if context.incoming.profile == "api_server" else "telegram"
    return listed(
        host, (tool for tool in host.registry.commands.values() if host.permits(context.learner, profile, tool))
    )


def menu_of(tools: list[AnyTool], t: Texts) -> Menu:
    keys = [t(f"key-{tool.command}") for tool in tools if tool.key]
    return Menu(rows(keys, 2 if len(keys) < 5 else 3), [(str(x.command), t(f"command-{x.command}")) for x in tools])


def menu(context: Context) -> Menu:
    return menu_of(commands(context), context.t)


def student_menu(host: Host, lang: str) -> Menu:
    tools = (tool for tool in host.registry.commands.values() if host.permits(Learner(""), "telegram", tool))
    return menu_of(listed(host, tools), host.loaded.texts[lang])


def shortcuts(context: Context) -> list[list[Button]]:
    return rows((tool.button(context.t(f"key-{tool.command}")) for tool in commands(context) if tool.key), 2)


@plugin.command("help", key=True)
async def show_help(turn: Turn) -> Reply:
    groups: dict[str, list[str]] = {}
    for tool in commands(turn):
        title = f"help-{tool.role.name.lower() if tool.role else 'privacy' if tool.own else tool.toolset}"
        line = f"/{tool.command} – {turn.t(f'command-{tool.command}')}"
        groups.setdefault(bold(turn.t(title) if title in turn.t else tool.toolset.title()), []).append(line)
    return [Card("\n\n".join("\n".join([title, *lines]) for title, lines in groups.items()), menu=menu(turn))]


@plugin.command("new")
async def new_dialogue(turn: Turn) -> Reply:
    if session := turn.incoming.session:
        turn.write("DELETE FROM transcript WHERE learner = :key AND session = :id", key=turn.key, id=session)
    start_session(turn)
    turn.expect(None)
    return [SessionStarted(session=turn.learner.session), Card(buttons=shortcuts(turn))]


@plugin.tool()
async def say(turn: Turn, reply: Any) -> Reply:
    """What a task has to show."""
    return list(reply)


@plugin.tool()
async def set_blocked(turn: Turn, blocked: bool) -> Reply:
    turn.learner.blocked = int(blocked)
    return []
