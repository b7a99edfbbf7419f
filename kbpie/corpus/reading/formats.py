"""Tells what kind of file a source is, and reads its documents."""

import io
import re
from collections.abc import Callable, Iterator
from io import BufferedIOBase
from pathlib import Path

from kbpie.corpus.reading.limits import LARGEST_DOCUMENT, LARGEST_FILE, read_at_most, text_at_most, too_large
from kbpie.corpus.reading.office import docx_text, pdf_text
from kbpie.corpus.reading.sources import OtherKind, Source
from kbpie.corpus.reading.tables import read_csv, read_json, read_jsonl
from kbpie.corpus.reading.tac_files import read_tac
from kbpie.corpus.record import Record
from kbpie.errors import Report, Where

_HEAD_BYTES = 4096
_SIGNATURES = {
    "tac": re.compile(rb"(?:<(?!doc[\s>])[^<>]*>\s*){,3}<doc[\s>]", re.IGNORECASE),
    "pdf": re.compile(rb"%PDF-"),
    "jsonl": re.compile(rb'\{\s*".*\}[ \r]*\n\s*\{'),
    "json": re.compile(rb'\[\s*\{\s*"'),
}
"""These overrule a file's name."""
_HINTS = {
    "tac": re.compile(rb"(?s:.*?)\n<doc(?: id=|>\s*<docid)", re.IGNORECASE),
    "html": re.compile(rb"<!doctype html|<html", re.IGNORECASE),
    "jsonl": re.compile(rb'\{[ \t]*"'),
    "json": re.compile(rb'\{\s*"'),
    "docx": re.compile(rb"PK\x03\x04(?s:.*)word/"),
    "csv": re.compile(
        rb'(?:"?[\w ]*"?[,;\t])+"?text"?[,;\t\r\n]|"?text"?[,;\t]"?\w+"?[,;\t\r\n]', re.IGNORECASE
    ),
}
"""These decide for a file whose name says nothing."""
_SUFFIXES = {
    **dict.fromkeys([".sgm", ".sgml"], "tac"),
    **dict.fromkeys([".txt", ".text"], "plain"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
    **dict.fromkeys([".csv", ".tsv"], "csv"),
    ".json": "json",
    ".pdf": "pdf",
    ".docx": "docx",
}
_COLLECTIONS: dict[str, Callable[[BufferedIOBase, Source, Report], Iterator[Record]]] = {
    "tac": read_tac,
    "jsonl": read_jsonl,
    "json": read_json,
    "csv": read_csv,
}
_EXTRACTORS = {"pdf": pdf_text, "docx": docx_text}
_WIDE_TEXT = re.compile(rb"\xff\xfe|\xfe\xff")
_RESULTS = re.compile(
    rb'\{"docid": "[^\n]*?", "source": "[^\n]*?", ("slot": |"text": "[^\n]*?", "offsets": \[\[)'
)
"""The JSONL of extract and dates."""


def read_records(source: Source, report: Report) -> Iterator[Record]:
    """Faults in one document of many are reported. A fault of the whole file is raised."""
    if source.is_stray:
        raise OtherKind("skipped: not a file")
    with source.open() as stream:
        head = stream.peek(_HEAD_BYTES)[:_HEAD_BYTES]
        if _WIDE_TEXT.match(head):
            # Collections are split as bytes, before decoding, which UTF-16 does not allow.
            data = text_at_most(stream, LARGEST_FILE, source.name).encode()
            yield from _read(io.BytesIO(data), _kind(source, data[:_HEAD_BYTES]), source, report)
        else:
            yield from _read(stream, _kind(source, head), source, report)


def is_passed_over(path: Path) -> bool:
    """Whether a file in a folder of documents is of another kind. One that is only damaged is not."""
    try:
        next(read_records(Source(path, path.name, path.name, is_named=False), lambda problem: None), None)
    except Exception as fault:
        return isinstance(fault, OtherKind)
    return path.stat().st_size == 0


def _kind(source: Source, head: bytes) -> str:
    start = head.removeprefix("\ufeff".encode()).lstrip()
    if _RESULTS.match(start):
        raise OtherKind("skipped: these are kbpie's results, not documents")
    if kind := _recognise(_SIGNATURES, start) or _SUFFIXES.get(source.suffix):
        return kind
    if source.suffix and not source.is_named:
        raise OtherKind("skipped: not a kind of file that kbpie reads")
    return _recognise(_HINTS, start) or "plain"


def _recognise(patterns: dict[str, re.Pattern[bytes]], start: bytes) -> str | None:
    return next((kind for kind, pattern in patterns.items() if pattern.match(start)), None)


def _read(stream: BufferedIOBase, kind: str, source: Source, report: Report) -> Iterator[Record]:
    if kind in _COLLECTIONS:
        yield from _COLLECTIONS[kind](stream, source, report)
    elif kind in _EXTRACTORS:
        text = _EXTRACTORS[kind](read_at_most(stream, LARGEST_FILE, source.name), source.name)
        if len(text) > LARGEST_DOCUMENT:
            raise too_large(LARGEST_DOCUMENT, Where(source.name))
        yield Record(source.docid, source.name, text)
    else:
        text = text_at_most(stream, LARGEST_DOCUMENT, source.name)
        yield Record(source.docid, source.name, text, kind)
