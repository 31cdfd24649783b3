-- Append-only. A learner's progress is the fold of their entries in the order of `seq`.
CREATE TABLE ledger (
    learner TEXT NOT NULL,
    day TEXT NOT NULL,
    seq INTEGER NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    ref TEXT NOT NULL,
    item TEXT NOT NULL,
    tags TEXT NOT NULL,
    PRIMARY KEY (learner, day, seq)
);
CREATE UNIQUE INDEX ledger_once ON ledger (learner, ref) WHERE kind IN ('practice', 'miss');

CREATE TABLE league_leavers (learner TEXT PRIMARY KEY);
