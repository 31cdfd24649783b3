"""Checks a model's words against the board: each move, capture, check and piece that they name must be true of it.

A move may be named only if the turn's card rests on it, so a legal but invented one is refused too.
"""

import re
from collections.abc import Callable

import chess
from chess import Board, Piece, Square

from plugins.chess.rules import wordings as said
from plugins.chess.rules.clauses import Clause
from plugins.chess.rules.mentions import Mention, mentions
from plugins.chess.rules.positions import after
from plugins.chess.rules.scene import Scene, Step
from plugins.chess.rules.tactics import taken


class FalseClaim(ValueError):
    """The words that are not true of the position."""


def check_claims(text: str, scene: Scene) -> list[str]:
    """The phrases that were verified. Raises FalseClaim."""
    verified = said.IDIOMS.findall(text) + (said.TWO_TARGETS.findall(text) if scene.trick == "fork" else [])
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", re.sub("[*_`\ufe0f]", "", text).replace("’", "'")):
        found = list(mentions(sentence, scene.child))
        for mention in found:
            if not _exists(mention, sentence[: mention.start], scene):
                raise FalseClaim(mention.text)
            verified.append(mention.text)
        for pattern, holds in _CLAIMS.items():
            for word in pattern.finditer(sentence):
                if not holds(Clause(scene, word, found)):
                    raise FalseClaim(f"{word[0]}, in: {sentence}")
                verified += [word[0]] if holds in (_mates, _wins_game, _wins_piece, _promotes, _trick) else []
    return verified


def _exists(mention: Mention, lead: str, scene: Scene) -> bool:
    if any(mention.names(step, scene.letters) for step in scene.nameable):
        return True
    if mention.move or mention.to is not None:
        return False
    if mention.piece:
        return any(mention.squares(board) for board in scene.boards) or any(
            mention.square == move.to_square and mention.is_(board.piece_at(move.to_square))
            for board, move in scene.steps
        )
    if said.AIMED.search(lead):  # The claim of an attack is checked in its own right.
        return True
    touched = {square for step in scene.steps for square in (step.move.from_square, step.move.to_square)}
    return bool(said.PLACE.search(lead)) and mention.square in touched


def _aims(clause: Clause) -> bool:
    subject, targets = clause.parties
    friendly = clause.word.re is said.DEFENDS
    hits = any(
        all(any(_hits(board, place, target, friendly=friendly) for place in places) for target in targets)
        for board in clause.scene.boards
        if (places := clause.places(subject, board))
    )
    advice = re.search(r"(?i)\b(?:to|always|remember|keep|should|de|sempre|lembre|proteja|defenda)\b", clause.text)
    return not targets or (friendly and not subject and bool(advice)) or (clause.affirmed and hits)


def _hits(board: Board, place: Square, target: Mention, *, friendly: bool) -> bool:
    return any(
        square in board.attacks(place)
        and (not target.piece or (board.color_at(square) == board.color_at(place)) == friendly)
        for square in target.squares(board)
    )


def _captures(clause: Clause) -> bool:
    scene, (subject, victims), side = clause.scene, clause.parties, clause.doer
    verb = clause.word[0].lower().startswith("captur") and not said.EVERY.search(
        clause.word.string, 0, clause.word.start()
    )
    if not victims and not (verb and (subject or (side is not None and clause.real))):
        return True  # "Take your time", "look for captures".
    steps = [step for step in scene.steps if taken(*step)]
    if clause.word.re is said.LOSES:
        steps = [step for step in steps if step.board.turn != (scene.child if side is None else side)]
    elif subject and (named := clause.steps(subject)):  # A move wins what is taken by it, or later by its side.
        later = bool(scene.lost) and scene.trick != "capture" and scene.key in named
        steps = [step for step in steps if step in named or (later and step.board.turn == named[0].board.turn)]
    elif subject and subject.piece:
        steps = [step for step in steps if _moves(subject, step)]
    elif side is not None:
        steps = [step for step in steps if step.board.turn == side]
    for tool in clause.inside if clause.word.re is said.TAKES else ():
        if tool.piece and said.INSTRUMENT.search(clause.word.string, clause.word.end(), tool.start):
            steps = [step for step in steps if _moves(tool, step)]
    if clause.real and said.PAST.fullmatch(clause.word[0]):
        steps = [step for step in steps if step in scene.made]
    elif clause.real and clause.word.re is not said.LOSES and not (subject and clause.steps(subject)):
        steps = [step for step in steps if step in scene.made or (side != scene.child and scene.lost)]
    return clause.affirmed and bool(steps) and all(_falls(victim, steps) for victim in victims)


def _moves(mention: Mention, step: Step) -> bool:
    places = (None, step.move.from_square, step.move.to_square)
    return mention.is_(step.board.piece_at(step.move.from_square)) and mention.square in places


def _falls(victim: Mention, steps: list[Step]) -> bool:
    return any(
        victim.is_(Piece(taken(board, move) or chess.KING, not board.turn)) and victim.square in (None, move.to_square)
        for board, move in steps
    )


def _hangs(clause: Clause) -> bool:
    if named := [mention for mention in clause.inside if mention.piece]:
        nearest = min(named, key=lambda mention: abs(mention.end - clause.word.start()))
        return clause.affirmed and nearest.is_(clause.scene.lost)
    return bool(clause.scene.lost) or not re.search(r"(?i)\b(?:left|leaves|hung|deixou|deixa)\b", clause.text)


def _safe(clause: Clause) -> bool:
    advice = re.search(r"(?i)\b(?:keep|sure|whether|if|mantenha|manter|se)\b", clause.text)
    scene = clause.scene
    doomed = Piece(chess.KING, not scene.key.board.turn) if scene.mate_in and scene.key else scene.lost
    if not clause.affirmed or advice or (scene.best != scene.played and scene.best in clause.moves):
        return True
    return not any(mention.piece and mention.is_(doomed) for mention in clause.inside)


def _checks(clause: Clause) -> bool:
    scene, side = clause.scene, clause.doer
    if re.match(r"(?i)(?:in|out|from|em|do) ", clause.word[0]) and not clause.moves:
        kings = [mention.color for mention in clause.inside if mention.piece == chess.KING]
        side = kings[0] if kings else None if re.search(r"(?i)\b(?:puts?|pôs|deix\w+)\b", clause.text) else side
        return any(board.is_check() and side in (None, board.turn) for board in scene.seen(real=clause.real))
    steps = clause.moves or [
        step for step in (scene.made if clause.real else scene.steps) if side in (None, step.board.turn)
    ]
    return clause.affirmed and any(board.gives_check(move) for board, move in steps)


def _mates(clause: Clause) -> bool:
    scene, count = clause.scene, (clause.word["count"] or "").lower()
    if not clause.affirmed or (count and (said.COUNTS.get(count) or int(count)) != (scene.mate_in or 1)):
        return False
    if any(board.gives_checkmate(move) for board, move in clause.moves):
        return True
    if scene.mate_in and scene.key:
        allowed = re.search(r"(?i)\b(?:allow|let|permit|deix\w+(?! passar| escapar)\b)", clause.text)
        mover = scene.key.board.turn
        if allowed:
            return mover != scene.child and all(step in (scene.key, scene.played) for step in clause.moves)
        said_of = clause.doer if not re.search(r"(?i)\b(?:get|be|been|levar|tomar)\b", clause.text) else None
        missed = mover == scene.child and re.search(r"(?i)\b(?:miss|perd)", clause.text)
        named = bool(missed) or all(step == scene.key for step in clause.moves)
        return bool(count or not clause.real) and said_of in (None, mover) and named
    mated = [board.turn for board in scene.seen(real=True) if board.is_checkmate()]
    return bool(mated) and not clause.moves and (clause.doer != mated[0] or clause.word[0].lower().endswith("ed"))


def _best(clause: Clause) -> bool:
    moves = clause.moves
    if not moves and clause.scene.played and said.OF_THIS_MOVE.search(clause.text) and clause.real:
        moves = [clause.scene.played] if re.match(r"(?i)best|strongest|o melhor|a melhor", clause.word[0]) else []
    return not moves or (clause.scene.best in moves) == clause.affirmed


def _praises(clause: Clause) -> bool:
    scene, moves = clause.scene, clause.moves
    if moves and scene.played not in moves:
        return (scene.best in moves) == clause.affirmed
    return scene.grade is None or scene.praised == clause.affirmed or not (moves or clause.real)


def _admires(clause: Clause) -> bool:
    """To say "Bb6 is a solid retreat" praises the move, but "castling is a good habit" praises none."""
    return not clause.moves or _praises(clause)


def _blames(clause: Clause) -> bool:
    scene = clause.scene
    gravest = re.match(r"(?i)blunder|erro grave|capivarada", clause.word[0])
    slightest = re.match(r"(?i)inaccura|imprecis", clause.word[0])
    fits = scene.grade == "blunder" if gravest else scene.grade == "inaccuracy" if slightest else scene.faulty
    return (fits and (not clause.moves or scene.played in clause.moves)) == clause.affirmed


def _played(clause: Clause) -> bool:
    made = [step for step in clause.scene.made if step.board.turn == clause.doer]
    if moves := clause.moves:
        return any(step in made for step in moves)
    pieces = [mention for mention in clause.objects[:1] if mention.piece and mention.color in (None, clause.doer)]
    return not (pieces and made) or _moves(pieces[0], made[0]) or made[0].board.is_castling(made[0].move)


def _wins_game(clause: Clause) -> bool:
    won = re.search(r"(?i)w[oi]n|ven[cç]|ganh|vit|vict", clause.word[0])
    mine = clause.doer in (None, clause.scene.child)
    return clause.affirmed and clause.scene.result == ("win" if bool(won) == mine else "loss")


def _wins_piece(clause: Clause) -> bool:
    played = clause.scene.played
    return played is not None and taken(*played) not in (None, chess.PAWN) and clause.scene.praised


def _draws(clause: Clause) -> bool:
    stalemate = any(board.is_stalemate() for board in clause.scene.boards)
    return stalemate if re.match("(?i)stale|afog", clause.word[0]) else stalemate or clause.scene.result == "draw"


def _trick(clause: Clause) -> bool:
    scene = clause.scene
    if not clause.affirmed or scene.trick != clause.word.lastgroup:
        return False
    own = scene.key and scene.key.board.turn == scene.child
    if own and clause.real and clause.moves and scene.key not in clause.moves:  # It belongs to the move they missed.
        return False
    subject, targets = clause.parties
    if scene.trick != "fork" or not scene.key or not targets or targets == [subject]:
        return True
    board = after(*scene.key)
    return all(_hits(board, scene.key.move.to_square, target, friendly=False) for target in targets)


def _castles(clause: Clause) -> bool:
    return any(board.is_castling(move) for board, move in clause.scene.made)


def _blocks(clause: Clause) -> bool:
    return any(
        board.is_check() and not board.is_capture(move) and move.from_square != board.king(board.turn)
        for board, move in clause.scene.made
    )


def _develops(clause: Clause) -> bool:
    subject, _ = clause.parties
    return not (subject and subject.piece and clause.real) or any(_moves(subject, step) for step in clause.scene.made)


def _promotes(clause: Clause) -> bool:
    return any(step.move.promotion for step in (clause.scene.made if clause.real else clause.scene.steps))


_CLAIMS: dict[re.Pattern[str], Callable[[Clause], bool]] = {
    said.ATTACKS: _aims,
    said.DEFENDS: _aims,
    said.TAKES: _captures,
    said.LOSES: _captures,
    said.HANGS: _hangs,
    said.SAFE: _safe,
    said.CHECK: _checks,
    said.MATE: _mates,
    said.DRAW: _draws,
    said.RESULT: _wins_game,
    said.WON_A_PIECE: _wins_piece,
    said.TRICK: _trick,
    said.CASTLED: _castles,
    said.BLOCKED: _blocks,
    said.DEVELOPED: _develops,
    said.PROMOTED: _promotes,
    said.BEST: _best,
    said.PRAISE: _praises,
    said.ADMIRED: _admires,
    said.BLAME: _blames,
    said.PLAYED: _played,
}
