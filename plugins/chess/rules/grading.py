"""From evaluations to a class and an accuracy, after Lichess's rules. Every score is the mover's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, harmonic_mean

from chess import Move
from chess.engine import Score

from plugins.chess.rules.terms import Grade

_DROPS: tuple[tuple[float, Grade], ...] = ((15, "blunder"), (10, "mistake"), (5, "inaccuracy"))


@dataclass(frozen=True)
class Line:
    """The engine's idea of best play, and its score for the side that makes the first move."""

    score: Score
    moves: tuple[Move, ...]


def on_lichess_scale(normalised: int) -> int:
    """Lichess's formula was fitted to older engines, whose scores are today's near equality and twice theirs beyond."""
    return 2 * normalised - max(-60, min(60, normalised))


def centipawns(score: Score) -> int:
    """A score as one number, in which a mate outweighs all material and each move to it counts as a pawn."""
    return score.score(mate_score=200) * 100 if score.is_mate() else score.score(mate_score=0)


def win_chance(score: Score) -> float:
    return 100 / (1 + math.exp(-0.00368208 * centipawns(score)))


def classify(best: Score, played: Score) -> Grade:
    """The class of a move that is not the engine's first choice."""
    before, now = centipawns(best), centipawns(played)
    if played.is_mate() and now < 0:
        return "good" if best.is_mate() and before < 0 else _by_margin(-before)
    if best.is_mate() and before > 0:
        return "good" if played.is_mate() else _by_margin(now)
    drop = win_chance(best) - win_chance(played)
    return next((grade for least, grade in _DROPS if drop >= least), "good")


def _by_margin(margin: int) -> Grade:
    """A mate allowed or lost matters less, the more decided the game is without it."""
    return "inaccuracy" if margin > 999 else "mistake" if margin > 700 else "blunder"


def move_accuracy(drop: float) -> float:
    """From 0 to 100, for a move that lost `drop` points of win chance."""
    return 100 if drop <= 0 else max(0, min(100, 103.1668 * math.exp(-0.04354415 * drop) - 2.1669))


def game_accuracy(accuracies: Sequence[float]) -> int | None:
    """Halfway between the plain and the harmonic mean, so that one blunder is not lost among many easy moves."""
    if not accuracies:
        return None
    return round((fmean(accuracies) + harmonic_mean([max(10, accuracy) for accuracy in accuracies])) / 2)
