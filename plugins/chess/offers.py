"""What chess gives to pushes, reports, assignments, the archive, the doctor and the check on a model's words."""

import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from datetime import date, timedelta
from typing import get_args

lazy from chess import Board

from bot.api import (
    ASSIGNABLE,
    CHECKUP,
    PUSH,
    RECORDS,
    REPORT,
    RULE,
    TIDY,
    Assignable,
    Card,
    Context,
    Event,
    Finding,
    Host,
    Record,
    Reply,
    Texts,
    Turn,
    Unsupported,
    statement,
)
from plugins.chess import tools
from plugins.chess.state import Game, Player, Theme
from plugins.chess.stockfish import NoEngine
from plugins.chess.store import DUE_MISTAKES
from plugins.chess.tools import plugin
lazy from plugins.chess.rules.claims.check import FalseClaim, check_claims

RESULTS = "SELECT result FROM chess_games WHERE learner = :learner AND result IS NOT NULL"
TRIES = "SELECT theme, count(*) AS tried, sum(score) AS score FROM chess_tries WHERE learner = :learner GROUP BY theme"
FAULTS = "SELECT reason FROM chess_mistakes WHERE learner = :learner AND due IS NOT NULL"
PLAYED = """
SELECT learner, id, day, side, level, result, pgn FROM chess_games
WHERE learner IN :learners AND side IS NOT NULL AND (learner, id) > (:learner, :id) ORDER BY learner, id LIMIT 200
"""
DROP_UPLOADS = "DELETE FROM chess_games WHERE side IS NULL AND at < :before"
HOMEWORK = 10

# B2 and A4 in capitals are a language level and a sheet of paper, so a bare square counts only in lower case.
NOTATION = re.compile(r"(?<![\w-])(?:(?:[KQRBNDTCAFLSФЛСК♔-♟]|Кр)?[a-h]?[1-8]?x?[a-h][1-8]|O-O)(?!\w)")


@plugin.offer(RULE)
def true_of_the_board(text: str, events: Sequence[Event], t: Texts) -> Sequence[str]:
    """A model never supplies a position: with none among the events, it may name no move and no square."""
    scene = next(filter(None, (getattr(event, "scene", None) for event in events if event.section == "chess")), None)
    if scene is None:
        if named := NOTATION.search(text):
            raise Unsupported(f"chess: {named[0]}")
        return ()
    try:
        return check_claims(text, scene)
    except FalseClaim as claim:
        raise Unsupported(f"chess: {claim}") from None


@plugin.offer(PUSH)
async def waiting(turn: Turn) -> Reply:
    if not (player := turn.state(Player)):
        return []
    t = turn.t
    if due := await turn.db.value(f"SELECT count(*) {DUE_MISTAKES}", learner=turn.key, today=turn.today.isoformat()):
        return [Card(t("chess-push-mistakes", count=due), [[tools.puzzle.button(t("chess-key-puzzle"))]], tight=True)]
    if (game := turn.state(Game)) and game.graded:
        return [Card(t("chess-push-game"), [[tools.chess.button(t("chess-key-resume"))]], tight=True)]
    if player.puzzles:
        return [Card(t("chess-push-puzzle"), [[tools.puzzle.button(t("chess-key-puzzle"))]], tight=True)]
    return []


@plugin.offer(REPORT)
async def progress(context: Context) -> Card | None:
    if not (player := context.state(Player)):
        return None
    t, db = context.t, context.db
    results = Counter(await db.column(RESULTS, learner=context.key))
    lines = [t("chess-report", level=player.level, win=results["win"], draw=results["draw"], loss=results["loss"])]
    if tries := await db.all(TRIES, learner=context.key):
        share = round(100 * sum(row["score"] for row in tries) / sum(row["tried"] for row in tries))
        lines.append(t("chess-report-puzzles", count=player.puzzles, share=share, rating=player.rating))
    if weak := [
        row["theme"] for row in tries if row["theme"] and row["tried"] >= 3 and row["score"] < row["tried"] / 2
    ]:
        lines.append(t("chess-report-themes", themes=", ".join(t("chess-theme", theme=theme) for theme in weak)))
    faults = Counter(t("chess-fault", reason=reason) for reason in await db.column(FAULTS, learner=context.key))
    if faults:
        lines.append(t("chess-report-faults", faults=", ".join(f"{name} ({n})" for name, n in faults.most_common(3))))
    return Card("\n".join(lines))


@plugin.offer(ASSIGNABLE)
async def homework(context: Context) -> Sequence[Assignable]:
    t = context.t
    return [
        Assignable("puzzle", t("chess-homework", count=HOMEWORK), HOMEWORK, tools.puzzle.call()),
        *(
            Assignable(
                theme,
                t("chess-homework-theme", count=HOMEWORK, theme=t("chess-theme", theme=theme)),
                HOMEWORK,
                tools.puzzle.call(theme),
            )
            for theme in get_args(Theme)
        ),
    ]


@plugin.offer(RECORDS)
async def games_played(context: Context, learners: list[str]) -> AsyncIterator[Record]:
    last = {"learner": "", "id": ""}
    while page := await context.db.all(PLAYED, learners=learners, **last):
        for row in page:
            title = context.t("chess-record", side=row["side"], level=row["level"], result=row["result"] or "open")
            moves = " ".join(row["pgn"].partition("\n\n")[2].split())
            yield Record(
                f"chess-{row['id']}",
                "chess_game",
                title,
                date.fromisoformat(row["day"]),
                row["learner"],
                f"{title}\n{moves}",
            )
        last = {name: page[-1][name] for name in last}


@plugin.offer(TIDY)
async def drop_old_uploads(host: Host) -> None:
    """An uploaded game is kept only for its review's buttons."""
    await host.db.commit(statement(DROP_UPLOADS, before=(host.clock() - timedelta(days=30)).timestamp()))


@plugin.offer(CHECKUP)
async def engine_answers(context: Context) -> Finding:
    try:
        await (await context.use(tools.engine_pool)).best(Board(), 100)
    except NoEngine as error:
        return Finding("Stockfish", str(error), context.t("chess-engine-fix"), optional=True)
    return Finding("Stockfish", str(tools.stockfish()))
