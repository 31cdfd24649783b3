"""Stand-ins for children."""

import chess

from plugins.chess.rules.tactics import VALUES, taken

CONFIG = {
    "narrate": ["move_verdict", "game_over", "puzzle_solved", "xp_gained"],
    "profiles": {"api_server": {"toolsets": ["chess"]}},
}
HANGING_QUEEN = "r1bqkbr1/ppp2p2/2n2n2/1B1pp3/3P1B2/2P1P2Q/PP3PPP/RN2K1NR w KQq - 0 11"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def beginner(board, random):
    """Knows the rules, sees a mate in one, and takes the biggest thing in reach without asking what guards it."""
    moves = list(board.legal_moves)
    random.shuffle(moves)
    return max(
        moves, key=lambda move: 100 * board.gives_checkmate(move) + VALUES[taken(board, move)] + VALUES[move.promotion]
    )


async def strong_move(engines, fen):
    return (await engines.best(chess.Board(fen), 3000)).moves[0]
