"""Orphans: the documents of an index whose files are no longer where they were read."""

import re
from ast import literal_eval
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from hashlib import sha1
from itertools import chain
from pathlib import Path

from tantivy import Occur, Query, Searcher

from kbpie.corpus.corpus import bare_id
from kbpie.corpus.index import layout
from kbpie.corpus.record import Record

_PIPED = re.compile(r"kbpie-\w{8}")
"""The name of the temporary file that held standard input. Its documents never had a file to lose."""


class Orphans:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        files = searcher.terms_with_prefix("file", "", layout.documents_from(0))
        self.counts = Counter({file: count for file, count in files if count and _is_gone(file)})
        """Of those that have not given way, by file as the index names it."""
        self._given_way: set[tuple[str, str]] = set()
        self._files_by_size: dict[int, set[str]] = defaultdict(set)
        self._states: dict[str, list[str]] = defaultdict(list)
        for file in self.counts:
            for state, _ in searcher.terms_with_prefix("file_state", f"{file} "):
                self._states[file].append(state)
                self._files_by_size[int(state.removeprefix(file).split()[0])].add(file)
        self._by_text = cache(self._read_files)

    def give_way_to(self, record: Record, file_size: int) -> Iterator[Query]:
        """The entries that a new document replaces: the orphan with its id, or its text in a renamed file.

        With them goes the note that the old file was read, so that it is read again if it comes back.
        """
        if not self.counts:
            return
        same_id = [(file, record.id) for file in layout.files_with_id(self._searcher, record.id)]
        same_text = self._by_text(file_size).pop(_digest(record), [])
        for file, docid in chain(same_id, same_text):
            if file in self.counts and (file, docid) not in self._given_way:
                self._given_way.add((file, docid))
                self.counts[file] -= 1
                terms = layout.term("file", file), layout.term("bare_id", bare_id(docid))
                yield Query.boolean_query([(Occur.Must, term) for term in terms])
                yield from (layout.term("file_state", state) for state in self._states.pop(file, []))

    def _read_files(self, size: int) -> dict[bytes, list[tuple[str, str]]]:
        """Renaming keeps a file's size, so the orphans of other sizes need not be read."""
        by_text = defaultdict(list)
        for file in self._files_by_size.get(size, ()):
            query = layout.term("file", file)
            for _, address in self._searcher.search(query, self._searcher.doc_freq("file", file)).hits:
                if (entry := self._searcher.doc(address))["record"]:
                    record = layout.stored_record(entry)
                    by_text[_digest(record)].append((file, record.id))
        return by_text


def path_of(file: str) -> Path:
    return Path(literal_eval(file))


def _is_gone(file: str) -> bool:
    """A file in a folder that this account cannot enter may well be there."""
    try:
        (path := path_of(file)).lstat()
    except (FileNotFoundError, NotADirectoryError):
        return not _PIPED.fullmatch(path.name)
    except OSError:
        pass
    return False


def _digest(record: Record) -> bytes:
    return sha1(record.raw.encode()).digest()
