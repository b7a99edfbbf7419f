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
from kbpie.corpus.index.folder import share_like
from kbpie.corpus.index.orphans import Orphans, path_of
from kbpie.corpus.reading.reader import Reader, reading
from kbpie.corpus.reading.sources import USUAL_FIELDS, Fields, Source, find_sources
from kbpie.corpus.record import Record
from kbpie.errors import Problem, Report, Where, counted, error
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
    pruned: int = 0


def build_index(
    paths: Sequence[Path],
    folder: Path,
    report: Report,
    progress: Progress = quietly,
    date: datetime.date | None = None,
    prune: bool = False,
    fields: Fields = USUAL_FIELDS,
) -> Indexed:
    """Add the documents of new files, and replace those of files that have changed or moved.

    `date` is stored with the documents that have none. `prune` removes those whose files are gone.
    """
    for path in paths:
        if (path / layout.MARKER).is_file():
            raise error("this is an index already", Where(str(path)), "Give the documents themselves.")
    home = folder.resolve()
    found = find_sources(paths, report, fields) if paths else []
    sources = [source for source in found if not _is_within(source, home)]
    if (folder / layout.MARKER).is_file():
        if not all(os.access(path, os.W_OK) for path in (folder, *folder.glob(".*.lock"))):
            advice = "It can still be searched. To add to it, copy it or ask its owner."
            raise error("this account may not change this index", Where(str(folder)), advice)
    else:
        with replacing_folder(folder, layout.MARKER) as draft:
            tantivy.Index(layout.schema(), str(draft))
            layout.write_marker(draft, is_complete=False)
    with layout.explaining_faults(folder):
        build = _Build(folder, report, date)
        try:
            for _ in progress(build.add(sources), "documents"):
                build.summary.added += 1
            if prune:
                build.prune()
            build.writer.commit()
        finally:
            build.writer.wait_merging_threads()
            share_like(folder / layout.MARKER)
        layout.write_marker(folder, is_complete=True)
        build.index.reload()
        build.summary.total = build.index.searcher().search(layout.documents_from(0), 1).count  # type: ignore[attr-defined]
    if not prune and (gone := +build.orphans.counts):
        kept = counted(gone.total(), "document whose file is", "documents whose files are")
        message = f"kept {kept} gone, such as {path_of(min(gone))}"
        report(Problem(message, Where(str(folder)), "--prune removes them.", is_warning=True))
    return build.summary


class _Build:
    def __init__(self, folder: Path, report: Report, date: datetime.date | None) -> None:
        self.index, self._was_complete = layout.open_index(folder)
        self.writer = self.index.writer(_WRITER_MEMORY, _WRITER_THREADS)
        self.index.reload()
        self.summary = Indexed()
        self._before = self.index.searcher()
        self.orphans = Orphans(self._before)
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
        with reading(self._report, lambda docid: self._earlier(docid, replaced)) as reader:
            for source in changed:
                yield from self._add_file(reader, source, states[source])
                if not self._was_complete and self._uncommitted >= _CHARACTERS_PER_COMMIT:
                    self.writer.commit()
                    self._uncommitted = 0

    def prune(self) -> None:
        self.summary.pruned = self.orphans.counts.total()
        for file in self.orphans.counts:
            self.writer.delete_documents_by_term("file", file)

    def _add_file(self, reader: Reader, source: Source, state: str) -> Iterator[Record]:
        file, faults_before, first_number = _file(source), reader.faults, self._number
        size = _status(source).st_size
        for record in reader.read(source):
            for query in self.orphans.give_way_to(record, size):
                self.writer.delete_documents_by_query(query)
            self.writer.add_document(layout.document_entry(record.dated(self._date), file, self._number))
            self._number += 1
            self._uncommitted += len(record.raw)
            yield record
        if reader.faults == faults_before and self._number > first_number:
            self.writer.add_document(layout.file_entry(file, state))

    def _earlier(self, docid: str, replaced: set[str]) -> Record | None:
        """The document with this id that an earlier run added and this run keeps."""
        files = layout.files_with_id(self._before, docid).items()
        kept = (record for file, record in files if file not in replaced and file not in self.orphans.counts)
        return next(kept, None)

    def _holds(self, field: str, value: str) -> bool:
        return bool(self._before.search(layout.term(field, value), 1).hits)


def _is_within(source: Source, index_folder: Path) -> bool:
    """An index may be kept inside the folder of its documents."""
    return source.path.resolve().parent == index_folder


def _file(source: Source) -> str:
    return ascii(os.path.realpath(source.path))


def _status(source: Source) -> os.stat_result:
    return source.path.stat() if source.path.exists() else source.path.lstat()


def _state(source: Source, date: datetime.date | None) -> str:
    """Copying or unpacking can give a corrected file its old size and time, but not its old ctime."""
    status = _status(source)
    read_with = f"{date} {source.fields}"
    return f"{_file(source)} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {read_with}"
