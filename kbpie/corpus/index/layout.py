"""What an index folder holds.

Beside the documents, the index has an entry for each file that was read without fault. The entry is
committed with the file's documents, so the two never disagree.
"""

import datetime
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import tantivy

from kbpie.corpus.cleaning.outline import Shape
from kbpie.corpus.corpus import OPENING_WORDS, bare_id, lot
from kbpie.corpus.document import Labelled
from kbpie.corpus.index.folder import open_folder
from kbpie.corpus.record import Part, Record
from kbpie.corpus.words import fold_record
from kbpie.errors import Where, error
from kbpie.files import replacing

VERSION = 1
"""Raise it when the fields, or the way that words are folded, change."""
MARKER = "kbpie-index.json"
_REBUILD = "Delete the folder and run `kbpie index` again."


@cache
def schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    for name in ("bare_id", "file_state"):
        builder.add_text_field(name, tokenizer_name="raw", index_option="basic")
    builder.add_text_field("file", stored=True, tokenizer_name="raw", index_option="basic")
    for name in ("words", "opening"):
        builder.add_text_field(name, tokenizer_name="whitespace")
    for name in ("number", "lot"):
        builder.add_unsigned_field(name, fast=True)
    builder.add_bytes_field("record", stored=True)
    return builder.build()


def document_entry(record: Record, file: str, number: int) -> tantivy.Document:
    words = fold_record(record)
    day = record.day.isoformat() if record.day else ""
    ranges = record.parts, record.spans
    markup = f"{record.markup} {json.dumps(ranges)}" if any(ranges) else record.markup
    stored = "\n".join((record.id, record.source, markup, day, str(record.line), record.raw))
    entry = tantivy.Document()
    entry.add_text("bare_id", bare_id(record.id))
    entry.add_text("file", file)
    entry.add_text("words", words.decode())
    entry.add_text("opening", b" ".join(words.split(maxsplit=OPENING_WORDS)[:OPENING_WORDS]).decode())
    entry.add_unsigned("number", number)
    entry.add_unsigned("lot", lot(record.id))
    entry.add_bytes("record", stored.encode())
    return entry


def file_entry(file: str, state: str) -> tantivy.Document:
    return tantivy.Document(file=file, file_state=state)


def stored_record(entry: tantivy.Document) -> Record:
    docid, source, markup, day, line, raw = entry["record"][0].decode().split("\n", 5)
    markup, _, listed = markup.partition(" ")
    parts, spans = json.loads(listed) if listed else ((), ())
    return Record(
        docid,
        source,
        raw,
        markup,
        datetime.date.fromisoformat(day) if day else None,
        int(line),
        tuple(Part(start, end, role, Shape(*shape)) for start, end, role, shape in parts),
        tuple(Labelled(*span) for span in spans),
    )


def with_bare_id(searcher: tantivy.Searcher, docid: str) -> list[tantivy.Document]:
    """The entries whose id is this one, but for a release suffix."""
    count = searcher.doc_freq("bare_id", bare_id(docid))
    if not count:
        return []
    hits = searcher.search(term("bare_id", bare_id(docid)), count).hits
    return [searcher.doc(address) for _, address in hits]


def files_with_id(searcher: tantivy.Searcher, docid: str) -> dict[str, Record]:
    """The document with exactly this id, if there is one, under its file."""
    records = ((entry["file"][0], stored_record(entry)) for entry in with_bare_id(searcher, docid))
    return {file: record for file, record in records if record.id == docid}


def term(field: str, value: str) -> tantivy.Query:
    return tantivy.Query.term_query(schema(), field, value, "basic")


def documents_from(number: int) -> tantivy.Query:
    return tantivy.Query.range_query(schema(), "number", tantivy.FieldType.Unsigned, number)


def write_marker(folder: Path, is_complete: bool) -> None:
    with replacing(folder / MARKER) as marker:
        json.dump({"version": VERSION, "complete": is_complete}, marker)


def open_index(folder: Path) -> tuple[tantivy.Index, bool]:
    """The index, and whether its first build ran to the end."""
    with explaining_faults(folder):
        marker = json.loads((folder / MARKER).read_bytes())
        if not isinstance(marker, dict) or marker.get("version") != VERSION:
            raise error("this index was made by another version of kbpie", Where(str(folder)), _REBUILD)
        return open_folder(folder), bool(marker.get("complete"))


@contextmanager
def explaining_faults(folder: Path) -> Iterator[None]:
    """tantivy raises ValueError for a damaged file, a full disk and a held lock alike, or it panics."""
    try:
        yield
    except BaseException as fault:
        # The class of a panic cannot be imported.
        if not isinstance(fault, ValueError) and type(fault).__name__ != "PanicException":
            raise
        if "LockBusy" in str(fault):
            raise error("another `kbpie index` is writing to this index", Where(str(folder))) from None
        advice = f"If the disk is not full, the index is damaged. {_REBUILD}"
        raise error(f"cannot use this index: {fault}", Where(str(folder)), advice) from None
