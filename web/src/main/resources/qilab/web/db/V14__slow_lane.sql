-- Gradings that gave way to others, as in "scheduled_tasks". A job is in one of the two tables, never in both.
CREATE TABLE slow_tasks (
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
CREATE INDEX slow_tasks_in_turn ON slow_tasks (priority DESC, execution_time);
