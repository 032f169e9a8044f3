-- What reading a submission had to say, as JSON {notes, problems}. Null if nothing.
ALTER TABLE submission ADD COLUMN intake TEXT;
CREATE INDEX submission_by_exercise ON submission (exercise);

-- db-scheduler's table, with its times in milliseconds like all of ours. "task_instance" is a row's id in
-- "submission" or in "regraded", as "task_name" says.
CREATE TABLE scheduled_tasks (
    task_name            TEXT    NOT NULL,
    task_instance        TEXT    NOT NULL,
    task_data            BYTEA,
    execution_time       BIGINT  NOT NULL,
    picked               BOOLEAN NOT NULL,
    picked_by            TEXT,
    last_success         BIGINT,
    last_failure         BIGINT,
    consecutive_failures INTEGER,
    last_heartbeat       BIGINT,
    version              BIGINT  NOT NULL,
    priority             INTEGER NOT NULL,
    PRIMARY KEY (task_name, task_instance)
);
CREATE INDEX scheduled_tasks_in_turn ON scheduled_tasks (priority DESC, execution_time);

-- A regrade's results, which count only once they are copied to "result". They are null until they are graded.
CREATE TABLE regraded (
    id            TEXT NOT NULL PRIMARY KEY,
    submission_id TEXT NOT NULL UNIQUE REFERENCES submission (id),
    status        TEXT,
    score         INTEGER,
    max_score     INTEGER,
    full_marks    BOOLEAN,
    graded_at     BIGINT,
    report        TEXT
);

-- The server's course, for a worker to compare with its own.
CREATE TABLE served_exercise (
    exercise    TEXT NOT NULL PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
