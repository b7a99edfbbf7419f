"""Annotated documents, made once and then loaded from the store."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from kbpie.annotate.mentions.guesses import KnownName
from kbpie.annotate.packing import pack, unpack
from kbpie.annotate.parser import Parser
from kbpie.annotate.text import Annotated
from kbpie.cache import Cache, digest, prefix_of
from kbpie.corpus import Document, Record
from kbpie.errors import DocumentError, Problem, Where
from kbpie.pipeline.foreign import not_english
from kbpie.rules.concordance import Sieve, pack_concordance

if TYPE_CHECKING:
    from kbpie.annotate.annotator import Annotator

LONGEST_TEXT = 3_500_000
"""Characters of clean text. A document's annotations are all in memory at once."""
_TEXT, _CONCORDANCE = b"t", b"c"


@dataclass(eq=False, slots=True)
class Entry:
    """A document, with the names sought in it, on its way through the store."""

    record: Record
    known: Sequence[KnownName]
    key: bytes
    text: Annotated | None = None


class Annotations:
    def __init__(self, parser: Parser, annotator: Callable[[], "Annotator"], cache: Cache | None) -> None:
        """`annotator` is asked for only if a document is not stored, since it is slow to build."""
        self._parser, self._annotator, self._cache = parser, annotator, cache

    @cached_property
    def _digest(self) -> bytes:
        return digest(self._parser.english.library.digests.annotation, self._parser.model.identity)

    def entry(self, record: Record, known: Sequence[KnownName] = ()) -> Entry:
        """A document is the same under any id and in any file."""
        how = repr((record._replace(id="", source="", raw="", line=0), *known))
        return Entry(record, known, prefix_of(record.raw) + digest(self._digest, how) if self._cache else b"")

    def has(self, entry: Entry) -> bool:
        return bool(self.fetch([entry], _CONCORDANCE))

    def load(self, entries: Sequence[Entry]) -> list[Annotated]:
        pending = [entry for entry in entries if entry.text is None]
        stored = self.fetch(pending, _TEXT)
        for entry, packed in stored.items():
            entry.text = unpack(packed, entry.record.document())
        if new := [entry for entry in pending if entry not in stored]:
            texts = self._annotator().annotate([(document_of(entry.record), entry.known) for entry in new])
            for entry, text in zip(new, texts, strict=True):
                entry.text = text
            self._store(new, texts)
        return [entry.text for entry in entries if entry.text]

    def sift(self, entries: Sequence[Entry], sieve: Sieve) -> dict[Entry, Sequence[int]]:
        """The numbers of the sentences that pass. Only the documents that have some are loaded."""
        stored = self.fetch(entries, _CONCORDANCE)
        passed: dict[Entry, Sequence[int]] = {
            entry: numbers for entry, packed in stored.items() if (numbers := list(sieve.sentences(packed)))
        }
        wanted = [entry for entry in entries if entry in passed or entry not in stored]
        loaded = zip(wanted, self.load(wanted), strict=True)
        return {entry: passed.get(entry) or range(len(text.sentences)) for entry, text in loaded}

    def fetch(self, entries: Iterable[Entry], part: bytes) -> dict[Entry, bytes]:
        """One part of what is stored about each document, for those that have it."""
        keys = {entry: entry.key + part for entry in entries}
        found = self._cache.get(keys.values()) if self._cache else {}
        return {entry: found[key] for entry, key in keys.items() if key in found}

    def _store(self, entries: Sequence[Entry], texts: Sequence[Annotated]) -> None:
        if self._cache:
            lemma, parts = self._parser.english.tokenizer.lemma, {}
            for entry, text in zip(entries, texts, strict=True):
                parts[entry.key + _TEXT] = pack(text)
                parts[entry.key + _CONCORDANCE] = pack_concordance(text, lemma)
            self._cache.put(parts)


def document_of(record: Record) -> Document:
    """Refuses one that is too long to annotate, or is not in English."""
    document = record.document()
    if len(document.text) > LONGEST_TEXT:
        message = f"skipped the document {record.id!r}: its text is over {LONGEST_TEXT:,} characters long"
        raise DocumentError(Problem(message, Where(record.source, record.line), "Split it into parts."))
    if not document.is_english:
        raise not_english(record)
    return document
