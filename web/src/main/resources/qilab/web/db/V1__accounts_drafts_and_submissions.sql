-- Every migration is written in the SQL that SQLite and PostgreSQL share.
-- Ids are random UUIDs. Times are milliseconds since 1970 in UTC. "sources" is a JSON array of {path, text}.

CREATE TABLE setting (
    name    TEXT NOT NULL PRIMARY KEY,
    content TEXT NOT NULL
);

CREATE TABLE account (
    id         TEXT   NOT NULL PRIMARY KEY,
    role       TEXT   NOT NULL,
    name       TEXT   NOT NULL,
    created_at BIGINT NOT NULL
);

-- What the editor shows. An exercise without a row shows its skeleton.
-- "writer" is the browser tab that saved last, and "sequence" counts that tab's saves.
CREATE TABLE draft (
    account_id TEXT   NOT NULL REFERENCES account (id),
    exercise   TEXT   NOT NULL,
    sources    TEXT   NOT NULL,
    writer     TEXT   NOT NULL,
    sequence   BIGINT NOT NULL,
    saved_at   BIGINT NOT NULL,
    PRIMARY KEY (account_id, exercise)
);

-- Text that would otherwise have been lost when something took the draft's place.
CREATE TABLE backup (
    id         TEXT   NOT NULL PRIMARY KEY,
    account_id TEXT   NOT NULL REFERENCES account (id),
    exercise   TEXT   NOT NULL,
    sources    TEXT   NOT NULL,
    reason     TEXT   NOT NULL,
    kept_at    BIGINT NOT NULL
);
CREATE INDEX backup_by_owner ON backup (account_id, exercise, kept_at);

-- What was handed in. It never changes, and it waits for grading while it has no result.
CREATE TABLE submission (
    id          TEXT    NOT NULL PRIMARY KEY,
    account_id  TEXT    NOT NULL REFERENCES account (id),
    exercise    TEXT    NOT NULL,
    number      INTEGER NOT NULL,
    received_at BIGINT  NOT NULL,
    sources     TEXT    NOT NULL,
    UNIQUE (account_id, exercise, number)
);

-- The other columns repeat what lists need from the report. The score is null after a fault of the grader.
CREATE TABLE result (
    submission_id TEXT    NOT NULL PRIMARY KEY REFERENCES submission (id),
    status        TEXT    NOT NULL,
    score         INTEGER,
    max_score     INTEGER NOT NULL,
    full_marks    BOOLEAN NOT NULL,
    graded_at     BIGINT  NOT NULL,
    report        TEXT    NOT NULL
);
