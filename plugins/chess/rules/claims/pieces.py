"""Whether what is said of attacks, captures and danger is true."""

from collections.abc import Iterable

from chess import KING, PAWN, Board, Piece, Square

from plugins.chess.rules.claims import wordings as said
from plugins.chess.rules.claims.clauses import Clause
from plugins.chess.rules.claims.mentions import Mention
from plugins.chess.rules.claims.scene import Scene, Step, openings
from plugins.chess.rules.positions import after
from plugins.chess.rules.tactics import VALUES, exchange


def hits(board: Board, place: Square, target: Mention, *, friendly: bool = False) -> bool:
    return any(
        square in board.attacks(place)
        and (not target.piece or (board.color_at(square) == board.color_at(place)) == friendly)
        for square in target.squares(board)
    )


def _reaches(clause: Clause, *, friendly: bool) -> bool:
    scene, (subject, targets) = clause.scene, clause.parties
    now = clause.tense == "present" and not subject and clause.doer is None
    return any(
        all(any(hits(board, place, target, friendly=friendly) for place in places) for target in targets)
        for board in (scene.present if now else scene.boards)
        if (places := clause.places(subject, board))
    )


def attacks(clause: Clause) -> bool:
    if not (targets := clause.parties[1]):
        return True
    threatened = said.THREATENS.match(clause.word[0]) and _fall(targets, clause.meant(onward=True))
    return bool(_reaches(clause, friendly=False) or threatened) == clause.affirmed


def defends(clause: Clause) -> bool:
    if not (targets := clause.parties[1]) and not clause.says(said.EVERYTHING):
        return True
    if all(target.piece == KING for target in targets):
        return safe(clause)
    if clause.tense == "present" and not clause.move and doomed(clause.scene, targets[0]):
        return not clause.affirmed
    return _reaches(clause, friendly=True) == clause.affirmed or (
        not clause.affirmed and doomed(clause.scene, targets[0])
    )


def _fall(victims: Iterable[Mention], steps: list[Step]) -> bool:
    captures = [step for step in steps if step.victim]
    return bool(captures) and all(
        any(victim.is_(step.victim) and victim.square in (None, step.move.to_square) for step in captures)
        for victim in victims
    )


def booty(clause: Clause, steps: list[Step]) -> bool | None:
    """Whether the steps take what the word names. None if it names nothing, as in "take your time"."""
    taking = clause.word.re is said.TAKES
    if clause.says(said.FOR_FREE):
        steps = [step for step in steps if step.victim and exchange(*step) >= VALUES[step.victim.piece_type]]
    if victims := [victim for victim in clause.parties[1] if victim.piece or taking]:
        return _fall(victims, steps)
    if said.NOTHING.match(clause.rest.lstrip()):
        return _fall([], steps) != clause.affirmed
    if material := said.MATERIAL.match(clause.rest.lstrip()):
        least = PAWN if taking or not material["piece"] else PAWN + 1
        return any(step.victim and step.victim.piece_type >= least for step in steps)
    captures = said.CAPTURES.fullmatch(clause.word[0]) or (taking and clause.pronoun)
    return _fall([], steps) if captures and (clause.real or clause.move) else None


def takes(clause: Clause) -> bool:
    scene, steps = clause.scene, clause.meant(onward=not clause.real)
    if not clause.affirmed and clause.pronoun and clause.tense == "future" and scene.played:  # "Nothing can take it."
        return not scene.present[0].is_attacked_by(scene.tutor, scene.played.move.to_square)
    if clause.tense in ("future", "unreal") and not clause.move:  # Any capture that pays, on the card or not.
        boards = [scene.start] if clause.tense == "unreal" else scene.present
        legal = [Step(board, move) for board in boards for move in board.generate_legal_captures()]
        possible = openings(boards) if clause.affirmed or clause.says(said.SAFE) else legal
        if clause.parties[0] or clause.doer is not None:
            steps = [step for step in steps if step not in scene.made]
        steps += clause.by(possible, clause.parties[0], clause.doer)
    return booty(clause, steps) in (None, clause.affirmed)


def wins(clause: Clause) -> bool:
    steps = clause.meant(onward=True)
    if clause.tense == "past" and clause.scene.praised and not clause.move:  # A fork has as good as won its piece.
        steps += clause.by(clause.scene.coming, clause.parties[0], clause.doer)
    return booty(clause, steps) in (None, clause.affirmed)


