"""Writes a cache in format 1 as it was released. Nothing here may follow the player's changes.

Arguments: the game's URL, its folder, and the cache's folder. A packed game's decoded chunks are
taken from the cache that is there, which is then replaced.
"""

import hashlib
import json
import shutil
import sqlite3
import sys
import zlib
from pathlib import Path

SCHEMA = """
CREATE TABLE games (
    id     INTEGER PRIMARY KEY,
    key    TEXT NOT NULL UNIQUE,
    title  TEXT,
    pinned INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0
);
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
    stored      INTEGER NOT NULL DEFAULT 0,
    run         INTEGER NOT NULL,
    uses        REAL NOT NULL DEFAULT 0,
    last_use    REAL NOT NULL
);
CREATE INDEX items_by_name ON items (game, base, name);
CREATE TABLE pieces (
    item   INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    offset INTEGER NOT NULL,
    length INTEGER NOT NULL,
    crc    INTEGER NOT NULL,
    hash   BLOB,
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
CREATE TABLE clock (now REAL NOT NULL);
INSERT INTO clock VALUES (0);
PRAGMA user_version = 1;
"""
BLOCK = 256 << 10

url, game, cache = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
# Each item's base, name, kind, module stamp and bytes, and the offset and length of each piece.
Item = tuple[str, str, str, int, bytes, list[tuple[int, int]]]


def loose_file(base: str, name: str, stamp: int, data: bytes) -> Item:
    pieces = [(at, min(BLOCK, len(data) - at)) for at in range(0, len(data), BLOCK)]
    return base, name, "file", stamp, data, pieces


def loose() -> tuple[dict, list[Item]]:
    module = (game / "game.wasm").read_bytes()
    stamp = len(module) << 32 | zlib.crc32(module)
    return {"Loose": {"module": url + "game.wasm", "assets": url}}, [
        loose_file("module", url + "game.wasm", 0, module),
        loose_file(url, "level.bin", stamp, (game / "level.bin").read_bytes()),
        loose_file(url, "older.txt", stamp + 1, (game / "older.txt").read_bytes()),
        (url, "absent", "missing", stamp, b"", []),
    ]


def packed(manifest: dict) -> tuple[dict, list[Item]]:
    donor, items = sqlite3.connect(cache / "index.sqlite"), []
    for number, name in donor.execute("SELECT id, name FROM items").fetchall():
        pieces = donor.execute("SELECT offset, length FROM pieces WHERE item = ?", [number])
        data = (cache / "blobs" / str(number)).read_bytes()
        items.append(("", name, "chunks", 0, data, pieces.fetchall()))
    donor.close()
    shutil.rmtree(cache)
    return {"Packed": {"base": url, "manifest": manifest}}, items


is_packed = (game / "brinebox.json").exists()
manifest = json.loads((game / "brinebox.json").read_text()) if is_packed else {}
files, items = packed(manifest) if is_packed else loose()
key = f"{url[:-1]}#{manifest['id']}" if is_packed else url
entry = url + ("brinebox.json" if is_packed else "game.wasm")
record = {
    "url": url,
    "key": key,
    "provenance": {"url": entry, "space": "loopback"},
    "id": manifest.get("id"),
    "title": None,
    "args": [],
    "files": files,
    "is_whole": is_packed,
}

(cache / "blobs").mkdir(parents=True)
index = sqlite3.connect(cache / "index.sqlite")
index.executescript(SCHEMA)
index.execute("INSERT INTO games VALUES (1, ?, NULL, 1, 1)", [key])
index.execute("INSERT INTO starts VALUES (?, 1, ?)", [url, json.dumps(record)])
for number, (base, name, kind, stamp, data, pieces) in enumerate(items, 1):
    modified, size = ("Sun, 09 Sep 2001 01:47:00 GMT", len(data)) if kind == "file" else (None, None)
    last_run = 1 if name == "older.txt" else 2
    index.execute(
        "INSERT INTO items VALUES (?, 1, ?, ?, ?, NULL, ?, ?, 0, 0, ?, 0, ?, 1, 0)",
        [number, base, name, kind, modified, size, stamp, last_run],
    )
    if kind != "missing":
        (cache / "blobs" / str(number)).write_bytes(data)
    for offset, length in pieces:
        piece = data[offset : offset + length]
        digest = hashlib.sha256(piece).digest() if is_packed else None
        row = [number, offset, length, zlib.crc32(piece), digest]
        index.execute("INSERT INTO pieces VALUES (?, ?, ?, ?, ?)", row)
index.commit()
index.close()
