"""The model's answers on disk. Losing them costs only time, so a fault here ends in computing them again."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import Any
from zlib import crc32

from kbpie.files import cache_folder

MAX_BYTES = 2_000_000_000
_KEYS_PER_QUERY = 900
_NOT_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class Cache:
    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self.path = cache_folder() / "annotations-1.sqlite"
        self._max_bytes = max_bytes

    def get(self, keys: Sequence[bytes]) -> dict[bytes, Any]:
        found = {}
        pending = iter(keys)
        with self._healing(), closing(self._connect()) as database:
            while some := list(islice(pending, _KEYS_PER_QUERY)):
                query = f"SELECT key, value, crc FROM answers WHERE key IN ({','.join('?' * len(some))})"
                for key, value, crc in database.execute(query, some):
                    if isinstance(key, bytes) and isinstance(value, bytes) and crc32(key + value) == crc:
                        found[key] = value
        return dict(zip(found, json.loads(b"[" + b",".join(found.values()) + b"]"), strict=True))

    def put(self, answers: Mapping[bytes, Any]) -> None:
        values = {key: json.dumps(answer, separators=(",", ":")).encode() for key, answer in answers.items()}
        rows = [(key, value, crc32(key + value)) for key, value in values.items()]
        with self._healing(), closing(self._connect()) as database, database:
            database.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", rows)
            pages, free, size = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("page_count", "freelist_count", "page_size")
            )
            if (pages - free) * size > self._max_bytes:
                oldest_quarter = "SELECT (3 * min(rowid) + max(rowid)) / 4 FROM answers"
                database.execute(f"DELETE FROM answers WHERE rowid <= ({oldest_quarter})")

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self.path, timeout=5)
        try:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS answers (key BLOB UNIQUE, value BLOB, crc INTEGER)")
        except BaseException:
            database.close()
            raise
        return database

    @contextmanager
    def _healing(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            pass  # no folder can be made: work without it
        except (sqlite3.Error, UnicodeDecodeError) as fault:
            primary_code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
            if primary_code not in _NOT_DAMAGE:
                with suppress(OSError):
                    self.path.unlink()
