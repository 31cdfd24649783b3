"""Whether what is said of a move is true: a check, a mate, a trick, castling, and where it goes."""

import chess
from chess import KING, PAWN

from plugins.chess.rules.claims import grammar
from plugins.chess.rules.claims import wordings as said
from plugins.chess.rules.claims.clauses import Clause
from plugins.chess.rules.claims.pieces import hits
from plugins.chess.rules.claims.scene import Step
from plugins.chess.rules.positions import after

_RIM = chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_BACKRANKS
_QUEENSIDE = chess.BB_FILE_A | chess.BB_FILE_B | chess.BB_FILE_C | chess.BB_FILE_D
_MIDDLE = ~(_RIM | chess.BB_FILE_B | chess.BB_FILE_G | chess.BB_RANK_2 | chess.BB_RANK_7)
_AREAS = {
    "corner": chess.BB_CORNERS | chess.BB_G1 | chess.BB_G8,
    "edge": _RIM,
    "home": chess.BB_BACKRANKS,
    "queenside": _QUEENSIDE,
    "kingside": ~_QUEENSIDE,
    "light": chess.BB_LIGHT_SQUARES,
    "dark": chess.BB_DARK_SQUARES,
}


def checks(clause: Clause) -> bool:
    scene, end = clause.scene, clause.word.end()
    if any(w.end() == end for state in (said.IN_CHECK, said.OUT_OF_CHECK) for w in state.finditer(clause.word.string)):
        return True
    if said.KNOWN_CHECK.search(clause.before + clause.word[0]):
        return scene.start.is_check() or any(step.checks for step in scene.steps)
    return any(step.checks for step in clause.meant()) == clause.affirmed


def must_move(clause: Clause) -> bool:
    boards = clause.scene.boards if clause.tense != "present" or clause.scene.coming else clause.scene.boards[1:]
    return any(board.is_check() and not board.is_checkmate() for board in boards)


def in_check(clause: Clause) -> bool:
    scene, king = clause.scene, clause.topic
    side = king.color if king and king.piece == KING else clause.doer
    if clause.move:
        boards = [after(*step) for step in clause.meant(onward=True) + scene.coming[:1]]
    elif not clause.affirmed:
        boards = scene.present[-1:]
    else:
        boards = {"past": [scene.start, *scene.present], "present": scene.present}.get(clause.tense, scene.boards)
    return any(board.is_check() and side in (None, board.turn) for board in boards) == clause.affirmed


def out_of_check(clause: Clause) -> bool:
    scene = clause.scene
    others = clause.doer == scene.tutor or clause.tense == "future"
    return any(board.is_check() for board in (scene.boards if others else [scene.start]))


def mates(clause: Clause) -> bool:
    scene, count = clause.scene, (clause.word["count"] or "").lower()
    if count and (said.COUNTS.get(count) or int(count)) != (scene.mate_in or 1):
        return not clause.affirmed
    if clause.doer is not None and said.SUFFERS.search(clause.before):
        return (scene.mated == clause.doer) == clause.affirmed
    soon = bool(count or not clause.real or said.MATING.search(clause.before + clause.word[0]))
    soon |= bool(said.A_MOVE_AWAY.search(clause.word.string))
    if scene.result and said.A_MOVE_AWAY.search(clause.word.string):
        return False
    mating = [step for step in scene.steps if step.board.gives_checkmate(step.move)]
    if soon and scene.key and scene.mate_in and not (scene.mate_in > 1 and clause.says(said.AT_ONCE)):
        mating.append(scene.key)
    if clause.move or clause.doer is not None or clause.parties[0] in clause.inside or clause.says(grammar.ALLOWS):
        steps = clause.meant(onward=soon)
        steps = [step for step in steps if clause.move or soon or step in scene.made or step.side == scene.tutor]
    else:
        steps = scene.missed if clause.tense == "missed" else scene.steps if soon else scene.made
    return any(step in mating for step in steps) == clause.affirmed


def trick(clause: Clause) -> bool:
    scene, (subject, targets) = clause.scene, clause.parties
    if scene.trick != clause.word.lastgroup:
        return not clause.affirmed
    if not scene.key:
        return True
    owned = clause.move or clause.doer is not None or clause.tense == "missed" or subject in clause.inside
    suffered = scene.trick == "pin" and subject in clause.pieces and not targets  # "Your queen is stuck in a pin."
    if not said.NOTICED.search(clause.before) and not suffered:
        if owned and targets != [subject] and scene.key not in clause.meant(onward=True):
            return False
        exclaimed = not clause.mentions and len(clause.text.split()) < 5  # "What a fork!"
        if not owned and exclaimed and scene.key in scene.missed and clause.tense == "present":
            return False
    board, targets = after(*scene.key), [target for target in targets if target != subject]
    if scene.trick == "fork":
        return clause.affirmed and all(hits(board, scene.key.move.to_square, target) for target in targets)
    return clause.affirmed and all(target.color != scene.key.side for target in targets)


