"""A seeded run of the real processes through every fault that we can stage, and an audit of what it left."""

import asyncio
import re
import shutil
import signal
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

import psutil

from bot.cards import plain
from bot.incoming import Message
from bot.store import Outage, connect, outlast, statement
from bot.turns import queues
from plugins.gamification.ledger import Progress
from tests.plugins.gamification.replay import fold, stored_entries
from tests.support.model import Model, parrot
from tests.support.process import UNPACED, launch
from tests.support.telegram import Telegram

EPOCH = datetime.fromtimestamp(-1, UTC)
CONFIG = UNPACED | {"model": {"narration_seconds": 2, "conversation_seconds": 2}}
JOURNAL = "CREATE TABLE journal (seq BIGSERIAL PRIMARY KEY, body TEXT NOT NULL)"
COPY = "INSERT INTO journal (body) VALUES (NEW.body)"
WATCH = {
    False: [JOURNAL, f"CREATE TRIGGER watch AFTER INSERT ON outbox BEGIN {COPY}; END"],
    True: [
        JOURNAL,
        f"CREATE FUNCTION watch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {COPY}; RETURN NEW; END $$",
        "CREATE TRIGGER watch AFTER INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION watch()",
    ],
}
"""Every reply that commits, kept apart from the outbox that forgets it."""
CHATTER = ["/progress", "/learn", "an answer", "an answer", "/new", "/quests", "why is the sky blue?"]
POSITION = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
RAISED = re.compile(r"Traceback(?!.*EngineTerminatedError)")
"""python-chess logs a killed engine itself."""
FAILURES = [500, 502, "drop", "lose", ("retry", 1)]


@dataclass
class Report:
    updates: int = 0
    kills: int = 0
    duplicates: int = 0
    telegram_failures: int = 0
    lost_answers: int = 0
    """Messages that Telegram took without our hearing so. Each must repeat."""
    model_hangs: int = 0
    engines_killed: int = 0
    replies: int = 0
    repeated: int = 0
    wrong: list[str] = field(default_factory=list)


