"""The dates of documents, with the raw offsets that users see."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import NamedTuple

from kbpie.corpus import USUAL_FIELDS, Document, Fields, Paths, Record, Span, as_day, open_corpus
from kbpie.dates import DateFinder, Timex
from kbpie.errors import Report, warn
from kbpie.library import Library, load_library
from kbpie.library.loading import Overlays
from kbpie.pipeline.runner import Runner

_CHARACTERS_A_PROCESS = 1_500_000


@dataclass(frozen=True)
class DateRecord:
    docid: str
    source: str
    text: str
    offsets: Span
    anchor_offsets: Span | None
    """Where the document states the date that this one was resolved against."""
    timex: Timex

    def as_json(self) -> dict[str, object]:
        timex = self.timex
        first_day, last_day = map(str, timex.days) if timex.days else (None, None)
        return {
            "docid": self.docid,
            "source": self.source,
            "text": self.text,
            "offsets": [self.offsets],
            "kind": timex.kind,
            "value": timex.value,
            "tac": timex.tac,
            "first_day": first_day,
            "last_day": last_day,
            "modifier": timex.modifier,
            "anchor_offsets": [self.anchor_offsets] if self.anchor_offsets else [],
            "uses_document_date": timex.uses_document_date,
            "rule": timex.rule,
        }


def find_dates(
    paths: Paths,
    *,
    patterns: Overlays = None,
    date: datetime.date | str | None = None,
    fields: Fields = USUAL_FIELDS,
    jobs: int | None = 1,
    scheduler: str | None = None,
    report: Report = warn,
) -> Iterator[DateRecord]:
    """Every date and duration in files, folders or an index. `date` is for documents that have none."""
    runner = Runner(_DateReader(load_library(patterns)), report, jobs, scheduler, _CHARACTERS_A_PROCESS)
    records = open_corpus(paths, date=as_day(date), fields=fields, report=report).records()
    return chain.from_iterable(runner.map(_DateReader.read, map(_Job, records)))


class _Job(NamedTuple):
    record: Record


class _DateReader:
    def __init__(self, library: Library) -> None:
        self._library, self._finder = library, DateFinder(library)

    def recipe(self) -> Callable[[], "_DateReader"]:
        return partial(_DateReader, self._library.read_whole())

    def read(self, jobs: Sequence[_Job]) -> list[list[DateRecord]]:
        return [list(dates_of(job.record.document(), self._finder)) for job in jobs]


def dates_of(document: Document, finder: DateFinder) -> Iterator[DateRecord]:
    for timex in finder.find(document.text, document.block_days):
        block = document.block_at(timex.start)
        if block.kind == "author":
            continue
        if timex.anchor:
            anchor: Span | None = document.raw_span(*timex.anchor)
        else:
            anchor = block.date.span if block.date and timex.uses_document_date else None
        text, offsets = document.text[timex.start : timex.end], document.raw_span(timex.start, timex.end)
        yield DateRecord(document.id, document.source, text, offsets, anchor, timex)
