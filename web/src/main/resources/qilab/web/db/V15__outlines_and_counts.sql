-- What a class's statistics need of a report, in one short line. Older rows get theirs when those are first shown.
ALTER TABLE result ADD COLUMN outline TEXT;
ALTER TABLE regraded ADD COLUMN outline TEXT;

-- In the order of "result_for_marks", so that a whole class's marks are read by one pass through each.
CREATE INDEX submission_for_all_marks ON submission (class_id, id, account_id, exercise, number, received_at);

DROP VIEW submission_with_result;

-- Read results here, not in "result": an accepted regrade counts before it has been copied there.
CREATE VIEW submission_with_result AS
SELECT s.class_id, s.id, s.account_id, s.exercise, s.number, s.received_at, s.sources,
    COALESCE(fresh.status, r.status) AS status,
    COALESCE(fresh.score, r.score) AS score,
    COALESCE(fresh.max_score, r.max_score) AS max_score,
    COALESCE(fresh.full_marks, r.full_marks) AS full_marks,
    COALESCE(fresh.graded_at, r.graded_at) AS graded_at,
    COALESCE(fresh.report, r.report) AS report,
    COALESCE(fresh.shown_score, r.shown_score) AS shown_score,
    COALESCE(fresh.shown_max_score, r.shown_max_score) AS shown_max_score,
    CASE WHEN fresh.id IS NULL THEN r.outline ELSE fresh.outline END AS outline
FROM submission s
    LEFT JOIN result r ON r.class_id = s.class_id AND r.submission_id = s.id
    LEFT JOIN regrade ON regrade.class_id = s.class_id AND regrade.exercise = s.exercise AND regrade.stage = 'ACCEPTED'
    LEFT JOIN regraded fresh ON fresh.submission_id = s.id AND regrade.id IS NOT NULL AND fresh.score IS NOT NULL;

-- The gradings of all processes, for /metrics. "kind" is a job's "task_name". Each count is spread over several slots,
-- so that workers seldom wait for one row.
CREATE TABLE grading_count (
    kind          TEXT    NOT NULL,
    status        TEXT    NOT NULL,
    slot          INTEGER NOT NULL,
    gradings      BIGINT  NOT NULL,
    waited_millis BIGINT  NOT NULL,
    PRIMARY KEY (kind, status, slot)
);

-- When a worker last proved that it can grade. It has one row at most.
CREATE TABLE worker_proof (
    id        INTEGER NOT NULL PRIMARY KEY,
    proved_at BIGINT  NOT NULL
);
