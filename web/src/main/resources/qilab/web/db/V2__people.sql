-- "role" is 'student', 'assistant' or 'instructor'; self-study's one account is a 'learner' and has no login.
-- "login" is a student's id, or a user name for staff. "login_key" is the same in lower case.
-- "password" is an Argon2id hash, and empty until one is set. An account is never deleted, only made inactive.
ALTER TABLE account ADD COLUMN login     TEXT;
ALTER TABLE account ADD COLUMN login_key TEXT;
ALTER TABLE account ADD COLUMN email     TEXT    NOT NULL DEFAULT '';
ALTER TABLE account ADD COLUMN section   TEXT    NOT NULL DEFAULT '';
ALTER TABLE account ADD COLUMN password  TEXT    NOT NULL DEFAULT '';
ALTER TABLE account ADD COLUMN active    BOOLEAN NOT NULL DEFAULT TRUE;
CREATE UNIQUE INDEX account_by_login ON account (login_key);

-- Sessions, API tokens and one-time links, told apart by "kind". Only the SHA-256 of each secret is kept.
-- The link that creates the first instructor belongs to no account.
CREATE TABLE credential (
    digest     TEXT   NOT NULL PRIMARY KEY,
    kind       TEXT   NOT NULL,
    account_id TEXT   REFERENCES account (id),
    issued_at  BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX credential_by_owner ON credential (account_id, kind);
