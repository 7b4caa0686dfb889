CREATE TABLE games (
    id     INTEGER PRIMARY KEY,
    key    TEXT NOT NULL UNIQUE,
    title  TEXT,
    pinned INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0 -- microseconds since 1970
);

-- How to start a game from a URL with no network.
CREATE TABLE starts (
    url    TEXT PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    record TEXT NOT NULL
);

CREATE TABLE items (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        INTEGER NOT NULL REFERENCES games,
    base        TEXT NOT NULL,
    name        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    etag        TEXT,
    modified    TEXT,
    size        INTEGER,
    ranged      INTEGER NOT NULL,
    fresh_until INTEGER NOT NULL,
    module      INTEGER NOT NULL,
    stored      INTEGER NOT NULL DEFAULT 0, -- the sum of its pieces
    run         INTEGER NOT NULL,           -- the start of the last run that used it
    uses        REAL NOT NULL DEFAULT 0,
    last_use    REAL NOT NULL               -- by the clock below
);
CREATE INDEX items_by_name ON items (game, base, name);

CREATE TABLE pieces (
    item   INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    offset INTEGER NOT NULL,
    length INTEGER NOT NULL,
    crc    INTEGER NOT NULL,
    hash   BLOB, -- for a chunk of a packed game
    PRIMARY KEY (item, offset)
) WITHOUT ROWID;
CREATE INDEX pieces_by_hash ON pieces (hash) WHERE hash IS NOT NULL;

CREATE TRIGGER piece_added AFTER INSERT ON pieces BEGIN
    UPDATE items SET stored = stored + new.length WHERE id = new.item;
END;
CREATE TRIGGER piece_grown AFTER UPDATE ON pieces BEGIN
    UPDATE items SET stored = stored + new.length - old.length WHERE id = new.item;
END;
CREATE TRIGGER piece_removed AFTER DELETE ON pieces BEGIN
    UPDATE items SET stored = stored - old.length WHERE id = old.item;
END;

-- Eviction's time, which passes as bytes are stored.
CREATE TABLE clock (now REAL NOT NULL);
INSERT INTO clock VALUES (0);
