"""`kbpie dates`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

from kbpie.cli import options
from kbpie.cli.console import progress, reporting, results
from kbpie.cli.shared import Rows
from kbpie.cli.writing import write_lines, write_records

if TYPE_CHECKING:
    from kbpie.pipeline.dating import DateRecord


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    tsv = "tsv"


def dates(
    paths: options.Paths,
    format: Annotated[Format | None, options.FORMAT] = None,
    output: options.Output = None,
    patterns: options.Patterns = None,
    date: options.Date = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    *,
    how: Rows,
) -> None:
    """List the dates and durations in documents, with their TIMEX2 values.

    The columns of tsv are docid, beg, end and value.
    """
    from kbpie.pipeline.dating import find_dates

    format = format or options.format_of(output, Format)
    with reporting() as report:
        found = find_dates(
            paths,
            patterns=patterns,
            date=date,
            fields=how.fields,
            jobs=jobs,
            scheduler=scheduler,
            report=report,
        )
        with results(output, patterns, documents=paths) as stream:
            found = progress(found, "dates")
            if format == Format.jsonl:
                write_records(stream, (record.as_json() for record in found))
            else:
                write_lines(stream, _table(found) if format == Format.table else _tsv(found))


def _table(found: Iterable["DateRecord"]) -> Iterator[str]:
    docid = None
    for docid, records in groupby(found, attrgetter("docid")):
        yield docid
        for record in records:
            anchor = "(from {}-{})".format(*record.anchor_offsets) if record.anchor_offsets else ""
            offsets = "{}-{}".format(*record.offsets)
            yield f"  {offsets:<13} {record.timex.value:<12} {record.text}  {anchor}".rstrip()
    if docid is None:
        yield "No dates found."


def _tsv(found: Iterable["DateRecord"]) -> Iterator[str]:
    return ("\t".join(map(str, (record.docid, *record.offsets, record.timex.value))) for record in found)
