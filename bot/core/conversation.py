"""Free conversation: one call that answers or picks a tool, and at most one more that voices the tool's events."""

from bot.cards import Card
from bot.context import Context, Task, Turn, Work
from bot.core.base import plugin
from bot.core.consent import ask_consent
from bot.core.menus import shortcuts
from bot.events import Event, Reply
from bot.model.client import Function, Message
from bot.model.gate import Request, Unavailable, arguments, estimate_tokens
from bot.persona import DIALOGUE_START
from bot.tools import AnyTool, Call
from bot.turns import triggers
from bot.turns.narration import fact_list
from bot.turns.router import invoke

DIALOGUE_TOKENS = 420
"""For the message and the history before it. With the persona and the tools, a call stays under 1,400 tokens."""
MESSAGE_TOKENS = 8
RECENT = "SELECT said, answer FROM transcript WHERE learner = :key AND session = :session ORDER BY seq DESC LIMIT 8"
RECORD = "INSERT INTO transcript (learner, session, at, said, answer) VALUES (:key, :session, :at, :said, :answer)"


@plugin.tool()
async def converse(turn: Turn, text: str) -> Reply:
    if not turn.has_model or not turn.key:
        return [Card(turn.t("model-no-model"), shortcuts(turn))]
    if not turn.learner.shares_words:
        return ask_consent(turn, converse.call(text))
    if estimate_tokens(text) > DIALOGUE_TOKENS:
        return [Card(turn.t("conversation-too-long"), shortcuts(turn))]
    turn.later(think.call(text))
    return []


@plugin.task()
async def think(task: Task, text: str) -> Reply:
    tools = {tool.name: tool for tool in task.host.registry.tools.values() if tool.about and task.may_use(tool)}
    scratch = Turn(task.host, task.learner, task.incoming, task.channel, Work())
    known = [item for item in await triggers.fire(scratch, DIALOGUE_START) if isinstance(item, Event)]
    system = task.persona("conversation")
    system["content"] += "\n\n" + task.t("conversation-brief", facts=fact_list(known, task.t))
    messages = [system, *await _history(task, DIALOGUE_TOKENS - estimate_tokens(text)), _said("user", text)]
    try:
        completion = await task.ask(Request("conversation", messages, tools=[tool.schema for tool in tools.values()]))
        if completion.calls:
            await task.then(act.call(text, _chosen(completion.calls[0], tools)))
        else:
            await task.then(answer.call(text, task.checked(completion, "conversation", known)))
    except Unavailable as error:
        return [Card(task.t(f"model-{error.reason}"), shortcuts(task))]
    return []


@plugin.tool()
async def answer(turn: Turn, said: str, text: str) -> Reply:
    _record(turn, said, text)
    return [Card(text)]


@plugin.tool()
async def act(turn: Turn, said: str, call: Call) -> Reply:
    _record(turn, said, turn.t("conversation-acted"))
    turn.voice_all = True
    reply = await invoke(turn, call) or ()
    shown = turn.work.tasks or any(not isinstance(item, Event) or item.card(turn.t) for item in reply)
    return reply if shown else [*reply, Card(turn.t("ready"), shortcuts(turn))]


def _chosen(function: Function, tools: dict[str, AnyTool]) -> Call:
    try:
        tool, given = tools[function.name], arguments(function)
        named = {name: _as_typed(given[name]) for name in tool.parameters.model_fields if given.get(name) is not None}
        call = Call(tool.name, named=named)
        tool.bind(call)
    except KeyError, ValueError:
        raise Unavailable("refused", "a tool that was not offered, or bad arguments") from None
    return call


def _as_typed(value: object) -> object:
    """A model may send 2 where the schema says "2". As text, a number fits either kind of parameter."""
    return str(value) if type(value) in (int, float) else value


async def _history(task: Task, tokens: int) -> list[Message]:
    """Without the exchanges that ran a tool: a model would copy their "Here it is", and call nothing."""
    history: list[Message] = []
    for row in await task.db.all(RECENT, key=task.key, session=_session(task)):
        if row["answer"] == task.t("conversation-acted"):
            continue
        tokens -= estimate_tokens(row["said"] + row["answer"]) + 2 * MESSAGE_TOKENS
        if tokens < 0:
            break
        history[:0] = [_said("user", row["said"]), _said("assistant", row["answer"])]
    return history


def _record(turn: Turn, said: str, text: str) -> None:
    turn.write(RECORD, key=turn.key, session=_session(turn), at=turn.now.timestamp(), said=said, answer=text)


def _session(context: Context) -> str:
    return context.incoming.session or context.learner.session


def _said(role: str, text: str) -> Message:
    return {"role": role, "content": text}
