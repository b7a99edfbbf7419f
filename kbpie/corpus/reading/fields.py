"""Makes documents of a row of a table, or of a JSON object and those nested in it."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kbpie.corpus.cleaning.characters import without_halves
from kbpie.corpus.cleaning.outline import Shape
from kbpie.corpus.days import parse_day
from kbpie.corpus.document import Labelled
from kbpie.corpus.reading.limits import within_limit
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.record import Part, Record, labelled_spans, tidy_id
from kbpie.corpus.words import fold
from kbpie.errors import KbpieError, Problem, Report, Where, error
from kbpie.tables import plain_heading

_TEXTS = "text", "body", "content", "contents", "article", "fulltext", "bodytext", "articlebody", "selftext"
_TITLES = "title", "headline", "subject"
_SUMMARIES = "subtitle", "summary", "abstract", "description", "lead"
_IDS = "id", "docid", "documentid"
_DATES = (
    *("date", "datetime", "published", "timestamp", "publishedat", "publisheddate", "publishdate", "pubdate"),
    *("datepublished", "publicationdate", "publishedon", "createdat", "createdutc", "created", "datecreated"),
    *("createddate", "creationdate", "postedat", "posted", "postdate", "dateposted", "sentat", "filingdate"),
)
_WRAPPED = "$date", "$oid", "$numberlong", "rendered"
"""How MongoDB and WordPress export a value."""
_TAG = re.compile(
    r"^\s*<(?:!doctype|html|body|article|div|span|p|h\d|b|strong|table|ul|ol|dl|section|main)[\s>]"
    r"|<(?:/(?:a|b|blockquote|del|div|em|font|h\d|i|li|p|span|strong|sup|table|td|u|ul)|br ?/?|p)>",
    re.IGNORECASE,
)
_DEEPEST = 50

Row = Mapping[str, object]


class _Around(NamedTuple):
    """What the objects around a value pass down to it."""

    place: str
    """The id of a document that has none."""
    prefix: str = ""
    """The id of the nearest that has one, since the replies to each post may be numbered from 1."""
    text: str = ""
    depth: int = 0

    def step(self, name: str) -> "_Around":
        return self._replace(place=self.place + name, depth=self.depth + 1)


class RowReader:
    def __init__(self, source: Source, report: Report) -> None:
        self._source, self._report = source, report
        chosen = source.fields
        self.text_names = tuple(map(plain_heading, chosen.text)) or _TEXTS
        self._titles: Sequence[str] = () if chosen.text else _TITLES
        self._summaries: Sequence[str] = () if chosen.text else _SUMMARIES
        self.read_names = {*self.text_names, *self._titles, *self._summaries}
        self._ids = (plain_heading(chosen.id),) if chosen.id else _IDS
        self._dates = (plain_heading(chosen.date),) if chosen.date else _DATES
        self._own = {*self._ids, *self._dates, *self._titles, "spans"}
        self._missing = {name for name in (chosen.id, chosen.date, *chosen.text) if name}

    def advice(self, names: Sequence[str]) -> str:
        """For a row or file that has these fields, and none with text."""
        found = f" It has: {', '.join(names[:20])}." if names else ""
        return f"Name the text with --text-field, or call it one of: {', '.join(_TEXTS[:5])}.{found}"

    def records(self, row: object, line: int) -> list[Record]:
        """`line` is 0 for an object that is a whole file."""
        where = Where(self._source.name, line)
        found = list(self._within(row, where, _Around(f"{self._source.docid}:{line or 1}")))
        if not found:
            advice = self.advice(list(row) if isinstance(row, dict) else [])
            raise error("skipped a record with no text field", where, advice)
        return found

    def report_missing(self) -> None:
        for name in sorted(self._missing):
            self._report(
                Problem(f"no record has the field {name!r}", Where(self._source.name), is_warning=True)
            )

    def _within(self, value: object, where: Where, around: _Around) -> Iterator[Record]:
        if around.depth > _DEEPEST:
            raise error("skipped JSON that is nested too deeply", where)
        if isinstance(value, dict):
            yield from self._within_object(_plainly_named(value), where, around)
        elif isinstance(value, list):
            for number, item in enumerate(value, 1):
                if isinstance(item, dict | list):
                    yield from self._within(item, where, around.step(f".{number}"))

    def _within_object(self, fields: dict[str, object], where: Where, around: _Around) -> Iterator[Record]:
        record = self._record(fields, where, around)
        if record and not _quotes(record.raw, around.text):
            yield record
        nested = [
            name for name, value in fields.items() if isinstance(value, dict | list) and name not in self._own
        ]
        for name in nested:
            value, inner = fields[name], around.step(f".{name}" if record or len(nested) > 1 else "")
            if isinstance(value, dict) and not record:  # one document, in two layers
                value = {key: fields[key] for key in self._own & fields.keys()} | value
            elif (where.line or around.depth) and (own_id := record.id if record else self._own_id(fields)):
                inner = inner._replace(prefix=f"{own_id}.")
            yield from self._within(value, where, inner._replace(text=record.raw) if record else inner)

    def _own_id(self, fields: Row) -> str:
        own_id = next(filter(None, map(tidy_id, _texts(fields, self._ids))), "")
        # pandas writes whole numbers so if their column has a gap.
        return own_id[:-2] if own_id.endswith(".0") and own_id[:-2].isdecimal() else own_id

    def _record(self, fields: Row, where: Where, around: _Around) -> Record | None:
        texts = _texts(fields, self.text_names)
        if not texts:
            return None
        self._missing -= {name for name in self._missing if _value(fields, plain_heading(name)) is not None}
        own_id = self._own_id(fields)
        raw, parts = _assembled(_texts(fields, self._titles), _texts(fields, self._summaries), texts)
        markup = parts[0].role if len(parts) == 1 and parts[0].role != "block" else ""
        spans = self._spans(fields, next(filter(str.strip, texts), ""), where)
        docid, day = around.prefix + own_id if own_id else around.place, self._day(fields, where)
        return within_limit(
            Record(docid, where.file, raw, markup or "plain", day, where.line, () if markup else parts, spans)
        )

    def _spans(self, fields: Row, text: str, where: Where) -> tuple[Labelled, ...]:
        """A fault in them is reported, and loses no text."""
        spans = fields.get("spans")
        try:
            return labelled_spans(spans, len(text), where) if isinstance(spans, list) else ()
        except KbpieError as fault:
            self._report(fault.problems[0])
            return ()

    def _day(self, fields: Row, where: Where) -> datetime.date | None:
        faults = []
        for name in self._dates if len(self._dates) == 1 else filter(fields.__contains__, self._dates):
            value = _value(fields, name)
            try:
                if value and str(value).strip():
                    return parse_day(str(value))
            except KbpieError as fault:
                faults.append(replace(fault.problems[0], where=where, is_warning=True))
        if faults:
            self._report(faults[0])
        return None


def _quotes(inner: str, outer: str) -> bool:
    """Whether a nested text only repeats a part of the one around it, as a token or a hashtag does."""
    return bool(outer) and (inner in _tokens(outer) or inner in outer)


@lru_cache(maxsize=1)
def _tokens(text: str) -> frozenset[str]:
    """Spares a search of the whole text for each of its tokens."""
    return frozenset(re.findall(r"\w+|\S", text))


def _plainly_named(fields: Row) -> dict[str, object]:
    return {plain_heading(name): value for name, value in fields.items()}


def _value(fields: Row, name: str) -> object:
    """A name with dots reaches into nested objects."""
    value = fields.get(name)
    if value is None and "." in name:
        outer, inner = name.split(".", 1)
        within = fields.get(outer)
        return _value(_plainly_named(within), inner) if isinstance(within, dict) else None
    while isinstance(value, dict) and (keys := [key for key in value if key.lower() in _WRAPPED]):
        value = value[keys[0]]
    return value


def _texts(fields: Row, names: Sequence[str]) -> list[str]:
    """The values of those of the fields that hold a text, or a list of paragraphs."""
    texts = []
    for name in names:
        value = _value(fields, name) if name in fields or "." in name else None
        if isinstance(value, list):
            items = [
                item.get("text") if isinstance(item, dict) and "id" not in item else item for item in value
            ]
            paragraphs = [item for item in items if isinstance(item, str)]
            value = "\n\n".join(paragraphs) if paragraphs else None
        if isinstance(value, str):
            texts.append(without_halves(value))
    return texts


def _assembled(titles: list[str], summaries: list[str], texts: list[str]) -> tuple[str, tuple[Part, ...]]:
    """The first filled text, so that offsets count from its start, and after it what the others add."""
    raw, *others = [text for text in texts if text.strip()] or [""]
    parts = [Part(0, len(raw), _markup(raw))]
    for group in (others, summaries, titles):
        for text in filter(str.strip, group):
            if _words(text) not in _words(raw):
                start = len(raw) + 2 if raw else 0
                raw = f"{raw}\n\n{text}" if raw else text
                part = Part(start, len(raw), _markup(text))
                if group is titles and part.role == "plain":
                    part = Part(start, len(raw), shape=Shape(level=1))
                parts.insert(len(parts) if group is others else 0, part)
    return raw, tuple(parts)


def _markup(text: str) -> str:
    return "html" if "<" in text and _TAG.search(text) else "plain"


def _words(text: str) -> bytes:
    return b" %b " % b" ".join(fold(re.sub("<[^<>]*>", " ", text)).split())
