"""The files that make up a KB."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import file_digest, sha1
from io import BufferedReader
from pathlib import Path

from kbpie.corpus.reading.limits import LARGEST_FILE, read_at_most, text_at_most
from kbpie.corpus.reading.sources import UNREADABLE, Source, find_sources
from kbpie.corpus.reading.tables import sheets_of
from kbpie.errors import Report, Where, error
from kbpie.linking.kb.entry import RawEntry
from kbpie.linking.kb.graphs import parser_for, read_lines
from kbpie.linking.kb.lists import ListedAlias, as_column, is_table, read_aliases, read_json, read_table
from kbpie.linking.kb.ofac import files_beside, is_beside_ofac, is_ofac, read_ofac
from kbpie.linking.kb.tac_xml import read_tac_xml
from kbpie.tables import split_rows

_ALIAS_FILES = "aliases.tsv", "aliases.tsv.gz"
_SUFFIXES = ".xml", ".csv", ".tsv", ".jsonl", ".ndjson"
_OPENING = 1 << 20
"""Enough bytes to tell a file's kind by."""
_FIRST_MARK = re.compile(rb"[^\s\0\xef\xbb\xbf\xfe\xff]")


class KbFiles:
    """In a folder, files of other kinds, such as a README, are passed over."""

    def __init__(self, paths: Sequence[Path], report: Report, *, needs_ids: bool = True) -> None:
        """Without `needs_ids`, a list may be of names alone, and an entry with no id goes by its line."""
        self._report, self._needs_ids = report, needs_ids
        beside = [path.with_name(name) for path in paths if path.is_file() for name in _ALIAS_FILES]
        found = find_sources([*paths, *filter(Path.is_file, beside)], report)
        self._aliases = [source for source in found if source.path.name.lower() in _ALIAS_FILES]
        self._entries = [
            source
            for source in found
            if source not in self._aliases
            and not is_beside_ofac(source.path)
            and (source.is_named or _may_be_a_list(source))
        ]
        if not self._entries:
            raise error("no KB files here", Where(str(paths[0])), "Give TAC KB XML, or a CSV or JSONL list.")

    def entries(self) -> Iterator[RawEntry]:
        for source in self._entries:
            with _opened(source) as stream:
                for raw in self._read(source, stream):
                    if not (raw.entry.id or self._needs_ids):
                        raw.entry.id = str(raw.where if len(self._entries) > 1 else raw.where.line)
                    yield raw

    def _read(self, source: Source, stream: BufferedReader) -> Iterable[RawEntry]:
        file, report, opening = source.name, self._report, stream.read(_OPENING)
        stream.seek(0)
        if not (mark := _FIRST_MARK.search(opening)):
            return ()
        if mark[0] == b"<":
            return read_tac_xml(stream, file, report)
        if mark[0] in b"{[" and (parse := parser_for(opening)):
            return read_lines(stream, parse, file, report)
        if source.suffix == ".xlsx":
            sheets = sheets_of(read_at_most(stream, LARGEST_FILE, file), file).values()
            return (raw for rows in sheets for raw in self._table(rows, file))
        text = text_at_most(stream, LARGEST_FILE, file)
        if mark[0] in b"{[" or source.suffix == ".jsonl":
            return read_json(text, file, report)
        if is_ofac(opening):
            return read_ofac(text, source.path, file, report)
        if self._needs_ids or is_table(text) or source.suffix in (".csv", ".tsv"):
            return self._table(list(split_rows(text, file)), file)
        return self._table(
            [(number, [line]) for number, line in enumerate(text.splitlines(), 1) if line.strip()], file
        )

    def _table(self, rows: list[tuple[int, list[str]]], file: str) -> Iterator[RawEntry]:
        is_column = not self._needs_ids and not any("".join(cells[1:]).strip() for _, cells in rows)
        return read_table(
            as_column(rows) if is_column else iter(rows), file, self._report, needs_ids=self._needs_ids
        )

    def aliases(self) -> Iterator[tuple[str, ListedAlias]]:
        """Each with the name of its file."""
        for source in self._aliases:
            with _opened(source) as stream:
                text = text_at_most(stream, LARGEST_FILE, source.name)
            yield from ((source.name, alias) for alias in read_aliases(text, source.name, self._report))

    def digest(self) -> str:
        """Changes whenever the content of a file does."""
        digest = sha1()
        paths = [source.path for source in (*self._entries, *self._aliases)]
        for path in *paths, *(other for own in paths for other in files_beside(own).values()):
            with path.open("rb") as file:
                digest.update(file_digest(file, "sha1").digest())
        return digest.hexdigest()


def _may_be_a_list(source: Source) -> bool:
    if source.path.name.startswith("."):
        return False
    if source.suffix != ".json":
        return source.suffix in _SUFFIXES
    with _opened(source) as stream:
        return parser_for(stream.read(_OPENING)) is not None


@contextmanager
def _opened(source: Source) -> Iterator[BufferedReader]:
    try:
        with source.open() as stream:
            yield stream
    except UNREADABLE as fault:
        raise error(f"cannot read this file: {fault}", Where(source.name)) from None