def castles(clause: Clause) -> bool:
    scene = clause.scene
    board = scene.present[0].copy(stack=False)
    board.turn = scene.child
    possible = [Step(board, move) for move in board.generate_castling_moves()]
    done = scene.made if clause.real and not clause.move and not clause.says(said.BETTER) else scene.steps
    steps = [step for step in done if step.board.is_castling(step.move)]
    if not clause.affirmed:
        return not (possible if clause.tense == "future" else steps)
    if clause.tense == "future" and clause.doer == scene.child and not clause.move:
        steps = []
    if not steps and not clause.real:
        if clause.says(said.PREPARES):
            return board.has_castling_rights(scene.child)
        steps = possible
    wings = [short for short, wing in ((True, said.SHORT), (False, said.LONG)) if clause.says(wing)]
    return any(not wings or step.board.is_kingside_castling(step.move) in wings for step in steps)


def blocks(clause: Clause) -> bool:
    steps = clause.meant()
    if clause.says(said.ANY_CHECK):
        blocked = any(s.board.is_check() and not s.victim and s.move.from_square != s.board.king(s.side) for s in steps)
        return blocked == clause.affirmed or not (clause.real or clause.move)
    return all(
        any(move.to_square in board.attacks(at) or abs(at - move.to_square) == 8 for at in piece.squares(board))
        for piece in clause.objects
        for board, move in steps[:1]
    )


def develops(clause: Clause) -> bool:
    if not clause.affirmed or (clause.tense == "future" and not clause.move):
        return True
    scene, piece = clause.scene, clause.topic if clause.pieces else None
    return any(
        step.board.is_castling(step.move)
        or (step.mover and step.mover.piece_type not in (PAWN, KING) and (not piece or piece.moves(step)))
        for step in clause.moves or scene.made[:1] + (scene.missed[:1] if not clause.real or not piece else [])
    )


def promotes(clause: Clause) -> bool:
    scene = clause.scene
    near = clause.tense == "future" and any(
        scene.present[-1].pieces_mask(PAWN, side) & rank
        for side, rank in ((chess.WHITE, chess.BB_RANK_7), (chess.BLACK, chess.BB_RANK_2))
    )
    return near or any(step.move.promotion for step in (scene.made if clause.tense == "past" else scene.steps))


def placed(clause: Clause) -> bool:
    """Whether a piece that the clause can be about stands in, or moves to, the kind of place that it names."""
    scene, piece, kind = clause.scene, clause.topic, clause.word.lastgroup
    steps = clause.moves or [step for step in scene.nameable if not piece or piece.moves(step)]
    places = [(after(*step), step.move.to_square) for step in steps]
    if piece and not clause.moves and (piece.piece == KING or not steps):
        places += [(board, square) for board in scene.present for square in piece.squares(board)]
    if said.AWAY.search(clause.before):
        places += [(step.board, step.move.from_square) for step in steps]
    match kind:
        case "back":
            return not clause.real or any((m.to_square // 8 < m.from_square // 8) == b.turn for b, m in steps)
        case "passant":
            return any(board.is_en_passant(move) for board, move in steps)
        case "diagonal":
            return any(who and who.piece_type in (PAWN, chess.BISHOP, chess.QUEEN) for who, _ in scene.cast)
        case "open":
            return any(not b.pawns & b.occupied_co[bool(b.color_at(at))] & chess.BB_FILES[at % 8] for b, at in places)
        case "centre":
            central = any(chess.BB_SQUARES[at] & _MIDDLE or b.attacks_mask(at) & chess.BB_CENTER for b, at in places)
            return central == clause.affirmed or bool(said.AWAY.search(clause.before))
    return any(chess.BB_SQUARES[at] & _AREAS[kind or ""] for _, at in places)


def on_file(clause: Clause) -> bool:
    file = chess.parse_file(clause.word[1] or clause.word[2])
    return any(chess.square_file(square) == file for _, square in clause.scene.cast)


def only(clause: Clause) -> bool:
    return (clause.scene.start.legal_moves.count() == 1) == clause.affirmed


def played(clause: Clause) -> bool:
    made = [step for step in clause.scene.made if step.side == clause.doer]
    if clause.move and clause.move.start > clause.word.start() and not clause.says(grammar.ALLOWS):
        foreseen = clause.tense != "past" and clause.doer == clause.scene.tutor
        return foreseen or any(step in made for step in clause.moves)
    own = [mention for mention in clause.objects[:1] if mention.piece and mention.color in (None, clause.doer)]
    return not (own and made) or own[0].moves(made[0])
