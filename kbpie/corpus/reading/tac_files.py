"""Splits a stream of TAC markup into documents."""

import re
from collections.abc import Iterator
from dataclasses import replace
from io import BufferedIOBase

from kbpie.corpus.reading.limits import LARGEST_DOCUMENT, too_large
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.record import Record, tidy_id
from kbpie.errors import KbpieError, Problem, Report, Where, error
from kbpie.files import decode

_CHUNK = 1 << 20
_START = re.compile(rb"<(?:DOC|doc|Doc)[\s>]")
_ENDS = b"</DOC>", b"</doc>", b"</Doc>"
_ID = re.compile(
    r"""<doc\s(?:[^<>]*?\s)?id\s*=\s*(?:"([^"]+)"|'([^']+)'|([^\s>"']+))|<doc(?:id|no)>\s*([^<\s][^<]*)""",
    re.IGNORECASE,
)
_ONLY_TAGS = re.compile(rb"(?:\xef\xbb\xbf|\s|\x1a|<[^<>]*>)*+")


def read_tac(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    line = 1
    for data, lines in _parts(stream):
        where = Where(source.name, line)
        line += lines
        try:
            end = _end(data, where) if _START.match(data) else 0
            if not _ONLY_TAGS.fullmatch(data, end):
                start = len(data) - len(data[end:].lstrip())
                stray = Where(source.name, where.line + data.count(b"\n", 0, start))
                report(Problem("skipped text that is outside any <DOC>", stray))
            if end:
                yield _record(data[:end], where)
        except KbpieError as fault:
            report(replace(fault.problems[0], where=where))


def _parts(stream: BufferedIOBase) -> Iterator[tuple[bytes, int]]:
    """The stream cut before each <DOC>, with each part's number of lines. An overlong part is cut short."""
    pending, dropped_lines = bytearray(), 0
    try:
        # read1, unlike read, hands over all that precedes a break in a compressed file.
        while chunk := stream.read1(_CHUNK):
            searched = max(len(pending) - len("<DOC"), 1)
            pending += chunk
            start = 0
            for end in [match.start() for match in _START.finditer(pending, searched)]:
                yield bytes(pending[start:end]), pending.count(b"\n", start, end) + dropped_lines
                start, dropped_lines = end, 0
            del pending[:start]
            excess = slice(LARGEST_DOCUMENT + 1, -len("<DOC"))
            dropped_lines += pending[excess].count(b"\n")
            del pending[excess]
    except Exception:
        if pending.rstrip().endswith(_ENDS):
            yield bytes(pending), 0
        raise
    yield bytes(pending), 0


def _end(data: bytes, where: Where) -> int:
    if len(data) > LARGEST_DOCUMENT:
        raise too_large(LARGEST_DOCUMENT, where)
    for tag in _ENDS:
        if (start := data.rfind(tag)) >= 0:
            return start + len(tag)
    raise error("skipped a document whose <DOC> is never closed")


def _record(data: bytes, where: Where) -> Record:
    raw = decode(data, where.file)
    docid = _ID.search(raw)
    if not docid:
        raise error("skipped a document with no id", advice='Start it with <DOC id="...">.')
    return Record(tidy_id(docid[docid.lastindex or 0]), where.file, raw, "tac", line=where.line)
