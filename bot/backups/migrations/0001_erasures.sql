-- One row for each time that someone was forgotten. `digest` is a keyed hash of who it was.
CREATE TABLE erasures (id TEXT PRIMARY KEY, digest TEXT NOT NULL);