def loses(clause: Clause) -> bool:
    scene, active = clause.scene, clause.word.re is said.LOSES
    transitive = active and not clause.pronoun and said.AN_OBJECT.match(clause.rest)
    victims = [victim for victim in (clause.objects if transitive else [clause.topic]) if victim and victim.piece]
    loser = next((victim.color for victim in victims if victim.color is not None), None)
    if loser is None and active:
        loser = scene.child if clause.doer is None else clause.doer
    steps = scene.steps if clause.of_the_better_move else [*scene.made, *scene.coming]
    steps = [step for step in steps if step.side != loser]
    if not victims:
        return not transitive or booty(clause, steps) in (None, clause.affirmed)
    hanging = loser != scene.tutor and doomed(scene, None) and all(doomed(scene, victim) for victim in victims)
    return (hanging or _fall(victims, steps)) == clause.affirmed


def trades(clause: Clause) -> bool:
    start = clause.scene.start
    retaking = bool(start.move_stack) and start.halfmove_clock == 0
    pieces = [
        piece
        for step in clause.meant(onward=True)
        if step.victim and (retaking or after(*step).is_attacked_by(not step.side, step.move.to_square))
        for piece in (step.mover, step.victim)
    ]
    return bool(pieces) and all(any(map(mention.is_, pieces)) for mention in clause.objects)


def freed(clause: Clause) -> list[Mention]:
    """The pieces named after the word that the move gets out of the way of."""
    return [
        piece
        for piece in clause.pieces
        for board, move in clause.moves or clause.scene.made[:1]
        for square in piece.squares(board)
        if piece.start > clause.word.start() and board.color_at(square) == board.turn
        if move.from_square in board.attacks(square)
    ]


def doomed(scene: Scene, piece: Mention | None) -> bool:
    """Whether the piece is about to be lost. With none, whether anything of the child's is."""
    if piece is None:
        return scene.mated == scene.child or bool(scene.lost and scene.lost.color == scene.child)
    if piece.piece == KING:
        boards = [scene.present[-1], *(after(*step) for step in scene.coming[:1])]
        hunted = [scene.mated, *(board.turn for board in boards if board.is_check())]
        return any(piece.is_(Piece(KING, side)) for side in hunted if side is not None)
    return piece.is_(scene.lost) and any(piece.square in (None, at) for who, at in scene.cast if who == scene.lost)


def _threatened(scene: Scene, piece: Mention | None, boards: list[Board]) -> bool:
    steps = openings(boards)
    return _fall([piece], steps) if piece else any(step.side == scene.tutor for step in steps)


def hangs(clause: Clause) -> bool:
    scene, piece = clause.scene, clause.topic
    earlier = clause.tense != "present" or bool(piece and piece.color != scene.child)
    if piece:
        checked = earlier and piece.piece == KING and scene.start.is_check()
        loose = checked or _threatened(scene, piece, [*scene.present, scene.start] if earlier else scene.present)
    else:
        loose = scene.faulty or bool(scene.lost) or clause.doer == scene.tutor or _threatened(scene, None, scene.boards)
    return (loose or doomed(scene, piece)) == clause.affirmed or (earlier and not clause.affirmed)


def safe(clause: Clause) -> bool:
    if clause.of_the_better_move or said.SEEMS.search(clause.before):
        return True
    return doomed(clause.scene, None if clause.says(said.EVERYTHING) else clause.topic) != clause.affirmed


def saves(clause: Clause) -> bool:
    scene, piece = clause.scene, clause.topic
    if not clause.affirmed or (not piece and not clause.move and clause.doer is None):
        return True
    if clause.doer == scene.tutor or (piece and piece.color == scene.tutor):
        return not piece or bool(scene.missed) or not doomed(scene, piece)
    if clause.of_the_better_move:
        return not piece or doomed(scene, piece)
    if piece and piece.piece != KING:
        return _threatened(scene, piece, [scene.start]) and not doomed(scene, piece)
    danger = scene.start.is_check() or (not piece and _threatened(scene, None, [scene.start]))
    return (danger or not clause.real) and (
        scene.mated != scene.child or clause.conceded or clause.says(said.OUT_OF_CHECK)
    )


def trapped(clause: Clause) -> bool:
    scene, piece = clause.scene, clause.topic
    if piece and piece.piece != KING:
        return doomed(scene, piece) and scene.trick != "capture"
    boards = scene.present if clause.real and not clause.move else scene.boards
    stuck = [side for side in (scene.mated, *(b.turn for b in boards if not any(b.legal_moves))) if side is not None]
    hunted = not piece and not clause.move and scene.lost and scene.trick not in ("capture", "")
    return bool(hunted) or any(not piece or piece.is_(Piece(KING, side)) for side in stuck)


def in_touch(scene: Scene, one: Mention, other: Mention) -> bool:
    """Whether either of two pieces with a part attacks the other, at some point of the turn."""
    cast = {square for _, square in scene.cast}
    return any(
        not cast.intersection(target.squares(board)).isdisjoint(board.attacks(place))
        for board in [*scene.present, *(step.board for step in scene.nameable)]
        for attacker, target in ((one, other), (other, one))
        for place in cast.intersection(attacker.squares(board))
    )
