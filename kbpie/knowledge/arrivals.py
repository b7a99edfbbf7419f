"""Which of the documents given are new, changed or already known."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from sqlite3 import Connection

from kbpie.corpus import Record
from kbpie.knowledge.documents import content_digest, origin_of, own_id, stored_record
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
        for given in records:
            digest, origin = content_digest(given), origin_of(given)
            record = given._replace(id=self._docid(given, digest, origin))
            self.seen.add(record.id)
            place = record.source, origin, record.line
            query = "SELECT digest, source, origin, line FROM documents WHERE docid = ?"
            known = db.execute(query, (record.id,)).fetchone()
            is_same = known and known[0] == digest
            if is_same and known[1:] != place:
                move = "UPDATE documents SET source = ?, origin = ?, line = ? WHERE docid = ?"
                db.execute(move, (*place, record.id))
            if not is_same:
                (self.changed if known else self.new).add(record.id)
            if all_again or not is_same:
                yield record
        for docid in column(db, "SELECT docid FROM documents ORDER BY id") if all_again else ():
            if docid not in self.seen and (stored := stored_record(db, docid)):
                yield stored

    def _docid(self, record: Record, digest: str, origin: str) -> str:
        """The id that a reader gives depends on what else it reads, so a document's file decides.

        A known document keeps its id. A new one takes in more of its path until it replaces no other.
        """
        own, is_file = own_id(record), Path(record.source).is_file()
        is_stated = bool(own) and not own.startswith(":")
        query = "SELECT docid FROM documents WHERE origin = ? AND own_id = ?"
        if (is_file or is_stated) and (known := value(self._db, query, origin, own)):
            return str(known)
        parts = PurePath(origin).parts if is_file else ()
        paths = (PurePath(*parts[-size:]).as_posix() for size in range(1, len(parts) + 1))
        longer = (docid for path in paths if len(docid := path + "#" * is_stated + own) > len(record.id))
        if self._may_take(record.id, record, digest, is_stated=is_stated):
            return record.id
        free = (docid for docid in longer if self._may_take(docid, record, digest, is_stated=False))
        return next(free, f"{record.id}#{digest[:8]}")

    def _may_take(self, docid: str, record: Record, digest: str, *, is_stated: bool) -> bool:
        """True if the id is free, or if its holder is this document: copied, moved or revised."""
        if docid in self.seen:
            return False
        row = self._db.execute("SELECT digest, origin FROM documents WHERE docid = ?", (docid,)).fetchone()
        if not row or row[0] == digest or record.markup == "tac":
            return True
        has_moved = not Path(row[1]).exists()
        has_telling_id = is_stated and not docid.isdecimal()  # any table may number its rows from 1
        if has_moved and has_telling_id:
            return True
        holder = stored_record(self._db, docid) if has_moved or has_telling_id else None
        return holder is not None and _are_alike(holder.raw, record.raw)


def _are_alike(one: str, other: str) -> bool:
    """Most words of the shorter text are in the longer."""
    few, many = sorted((set(one.split()), set(other.split())), key=len)
    return 2 * len(few & many) > len(few)
