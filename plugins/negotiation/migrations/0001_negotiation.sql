-- Every text of a scenario that was ever played, so that a game ends under the text that it began with.
CREATE TABLE negotiation_versions (
    digest TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- The scenarios that trainers added. `learner` is the teacher whose students see it, or '' for the whole school.
CREATE TABLE negotiation_scenarios (
    learner TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    added DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (learner, name)
);

-- Finished games. `title` and `debrief` are in the learner's language, and hold none of their own words.
CREATE TABLE negotiation_results (
    learner TEXT NOT NULL,
    number INTEGER NOT NULL,
    day TEXT NOT NULL,
    scenario TEXT NOT NULL,
    title TEXT NOT NULL,
    ending TEXT NOT NULL,
    total INTEGER NOT NULL,
    preparation INTEGER NOT NULL,
    facts INTEGER NOT NULL,
    risks INTEGER NOT NULL,
    bargaining INTEGER NOT NULL,
    debrief TEXT NOT NULL,
    PRIMARY KEY (learner, number)
);
