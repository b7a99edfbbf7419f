"""One pass over files, in which a bad document or file is reported and the rest are read."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import PurePath
from typing import NamedTuple
from zlib import crc32

from kbpie.corpus.reading.formats import read_records
from kbpie.corpus.reading.sources import UNREADABLE, OtherKind, Source
from kbpie.corpus.record import Record
from kbpie.errors import KbpieError, Problem, Report, Where, counted

_MOST_NAMED = 20


Earlier = Callable[[str], Record | None]
"""Gives the document that had an id before this pass, as in an index."""


class _Holder(NamedTuple):
    source: str
    line: int
    digest: int


class Reader:
    def __init__(self, seen: sqlite3.Connection, report: Report, earlier: Earlier) -> None:
        self._seen, self._earlier = seen, earlier
        self._report = report
        self.faults = 0
        self.passed_over: list[str] = []
        self.ways_on: dict[str, str] = {}
        """For the first file that was passed over for each cause."""

    def report(self, problem: Problem) -> None:
        self.faults += not problem.is_warning
        self._report(problem)

    def read(self, source: Source) -> Iterator[Record]:
        last_line, has_text, faults_before = 0, False, self.faults
        try:
            for record in read_records(source, self.report):
                last_line, has_text = record.line, has_text or bool(record.raw.strip())
                if named := self._with_free_id(record, source):
                    yield named
            if not has_text and self.faults == faults_before:
                self.report(Problem("this file has no text", Where(source.name), is_warning=True))
        except OtherKind as fault:
            if source.is_named:
                self.report(Problem(fault.message, Where(source.name), fault.advice))
            else:
                self.passed_over.append(source.name)
                if fault.advice:
                    why = fault.message.removeprefix("skipped: ")
                    self.ways_on.setdefault(why, f"{source.name}: {why}. {fault.advice}")
        except KbpieError as fault:
            self.report(fault.problems[0])
        except UNREADABLE as fault:
            lost = "all that follows this document" if last_line else "the file"
            cause = getattr(fault, "strerror", None) or fault
            self.report(Problem(f"skipped {lost}: {cause}", Where(source.name, last_line)))

    def _with_free_id(self, record: Record, source: Source) -> Record | None:
        """Two tables may both number their rows from 1. Any other second document with an id is reported."""
        digest = crc32(record.raw.encode())
        for named in (record, record.within(source.docid), record.within(source.name)):
            first = self._take_id(named, digest)
            if first is None:
                return named
            place = Where(first.source, first.line)
            if record.markup == "tac" or first.source == record.source or first.digest == digest:
                break
        message = f"skipped a second document with the id {record.id!r}; the first is at {place}"
        self.report(Problem(message, Where(record.source, record.line)))
        return None

    def _take_id(self, record: Record, digest: int) -> _Holder | None:
        """Returns the document that holds the id already, if any does."""
        if earlier := self._earlier(record.id):
            return _Holder(earlier.source, earlier.line, crc32(earlier.raw.encode()))
        row = record.id, record.source, record.line, digest
        if self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?)", row).rowcount:
            return None
        return _Holder(
            *self._seen.execute("SELECT source, line, digest FROM seen WHERE id = ?", row[:1]).fetchone()
        )


@contextmanager
def reading(report: Report, earlier: Earlier = lambda docid: None) -> Iterator[Reader]:
    """Ends by naming the files that were not documents."""
    # A temporary database holds the ids seen, so that memory does not grow with the corpus.
    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute(
            "CREATE TABLE seen (id TEXT PRIMARY KEY, source TEXT, line INT, digest INT) WITHOUT ROWID"
        )
        reader = Reader(seen, report, earlier)
        yield reader
    if reader.passed_over:
        report(_passed_over(reader.passed_over, list(reader.ways_on.values())))


def _passed_over(names: list[str], ways_on: list[str]) -> Problem:
    count = counted(len(names), "file that is not a document", "files that are not documents")
    listed = ", ".join(names[:_MOST_NAMED])
    if others := Counter(PurePath(name).suffix.lower() or "other" for name in names[_MOST_NAMED:]):
        listed += ", and " + ", ".join(f"{number:,} more {suffix}" for suffix, number in others.most_common())
    return Problem(
        f"passed over {count}: {listed}", advice="\n    ".join(ways_on[:_MOST_NAMED]), is_warning=True
    )
