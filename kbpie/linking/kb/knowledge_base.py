"""A built KB, open for searching."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import log
from pathlib import Path
from typing import Any

from msgspec import DecodeError, json
from tantivy import DocAddress, Occur, Query

from kbpie.corpus.index.folder import open_folder
from kbpie.errors import Where, error
from kbpie.linking.kb import fields
from kbpie.linking.kb.entry import Entry, without_brackets

Address = tuple[int, int]

_TIE = 1e-4
_SMALLEST = 100_000
"""A small KB says little about how rare a word is, so it counts as this many entries."""


@dataclass(frozen=True, slots=True)
class Stored:
    entry: Entry
    names: str
    """The keys of the names that it mentions, between spaces."""


class KnowledgeBase:
    """With `wiki_text` false, nothing that came from the entries' text can be seen. It can be pickled."""

    def __init__(self, folder: Path, wiki_text: bool = True) -> None:
        self.folder = folder
        advice = "Build it again with 'kbpie kb build'."
        try:
            manifest = json.decode((folder / fields.MANIFEST).read_bytes())
            if manifest["version"] != fields.VERSION:
                raise error("this KB was built by another version of kbpie", Where(str(folder)), advice)
            self.size: int = manifest["entries"]
            self.uses_text: bool = wiki_text and manifest["has_text"]
            index = open_folder(folder)
            self._searcher = index.searcher()
        except (FileNotFoundError, DecodeError, ValueError, KeyError, TypeError):
            raise error("this built KB is damaged", Where(str(folder)), advice) from None
        self._schema = index.schema
        self._prefixes = ("", "text_") if self.uses_text else ("",)
        self._stemmer = fields.stemmer()
        self.count = lru_cache(200_000)(self._count)
        self.rarity = lru_cache(200_000)(self._rarity)
        self._most_linked = lru_cache(10_000)(self._find_most_linked)
        self._naming_any = lru_cache(1_000)(partial(self.context_query, ()))

    def __reduce__(self) -> tuple[Any, ...]:
        return KnowledgeBase, (self.folder, self.uses_text)

    def __contains__(self, id: str) -> bool:
        return self._searcher.doc_freq("id", id) > 0

    def entry(self, id: str) -> Entry | None:
        hits = self._searcher.search(self._term("id", id), 1).hits
        return self.load(_address(hits[0][1])).entry if hits else None

    def names(self, id: str) -> list[str]:
        """An entry's name without its qualifier, then its aliases. Empty if the KB lacks the id."""
        entry = self.entry(id)
        return [without_brackets(entry.name), *entry.aliases, *entry.text_aliases] if entry else []

    def load(self, address: Address) -> Stored:
        values, names, text_names = json.decode(self._searcher.doc(DocAddress(*address))["entry"][0])
        entry = Entry(*values)
        if self.uses_text:
            return Stored(entry, f"{names} {text_names}")
        entry.text, entry.text_aliases = "", []
        return Stored(entry, names)

    def find(self, keys: Sequence[str], limit: int, context: Query | None = None) -> list[Address]:
        """The most linked entries with all the keys and, if there are more, those that best fit a context."""
        if not keys or not all(self.count("keys", key) for key in keys):
            return []
        query, hits = self._most_linked(tuple(keys), limit + 1)
        if len(hits) <= limit or context is None:
            return hits[:limit]
        fitting = Query.boolean_query(
            [(Occur.Must, Query.const_score_query(query, 0)), (Occur.Should, context)]
        )
        *scored, (cut_off, _) = self._searcher.search(fitting, limit + 1, count=False).hits
        # Those that tie at the cut are left out, since their order depends on how the index is laid out.
        return hits[:limit] + [_address(address) for score, address in scored if score > cut_off + _TIE]

    def find_misspelt(self, key: str, limit: int) -> list[Address]:
        return self._ranked(Query.fuzzy_term_query(self._schema, "keys", key), limit)

    def context_query(self, stems: Iterable[str], names: Iterable[str]) -> Query:
        terms = [*(("words", stem) for stem in stems), *(("names", name) for name in names)]
        return _any(self._term(prefix + field, term) for field, term in terms for prefix in self._prefixes)

    def count_naming(self, name: str, others: tuple[str, ...]) -> int:
        """How many entries mention a name and at least one of the others."""
        both = [(Occur.Must, self._naming_any(names)) for names in ((name,), others)]
        # An order spares the scoring. tantivy's stubs lack `count`.
        found: Any = self._searcher.search(Query.boolean_query(both), 1, order_by_field="rank")
        return int(found.count)

    def stems(self, text: str) -> list[str]:
        return self._stemmer.analyze(text)

    def name_words(self) -> list[str]:
        """Every word of the entries' titles and listed aliases."""
        return [key[1:] for key, _ in self._searcher.terms_with_prefix("keys", fields.WORD) if key.isascii()]

    def _rarity(self, field: str, term: str) -> float:
        """From 0 for a term of every entry to 1 for a term of none."""
        size = max(self.size, _SMALLEST)
        return max(1 - log(1 + self.count(field, term)) / log(size), 0)

    def _count(self, field: str, term: str) -> int:
        """Roughly how many entries have a term among their `keys`, `words` or `names`."""
        return sum(self._searcher.doc_freq(prefix + field, term) for prefix in self._prefixes)

    def _find_most_linked(self, keys: tuple[str, ...], limit: int) -> tuple[Query, list[Address]]:
        query = _any(
            Query.boolean_query([(Occur.Must, self._term(f"{prefix}keys", key)) for key in keys])
            for prefix in self._prefixes
        )
        return query, self._ranked(query, limit)

    def _ranked(self, query: Query, limit: int) -> list[Address]:
        hits = self._searcher.search(query, limit, count=False, order_by_field="rank").hits
        return [_address(address) for _, address in hits]

    def _term(self, field: str, term: str) -> Query:
        return Query.term_query(self._schema, field, term, "basic")


def _any(queries: Iterable[Query]) -> Query:
    return Query.boolean_query([(Occur.Should, query) for query in queries])


def _address(address: DocAddress) -> Address:
    return address.segment_ord, address.doc
