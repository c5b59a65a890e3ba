"""JSON documents in SQLite, each named by its own hash, and a head that names one of them.

SQLite does not notice a flipped byte or a lost row. Here every read starts at the head and asks
for a hash, so what comes back is what was written, or an error.
"""

import hashlib
import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

_HEAD = "head"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Damaged(Exception):
    """The file does not hold what was written to it."""


class Busy(Exception):
    """Another process holds the lock."""


@contextmanager
def _sqlite_faults() -> Iterator[None]:
    """In a damaged file, SQLite's message may quote any bytes, and a length may be any number."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as fault:
        is_busy = getattr(fault, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        raise (Busy if is_busy else Damaged) from fault


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class Database:
    """Shows the file as it was when opened, whatever other processes write meanwhile."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self._path = folder / "index.sqlite"
        self._unsaved: dict[str, bytes] = {}
        self._connection = sqlite3.connect(self._path, timeout=1, isolation_level=None)

    @_sqlite_faults()
    def head(self) -> Any:
        """The first call. None where nothing has been saved."""
        self._connection.executescript(
            """
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = OFF;
            CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, content BLOB);
            BEGIN;
            """
        )
        name = self._select(_HEAD)
        return self.get(name.decode(errors="replace")) if name else None

    def get(self, name: str) -> Any:
        content = self._unsaved.get(name) or self._select(name)
        if content is None or hash_of(content) != name:
            raise Damaged
        return json.loads(content)

    def put(self, document: object) -> str:
        """Its name. It can be read at once, and reaches the file with `save`."""
        content = _encode(document).encode()
        self._unsaved[name := hash_of(content)] = content
        return name

    @_sqlite_faults()
    def save(self, head: object, needed: Collection[str]) -> None:
        """Keep `head` and the documents that it needs, unless another process was quicker."""
        execute, name = self._connection.execute, self.put(head)
        try:
            with _sqlite_faults():
                execute("REPLACE INTO documents VALUES (?, ?)", (_HEAD, name.encode()))
        except Busy:
            return
        stored = {name for (name,) in execute("SELECT name FROM documents")}
        for unneeded in stored.difference(needed, (_HEAD, name)):
            execute("DELETE FROM documents WHERE name = ?", (unneeded,))
        self._connection.executemany("REPLACE INTO documents VALUES (?, ?)", self._unsaved.items())

    def close(self) -> None:
        """What was saved is committed only now, so that the view stays the same till the end."""
        with suppress(sqlite3.Error):
            self._connection.commit()
        self._connection.close()

    def discard(self) -> None:
        self._connection.close()
        for suffix in ("-wal", "-shm", ""):
            with suppress(OSError):
                Path(f"{self._path}{suffix}").unlink()

    @_sqlite_faults()
    def _select(self, name: str) -> bytes | None:
        query = "SELECT CAST(content AS BLOB) FROM documents WHERE name = ?"
        row = self._connection.execute(query, (name,)).fetchone()
        return row[0] if row else None
