"""Reads the main lines of a PGN file, and writes a game as one.

python-chess's own reader skips whatever it does not know, so that prose is an empty game, a bad move in a side line
is an error, and a Russian king is a pawn. This one takes every word of a main line as a move, or says that it is not.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import chess.pgn
from chardet import detect
from chess import Board, Move

from plugins.chess.rules.letters import LETTERS
from plugins.chess.rules.notation import read_move
from plugins.chess.rules.positions import mend

LONGEST_GAME = 1200  # Plies; the longest tournament game had 538.

_TOKEN = re.compile(
    r"""^[ \t]*%.*|(?P<comment>\{)(?:[^}\n]++|\n(?!\[Event[ ]))*+(?P<shut>\})?|;.*|\$\d+|\be\.?p\b\.?
    |\[\s*+(?P<tag>\w++)\s*+["“”]
        (?P<value>(?>\\["\\](?!\]\s*$)\]?|[^\n\[\]]|\[(?![ \t]*+\w++[ \t]*+["“”])|(?<!["“”])\]){0,1000}?)["“”]\s*+\]
    |(?P<open>\()|(?P<close>\))
    |(?P<result>1[ ]?[-–:][ ]?0|0[ ]?[-–:][ ]?1|(?:1/2|½)(?:[ ]?[-–:][ ]?(?:1/2|½))?|\*)
    |(?P<number>0?[1-9]\d*)(?:[ ]?[.…]+|(?=\s)|-(?=\s))
    |(?P<word>[\w♔-♟@][^\s{};,()$*\[]*|--)""",
    re.MULTILINE | re.VERBOSE,
)
_FIRST_MOVE = re.compile(r"0?1(?:\.|[-.\s]+\w?[a-h][1-4])")
_BARE_MOVES = re.compile(r"\s*\S?[a-h][2-4]\S*\s+\S?[a-h][5-7]")  # The standard asks for no move numbers.
_RESULTS = ("1-0", "0-1", "1/2-1/2")
_STANDARD = ("", "standard", "chess", "normal", "classical", "fromposition")
_SHUFFLED = ("chess960", "fischerandom", "fischerrandom", "freestyle")


@dataclass
class Score:
    """A game as it is written."""

    tags: dict[str, str] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    unclosed: str = ""
    """A bracket that was opened and never closed, and so hides the rest of the game."""


class BadGame(ValueError):
    """`fault` names the message, and `detail` is the text at fault."""

    def __init__(self, fault: str, detail: str = "") -> None:
        super().__init__(fault, detail)
        self.fault = fault
        self.detail = detail[:40]


def decode(data: bytes) -> str:
    return data.decode(detect(data)["encoding"] or "utf-8", "replace")


def split_games(text: str) -> Iterator[Score]:
    """A game ends at its result, or at the next one's tags or first move. Text between games is skipped."""
    text = text.replace("\r", "\n").replace("\ufeff", "")
    score, depth, numbered = Score(), 0, bool(_BARE_MOVES.match(text))
    for token in _TOKEN.finditer(text):
        if token["tag"]:
            name = token["tag"].lower()
            if (score.words and (score.tags or numbered)) or name in score.tags:
                yield score
                score = Score()
            score.words, score.unclosed, depth, numbered = [], "", 0, False
            score.tags[name] = re.sub(r"\\(.)", r"\1", token["value"])
        elif token["comment"] and not token["shut"]:
            score.unclosed = "{"
        elif token["open"] or token["close"]:
            depth = depth + 1 if token["open"] else max(0, depth - 1)
            score.unclosed = "(" if depth else ""
        elif depth:
            continue
        elif token["number"] and _FIRST_MOVE.match(text, token.start()):
            if not numbered and not score.tags:
                score.words, numbered = [], True
            elif len(score.words) > 1:
                yield score
                score, numbered = Score(), True
        elif token["word"]:
            score.words.append(token["word"])
        elif token["result"] and (score.tags or numbered):
            score.tags.setdefault("result", token["result"])
            yield score
            score, numbered = Score(), False
    if score.tags or numbered:
        yield score


def replay(score: Score, letters: str | None = None) -> Board:
    """The final position, with the game as its history. A file keeps to one language, so each is tried on all of it."""
    start = _start(score.tags)
    if score.unclosed:
        raise BadGame("unclosed", score.unclosed)
    if len(score.words) > LONGEST_GAME:
        raise BadGame("too-long")
    furthest = start
    for language in dict.fromkeys(["en", letters or "en", *LETTERS]):
        board = _follow(start.copy(), score.words, language)
        if len(board.move_stack) == len(score.words):
            return board
        furthest = max(furthest, board, key=lambda board: len(board.move_stack))
    word = score.words[len(furthest.move_stack)]
    raise BadGame("move", f"{furthest.fullmove_number}{'.' if furthest.turn else '...'} {word}")


def _start(tags: Mapping[str, str]) -> Board:
    variant = re.sub(r"\W", "", tags.get("variant", "").lower())
    if variant not in _STANDARD + _SHUFFLED:
        raise BadGame("variant", tags["variant"])
    try:
        board = Board(tags.get("fen") or chess.STARTING_FEN, chess960=variant in _SHUFFLED)
        board.chess960 |= not re.fullmatch("[KQkq-]*", "".join(tags.get("fen", "").split()[2:3]))
        return mend(board)
    except ValueError:
        raise BadGame("position") from None


def _follow(board: Board, words: list[str], language: str) -> Board:
    """Play the words for as long as each is one move, in this language's own letters."""
    foreign = {sign for row in LETTERS.values() for sign in row} - set(LETTERS[language])
    for word in words:
        if word in ("--", "Z0", "0000", "@@@@") and not board.is_check():
            board.push(Move.null())
            continue
        reading = read_move(board, word, language)
        if len(reading.moves) != 1 or reading.borrowed or (word[0] in foreign and not word[1:2].isdigit()):
            break
        board.push(reading.moves[0])
    return board


def write_game(board: Board, tags: Mapping[str, str]) -> str:
    game = chess.pgn.Game.from_board(board)
    game.headers.update(tags)
    if game.headers["Result"] not in _RESULTS:  # It is also written after the moves, where other words would be moves.
        game.headers["Result"] = "*"
    return game.accept(chess.pgn.StringExporter()) + "\n\n"
