"""Tells what kind of file a source is, and reads its documents."""

import io
import re
from collections.abc import Callable, Iterator
from io import BufferedIOBase
from pathlib import Path

from kbpie.corpus.reading.limits import (
    LARGEST_DOCUMENT,
    LARGEST_FILE,
    read_at_most,
    text_at_most,
    within_limit,
)
from kbpie.corpus.reading.mail import SEPARATOR, read_mailbox, read_message
from kbpie.corpus.reading.other_formats import refuse_other_format
from kbpie.corpus.reading.pdf import read_pdf
from kbpie.corpus.reading.sources import OtherKind, Source
from kbpie.corpus.reading.tables import read_csv, read_json, read_jsonl, read_workbook
from kbpie.corpus.reading.tac_files import read_tac
from kbpie.corpus.reading.word import read_word
from kbpie.corpus.record import Record
from kbpie.errors import Report
from kbpie.files import decode_page

_HEAD_BYTES = 4096
_SIGNATURES = {
    "tac": re.compile(rb"(?:<(?!doc[\s>])[^<>]*>\s*){,3}<doc[\s>]", re.IGNORECASE),
    "pdf": re.compile(rb"%PDF-"),
    "jsonl": re.compile(rb'\{\s*".*\}[ \r]*\n\s*\{'),
    "json": re.compile(rb'\[\s*\{\s*"'),
    "docx": re.compile(rb"PK\x03\x04(?s:.*)word/(?:_rels/)?document"),
    "xlsx": re.compile(rb"PK\x03\x04(?s:.*)xl/(?:_rels/)?work(?:book|sheets)"),
    "mbox": re.compile(SEPARATOR.pattern + rb"[^\r\n]*[\r\n]+[\w-]+: "),
}
"""These overrule a file's name."""
_HINTS = {
    "tac": re.compile(rb"(?s:.*?)\n<doc(?: id=|>\s*<docid)", re.IGNORECASE),
    "html": re.compile(rb"(?:<[?!][^<>]*>\s*)*<(?:!doctype html|html)", re.IGNORECASE),
    "jsonl": re.compile(rb'\{[ \t]*"'),
    "json": re.compile(rb'\{\s*"'),
    "eml": re.compile(
        rb"(?=(?:(?:[\w-]+:|[ \t]).*\n)*?From:)(?:(?:[\w-]+:|[ \t]).*\n)*?(?:MIME-Version|Message-ID):",
        re.IGNORECASE,
    ),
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
    **dict.fromkeys([".docx", ".docm"], "docx"),
    **dict.fromkeys([".xlsx", ".xlsm"], "xlsx"),
    ".json": "json",
    ".pdf": "pdf",
    ".eml": "eml",
    ".mbox": "mbox",
}
_COLLECTIONS: dict[str, Callable[[BufferedIOBase, Source, Report], Iterator[Record]]] = {
    "tac": read_tac,
    "jsonl": read_jsonl,
    "json": read_json,
    "csv": read_csv,
    "xlsx": read_workbook,
    "eml": read_message,
    "mbox": read_mailbox,
}
_EXTRACTORS = {"pdf": read_pdf, "docx": read_word}
_PACKED = "docx", "xlsx"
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
            data = text_at_most(stream, LARGEST_FILE, source.name).encode("utf-8-sig")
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
    named = _SUFFIXES.get(source.suffix)
    if kind := _recognise(_SIGNATURES, start) or (named in _PACKED and start.startswith(b"PK") and named):
        return kind
    hinted = _recognise(_HINTS, start) if source.is_named or not source.suffix else None
    if not (start.startswith(b"<") and (named or hinted) in ("html", "tac")):
        refuse_other_format("" if hinted == "tac" else source.suffix, start)
    if not named and source.suffix and not source.is_named:
        raise OtherKind("skipped: not a kind of file that kbpie reads")
    if not named and b"\0" in start and hinted != "tac":
        raise OtherKind(
            "skipped: this is binary data of a kind that kbpie does not know", "Convert it to text."
        )
    return named or hinted or ("csv" if source.fields.text and source.is_named else "plain")


def _recognise(patterns: dict[str, re.Pattern[bytes]], start: bytes) -> str | None:
    return next((kind for kind, pattern in patterns.items() if pattern.match(start)), None)


def _read(stream: BufferedIOBase, kind: str, source: Source, report: Report) -> Iterator[Record]:
    if kind in _COLLECTIONS:
        yield from _COLLECTIONS[kind](stream, source, report)
    elif kind in _EXTRACTORS:
        yield from map(
            within_limit, _EXTRACTORS[kind](read_at_most(stream, LARGEST_FILE, source.name), source, report)
        )
    elif kind == "html":
        yield Record(
            source.docid, source.name, decode_page(read_at_most(stream, LARGEST_DOCUMENT, source.name)), kind
        )
    else:
        yield Record(source.docid, source.name, text_at_most(stream, LARGEST_DOCUMENT, source.name), kind)
