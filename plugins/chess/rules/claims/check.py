"""Checks a model's words against the board, by four rules.

1. A move may be named only if the turn's card rests on it, so a legal but invented one is refused too.
2. A word of chess must be true of the position.
3. A piece may be named only if it has a part in the turn, or in such a true claim; and beside an enemy piece, only if
   one attacks the other. So a false statement in words that are not known here is still refused, for whom it is about.
4. A text about a faulty move must tell of the fault somehow, so praise in unknown words is refused as well.

Advice, which speaks of no position, is held to the first alone.
"""

import re
from collections.abc import Callable, Iterator
from itertools import product

from chess import KING

from plugins.chess.rules.claims import grammar, judgements, moves, pieces
from plugins.chess.rules.claims import wordings as said
from plugins.chess.rules.claims.clauses import Clause
from plugins.chess.rules.claims.mentions import Mention, mentions
from plugins.chess.rules.claims.scene import Scene

_TRUTHS: dict[re.Pattern[str], Callable[[Clause], bool]] = {
    said.ATTACKS: pieces.attacks,
    said.DEFENDS: pieces.defends,
    said.TAKES: pieces.takes,
    said.WINS: pieces.wins,
    said.LOSES: pieces.loses,
    said.FALLS: pieces.loses,
    said.TRADES: pieces.trades,
    said.OPENS: lambda clause: not clause.objects or bool(pieces.freed(clause)),
    said.HANGS: pieces.hangs,
    said.SAFE: pieces.safe,
    said.SAVES: pieces.saves,
    said.TRAPPED: pieces.trapped,
    said.CHECK: moves.checks,
    said.MUST_MOVE: moves.must_move,
    said.IN_CHECK: moves.in_check,
    said.OUT_OF_CHECK: moves.out_of_check,
    said.MATE: moves.mates,
    said.TRICK: moves.trick,
    said.CASTLES: moves.castles,
    said.BLOCKS: moves.blocks,
    said.DEVELOPS: moves.develops,
    said.PROMOTES: moves.promotes,
    said.PLACES: moves.placed,
    said.FILE: moves.on_file,
    said.ONLY: moves.only,
    said.PLAYED: moves.played,
    said.DRAW: judgements.draws,
    said.RESULT: judgements.result,
    said.ENDS: judgements.ends,
    said.LEADS: judgements.leads,
    said.SETTING: judgements.setting,
    said.BEST: judgements.best,
    said.BETTER: judgements.better,
    said.PRAISE: judgements.praises,
    said.BLAME: judgements.blames,
    said.MISSES: judgements.misses,
    said.UNTOLD: lambda clause: False,
    said.NAME: lambda clause: False,
}
_FAULTS = (
    *(said.HANGS, said.LOSES, said.FALLS, said.TRAPPED, said.MATE, said.TRICK),
    *(said.ENDS, said.DRAW, said.BETTER, said.BLAME, said.MISSES),
)


class FalseClaim(ValueError):
    """The words that are not true of the position."""


def check_claims(text: str, scene: Scene) -> list[str]:
    """The phrases that were verified, which the host's own check then leaves alone. Raises FalseClaim."""
    text = re.sub("[*_`\ufe0f]", "", text).replace("’", "'")
    verified = said.IDIOMS.findall(text) + (said.TWO_TARGETS.findall(text) if scene.trick == "fork" else [])
    claims: list[Clause] = []
    named: list[Clause] = []
    for sentence in _sentences(text):
        found, explained = list(mentions(sentence, scene.child)), []
        for clause in (Clause(scene, word, found) for pattern in _TRUTHS for word in pattern.finditer(sentence)):
            if not clause.general and not _TRUTHS[clause.word.re](clause):
                raise FalseClaim(f"{clause.word[0]}, in: {sentence}")
            claims.append(clause)
            explained += _explained(clause)
            verified += _vouched(clause)
        for mention in found:
            named.append(clause := Clause(scene, mention.match, found))
            if not _exists(mention, clause) or not (mention in explained or _belongs(mention, clause)):
                raise FalseClaim(f"{mention.text}, in: {sentence}")
            verified.append(mention.text)
    if scene.grade and not scene.praised and not _owns_up(text, claims, named):
        raise FalseClaim("it says nothing of the fault")
    return verified


