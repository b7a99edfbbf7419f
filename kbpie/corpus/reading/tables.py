"""Files with a document in each row: JSONL, JSON and CSV."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from io import BufferedIOBase, TextIOWrapper

from kbpie.corpus.cleaning.characters import without_halves
from kbpie.corpus.days import parse_day
from kbpie.corpus.reading.limits import LARGEST_DOCUMENT, LARGEST_FILE, text_at_most, too_large
from kbpie.corpus.reading.sources import OtherKind, Source
from kbpie.corpus.record import Record, tidy_id
from kbpie.errors import KbpieError, Report, Where, error
from kbpie.files import decode
from kbpie.tables import find_header, plain_heading, split_rows, under_header

_TEXT_FIELDS = "text", "body", "content", "contents", "article"
_ID_FIELDS = "id", "docid", "documentid"
_DATE_FIELDS = "date", "datetime", "published", "timestamp"
_NAME_THE_TEXT = f"Call it one of: {', '.join(_TEXT_FIELDS)}."
_HTML = re.compile(r"\s*<(?:!doctype|html|body|article|div|span|p|h\d|b|strong)[\s>]", re.IGNORECASE)


def read_jsonl(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    for line, data in enumerate(_lines(stream), 1):
        where = Where(source.name, line)
        try:
            if len(data) > LARGEST_DOCUMENT:
                raise too_large(LARGEST_DOCUMENT, where)
            if text := decode(data, source.name).strip():
                yield _record(_parse_json(text, where), source, line, report)
        except KbpieError as fault:
            report(replace(fault.problems[0], where=where))


def read_json(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    """One object or a list of them. An object's position in the list stands in for its line."""
    text = text_at_most(stream, LARGEST_FILE, source.name)
    content = _parse_json(text, Where(source.name))
    rows = content if isinstance(content, list) else [content]
    if not any(_first(_fields(row), _TEXT_FIELDS) for row in rows):
        raise OtherKind("skipped: no object has a text field", _NAME_THE_TEXT)
    return _records(enumerate(rows, 1), source, report)


def read_csv(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    rows = split_rows(text_at_most(stream, LARGEST_FILE, source.name), source.name)
    header = find_header(rows, lambda headings: not headings.isdisjoint(_TEXT_FIELDS))
    if header is None:
        raise OtherKind("skipped: no header row names a text column", _NAME_THE_TEXT)
    return _records(under_header(rows, header, source.name, report), source, report)


def _lines(stream: BufferedIOBase) -> Iterator[bytes]:
    """An overlong line is cut short. Only a text stream knows every line ending; Latin-1 keeps the bytes."""
    with TextIOWrapper(stream, "latin-1") as lines:  # type: ignore[type-var]
        while line := lines.readline(LARGEST_DOCUMENT + 1):
            yield line.encode("latin-1")
            while line and not line.endswith("\n"):
                line = lines.readline(LARGEST_DOCUMENT)


def _parse_json(text: str, where: Where) -> object:
    try:
        return json.loads(text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as fault:
        message = f"skipped invalid JSON: {fault.msg.removesuffix(' at')} at column {fault.colno}"
        raise error(message, Where(where.file, where.line or fault.lineno)) from None
    except RecursionError:
        raise error("skipped JSON that is nested too deeply", where) from None


def _records(rows: Iterable[tuple[int, object]], source: Source, report: Report) -> Iterator[Record]:
    for line, row in rows:
        try:
            yield _record(row, source, line, report)
        except KbpieError as fault:
            report(fault.problems[0])


def _record(row: object, source: Source, line: int, report: Report) -> Record:
    where = Where(source.name, line)
    fields = _fields(row)
    text = _first(fields, _TEXT_FIELDS)
    if text is None:
        raise error("skipped a record with no text field", where, _NAME_THE_TEXT)
    if len(text) > LARGEST_DOCUMENT:
        raise too_large(LARGEST_DOCUMENT, where)
    docid = tidy_id(_first(fields, _ID_FIELDS) or "") or f"{source.docid}:{line}"
    day = None
    if date := (_first(fields, _DATE_FIELDS) or "").strip():
        try:
            day = parse_day(date)
        except KbpieError as fault:
            report(replace(fault.problems[0], where=where, is_warning=True))
    return Record(docid, source.name, text, "html" if _HTML.match(text) else "plain", day, line)


def _fields(row: object) -> dict[str, object]:
    return {plain_heading(name): value for name, value in row.items()} if isinstance(row, dict) else {}


def _first(fields: Mapping[str, object], names: Iterable[str]) -> str | None:
    for name in names:
        if isinstance(value := fields.get(name), str):
            return without_halves(value)
    return None
