"""A word that asserts something about the board, with just enough grammar to say whom and what it is about."""

import re
from dataclasses import dataclass
from functools import cached_property

import chess
from chess import Board, Color, Square

from plugins.chess.rules.claims import grammar
from plugins.chess.rules.claims.mentions import Mention
from plugins.chess.rules.claims.scene import Scene, Step
from plugins.chess.rules.positions import after


@dataclass(frozen=True)
class Clause:
    scene: Scene
    word: re.Match[str]
    mentions: list[Mention]
    """All of the sentence's."""

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Of the sentence's clauses, as far as this one."""
        sentence, (start, end) = self.word.string, self.word.span()
        cuts = [cut.span() for cut in grammar.BREAK.finditer(sentence) if cut.end() <= start or cut.start() >= end]
        spans = zip([0, *(cut[1] for cut in cuts)], [*(cut[0] for cut in cuts), len(sentence)], strict=True)
        return [span for span in spans if span[0] <= start]

    @property
    def text(self) -> str:
        return self.word.string[slice(*self.spans[-1])]

    @property
    def before(self) -> str:
        return self.word.string[self.spans[-1][0] : self.word.start()]

    @property
    def rest(self) -> str:
        return self.word.string[self.word.end() : self.spans[-1][1]]

    @property
    def inside(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.start in range(*self.spans[-1])]

    @property
    def pieces(self) -> list[Mention]:
        return [mention for mention in self.inside if mention.piece]

    def says(self, cue: re.Pattern[str]) -> bool:
        return bool(cue.search(self.text))

    @cached_property
    def general(self) -> bool:
        """Advice or a maxim, such as "look for checks" or "forks are sneaky", which says nothing of this board."""
        if self.says(grammar.POINTS_OUT) or any(m.move or m.square is not None for m in self.inside):
            return False
        if any(piece.color == self.scene.tutor for piece in self.pieces):
            plan = self.word[0] in (piece.text for piece in self.pieces)
            plan = plan and bool(grammar.ADVICE.match(self.text)) and not self.says(grammar.WARNING)
            return plan or bool(grammar.CONDITION.match(self.text))
        sentence, anchored = self.word.string, self.says(grammar.ANCHOR)
        advised = [end for start, end in self.spans[:-1] if grammar.ADVICE.match(sentence[start:end])]
        listed = any(sentence[end] == ":" for end in advised) and all(m.color is None for m in self.inside)
        return bool(
            grammar.ADVICE.match(self.text)
            or listed
            or (grammar.QUESTION.match(self.text) and (advised or sentence.endswith("?")))
            or (self.says(grammar.HABIT) and not (anchored and self.tense == "past"))
            or ((grammar.MAXIM.match(self.text) or grammar.GENERIC.match(self.text)) and not anchored)
            or (grammar.DOING.match(self.text) and all(piece.piece == chess.KING for piece in self.pieces))
        )

    @property
    def affirmed(self) -> bool:
        return not grammar.DENIAL.search(grammar.AND.split(self.before)[-1])

    @property
    def conceded(self) -> bool:
        """As in "a nice idea, but"."""
        return bool(grammar.BUT.search(self.word.string, self.word.end()))

    @cached_property
    def tense(self) -> grammar.Tense:
        lead = self.before + self.word[0]
        parts = (grammar.AND.split(lead)[-1], lead, grammar.AND.split(self.rest)[0])
        found = [tense for part in parts for tense, cue in grammar.TENSES.items() if cue.search(part)]
        if self.spans[1:] and not self.inside and self.doer is None:  # "It can come here, and that is mate."
            earlier = self.word.string[slice(*self.spans[-2])]
            found += [tense for tense, cue in grammar.TENSES.items() if tense != "past" and cue.search(earlier)]
        return found[0] if found else "present"

    @property
    def real(self) -> bool:
        """Said to be so, rather than to be possible or missed."""
        return self.tense in ("past", "present")

    @property
    def imagined(self) -> bool:
        return self.tense in ("unreal", "missed")

    @property
    def doer(self) -> Color | None:
        """The side of the nearest "you" or "I" before the word."""
        return self._person(self.before + self.word[0].split()[0])

    def _person(self, text: str) -> Color | None:
        sides = {self.scene.child: grammar.YOU, self.scene.tutor: grammar.ME}
        people = [(found.end(), side) for side, who in sides.items() for found in who.finditer(text)]
        return max(people)[1] if people else None

    def steps(self, mention: Mention) -> list[Step]:
        return [step for step in self.scene.nameable if mention.names(step, self.scene.letters)]

    @cached_property
    def move(self) -> Mention | None:
        """The move that the word is about: the nearest, and by preference an earlier one."""
        start = self.word.start()
        near = [mention for mention in self.inside if self.steps(mention)]
        if not near and (grammar.IT.match(self.text.strip()) or self._subjectless):
            near = [mention for mention in self.mentions if mention.end <= start and self.steps(mention)]
        return min(near, key=lambda m: (m.start > start, abs(m.start - start)), default=None)

    @property
    def _subjectless(self) -> bool:
        """Portuguese drops the "it"."""
        return bool(re.fullmatch(r"\s*(?:e )?(?:é|mantém|deixa) .*", self.text)) and self.doer is None

    @property
    def moves(self) -> list[Step]:
        return self.steps(self.move) if self.move else []

    @property
    def of_the_better_move(self) -> bool:
        return bool(self.scene.missed) and (self.scene.best in self.moves if self.move else self.imagined)

    def meant(self, *, onward: bool = False) -> list[Step]:
        """The moves of the scene that the word can be about. With `onward`, a move stands for its whole line."""
        scene, side, subject = self.scene, self.doer, self.parties[0]
        actor = subject if subject in self.pieces else None
        if allows := grammar.ALLOWS.search(self.before):
            allowed = self._person(self.before[max(0, allows.start() - 3) :])
            side = scene.tutor if allowed is None else allowed
        if self.tense == "missed":
            steps = scene.missed if not self.moves or scene.best in self.moves or scene.played in self.moves else []
        elif not self.move or (allows and scene.played in self.moves):
            steps = scene.steps if self.tense == "unreal" else [*scene.made, *scene.coming]
            steps = scene.made if self.tense == "past" and not allows else steps
        else:
            steps = [step for named in self.moves for step in scene.line_from(named)]
            setting = self.move.start < self.word.start() and grammar.SETTING.search(self.move.lead)
            if not (setting or actor or allows or side not in (None, self.moves[0].side)):
                steps = [step for step in steps if step in self.moves or (onward and step.side == self.moves[0].side)]
        return self.by(steps, actor, side)

    def by(self, steps: list[Step], actor: Mention | None, side: Color | None) -> list[Step]:
        """Those made by this piece or side, and by any piece that it is said to be done "with"."""
        tools = [m for m in self.pieces if m.start > self.word.start() and grammar.INSTRUMENT.search(m.lead)]
        pieces = [*tools, *([actor] if actor and actor.piece else [])]
        return [s for s in steps if (actor or side in (None, s.side)) and all(piece.moves(s) for piece in pieces)]

    @property
    def pronoun(self) -> bool:
        """Whether the word's object is "it", which may be any piece named before."""
        noun = self.word[0].lower() in ("captura", "ameaça") and self.before.endswith("a ")  # That "a" is an article.
        return bool(grammar.PRONOUN_AFTER.match(self.rest) or (not noun and grammar.PRONOUN_BEFORE.search(self.before)))

    @property
    def objects(self) -> list[Mention]:
        """What is named straight after the word."""
        found: list[Mention] = []
        for mention in (mention for mention in self.inside if mention.start >= self.word.end()):
            gap = self.word.string[found[-1].end if found else self.word.end() : mention.start]
            if mention.move or not grammar.FILLER.fullmatch(gap) or (found and grammar.IN_RETURN.match(gap)):
                break
            found.append(mention)
        return found

    @property
    def topic(self) -> Mention | None:
        """The piece that a state such as "safe" is said of."""
        recalled = self.mentions if self.says(grammar.THAT_PIECE) and not self.pieces else self.pieces
        earlier = [mention for mention in recalled if mention.piece and mention.end <= self.word.start()]
        return next(iter([m for m in self.objects if m.piece] + earlier[-1:] + self.pieces), None)

    @cached_property
    def parties(self) -> tuple[Mention | None, list[Mention]]:
        """Who acts, and on what."""
        sentence, (start, end), objects = self.word.string, self.word.span(), self.objects
        earlier = [mention for mention in self.mentions if mention.end <= start]
        if not earlier:
            return None, objects
        nearest = earlier[-1]
        between = sentence[nearest.end : start]
        if grammar.PASSIVE.search(sentence, nearest.end, end) and not grammar.PERFECT.search(between):
            return (objects[0] if objects else None), [nearest]
        # In "the knight takes a pawn and attacks the rook", it is still the knight that acts.
        joined = not nearest.move and grammar.JOINED.match(sentence, nearest.end, end)
        opening = self.spans[-1][0] if nearest in self.inside else 0
        actors = [m for m in earlier if m.start >= opening and not grammar.SETTING.search(m.lead)]
        actor = actors[0] if joined and actors else nearest
        if grammar.THAT_PIECE.match(self.text.strip()):
            actor = next((m for m in reversed(earlier) if m not in self.inside and (m.piece or m.move)), actor)
        personal = self._person(sentence[opening:start] if joined else between) is not None
        subject = None if personal or grammar.SOMETHING.search(between) else actor
        if not objects and self.pronoun:
            if joined and subject == nearest:  # "Saw my rook and took it."
                subject = None
            own = subject.color if subject and subject.piece else self.doer
            others = [mention for mention in earlier if mention.piece and mention != subject]
            objects = ([m for m in others if own is None or m.color != own] or (others if subject else []))[-1:]
        return subject, objects

    def places(self, actor: Mention | None, board: Board) -> list[Square]:
        """Where on this board the one who acts can be."""
        if actor is None:
            side = None if grammar.PASSIVE.search(self.before + self.word[0]) else self.doer
            return list(chess.scan_forward(board.occupied if side is None else board.occupied_co[side]))
        if steps := self.steps(actor):
            return [step.move.to_square for step in steps if after(*step) == board]
        return actor.squares(board)
