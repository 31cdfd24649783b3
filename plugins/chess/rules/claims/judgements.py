"""Whether what is said of the game's standing, and of a move's worth, is true."""

from chess import PAWN

from plugins.chess.rules.claims import wordings as said
from plugins.chess.rules.claims.clauses import Clause
from plugins.chess.rules.positions import after, ending
from plugins.chess.rules.tactics import VALUES, material

LEAD = 10  # Points of win chance above even, from which a side may be said to be ahead.
_GRADES = {
    "blunder": ("blunder",),
    "grave": ("blunder", "mistake"),
    "slight": ("mistake", "inaccuracy"),
    "inaccuracy": ("inaccuracy",),
}


def draws(clause: Clause) -> bool:
    scene = clause.scene
    stalemate = any(board.is_stalemate() for board in (scene.present if clause.real else scene.boards))
    return (stalemate or (not clause.word["stalemate"] and scene.result == "draw")) == clause.affirmed


def result(clause: Clause) -> bool:
    scene = clause.scene
    if said.LEADS.match(clause.word.string, clause.word.start()):
        return True
    side = clause.doer if clause.doer is not None else clause.moves[0].side if clause.moves else scene.child
    winner = side if clause.word["won"] else not side
    decided = scene.result == ("win" if winner == scene.child else "loss")
    mating = scene.key and scene.key.side == winner and scene.mate_in and (not clause.real or scene.key in clause.moves)
    wasted = winner == scene.child and scene.result == "draw" and scene.faulty and clause.imagined
    return bool(decided or mating or wasted) == clause.affirmed


def ends(clause: Clause) -> bool:
    scene = clause.scene
    if clause.real and not clause.move:
        looming = scene.mated is not None and clause.says(said.ANY_CHECK)  # "One check ends the game."
        return bool(scene.result or looming) == clause.affirmed
    steps = clause.meant(onward=True)
    forced = scene.mate_in and scene.key in steps and not clause.says(said.AT_ONCE)
    return bool(forced or any(ending(after(*step)) for step in steps[:1] + scene.coming[:1])) == clause.affirmed


def leads(clause: Clause) -> bool:
    scene = clause.scene
    if scene.chance is None or clause.imagined or (clause.tense == "past" and scene.faulty):
        return True
    side = scene.child if clause.doer is None else clause.doer
    sign = {"ahead": 1, "behind": -1, "even": 0}[clause.word.lastgroup or ""]
    if by := [piece.piece for piece in clause.pieces if piece.color is None]:  # "A rook up", give or take a pawn.
        boards = [*scene.present, *(after(*step) for step in scene.coming[-1:])]
        return any(abs(sign * material(board, side) - VALUES[by[-1]]) <= (by[-1] != PAWN) for board in boards)
    lead = scene.chance - 50 if side == scene.child else 50 - scene.chance
    return (sign * lead > LEAD if sign else abs(lead) <= 2 * LEAD) == clause.affirmed


def setting(clause: Clause) -> bool:
    scene, pieces = clause.scene, clause.scene.start.occupied.bit_count()
    facts = {"opening": pieces >= 24, "endgame": pieces <= 20, "white": scene.child, "black": not scene.child}
    return facts[clause.word.lastgroup or ""] or not clause.real


def best(clause: Clause) -> bool:
    scene = clause.scene
    if clause.moves:
        return (scene.best in clause.moves) == clause.affirmed
    if clause.imagined or (clause.doer is None and clause.topic and scene.best and clause.topic.moves(scene.best)):
        return not (scene.missed and scene.played and clause.topic and clause.topic.moves(scene.played) and clause.real)
    return (not scene.missed) == clause.affirmed


def better(clause: Clause) -> bool:
    scene = clause.scene
    if clause.says(said.BEST) or clause.doer == scene.tutor:
        return True
    if clause.moves:
        improves = scene.played in clause.moves and scene.praised and clause.tense != "past"  # "It makes you safer."
        return improves or (scene.best in clause.moves) == clause.affirmed
    improvable, piece = bool(scene.missed) and not scene.praised, clause.topic
    if improvable and piece and piece.color != scene.tutor and clause.tense != "present":
        return piece.moves(scene.missed[0]) or piece.is_(scene.lost) or clause.says(said.SAFE)
    return not clause.says(said.ALTERNATIVE) or improvable == clause.affirmed


def praises(clause: Clause) -> bool:
    scene = clause.scene
    if clause.moves and scene.played not in clause.moves:
        return clause.affirmed or scene.best not in clause.moves
    if scene.grade is None or scene.praised:
        return clause.affirmed or not clause.real or clause.doer == scene.tutor
    if not clause.affirmed or clause.imagined or said.NOT_THIS_MOVE.search(clause.before):
        return True
    outright = (clause.moves or clause.says(said.A_MOVE)) and not clause.says(said.SEEMS)
    return clause.conceded and not (outright and scene.faulty)


def blames(clause: Clause) -> bool:
    scene = clause.scene
    if scene.grade is None or clause.doer == scene.tutor or said.MY_FAULT.search(clause.word.string):
        return True
    grades = _GRADES.get(clause.word.lastgroup or "")
    fits = scene.grade in grades if grades else not scene.praised
    if scene.missed and scene.best in clause.moves and clause.move and clause.move.start < clause.word.start():
        fits = False
    return fits == clause.affirmed or not (clause.affirmed or grades or clause.move)


def misses(clause: Clause) -> bool:
    return not (clause.scene.praised and clause.affirmed) or clause.doer == clause.scene.tutor
