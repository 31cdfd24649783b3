-- Done when a member has practised `size` different items with `tag`, well, since `given`.
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    tag TEXT NOT NULL,
    size INTEGER NOT NULL,
    start TEXT NOT NULL,
    given DOUBLE PRECISION NOT NULL,
    due TEXT NOT NULL
);
CREATE INDEX homework_class ON homework (class, due);
