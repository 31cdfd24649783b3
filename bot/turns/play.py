"""One turn, from a learner's row to the statements and messages that it commits."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from pydantic_core import to_json

from bot import people
from bot.cards import Card, merge
from bot.context import Turn, Work
from bot.events import Event, Practised, Reply
from bot.host import Host
from bot.identity import new_session
from bot.incoming import Channel, Incoming, Message, Outcome
from bot.people import Learner
from bot.persona import Job
from bot.store import Statement, statement
from bot.texts import language_of
from bot.tools import Call
from bot.turns import jobs, triggers
from bot.turns.router import invoke, read_command, route

PUSH_KEEPS_SECONDS = 3 * 3600
NEW_SESSION = "INSERT INTO sessions (id, learner, started) VALUES (:id, :learner, :started)"
SAVE_STATE = """
INSERT INTO states (learner, kind, body) VALUES (:learner, :kind, :body)
ON CONFLICT (learner, kind) DO UPDATE SET body = :body
"""
DROP_STATE = "DELETE FROM states WHERE learner = :learner AND kind = :kind"
LOG_EVENTS = "INSERT INTO events (learner, at, body) VALUES (:learner, :at, :body)"
LOG_PRACTICE = """
INSERT INTO practice (learner, day, id, at, subject, item, quality, tags)
VALUES (:learner, :day, :id, :at, :subject, :item, :quality, :tags) ON CONFLICT DO NOTHING
"""


class NotAdmitted(Exception):
    """A stranger with no invite, or someone banned. The argument is the id of the text that tells them."""


@dataclass(frozen=True, slots=True)
class Played:
    outcome: Outcome
    work: Work
    turn: Turn | None = None


async def play(host: Host, incoming: Incoming, channel: Channel, refusal: str | None = None) -> Played:
    """Compute a turn, writing nothing. With a `refusal`, that text is the whole reply."""
    try:
        learner = await _admit(host, incoming)
    except NotAdmitted as reason:
        return only(incoming, host.loaded.texts[language_of(incoming.locale)](str(reason)), admitted=False)
    turn = Turn(host, learner, incoming, channel, Work())
    if not learner.session:
        start_session(turn)
    due = jobs.take_due(turn) if incoming.profile == "cron" and not incoming.call else None
    if refusal is not None:
        turn.tell(*[Card(refusal)] * (incoming.profile != "cron"))
    else:
        turn.tell(*await route(turn) if due is None else await _run_jobs(turn, due))
        for side in list(turn.work.turns.values()) if learner.key else ():
            side.told = await triggers.follow(side, side.told)
        if incoming.in_person and learner.key and not turn.erased:
            if not learner.seen or datetime.fromtimestamp(learner.seen, turn.zone).date() < turn.today:
                turn.told = await triggers.open_dialogue(turn, turn.told)
            learner.seen = max(learner.seen, turn.now.timestamp())
    return _settle(turn)


def only(incoming: Incoming, text: str, *, admitted: bool = True) -> Played:
    """A turn that does nothing but say this."""
    told = [Message(id=f"{incoming.id}#0", to=incoming.key, card=Card(text))] * incoming.in_person
    return Played(Outcome(incoming.key, [], told, admitted=admitted), Work())


async def _run_jobs(turn: Turn, due: list[Job]) -> Reply:
    return [item for job in due for item in await invoke(turn, Call(job.tool)) or ()]


def start_session(turn: Turn) -> None:
    turn.learner.session, turn.learner.seen = new_session(turn.now), 0
    turn.write(NEW_SESSION, id=turn.learner.session, learner=turn.key, started=turn.now.timestamp())


async def _admit(host: Host, incoming: Incoming) -> Learner:
    learner = await people.load(host.db, incoming.key)
    if learner is None:
        if not incoming.admitted and (not incoming.in_person or not await _may_join(host, incoming)):
            name, code = read_command(incoming.text) or ("", "")
            raise NotAdmitted("invite-bad" if name == "start" and code else "invite-needed")
        learner = Learner(incoming.key, joined=incoming.at.timestamp())
    if incoming.key in host.admins:
        learner.banned = 0
    if learner.banned and incoming.profile != "telegram":
        raise NotAdmitted("banned")
    if incoming.in_person and incoming.profile == "telegram":
        learner.name, learner.blocked = incoming.name or learner.name, 0
        learner.locale = incoming.locale or learner.locale
    learner.locale = learner.locale or incoming.locale or ""
    return learner


async def _may_join(host: Host, incoming: Incoming) -> bool:
    if host.settings.access == "open" or incoming.key in host.admins or not incoming.key:
        return True
    name, code = read_command(incoming.text) or ("", "")
    return name == "start" and bool(await host.db.one("SELECT 1 FROM invites WHERE code = :code", code=code))


def _settle(turn: Turn) -> Played:
    work, incoming = turn.work, turn.incoming
    messages: list[Message] = []
    pushed = incoming.profile == "cron"
    expires = incoming.at.timestamp() + PUSH_KEEPS_SECONDS if pushed else None
    for side in work.turns.values():
        cards = (item.card(side.t) if isinstance(item, Event) else item for item in side.told)
        for card in merge(filter(None, cards)):
            replaces = incoming.pressed if card.in_place and side is turn and not messages else None
            id = f"{incoming.id}#{len(messages)}"
            messages.append(Message(id=id, to=side.key, card=card, replaces=replaces, bulk=pushed, expires=expires))
        if not side.erased:
            jobs.replan(side)
    for key, card, mailing in work.mail:
        messages.append(Message(id=f"{incoming.id}#{len(messages)}", to=key, card=card, bulk=True, mailing=mailing))
    # Learners' rows go first, in key order, so that two turns that share learners cannot deadlock.
    sides = sorted(work.turns.values(), key=lambda side: side.key)
    work.statements[:0] = [side.learner.save() for side in sides]
    work.statements += [record for side in sides if not side.erased for record in _records(side)]
    return Played(Outcome(turn.key, _events(turn), messages, thinking=bool(work.tasks)), work, turn)


def _events(turn: Turn) -> list[Event]:
    return [item for item in turn.told if isinstance(item, Event)]


def _records(turn: Turn) -> Iterator[Statement]:
    learner, at = turn.key, turn.now.timestamp()
    for kind, body in turn.changed_states().items():
        yield statement(SAVE_STATE if body else DROP_STATE, learner=learner, kind=kind, body=body)
    if events := _events(turn):
        yield statement(LOG_EVENTS, learner=learner, at=at, body=to_json([e.public() for e in events]).decode())
    for event in events:
        if isinstance(event, Practised):
            row = dict(event) | {"tags": f" {' '.join(event.tags)} ", "day": turn.today.isoformat()}
            yield statement(LOG_PRACTICE, learner=learner, at=at, **row)
