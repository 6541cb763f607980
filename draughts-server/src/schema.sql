-- Version 1. `data` is JSON. `expires` is in seconds since 1970, and is null for what has begun.

CREATE TABLE evenings (
    id TEXT PRIMARY KEY,
    expires INTEGER,
    data TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    evening TEXT REFERENCES evenings ON DELETE CASCADE,
    expires INTEGER,
    -- The uptime at which a flag falls, in milliseconds.
    deadline INTEGER,
    data TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_evening ON games (evening) WHERE evening NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline NOT NULL;

-- One row: how long the server has run in all, in milliseconds, and how many games it has.
CREATE TABLE server (uptime INTEGER NOT NULL, games INTEGER NOT NULL) STRICT;
INSERT INTO server VALUES (0, 0);

CREATE TRIGGER count_game AFTER INSERT ON games BEGIN UPDATE server SET games = games + 1; END;
CREATE TRIGGER uncount_game AFTER DELETE ON games BEGIN UPDATE server SET games = games - 1; END;
