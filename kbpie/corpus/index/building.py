"""Makes an index, or adds files to one.

A finished index changes in one commit, so an interrupted run leaves it as it was. A new index is
committed as it grows and marked as finished last, so an interrupted run can be carried on.
"""

import datetime
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import tantivy

from kbpie.corpus.index import layout
from kbpie.corpus.reading.reader import Reader, duplicate, reading
from kbpie.corpus.reading.sources import Source, find_sources
from kbpie.corpus.record import Record
from kbpie.errors import Report, Where, error
from kbpie.files import replacing_folder
from kbpie.progress import Progress, quietly

_WRITER_MEMORY = 200_000_000
_WRITER_THREADS = 2
_CHARACTERS_PER_COMMIT = 250_000_000


@dataclass
class Indexed:
    added: int = 0
    unchanged_files: int = 0
    total: int = 0


def build_index(
    paths: Sequence[Path],
    folder: Path,
    report: Report,
    progress: Progress = quietly,
    date: datetime.date | None = None,
) -> Indexed:
    """Add the documents of new files, and replace those of files that have changed.

    `date` is stored with the documents that have none.
    """
    for path in paths:
        if (path / layout.MARKER).is_file():
            raise error("this is an index already", Where(str(path)), "Give the documents themselves.")
    home = folder.resolve()
    sources = [source for source in find_sources(paths, report) if not _is_within(source, home)]
    if not (folder / layout.MARKER).is_file():
        with replacing_folder(folder, layout.MARKER) as draft:
            tantivy.Index(layout.schema(), str(draft))
            layout.write_marker(draft, is_complete=False)
    with layout.explaining_faults(folder):
        build = _Build(folder, report, date)
        try:
            for _ in progress(build.add(sources), "documents"):
                build.summary.added += 1
            build.writer.commit()
        finally:
            build.writer.wait_merging_threads()
        layout.write_marker(folder, is_complete=True)
        build.index.reload()
        build.summary.total = build.index.searcher().search(layout.documents_from(0), 1).count  # type: ignore[attr-defined]
    return build.summary


class _Build:
    def __init__(self, folder: Path, report: Report, date: datetime.date | None) -> None:
        self.index, self._was_complete = layout.open_index(folder)
        self.writer = self.index.writer(_WRITER_MEMORY, _WRITER_THREADS)
        self.index.reload()
        self.summary = Indexed()
        self._before = self.index.searcher()
        self._report, self._date = report, date
        self._uncommitted = 0
        last = self._before.search(layout.documents_from(0), 1, order_by_field="number").hits
        self._number = last[0][0] + 1 if last else 0

    def add(self, sources: Sequence[Source]) -> Iterator[Record]:
        states = {source: _state(source, self._date) for source in sources}
        changed = [source for source in sources if not self._holds("file_state", states[source])]
        self.summary.unchanged_files = len(sources) - len(changed)
        replaced = {file for file in map(_file, changed) if self._holds("file", file)}
        for file in replaced:
            self.writer.delete_documents_by_term("file", file)
        with reading(self._report) as reader:
            for source in changed:
                yield from self._add_file(reader, source, states[source], replaced)
                if not self._was_complete and self._uncommitted >= _CHARACTERS_PER_COMMIT:
                    self.writer.commit()
                    self._uncommitted = 0

    def _add_file(self, reader: Reader, source: Source, state: str, replaced: set[str]) -> Iterator[Record]:
        file, faults_before, first_number = _file(source), reader.faults, self._number
        for record in reader.read(source):
            if earlier := self._earlier(record.id, replaced):
                reader.report(duplicate(record, Where(earlier.source, earlier.line)))
                continue
            self.writer.add_document(layout.document_entry(record.dated(self._date), file, self._number))
            self._number += 1
            self._uncommitted += len(record.raw)
            yield record
        if reader.faults == faults_before and self._number > first_number:
            self.writer.add_document(layout.file_entry(file, state))

    def _earlier(self, docid: str, replaced: set[str]) -> Record | None:
        """The document with this id that an earlier run added and this run keeps."""
        entries = layout.with_bare_id(self._before, docid)
        kept = (layout.stored_record(entry) for entry in entries if entry["file"][0] not in replaced)
        return next((record for record in kept if record.id == docid), None)

    def _holds(self, field: str, value: str) -> bool:
        query = tantivy.Query.term_query(self.index.schema, field, value, "basic")
        return bool(self._before.search(query, 1).hits)


def _is_within(source: Source, index_folder: Path) -> bool:
    """An index may be kept inside the folder of its documents."""
    return source.path.resolve().parent == index_folder


def _file(source: Source) -> str:
    return ascii(os.path.realpath(source.path))


def _state(source: Source, date: datetime.date | None) -> str:
    status = source.path.stat() if source.path.exists() else source.path.lstat()
    return f"{_file(source)} {status.st_size} {status.st_mtime_ns} {date}"
