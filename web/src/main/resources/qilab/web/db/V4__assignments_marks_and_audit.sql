-- When and how an exercise is handed in. One without a row is open, with no deadline and no limit.
-- A null time or limit means that there is none. The course's time zone is the setting "time-zone".
CREATE TABLE assignment (
    exercise        TEXT    NOT NULL PRIMARY KEY,
    release_at      BIGINT,
    due_at          BIGINT,
    close_at        BIGINT,
    penalty_percent INTEGER NOT NULL,
    penalty_daily   BOOLEAN NOT NULL,
    attempt_limit   INTEGER,
    counted         TEXT    NOT NULL,
    reveal          TEXT    NOT NULL,
    reveal_at       BIGINT
);

-- More time or more attempts for one student.
CREATE TABLE extension (
    account_id     TEXT    NOT NULL REFERENCES account (id),
    exercise       TEXT    NOT NULL,
    due_at         BIGINT,
    close_at       BIGINT,
    extra_attempts INTEGER NOT NULL,
    PRIMARY KEY (account_id, exercise)
);

-- What staff added to a student's work. An override takes the place of the computed mark, and is out of "max_score".
CREATE TABLE review (
    account_id TEXT    NOT NULL REFERENCES account (id),
    exercise   TEXT    NOT NULL,
    override   INTEGER,
    max_score  INTEGER NOT NULL,
    reason     TEXT    NOT NULL,
    comment    TEXT    NOT NULL,
    PRIMARY KEY (account_id, exercise)
);

-- The score and the maximum without the checks whose results are hidden.
ALTER TABLE result ADD COLUMN shown_score INTEGER;
ALTER TABLE result ADD COLUMN shown_max_score INTEGER;
ALTER TABLE regraded ADD COLUMN shown_score INTEGER;
ALTER TABLE regraded ADD COLUMN shown_max_score INTEGER;

-- What staff changed. Rows are only ever added. "actor_id" is null for a command in a terminal.
CREATE TABLE audit (
    id         TEXT   NOT NULL PRIMARY KEY,
    number     BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    actor_id   TEXT,
    account_id TEXT,
    exercise   TEXT,
    text_en    TEXT   NOT NULL,
    text_zh_tw TEXT   NOT NULL
);
CREATE INDEX audit_by_number ON audit (number);