def _explained(clause: Clause) -> list[Mention]:
    """The pieces that a true claim accounts for."""
    subject, targets = clause.parties
    if clause.word.re is said.OPENS:
        return pieces.freed(clause)
    if clause.word.re is said.DEFENDS and all(target.piece == KING for target in targets):
        return []
    if targets and clause.word.re in (said.ATTACKS, said.DEFENDS, said.TAKES):
        return [*targets, subject] if subject else targets
    return clause.objects if clause.word.re is said.BLOCKS else []


def _vouched(clause: Clause) -> Iterator[str]:
    """Words that the host's check would take for a reward."""
    if clause.word.re in (said.WINS, said.LOSES):
        true = bool(clause.parties[1] or said.MATERIAL.match(clause.rest.lstrip()))
    else:
        true = clause.word.re in (said.MATE, said.RESULT, said.PROMOTES, said.TRICK, said.PLACES, said.OPENS)
    if true:
        yield clause.word[0]
        yield from (f"{who} {clause.word[0]}" for who in ("I", "eu"))


def _exists(mention: Mention, clause: Clause) -> bool:
    scene = clause.scene
    if steps := clause.steps(mention):
        told_as_done = mention.piece and grammar.TENSES["past"].search(mention.text)
        return not told_as_done or any(step in scene.made for step in steps)
    if mention.move or mention.to is not None:
        return False
    if mention.piece:
        anyone = mention.color is None and mention.square is None
        return anyone or any(mention.squares(board) for board in scene.boards) or _has_a_part(mention, scene)
    if said.AIMED.search(mention.lead):  # The claim of an attack is checked in its own right.
        return True
    if said.TO.search(mention.lead):
        steps = scene.made if clause.tense == "past" and not clause.says(said.BETTER) else scene.nameable
        return any(mention.square == step.move.to_square for step in steps)
    return bool(said.AT.search(mention.lead)) and any(mention.square == square for _, square in scene.cast)


def _owns_up(text: str, claims: list[Clause], named: list[Clause]) -> bool:
    """Whether anything in the text tells of a fault: a word for it, the piece or move at stake, advice or comfort."""
    sentences = (part for sentence in _sentences(text) for part in grammar.BREAK.split(sentence))
    return bool(
        said.COMFORT.search(text)
        or grammar.BUT.search(text)
        or any(grammar.ADVICE.match(part) for part in sentences)
        or any(claim.general or not claim.real or (claim.word.re in _FAULTS and claim.affirmed) for claim in claims)
        or any(_at_stake(clause) for clause in named)
    )


def _at_stake(clause: Clause) -> bool:
    scene = clause.scene
    threatened = any(piece.is_(scene.lost) for piece in clause.pieces) and pieces.doomed(scene, None)
    others = any(step not in scene.made for mention in clause.inside for step in clause.steps(mention))
    others |= any(
        mention.square == step.move.to_square
        for mention in clause.inside
        for step in scene.missed[:1]
        if not mention.piece
    )
    return threatened or others or (bool(clause.pieces) and not clause.real)


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|\n+", text)


def _has_a_part(mention: Mention, scene: Scene) -> bool:
    return any(mention.is_(piece) and mention.square in (None, square) for piece, square in scene.cast)


def _belongs(mention: Mention, clause: Clause) -> bool:
    scene = clause.scene
    if mention.piece in (None, KING) or mention.plural or clause.general or (scene.praised and not clause.affirmed):
        return True
    sides = [[piece for piece in clause.pieces if piece.color == side] for side in (scene.child, scene.tutor)]
    pairs = list(product(*sides))
    touch = any(pieces.in_touch(scene, *pair) or KING in (pair[0].piece, pair[1].piece) for pair in pairs)
    return _has_a_part(mention, scene) and (touch or not pairs)
