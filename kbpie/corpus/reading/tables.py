"""Files with a document in each row: JSONL, JSON, CSV and Excel workbooks."""

import json
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from io import BufferedIOBase, BytesIO
from itertools import chain

from kbpie.corpus.reading.fields import RowReader
from kbpie.corpus.reading.limits import (
    LARGEST_DOCUMENT,
    LARGEST_FILE,
    lines_of,
    opened_archive,
    read_at_most,
    text_at_most,
    too_large,
)
from kbpie.corpus.reading.sources import OtherKind, Source
from kbpie.corpus.record import Record, tidy_id
from kbpie.errors import KbpieError, Problem, Report, Where, error
from kbpie.files import decode
from kbpie.tables import Rows, find_header, split_rows, under_header


def read_jsonl(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    reader = RowReader(source, report)
    for line, data in enumerate(lines_of(stream), 1):
        where = Where(source.name, line)
        try:
            if len(data) > LARGEST_DOCUMENT:
                raise too_large(LARGEST_DOCUMENT, where)
            if text := decode(data, source.name).strip():
                yield from reader.records(_parse_json(text, where), line)
        except KbpieError as fault:
            report(replace(fault.problems[0], where=where))
    reader.report_missing()


def read_json(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    """One object or a list of them. An object's position in the list stands in for its line."""
    content = _parse_json(text_at_most(stream, LARGEST_FILE, source.name), Where(source.name))
    reader = RowReader(source, report)
    faults: list[Problem] = []
    rows = enumerate(content, 1) if isinstance(content, list) else [(0, content)]
    records = list(_records(reader, rows, faults.append))
    if faults and not records:
        raise OtherKind(faults[0].message, faults[0].advice)
    for fault in faults:
        report(fault)
    yield from records
    reader.report_missing()


def read_csv(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    return _table(split_rows(text_at_most(stream, LARGEST_FILE, source.name), source.name), source, report)


def read_workbook(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    """Each sheet is read as a CSV file is."""
    sheets = sheets_of(read_at_most(stream, LARGEST_FILE, source.name), source.name)
    refused, ids = {}, set[str]()
    for name, rows in sheets.items():
        sheet = replace(source, docid=f"{source.docid}:{tidy_id(name)}") if len(sheets) > 1 else source
        earlier = set(ids)
        try:
            for record in _table(iter(rows), sheet, report):
                ids.add(record.id)
                yield record.within(sheet.docid) if record.id in earlier else record
        except OtherKind as fault:
            refused[name] = fault
    for name, refusal in refused.items():
        if len(refused) == len(sheets):
            raise refusal
        message = f"passed over the sheet {name!r}, where no header row names a text column"
        report(Problem(message, Where(source.name), refusal.advice, is_warning=True))


def sheets_of(data: bytes, source: str) -> dict[str, list[tuple[int, list[str]]]]:
    """The filled rows of each sheet that has any, with a formula's value in its place."""
    from openpyxl import load_workbook

    sheets = {}
    try:
        opened_archive(data, source).close()
        # It warns of each feature that it could not write back.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = (
                    ["" if cell is None else str(cell) for cell in row]
                    for row in sheet.iter_rows(values_only=True)
                )
                sheets[sheet.title] = [
                    (line, row) for line, row in enumerate(rows, 1) if any(map(str.strip, row))
                ]
    except (zipfile.BadZipFile, LookupError, ValueError, TypeError, SyntaxError, RuntimeError) as fault:
        raise error(f"skipped a workbook that is damaged or locked: {fault}", Where(source)) from None
    return {name: _padded(rows) for name, rows in sheets.items() if rows}


def _padded(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """A workbook leaves out the empty cells at the end of a row."""
    width = max(len(cells) for _, cells in rows)
    return [(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _table(rows: Rows, source: Source, report: Report) -> Iterator[Record]:
    reader = RowReader(source, report)
    first = next(rows, (0, []))
    header = find_header(chain([first], rows), lambda headings: not headings.isdisjoint(reader.text_names))
    if header is None:
        raise OtherKind("skipped: no header row names a text column", reader.advice(first[1]))
    yield from _records(reader, under_header(rows, header, reader.read_names, source.name, report), report)
    reader.report_missing()


def _parse_json(text: str, where: Where) -> object:
    try:
        return json.loads(text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as fault:
        message = f"skipped invalid JSON: {fault.msg.removesuffix(' at')} at column {fault.colno}"
        raise error(message, Where(where.file, where.line or fault.lineno)) from None
    except RecursionError:
        raise error("skipped JSON that is nested too deeply", where) from None


def _records(reader: RowReader, rows: Iterable[tuple[int, object]], report: Report) -> Iterator[Record]:
    for line, row in rows:
        try:
            yield from reader.records(row, line)
        except KbpieError as fault:
            report(fault.problems[0])
