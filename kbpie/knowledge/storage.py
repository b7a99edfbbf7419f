"""Opening the file. A reader sees one state throughout, and a writer changes all or nothing."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from msgspec import json

from kbpie.errors import KbpieError, Where, error

T = TypeVar("T")

VERSION = 1
ANY_OF = "IN (SELECT value FROM json_each(?))"
"""Unlike a list of parameters, it takes any number of values."""
_APPLICATION = int.from_bytes(b"KBPI")
_WAIT_SECONDS = 5
_CACHE_KILOBYTES = 100_000


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    with _connected(path, may_create=False) as db:
        db.execute("PRAGMA query_only = ON")
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(path: Path, *, may_create: bool = False) -> Iterator[Connection]:
    with _connected(path, may_create=may_create) as db:
        # What is removed is overwritten too, so that a removed document's text leaves the file.
        for pragma in "foreign_keys = ON", "secure_delete = ON", f"cache_size = -{_CACHE_KILOBYTES}":
            db.execute(f"PRAGMA {pragma}")
        db.execute("BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")


@contextmanager
def _connected(path: Path, *, may_create: bool) -> Iterator[Connection]:
    where = Where(str(path))
    if not path.is_file() and (path.exists() or not may_create):
        raise error("no such database", where, "Create one with 'kbpie populate PATH... --db FILE'.")
    # In a folder that cannot be written, nobody is updating it and SQLite cannot make its lock file.
    is_frozen = path.exists() and not os.access(path.resolve().parent, os.W_OK) and not _has_log(path)
    address = path.resolve().as_uri() + "?immutable=1" * is_frozen
    try:
        with closing(
            sqlite3.connect(address, _WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
        ) as db:
            if may_create and not value(db, "SELECT count(*) FROM sqlite_schema"):
                _create(db)
            _check_format(db, where)
            yield db
    except sqlite3.DatabaseError as fault:
        if type(fault) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
            raise
        raise _explained(fault, where) from None


def _has_log(path: Path) -> bool:
    return Path(f"{path.resolve()}-wal").exists()


def _create(db: Connection) -> None:
    """Write-ahead logging lets readers work during an update."""
    db.execute("PRAGMA journal_mode = WAL")
    tables = Path(__file__).with_name("schema.sql").read_text("utf-8")
    marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {VERSION};"
    db.executescript(f"BEGIN IMMEDIATE; {tables} {marks} COMMIT;")


def _check_format(db: Connection, where: Where) -> None:
    if value(db, "PRAGMA application_id") != _APPLICATION:
        raise error("this database was not made by 'kbpie populate'", where, "Choose another file.")
    if (version := value(db, "PRAGMA user_version")) != VERSION:
        raise error(f"this database has format {version}; kbpie reads {VERSION}", where, "Upgrade kbpie.")


def _explained(fault: sqlite3.DatabaseError, where: Where) -> KbpieError:
    name = fault.sqlite_errorname
    if name.startswith("SQLITE_BUSY"):
        return error("another run is updating this database", where, "Try again when it has ended.")
    if name == "SQLITE_NOTADB":
        return error("this file is not a database", where, "Choose another file.")
    is_interrupted = name.startswith(("SQLITE_FULL", "SQLITE_IOERR"))
    return error(str(fault), where, "The database is as it was before this run." * is_interrupted)


def value(db: Connection, query: str, *parameters: object) -> Any:
    """The first column of the first row, or None."""
    row = db.execute(query, parameters).fetchone()
    return row[0] if row else None


def column(db: Connection, query: str, *parameters: object) -> list[Any]:
    return [row[0] for row in db.execute(query, parameters)]


def among(values: Iterable[object]) -> str:
    """The parameter for `ANY_OF`."""
    return dumped(list(values))


def settings(db: Connection) -> dict[str, Any]:
    return {name: json.decode(text) for name, text in db.execute("SELECT name, value FROM settings")}


def remember(db: Connection, **values: object) -> None:
    rows = [(name, dumped(setting)) for name, setting in values.items()]
    db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)


def dumped(item: object) -> str:
    return json.encode(item).decode()


def loaded(shape: type[T], text: str | bytes) -> T:
    return json.decode(text, type=shape)
