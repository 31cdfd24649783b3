-- A `deck` column holds the id of a deck or of a course. Days are ordinals of the learner's calendar.
-- In the first five tables, `learner` is the owner of a private deck, and null for one of the school's.

CREATE TABLE language_decks (
    id TEXT PRIMARY KEY,
    learner TEXT,
    author TEXT,
    name TEXT NOT NULL,
    edition TEXT NOT NULL,
    size INTEGER NOT NULL
);
CREATE INDEX language_decks_learner ON language_decks (learner);

-- An import writes a new edition in chunks, and the deck then turns to it in one commit.
CREATE TABLE language_editions (id TEXT PRIMARY KEY, learner TEXT, expires DOUBLE PRECISION NOT NULL);

-- `backs` and `synonyms` (the fronts of other cards with this back) are lists, parted by U+001F.
CREATE TABLE language_cards (
    edition TEXT NOT NULL,
    position INTEGER NOT NULL,
    item TEXT NOT NULL,
    learner TEXT,
    front TEXT NOT NULL,
    backs TEXT NOT NULL,
    synonyms TEXT NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (edition, item)
);
CREATE INDEX language_cards_learner ON language_cards (learner) WHERE learner IS NOT NULL;

-- The deck's order: the items from `position` on, a page of them to a row. An index on the cards' own positions would
-- be written all over by each chunk of an import.
CREATE TABLE language_pages (
    edition TEXT NOT NULL,
    position INTEGER NOT NULL,
    learner TEXT,
    items TEXT NOT NULL,
    PRIMARY KEY (edition, position)
);

-- Answers that were accepted on appeal.
CREATE TABLE language_accepted (
    deck TEXT NOT NULL,
    item TEXT NOT NULL,
    asks TEXT NOT NULL,
    answer TEXT NOT NULL,
    learner TEXT,
    PRIMARY KEY (deck, item, asks, answer)
);

CREATE TABLE language_memory (
    learner TEXT NOT NULL,
    deck TEXT NOT NULL,
    item TEXT NOT NULL,
    stability DOUBLE PRECISION NOT NULL,
    difficulty DOUBLE PRECISION NOT NULL,
    seen INTEGER NOT NULL,
    due INTEGER NOT NULL,
    rung INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    begun INTEGER NOT NULL,
    PRIMARY KEY (learner, deck, item)
);
CREATE INDEX language_memory_due ON language_memory (learner, deck, due);
CREATE INDEX language_memory_seen ON language_memory (learner, deck, seen);

-- Where a learner's new items begin: at `position` while the edition lasts, and never before `unit`.
CREATE TABLE language_places (
    learner TEXT NOT NULL,
    deck TEXT NOT NULL,
    edition TEXT NOT NULL,
    position INTEGER NOT NULL,
    unit INTEGER NOT NULL,
    PRIMARY KEY (learner, deck)
);

-- Recent answers that were not right. `appeal` is null, open, accepted or declined.
CREATE TABLE language_misses (
    id TEXT PRIMARY KEY,
    learner TEXT NOT NULL,
    deck TEXT NOT NULL,
    day INTEGER NOT NULL,
    appeal TEXT,
    body TEXT NOT NULL
);
CREATE INDEX language_misses_learner ON language_misses (learner, day);
CREATE INDEX language_misses_day ON language_misses (day);
CREATE INDEX language_misses_open ON language_misses (learner) WHERE appeal = 'open';
