"""A corpus read from an index."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from pathlib import Path

from tantivy import DocAddress, Order, Query

from kbpie.corpus.corpus import Corpus, Found, Key, Phrase, closest, gap, phrases
from kbpie.corpus.index.layout import (
    documents_from,
    explaining_faults,
    open_index,
    stored_record,
    with_bare_id,
)
from kbpie.corpus.record import Record
from kbpie.errors import Where, error

_PAGE = 20_000


class IndexedCorpus(Corpus):
    def __init__(self, folder: Path, date: datetime.date | None) -> None:
        index, is_complete = open_index(folder)
        if not is_complete:
            advice = "Run the same `kbpie index` command again: it carries on where it stopped."
            raise error("this index is unfinished", Where(str(folder)), advice)
        self._folder = folder
        self._date = date
        self._schema = index.schema
        with explaining_faults(folder):
            self._searcher = index.searcher()

    def records(self) -> Iterator[Record]:
        number = 0
        with explaining_faults(self._folder):
            while page := self._first(documents_from(number), "number", _PAGE):
                for _, address in page:
                    yield self._record(address.segment_ord, address.doc)
                number = page[-1][0] + 1

    def search(
        self, wanted: Mapping[Key, Sequence[str]], limit: int | None = None, docids: Iterable[str] = ()
    ) -> Found[Key]:
        record = cache(self._record)
        limit = self._searcher.num_docs if limit is None else limit
        with explaining_faults(self._folder):
            matches = {
                key: [record(*place) for place in self._likeliest(names, limit)]
                for key, names in wanted.items()
            }
            fetched = {
                docid: closest(docid, map(stored_record, entries)).dated(self._date)
                for docid in docids
                if (entries := with_bare_id(self._searcher, docid))
            }
        return Found(matches, fetched)

    def _likeliest(self, names: Sequence[str], limit: int) -> list[tuple[int, int]]:
        places: dict[tuple[int, int], None] = {}
        for phrase, field in product(phrases(names), ("opening", "words")):
            if len(places) >= limit:
                break
            query = self._query(field, phrase)
            hits = self._first(query, "lot", min(limit, _PAGE))
            if len(hits) == _PAGE < limit:
                hits = self._first(query, "lot", limit)
            for _, address in hits:
                places.setdefault((address.segment_ord, address.doc))
        return list(places)[:limit]

    def _query(self, field: str, phrase: Phrase) -> Query:
        first, *others = (word.decode() for word in phrase)
        if others:
            return Query.phrase_query(self._schema, field, [first, *others], gap(phrase))
        return Query.term_query(self._schema, field, first, "basic")

    def _first(self, query: Query, order_by: str, limit: int) -> list[tuple[int, DocAddress]]:
        # tantivy sets aside room for `limit` hits, and refuses a limit of 0.
        room = min(limit, self._searcher.num_docs + 1)
        return self._searcher.search(query, room, count=False, order_by_field=order_by, order=Order.Asc).hits

    def _record(self, segment: int, position: int) -> Record:
        return stored_record(self._searcher.doc(DocAddress(segment, position))).dated(self._date)
