-- Instants are seconds since 1970. Days are ISO dates.

CREATE TABLE school (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE learners (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role INTEGER NOT NULL,
    locale TEXT NOT NULL,
    language TEXT,
    zone TEXT,
    consent INTEGER,
    guardian INTEGER NOT NULL,
    banned INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    session TEXT NOT NULL,
    joined DOUBLE PRECISION NOT NULL,
    seen DOUBLE PRECISION NOT NULL,
    wake DOUBLE PRECISION,
    version INTEGER NOT NULL
);
CREATE INDEX learners_wake ON learners (wake, key);
CREATE INDEX learners_admins ON learners (key) WHERE role = 2;

CREATE TABLE states (learner TEXT NOT NULL, kind TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (learner, kind));

CREATE TABLE sessions (id TEXT PRIMARY KEY, learner TEXT NOT NULL, started DOUBLE PRECISION NOT NULL);
CREATE INDEX sessions_learner ON sessions (learner);

CREATE TABLE classes (id TEXT PRIMARY KEY, name TEXT NOT NULL, teacher TEXT, children INTEGER NOT NULL);
CREATE INDEX classes_teacher ON classes (teacher);

CREATE TABLE members (
    learner TEXT NOT NULL,
    class TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    PRIMARY KEY (learner, class)
);
CREATE INDEX members_class ON members (class);

-- An invite for staff works once; one for students works until it is revoked.
CREATE TABLE invites (code TEXT PRIMARY KEY, role INTEGER NOT NULL, class TEXT REFERENCES classes (id) ON DELETE CASCADE);

-- `body` is null once the update has been handled. The row stays a few days, to drop a duplicate.
CREATE TABLE inbox (
    seq BIGSERIAL PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    learner TEXT NOT NULL,
    shard INTEGER,
    at DOUBLE PRECISION NOT NULL,
    body TEXT
);
CREATE INDEX inbox_waiting ON inbox (seq) WHERE body IS NOT NULL;

-- A `mailing` names messages whose delivery someone is following.
CREATE TABLE outbox (
    seq BIGSERIAL PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    learner TEXT NOT NULL,
    bulk INTEGER NOT NULL,
    mailing TEXT,
    body TEXT NOT NULL
);

CREATE TABLE undelivered (id TEXT PRIMARY KEY, learner TEXT NOT NULL, mailing TEXT NOT NULL, at DOUBLE PRECISION NOT NULL);

-- What staff did, and to which learner, if any.
CREATE TABLE audit (
    seq BIGSERIAL PRIMARY KEY,
    at DOUBLE PRECISION NOT NULL,
    actor TEXT NOT NULL,
    learner TEXT NOT NULL,
    action TEXT NOT NULL
);
CREATE INDEX audit_learner ON audit (learner);

-- The answer to an HTTP request with an Idempotency-Key.
CREATE TABLE receipts (
    id TEXT PRIMARY KEY,
    learner TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    request TEXT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE tasks (
    seq BIGSERIAL PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    learner TEXT NOT NULL,
    shard INTEGER NOT NULL,
    tool TEXT NOT NULL,
    body TEXT NOT NULL
);

-- One row a turn, with its events as a JSON list.
CREATE TABLE events (seq BIGSERIAL PRIMARY KEY, learner TEXT NOT NULL, at DOUBLE PRECISION NOT NULL, body TEXT NOT NULL);
CREATE INDEX events_learner ON events (learner);

-- Each `practised` event. `tags` has a space before and after each tag.
CREATE TABLE practice (
    learner TEXT NOT NULL,
    day TEXT NOT NULL,
    id TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    subject TEXT NOT NULL,
    item TEXT NOT NULL,
    quality DOUBLE PRECISION NOT NULL,
    tags TEXT NOT NULL,
    PRIMARY KEY (learner, day, id)
);

CREATE TABLE transcript (
    seq BIGSERIAL PRIMARY KEY,
    learner TEXT NOT NULL,
    session TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    said TEXT NOT NULL,
    answer TEXT NOT NULL
);
CREATE INDEX transcript_session ON transcript (learner, session, seq);

CREATE TABLE allowances (learner TEXT PRIMARY KEY, day TEXT NOT NULL, calls INTEGER NOT NULL);

CREATE TABLE model_usage (
    day TEXT NOT NULL,
    purpose TEXT NOT NULL,
    calls BIGINT NOT NULL,
    failed BIGINT NOT NULL,
    refused BIGINT NOT NULL,
    tokens_in BIGINT NOT NULL,
    tokens_out BIGINT NOT NULL,
    cost DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (day, purpose)
);
