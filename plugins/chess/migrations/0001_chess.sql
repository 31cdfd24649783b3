-- Finished, abandoned and uploaded games. An uploaded one has no side, level or result of the learner's.
CREATE TABLE chess_games (
    learner TEXT NOT NULL,
    id TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    day TEXT NOT NULL,
    side TEXT,
    level INTEGER,
    result TEXT,
    pgn TEXT NOT NULL,
    PRIMARY KEY (learner, id)
);

-- A learner's blunders, to be met again as puzzles. `due` is a day, or NULL once the mistake is mended.
CREATE TABLE chess_mistakes (
    learner TEXT NOT NULL,
    id TEXT NOT NULL,
    fen TEXT NOT NULL,
    move TEXT NOT NULL,
    reason TEXT NOT NULL,
    solved INTEGER NOT NULL,
    due TEXT,
    PRIMARY KEY (learner, id)
);

CREATE TABLE chess_tries (
    learner TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    theme TEXT NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (learner, puzzle)
);

-- Imported puzzles. The index is on bands of rating, so that an import in id order appends to a few hundred pages.
CREATE TABLE chess_puzzles (
    id TEXT PRIMARY KEY,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating INTEGER NOT NULL,
    theme TEXT NOT NULL,
    band INTEGER NOT NULL
);
CREATE INDEX chess_puzzles_choice ON chess_puzzles (theme, band, id);
