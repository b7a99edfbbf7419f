"""Keeping and removing what each document says."""

import os
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha1
from pathlib import Path, PurePath
from sqlite3 import Connection
from typing import NamedTuple

from kbpie.corpus import Record
from kbpie.identity.resolving import Resolver
from kbpie.knowledge.digest import Digest, Portrait, Statement, name_key
from kbpie.knowledge.storage import column, dumped, loaded, value


@dataclass
class Disturbed:
    """What must be worked out again."""

    docids: set[str] = field(default_factory=set)
    blocks: set[str] = field(default_factory=set)
    reached: set[str] = field(default_factory=set)
    """Blocks whose parties may now follow others."""
    parties: set[int] = field(default_factory=set)
    entities: set[str] = field(default_factory=set)


class Signs(NamedTuple):
    """What tells an appearance from a namesake, as its column `evidence` holds it."""

    near: Mapping[str, float]
    traits: tuple[tuple[str, str], ...]
    born: int | None
    country: str
    entry: str
    age: int | None


def sign(name: str) -> str:
    """SQL for one of the `Signs`."""
    return f"json_extract(evidence, '$[{Signs._fields.index(name)}]')"


class Documents:
    def __init__(self, db: Connection, resolver: Resolver, disturbed: Disturbed) -> None:
        self._db, self._resolver, self._disturbed = db, resolver, disturbed

    def keep(self, digest: Digest) -> None:
        """Takes the place of the document with this id, whose entities pass on their ids."""
        db, record = self._db, digest.record
        earlier = self.remove(record.id)
        place = record.id, record.source, origin_of(record), record.line, own_id(record)
        row = *place, content_digest(record), digest.date, dumped(digest.sketch), dumped(digest.topic)
        document = db.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
        db.execute("INSERT INTO texts VALUES (?, ?)", (document, zlib.compress(dumped(record).encode(), 1)))
        ids = {
            name_key(portrait.appearance.name): self._add_appearance(document, portrait, earlier)
            for portrait in digest.portraits
        }
        for portrait in digest.portraits:
            for statement in portrait.statements:
                arguments = [(role, ids[name_key(name)]) for role, name in statement.arguments]
                add_statement(db, ids[name_key(portrait.appearance.name)], statement, arguments)

    def remove(self, docid: str) -> dict[str, str]:
        """Returns the ids that its entities had, by name and by block."""
        db, disturbed = self._db, self._disturbed
        disturbed.docids.add(docid)
        document = value(db, "SELECT id FROM documents WHERE docid = ?", docid)
        if document is None:
            return {}
        by_block, by_name = {}, {}
        query = "SELECT folded, block, party, entity_id FROM appearances WHERE document = ?"
        for folded, block, party, entity_id in db.execute(query, (document,)):
            by_name[folded] = by_block[f"in {block}"] = entity_id
            disturbed.blocks.add(block)
            disturbed.parties.add(party)
            disturbed.entities.add(entity_id)
        reached = "SELECT reaches.block FROM appearances JOIN reaches ON appearance = id WHERE document = ?"
        disturbed.reached.update(column(db, reached, document))
        db.execute("DELETE FROM documents WHERE id = ?", (document,))
        return by_block | by_name

    def _add_appearance(self, document: int | None, portrait: Portrait, earlier: dict[str, str]) -> int:
        one = portrait.appearance
        folded, block = name_key(one.name), self._resolver.block(one)
        entity_id = earlier.get(folded) or earlier.get(f"in {block}")
        evidence = dumped(Signs(one.context[-1], one.traits, one.born, one.country, one.entry, one.age))
        row = document, one.name, folded, one.type, block, entity_id, *portrait.offsets
        id = self._db.execute(
            "INSERT INTO appearances VALUES (NULL, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?)",
            (*row, dumped(one.aliases), dumped(portrait.spellings), evidence, portrait.sentence),
        ).lastrowid
        assert id
        self._db.executemany(
            "INSERT INTO reaches VALUES (?, ?)", [(id, far) for far in self._resolver.reaches(one)]
        )
        self._disturbed.blocks.add(block)
        return id


def add_statement(
    db: Connection,
    appearance: int,
    statement: Statement,
    arguments: list[tuple[str, int]],
    correction: int | None = None,
) -> None:
    row = appearance, correction, statement.value, dumped(statement.fact), dumped(statement.dating)
    id = db.execute("INSERT INTO statements VALUES (NULL, ?, NULL, ?, ?, ?, ?)", row).lastrowid
    db.executemany("INSERT OR IGNORE INTO arguments VALUES (?, ?, ?)", [(id, *each) for each in arguments])


def stored_record(db: Connection, docid: str) -> Record | None:
    query = "SELECT record, source, line FROM documents JOIN texts ON document = id WHERE docid = ?"
    row = db.execute(query, (docid,)).fetchone()
    return loaded(Record, zlib.decompress(row[0]))._replace(source=row[1], line=row[2]) if row else None


def documents_under(db: Connection, path: Path) -> Iterator[str]:
    """The ids of the documents that came from a file or a folder."""
    top = _printable(os.path.abspath(path)).rstrip(os.sep)
    query = "SELECT docid FROM documents WHERE origin = ? OR (origin > ? AND origin < ?)"
    yield from column(db, query, top, top + os.sep, top + chr(ord(os.sep) + 1))


def content_digest(record: Record) -> str:
    return sha1(dumped(record._replace(id="", source="", line=0)).encode()).hexdigest()


def own_id(record: Record) -> str:
    """Its id without any part of its file's path: the one that it states, `:line`, or nothing."""
    file = PurePath(record.source).name
    return re.sub(f"^(?:.*/)?{re.escape(file)}(?:#|(?=:)|$)", "", record.id, count=1)


def origin_of(record: Record) -> str:
    return _printable(os.path.abspath(record.source))


def _printable(path: str) -> str:
    return path.encode(errors="backslashreplace").decode()
