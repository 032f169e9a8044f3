-- Points in these tables are counted in halves. An "attempt" is a submission's number, or 0 where there is none.

-- An exercise that has had a rubric. Whatever depends on the rubric locks this row first.
CREATE TABLE marking (
    class_id  TEXT    NOT NULL REFERENCES school_class (id),
    exercise  TEXT    NOT NULL,
    published BOOLEAN NOT NULL,
    anonymous BOOLEAN NOT NULL,
    PRIMARY KEY (class_id, exercise)
);

-- The class's copy of the rubric, so that marks can be computed without the course.
CREATE TABLE rubric_item (
    class_id    TEXT    NOT NULL REFERENCES school_class (id),
    exercise    TEXT    NOT NULL,
    item        TEXT    NOT NULL,
    place       INTEGER NOT NULL,
    title_en    TEXT    NOT NULL,
    title_zh_tw TEXT    NOT NULL,
    halves      INTEGER NOT NULL,
    PRIMARY KEY (class_id, exercise, item)
);

-- "basis" is how the student's attempts stood when the marker looked. "version" counts the saves.
CREATE TABLE hand_mark (
    class_id   TEXT    NOT NULL REFERENCES school_class (id),
    account_id TEXT    NOT NULL REFERENCES account (id),
    exercise   TEXT    NOT NULL,
    attempt    INTEGER NOT NULL,
    basis      TEXT    NOT NULL,
    finished   BOOLEAN NOT NULL,
    version    INTEGER NOT NULL,
    remark     TEXT    NOT NULL,
    marker_id  TEXT    NOT NULL REFERENCES account (id),
    PRIMARY KEY (class_id, account_id, exercise)
);

-- "out_of" is what the item was worth then. The share is what counts, so no row changes when an item's points do.
CREATE TABLE hand_points (
    class_id   TEXT    NOT NULL REFERENCES school_class (id),
    account_id TEXT    NOT NULL REFERENCES account (id),
    exercise   TEXT    NOT NULL,
    item       TEXT    NOT NULL,
    halves     INTEGER NOT NULL,
    out_of     INTEGER NOT NULL,
    PRIMARY KEY (class_id, account_id, exercise, item)
);

-- A removed comment keeps its row, with no content.
CREATE TABLE line_comment (
    class_id   TEXT    NOT NULL REFERENCES school_class (id),
    id         TEXT    NOT NULL PRIMARY KEY,
    account_id TEXT    NOT NULL REFERENCES account (id),
    exercise   TEXT    NOT NULL,
    attempt    INTEGER NOT NULL,
    path       TEXT    NOT NULL,
    line       INTEGER NOT NULL,
    content    TEXT    NOT NULL,
    written_at BIGINT  NOT NULL
);

CREATE INDEX line_comment_by_work ON line_comment (class_id, exercise, account_id);

CREATE TABLE marking_share (
    class_id   TEXT NOT NULL REFERENCES school_class (id),
    exercise   TEXT NOT NULL,
    account_id TEXT NOT NULL REFERENCES account (id),
    marker_id  TEXT NOT NULL REFERENCES account (id),
    PRIMARY KEY (class_id, exercise, account_id)
);

-- "answer" is empty while the request is open.
CREATE TABLE second_look (
    class_id   TEXT NOT NULL REFERENCES school_class (id),
    exercise   TEXT NOT NULL,
    account_id TEXT NOT NULL REFERENCES account (id),
    reason     TEXT NOT NULL,
    answer     TEXT NOT NULL,
    PRIMARY KEY (class_id, exercise, account_id)
);
