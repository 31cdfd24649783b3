"""A word that asserts something about the board, with just enough grammar to say whom and what it is about."""

import re
from dataclasses import dataclass

import chess
from chess import Board, Square

from plugins.chess.rules.mentions import Mention
from plugins.chess.rules.positions import after
from plugins.chess.rules.scene import Scene, Step
from plugins.chess.rules.wordings import words

_BREAK = re.compile(r"[,;:—–]|\b(?:but|because|so|while|since|mas|porque|pois|enquanto)\b", re.IGNORECASE)
_AND = words("and|e")
_DENIAL = words(r"not|never|no longer|cannot|\w+n't|não|nunca|nem")
_PASSIVE = re.compile(
    r"(?:\b(?:is|are|was|be|been|being|gets?|got) (?:\w+ )?\w+(?:ed|en)|under attack|sob ataque|\w[ai]d[oa]s?)$",
    re.IGNORECASE,
)
_PERFECT = words(r"ter(?:ia)?|tinha|havia|pieces?|peças?")
_FILLER = re.compile(
    r"(?: (?:by|pel[oa]|por)\b)?(?:\s|\b(?:the|an?|both|and|on|square|that|this|back|[oa]s?|n[oa]|uma?|e|em|casa)\b)*",
    re.IGNORECASE,
)
_AFTER = re.compile(r"\b(?:after|depois de|após) $", re.IGNORECASE)
_IN_RETURN = re.compile(r" (?:pel[oa]|por)\b", re.IGNORECASE)
_PRONOUN_AFTER = re.compile(r"(?: it|-l?[oa])\b", re.IGNORECASE)
_PRONOUN_BEFORE = re.compile(r"\b[oa] $", re.IGNORECASE)
_UNREAL = words(
    r"miss\w*|could|would|can|may|might|will|had|there|allow\w*|lets?|leads?|threat\w*|forc\w+|chances?|look\w*",
    r"watch|if|start(?:ing| of)|coming|next|soon|one more|nearly|almost",
    r"consig\w+|forç\w+|vem|próxim[oa]|mais um|quase",
    r"perdeu|havia|tinha|há|terá|pod\w+|poss\w+|\w{2,}ria|permit\w+|deix\w+|lev\w+|amea\w+|procur\w+",
)
_YOU = words("you|your move|você|seu lance|sua jogada")
_SOMETHING = words("pieces?|peças?")
_IT = words("it|which|que|isso")
_ME = words("I|me|eu|my move|opponent|adversário")


@dataclass(frozen=True)
class Clause:
    scene: Scene
    word: re.Match[str]
    mentions: list[Mention]
    """All of the sentence's."""

    @property
    def span(self) -> tuple[int, int]:
        sentence = self.word.string
        start = max((cut.end() for cut in _BREAK.finditer(sentence, 0, self.word.start())), default=0)
        return start, cut.start() if (cut := _BREAK.search(sentence, self.word.end())) else len(sentence)

    @property
    def text(self) -> str:
        return self.word.string[slice(*self.span)]

    @property
    def inside(self) -> list[Mention]:
        return [mention for mention in self.mentions if self.span[0] <= mention.start < self.span[1]]

    @property
    def affirmed(self) -> bool:
        sentence, (start, end) = self.word.string, self.span
        joined = _AND.search(sentence, self.word.end(), end)  # "It is pinned and cannot move" affirms the pin.
        return not _DENIAL.search(sentence, start, joined.start() if joined else end)

    @property
    def real(self) -> bool:
        """Said to have happened, rather than to be possible or missed."""
        return not _UNREAL.search(self.text)

    @property
    def doer(self) -> chess.Color | None:
        """The side of the nearest "you" or "I" before the word."""
        lead = self.word.string[self.span[0] : self.word.end()]
        people = [(found.end(), side) for side, who in enumerate((_ME, _YOU)) for found in who.finditer(lead)]
        return (self.scene.child if max(people)[1] else not self.scene.child) if people else None

    def steps(self, mention: Mention) -> list[Step]:
        return [step for step in self.scene.steps if mention.names(step, self.scene.letters)]

    @property
    def moves(self) -> list[Step]:
        """The move that the word is about: the nearest with no "and" between, and by preference an earlier one."""
        sentence, (start, end) = self.word.string, self.word.span()
        near = [
            mention
            for mention in self.inside
            if self.steps(mention) and not _AND.search(sentence[mention.end : start] + sentence[end : mention.start])
        ]
        pieces = [mention.start for mention in self.inside if mention.piece and mention.start < start]
        if pieces:  # In "after Rh5 my queen gives check", it is the queen.
            near = [m for m in near if m.start > pieces[-1] or not _AFTER.search(sentence, 0, m.start)]
        if not near and _IT.match(self.text.strip()):
            near = [mention for mention in self.mentions if mention.end <= start and self.steps(mention)]
        return self.steps(min(near, key=lambda m: (m.start > start, abs(m.start - start)))) if near else []

    @property
    def pronoun(self) -> bool:
        """Whether the word's object is "it", which may be any piece named before."""
        sentence, (start, end) = self.word.string, self.word.span()
        verb = self.word[0].lower() not in ("captura", "ameaça")  # Before these nouns, "a" is an article.
        return bool(_PRONOUN_AFTER.match(sentence, end) or (verb and _PRONOUN_BEFORE.search(sentence, 0, start)))

    @property
    def objects(self) -> list[Mention]:
        """What is named straight after the word."""
        found: list[Mention] = []
        for mention in (mention for mention in self.inside if mention.start >= self.word.end()):
            gap = self.word.string[found[-1].end if found else self.word.end() : mention.start]
            if mention.move or not _FILLER.fullmatch(gap) or (found and _IN_RETURN.match(gap)):
                break
            found.append(mention)
        return found

    @property
    def parties(self) -> tuple[Mention | None, list[Mention]]:
        """Who acts, and on what."""
        sentence, (start, end), objects = self.word.string, self.word.span(), self.objects
        earlier = [mention for mention in self.mentions if mention.end <= start]
        if not earlier:
            return None, objects
        nearest = earlier[-1]
        between = sentence[nearest.end : start]
        if _PASSIVE.search(sentence, nearest.end, end) and not _PERFECT.search(between):
            return (objects[0] if objects else None), [nearest]
        # In "the knight takes a pawn and attacks the rook", it is still the knight that acts.
        first = next((m for m in earlier if not _AFTER.search(sentence, 0, m.start)), nearest)
        joined = not nearest.move and (_AND.search(between) or re.match(r", \w+ing", sentence[nearest.end :]))
        subject: Mention | None = first if joined else nearest
        if _YOU.search(between) or _ME.search(between) or _SOMETHING.search(between):
            subject = None
        if not objects and self.pronoun:
            if joined and subject == nearest:  # "You saw my rook and took it."
                subject = None
            own = subject.color if subject and subject.piece else self.doer
            named = [m for m in earlier if m.piece and m != subject and (own is None or m.color != own)]
            objects = named[-1:]
        return subject, objects

    def places(self, actor: Mention | None, board: Board) -> list[Square]:
        """Where on this board the one who acts can be."""
        if actor is None:
            side = self.doer
            return list(chess.scan_forward(board.occupied if side is None else board.occupied_co[side]))
        if steps := self.steps(actor):
            return [step.move.to_square for step in steps if after(*step) == board]
        return actor.squares(board)
