"""Files to documents: raw text, clean text and the offsets between them; search, with or without an index."""

from kbpie.corpus.corpus import DEFAULT_LIMIT, Corpus, Found
from kbpie.corpus.days import as_day, parse_day
from kbpie.corpus.document import Block, Document, Span, Stamp
from kbpie.corpus.opening import Paths, open_corpus
from kbpie.corpus.record import Record, text_record

__all__ = [
    "DEFAULT_LIMIT",
    "Block",
    "Corpus",
    "Document",
    "Found",
    "Paths",
    "Record",
    "Span",
    "Stamp",
    "as_day",
    "open_corpus",
    "parse_day",
    "text_record",
]
