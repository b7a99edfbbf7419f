"""Files to documents: raw text, clean text and the offsets between them; search, with or without an index."""

from kbpie.corpus.corpus import Corpus
from kbpie.corpus.days import as_day, parse_day
from kbpie.corpus.document import Block, Document, Labelled, Span
from kbpie.corpus.opening import Paths, open_corpus
from kbpie.corpus.reading.sources import USUAL_FIELDS, Fields
from kbpie.corpus.record import Record, text_record

__all__ = [
    "USUAL_FIELDS",
    "Block",
    "Corpus",
    "Document",
    "Fields",
    "Labelled",
    "Paths",
    "Record",
    "Span",
    "as_day",
    "open_corpus",
    "parse_day",
    "text_record",
]
