"""The files that make up a KB."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import file_digest, sha1
from io import BufferedReader
from pathlib import Path

from kbpie.corpus.reading.limits import LARGEST_FILE, text_at_most
from kbpie.corpus.reading.sources import UNREADABLE, Source, find_sources
from kbpie.errors import Report, Where, error
from kbpie.linking.kb.lists import ListedAlias, read_aliases, read_json, read_table
from kbpie.linking.kb.tac_xml import RawEntry, read_tac_xml

_ALIAS_FILES = "aliases.tsv", "aliases.tsv.gz"
_SUFFIXES = ".xml", ".csv", ".tsv", ".jsonl", ".ndjson"
_FIRST_MARK = re.compile(rb"[^\s\0\xef\xbb\xbf\xfe\xff]")


class KbFiles:
    """In a folder, files of other kinds, such as a README, are passed over."""

    def __init__(self, paths: Sequence[Path], report: Report) -> None:
        self._report = report
        beside = [path.with_name(name) for path in paths if path.is_file() for name in _ALIAS_FILES]
        found = find_sources([*paths, *filter(Path.is_file, beside)], report)
        self._aliases = [source for source in found if source.path.name.lower() in _ALIAS_FILES]
        self._entries = [
            source
            for source in found
            if source not in self._aliases
            and (source.is_named or (source.suffix in _SUFFIXES and not source.path.name.startswith(".")))
        ]
        if not self._entries:
            raise error("no KB files here", Where(str(paths[0])), "Give TAC KB XML, or a CSV or JSONL list.")

    def entries(self) -> Iterator[RawEntry]:
        for source in self._entries:
            with _opened(source) as stream:
                mark = _FIRST_MARK.search(stream.read(4096))
                stream.seek(0)
                if mark and mark[0] == b"<":
                    yield from read_tac_xml(stream, source.name, self._report)
                elif mark:
                    read = read_json if mark[0] in b"{[" or source.suffix == ".jsonl" else read_table
                    yield from read(
                        text_at_most(stream, LARGEST_FILE, source.name), source.name, self._report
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
        for source in (*self._entries, *self._aliases):
            with source.path.open("rb") as file:
                digest.update(file_digest(file, "sha1").digest())
        return digest.hexdigest()


@contextmanager
def _opened(source: Source) -> Iterator[BufferedReader]:
    try:
        with source.open() as stream:
            yield stream
    except UNREADABLE as fault:
        raise error(f"cannot read this file: {fault}", Where(source.name)) from None
