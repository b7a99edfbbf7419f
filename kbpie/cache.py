"""What kbpie can compute again, on disk. Losing it costs only time, so a fault here ends in computing it."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from itertools import islice
from zlib import crc32

from kbpie.errors import error
from kbpie.files import cache_folder

FILE = "store-1.sqlite"
LIMIT_VARIABLE = "KBPIE_CACHE_MB"
_DEFAULT_MEGABYTES = "2000"
_KEYS_PER_QUERY = 900
_PREFIX, _LONGEST_KEY = 12, 64
_DROP_OLDEST = "DELETE FROM entries WHERE rowid <= (SELECT (7 * min(rowid) + max(rowid)) / 8 FROM entries)"
_NOT_DAMAGE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


def digest(*parts: str | bytes) -> bytes:
    """A key that differs if any part does."""
    hashed = blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(b"%d " % len(data) + data)
    return hashed.digest()


def prefix_of(text: str) -> bytes:
    """How every key begins whose value holds words of this text."""
    return digest(text)[:_PREFIX]


def size_limit() -> int:
    """In bytes."""
    written = os.environ.get(LIMIT_VARIABLE) or _DEFAULT_MEGABYTES
    if not written.strip().isdecimal():
        raise error(f"{LIMIT_VARIABLE} must be a whole number of megabytes, not '{written}'")
    return int(written) * 1_000_000


class Cache:
    """Bytes by key, in a file that only its owner can read. The oldest make room for new ones."""

    def __init__(self, max_bytes: int | None = None) -> None:
        self.path = cache_folder() / FILE
        self._max_bytes = size_limit() if max_bytes is None else max_bytes

    def get(self, keys: Iterable[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        pending = iter(keys)
        if not (some := list(islice(pending, _KEYS_PER_QUERY))):
            return found
        with self._healing(), closing(self._connect()) as database:
            while some:
                query = f"SELECT key, value, crc FROM entries WHERE key IN ({','.join('?' * len(some))})"
                for key, value, crc in database.execute(query, some):
                    if isinstance(key, bytes) and isinstance(value, bytes) and _checksum(key, value) == crc:
                        found[key] = value
                some = list(islice(pending, _KEYS_PER_QUERY))
        return found

    def put(self, entries: Mapping[bytes, bytes]) -> None:
        if not entries:
            return
        rows = [(key, value, _checksum(key, value)) for key, value in entries.items()]
        with self._healing(), closing(self._connect()) as database, database:
            database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
            while _bytes_used(database) > self._max_bytes and database.execute(_DROP_OLDEST).rowcount:
                pass

    def forget(self, prefixes: Iterable[bytes]) -> None:
        """Overwrites what is stored about the texts that have these prefixes."""
        if self.path.exists():
            ranges = [(prefix, prefix + b"\xff" * _LONGEST_KEY) for prefix in prefixes]
            with self._healing(), closing(self._connect()) as database, database:
                database.execute("PRAGMA secure_delete = ON")
                database.executemany("DELETE FROM entries WHERE key BETWEEN ? AND ?", ranges)

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if is_new := not self.path.exists():
            self.path.touch(0o600)  # SQLite gives its journal the same mode
        database = sqlite3.connect(self.path, timeout=5)
        try:
            database.execute("PRAGMA synchronous = OFF")
            if is_new:
                database.execute("PRAGMA auto_vacuum = FULL")  # the file shrinks with its content
            database.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, value BLOB, crc INTEGER)")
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


def _checksum(key: bytes, value: bytes) -> int:
    return crc32(value, crc32(key))


def _bytes_used(database: sqlite3.Connection) -> int:
    pages, free, size = (
        int(database.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size