class FaultRun:
    """With a `cluster` there are three workers: one is killed for good, and PostgreSQL is restarted."""

    def __init__(self, folder, *, learners, updates, kills, seed=0, url=None, cluster=None):
        self.folder, self.url, self.cluster = folder, url, cluster
        self.learners, self.updates, self.kills = learners, updates, kills
        self.dice, self.report = Random(seed), Report()
        self.sent, self.practised, self.bots, self.output = defaultdict(list), defaultdict(list), [], ""

    async def run(self):
        async with Telegram(limits=False) as self.telegram, Model(self._hang_or_answer) as self.model:
            try:
                self.bots = [await self._launch() for _ in range(3 if self.cluster else 1)]
                await asyncio.gather(*(bot.printed("Serving") for bot in self.bots))
                self.db = await connect(self.url or self.folder / "data" / "tutorbot.db")
                try:
                    await self.db.commit(*map(statement, WATCH[bool(self.url)]))
                    await self._storm()
                    await self._calm()
                    await self._audit()
                finally:
                    await self.db.close()
            finally:
                for bot in self.bots:
                    await self._end(bot, signal.SIGTERM)
        self.report.wrong += self.telegram.faults + [
            line[-600:] for line in self.output.splitlines() if RAISED.search(line)
        ]
        return self.report

    def _launch(self):
        return launch(self.folder, self.telegram, self.model, config=CONFIG, quiz=True, TUTORBOT_DATABASE_URL=self.url)

    async def _end(self, bot, how):
        await bot.stop(how)
        self.output += bot.output

    async def _hang_or_answer(self, body):
        if len(self.model.requests) % 5 == 1:
            self.report.model_hangs += 1
            await asyncio.Future()
        return parrot(body)

    async def _storm(self):
        """Each round's updates arrive in two halves: one while a worker starts, and one just before it is killed."""
        for round in range(self.kills):
            batch = len(range(round, self.updates, self.kills))
            self._send(batch // 2)
            victim = self.dice.randrange(len(self.bots))
            if self.dice.random() < 0.9:  # Or else it dies while it starts.
                await self.bots[victim].printed("Serving")
                await self._until_behind_by(self.dice.randrange(batch // 2))
            self._kill_engines()
            self._send(batch - batch // 2)
            await asyncio.sleep(self.dice.random() / 2)
            await self._end(self.bots.pop(victim), signal.SIGKILL)
            self.report.kills += 1
            if not (self.cluster and round == self.kills // 3):
                self.bots.append(await self._launch())
            if self.cluster and round == 2 * self.kills // 3:
                await asyncio.gather(*(bot.printed("Serving") for bot in self.bots))
                await asyncio.to_thread(self.cluster.restart)

    async def _until_behind_by(self, replies):
        enough = sum(map(len, self.sent.values())) - replies
        with suppress(TimeoutError):
            await self.telegram.until(lambda: sum(map(len, self.telegram.chats.values())) >= enough, 10)

    def _send(self, count):
        for _ in range(count):
            user, kind = self.telegram.user(self.dice.randrange(100, 100 + self.learners)), self.dice.random()
            key, item = f"tg:{user.id}", f"item{len(self.sent[f'tg:{user.id}'])}"
            if kind < 0.6:
                self.practised[key].append(item)
                update = user.send(f"/did {self.dice.choice('011')} {item}")
            elif kind < 0.63 and shutil.which("stockfish"):
                update = user.send(f"{POSITION} {self.dice.choice(['Bb5', 'Nxe5', 'd4', 'Ba6', 'h4'])}")
            else:
                update = user.send(self.dice.choice([*CHATTER, f"/echo {item}"]))
            self.report.updates += 1
            self.sent[key].append(update["update_id"])
            if self.dice.random() < 0.03:
                self.report.duplicates += 1
                self.telegram.push(**update)
            if self.dice.random() < 0.02:
                method, how = self.dice.choice(["sendMessage"] * 9 + ["getUpdates"]), self.dice.choice(FAILURES)
                self.telegram.fail(method, how)
                self.report.telegram_failures += 1
                self.report.lost_answers += (method, how) == ("sendMessage", "lose")

    def _kill_engines(self):
        for bot in self.bots:
            with suppress(psutil.Error):
                for child in psutil.Process(bot.process.pid).children():
                    if "stockfish" in child.name() and self.dice.random() < 0.7:
                        child.kill()
                        self.report.engines_killed += 1

    async def _calm(self):
        while not self.report.model_hangs:  # A short run may kill each process before it has reached the model.
            self._send(1)
            await asyncio.sleep(0.5)
        while True:
            await asyncio.sleep(0.5)
            assert all(bot.process.returncode is None for bot in self.bots), [bot.output for bot in self.bots]
            with suppress(Outage):
                if not self.telegram.updates and not any((await queues.lengths(self.db, EPOCH)).values()):
                    return

    async def _audit(self):
        replies = defaultdict(list)
        for body in await outlast(lambda: self.db.column("SELECT body FROM journal ORDER BY seq")):
            message = Message.model_validate_json(body)
            replies[message.to].append(message)
        for key in self.sent:
            checks = {
                "updates were answered once each, in order": self._answered(key, replies[key]),
                "practice was recorded once each, in order": await self._recorded(key),
                "progress is the fold of the ledger": await self._folds(key),
                "every reply was delivered, in order": self._delivered(key, replies[key]),
            }
            self.report.wrong += [f"{key}: not so: {claim}" for claim, holds in checks.items() if not holds]

    def _answered(self, key, replies):
        """A question for the model is answered by a task, which later updates may overtake."""
        firsts = [message for message in replies if message.id.endswith("#0")]
        direct = [int(message.origin.rpartition(":")[2]) for message in firsts if "/" not in message.id]
        answered = {int(message.origin.rpartition(":")[2]) for message in firsts}
        return direct == sorted(set(direct)) and answered == set(self.sent[key])

    async def _recorded(self, key):
        sql = "SELECT item FROM ledger WHERE learner = :key AND item LIKE '%item%' AND kind IN :kinds ORDER BY seq"
        items = await self.db.column(sql, key=key, kinds=["practice", "miss"])
        return [item[item.index("item") :] for item in items] == self.practised[key]

    async def _folds(self, key):
        sql = "SELECT body FROM states WHERE learner = :key AND kind = 'gamification.Progress'"
        snapshot = Progress.model_validate_json(await self.db.value(sql, key=key) or "{}")
        return fold([entry async for entry in stored_entries(self.db, key)]) == snapshot

    def _delivered(self, key, replies):
        """Each reply's text is next in the chat, but for repeats of one before it and for narrations."""
        due = [plain(message.card.text) for message in replies]
        self.report.replies += len(due)
        reached = 0
        for text in self.telegram.texts[int(key.removeprefix("tg:"))]:
            if reached < len(due) and text == due[reached]:
                reached += 1
            elif text in due[max(0, reached - 2) : reached]:
                self.report.repeated += 1
        return reached == len(due)
