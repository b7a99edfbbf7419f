"""Which of the documents given are new, changed or already known."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from sqlite3 import Connection

from kbpie.corpus import Record
from kbpie.knowledge.documents import content_digest, origin_of, stored_record
from kbpie.knowledge.storage import column, value


class Arrivals:
    def __init__(self, db: Connection) -> None:
        self._db = db
        self.seen: set[str] = set()
        self.new: set[str] = set()
        self.changed: set[str] = set()

    def to_read(self, records: Iterable[Record], *, all_again: bool) -> Iterator[Record]:
        """With `all_again`, also the known documents, from their stored text if they are not given."""
        db = self._db
        for record in map(self._identified, records):
            self.seen.add(record.id)
            place = record.source, origin_of(record), record.line
            query = "SELECT digest, source, origin, line FROM documents WHERE docid = ?"
            known = db.execute(query, (record.id,)).fetchone()
            is_same = known and known[0] == content_digest(record)
            if is_same and known[1:] != place:
                db.execute(
                    "UPDATE documents SET source = ?, origin = ?, line = ? WHERE docid = ?",
                    (*place, record.id),
                )
            if not is_same:
                (self.changed if known else self.new).add(record.id)
            if all_again or not is_same:
                yield record
        for docid in column(db, "SELECT docid FROM documents ORDER BY id") if all_again else ():
            if docid not in self.seen and (stored := stored_record(db, docid)):
                yield stored

    def _identified(self, record: Record) -> Record:
        """An id that is only a path depends on which folder was given, so the file itself decides.

        A known file keeps its id. A new one takes in its folders' names until it replaces no other.
        """
        place = f":{record.line}" if record.line else ""
        origin, path = origin_of(record), PurePath(record.id.removesuffix(place))
        folders = PurePath(origin).parts[: -len(path.parts) or None]
        if PurePath(*folders, path) != PurePath(origin):
            return record
        query = "SELECT docid FROM documents WHERE origin = ? AND line = ?"
        if (known := value(self._db, query, origin, record.line)) and Path(record.source).is_file():
            return record._replace(id=known)
        docid = record.id
        for folder in reversed(folders):
            if self._is_free(docid, record):
                break
            docid = f"{folder.rstrip(os.sep)}/{docid}"
        return record._replace(id=docid)

    def _is_free(self, docid: str, record: Record) -> bool:
        """Also if the document with that id is this one, moved or copied."""
        digest = value(self._db, "SELECT digest FROM documents WHERE docid = ?", docid)
        return docid not in self.seen and digest in (None, content_digest(record))
