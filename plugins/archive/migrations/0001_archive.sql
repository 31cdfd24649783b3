-- A member of staff's uploads, as text.
CREATE TABLE archive_documents (
    id BIGSERIAL PRIMARY KEY,
    learner TEXT NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    day TEXT NOT NULL,
    size INTEGER NOT NULL,
    digest TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE UNIQUE INDEX archive_documents_learner ON archive_documents (learner, digest);

-- `learner` is who asked. `ended` is null while the question runs.
CREATE TABLE archive_questions (
    id TEXT PRIMARY KEY,
    learner TEXT NOT NULL,
    question TEXT NOT NULL,
    asked DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION
);
CREATE INDEX archive_questions_learner ON archive_questions (learner);

-- Everyone whom a question could see. When one of them is forgotten, all that was saved of the question goes.
CREATE TABLE archive_subjects (question TEXT NOT NULL, learner TEXT NOT NULL, PRIMARY KEY (question, learner));
CREATE INDEX archive_subjects_learner ON archive_subjects (learner);

-- What is saved of an answer: 'trace' (JSON), 'calls' and 'unread' (text), and a 'row' (JSON) for each citation.
CREATE TABLE archive_parts (
    question TEXT NOT NULL,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (question, kind, number)
);
