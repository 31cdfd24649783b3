"""Which tool answers a message. No model takes part."""

import re
from difflib import get_close_matches

from bot.cards import Card
from bot.context import ACTIVITY, PROMPT, Turn
from bot.errors import Refusal
from bot.events import Reply
from bot.incoming import TEXT_CHARS
from bot.points import LISTENER
from bot.tools import AnyTool, Call
from bot.turns.care import comfort, notice_distress

COMMAND = re.compile(r"(?s)/(\w+)(?:@\w+)?(?:\s+(.*))?")


def read_command(text: str | None) -> tuple[str, str] | None:
    match = COMMAND.fullmatch((text or "").strip())
    return (match[1].lower(), match[2] or "") if match else None


async def route(turn: Turn) -> Reply:
    incoming, registry = turn.incoming, turn.host.registry
    if incoming.call:
        return await invoke(turn, incoming.call) or ()
    prompt = turn.learner.states.pop(PROMPT, None)
    if turn.learner.banned and not _is_own(turn):
        raise Refusal(turn.t("banned"))
    if incoming.press is not None:
        return await _press(turn, Call.from_button(incoming.press))
    text = (incoming.text or "").strip()
    if len(text) > TEXT_CHARS:
        raise Refusal(turn.t("text-too-long", most=TEXT_CHARS))
    if (aside := _aside(turn, text)) and (cared := await comfort(turn, aside)):
        return cared
    if command := read_command(text):
        return await _command(turn, *command)
    if name := turn.host.loaded.keys.get(text):
        return await _command(turn, name, "")
    waiting = [Call.loads(stored) for stored in (prompt, turn.learner.states.get(ACTIVITY)) if stored]
    waiting = [call for call in waiting if call.tool in registry.tools and turn.may_use(registry.tools[call.tool])]
    if turn.file:
        return await _file(turn, turn.file.name, text, waiting)
    return await _text(turn, text, waiting) if text else [Card(turn.t("only-text"))]


def _is_own(turn: Turn) -> bool:
    """Whether it is one of the privacy commands or their buttons, which a ban does not take away."""
    registry, command = turn.host.registry, read_command(turn.incoming.text)
    tool = (
        registry.commands.get(command[0])
        if command
        else registry.tools.get(Call.from_button(turn.incoming.press or "").tool)
    )
    return bool(tool and tool.own)


def _aside(turn: Turn, text: str) -> str | None:
    """A student's words that no listener gets: a caption, or what follows a command, as in `/help he hits me`."""
    if turn.role:
        return None
    if not (command := read_command(text)):
        return text if turn.file else turn.incoming.caption
    tool = turn.host.registry.commands.get(command[0])
    return None if tool and tool.files else command[1]  # There it is a word list, or a game.


async def invoke(turn: Turn, call: Call) -> Reply | None:
    tool = turn.host.registry.tools[call.tool]
    reply: Reply | None = await tool(turn, **tool.bind(call))
    return reply


async def _press(turn: Turn, call: Call) -> Reply:
    tool = turn.host.registry.tools.get(call.tool)
    try:
        if not tool or not tool.pressable or not turn.may_use(tool):
            raise ValueError(call.tool)
        arguments = tool.bind(call)
    except ValueError:
        raise Refusal(turn.t("button-gone")) from None
    return await tool(turn, **arguments) or ()


async def _command(turn: Turn, name: str, rest: str) -> Reply:
    commands = {name: tool for name, tool in turn.host.registry.commands.items() if turn.may_use(tool)}
    if name not in commands:
        close = get_close_matches(name, commands, 1, cutoff=0.75)
        raise Refusal(turn.t("command-misspelt", command=close[0]) if close else turn.t("command-unknown"))
    return await _with_text(turn, commands[name], rest)


async def _file(turn: Turn, name: str, caption: str, waiting: list[Call]) -> Reply:
    """To the command that asked for a file; else to the first that takes its kind."""
    registry = turn.host.registry
    takers = [tool for tool in registry.commands.values() if tool.files and turn.may_use(tool)]
    asked = [tool for call in waiting[:1] if (tool := registry.tools[call.tool]) in takers]
    if fitting := asked or [tool for tool in takers if name.lower().endswith(tool.files)]:
        return await _with_text(turn, fitting[0], caption)
    raise Refusal(turn.t("file-unknown", kinds=" ".join(sorted({kind for tool in takers for kind in tool.files}))))


async def _with_text(turn: Turn, tool: AnyTool, text: str) -> Reply:
    return await invoke(turn, Call(tool.name, [text] if tool.parameters.model_fields else [])) or ()


async def _text(turn: Turn, text: str, waiting: list[Call]) -> Reply:
    for listener in [notice_distress, *turn.offered(LISTENER)]:
        if (heard := await listener(turn, text)) is not None:
            return heard
    for call in waiting:
        if (reply := await invoke(turn, Call(call.tool, [*call.args, text], call.named))) is not None:
            return reply
    return await invoke(turn, Call("converse", [text])) or ()
