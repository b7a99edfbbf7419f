"""A document as it was read, before cleaning."""

import datetime
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from kbpie.corpus.cleaning.characters import without_halves
from kbpie.corpus.cleaning.markdown import clean_markdown
from kbpie.corpus.cleaning.outline import PROSE, Shape
from kbpie.corpus.cleaning.plain import clean_plain, write_text
from kbpie.corpus.cleaning.tac import clean_tac
from kbpie.corpus.cleaning.web.page import clean_webpage
from kbpie.corpus.cleaning.writer import Writer
from kbpie.corpus.days import stamp_at
from kbpie.corpus.document import Document, Labelled, Stamp
from kbpie.errors import Where, error, harmless

_CLEANERS: dict[str, Callable[[Writer, int, int], None]] = {
    "plain": clean_plain,
    "tac": clean_tac,
    "markdown": clean_markdown,
    "html": clean_webpage,
}


class Part(NamedTuple):
    """A range of a raw text that the reader put together, as from a message or a Word file.

    Its role is a kind of markup, or `author`, `date`, `quote`, or `block` for one block of the given shape.
    """

    start: int
    end: int
    role: str = "block"
    shape: Shape = PROSE


class Record(NamedTuple):
    """Cheap to make and to pickle. `day` is the date to use if the raw text states none."""

    id: str
    source: str
    raw: str
    markup: str = "plain"
    day: datetime.date | None = None
    line: int = 0
    """Where it starts, in a file of many documents."""
    parts: tuple[Part, ...] = ()
    """In the order of reading. If there are none, the whole raw text is in `markup`."""
    spans: tuple[Labelled, ...] = ()

    def document(self) -> Document:
        writer = Writer(self.raw, Stamp(self.day, None) if self.day else None)
        for part in self.parts or [Part(0, len(self.raw), self.markup)]:
            _write_part(writer, part)
        document = writer.document(self.id, self.source)
        if not self.spans:
            return document
        clean = (Labelled(*document.clean_range((start, end - 1)), label) for start, end, label in self.spans)
        return replace(document, spans=tuple(span for span in clean if span.start < span.end))

    def within(self, file: str) -> "Record":
        """With an id that tells it from the row of the same id in another file."""
        return self._replace(id=f"{file}#{self.id}")

    def dated(self, default: datetime.date | None) -> "Record":
        return self._replace(day=default) if default and not self.day else self


def _write_part(writer: Writer, part: Part) -> None:
    start, end, role, shape = part
    if role == "author":
        writer.author = writer.write_author((start, end), writer.date)
    elif role == "date":
        writer.date = stamp_at(writer.raw, start, end)
    elif role == "block":
        writer.write(start, end)
        writer.end_block(writer.voice("headline" if shape.level else "body"), shape)
    elif role == "quote":
        write_text(writer, start, end, writer.voice("quote"))
    else:
        _CLEANERS[role](writer, start, end)


def tidy_id(text: str) -> str:
    """An id as a document states it, made fit for a row of output."""
    return harmless(" ".join(text.split()))


def text_record(
    text: str, id: str = "text", date: datetime.date | None = None, spans: Iterable[object] = ()
) -> Record:
    return Record(id, id, without_halves(text), day=date, spans=labelled_spans(spans, len(text)))


def labelled_spans(spans: Iterable[object], length: int, where: Where | None = None) -> tuple[Labelled, ...]:
    """Each is a mapping with `start`, `end` and `label`, or those three in order. `length` is the text's."""
    found = []
    for span in spans:
        given: Any = [span.get(key) for key in Labelled._fields] if isinstance(span, Mapping) else span
        match given:
            case [start, end, str(label)] if (
                _is_offset(start) and _is_offset(end) and int(start) < int(end) <= length
            ):
                found.append(Labelled(int(start), int(end), label))
            case _:
                advice = (
                    f'Write each as {{"start": 0, "end": 3, "label": "DRUG"}}, with start < end <= {length}.'
                )
                raise error(f"cannot use the span {str(given)[:80]}", where, advice)
    return tuple(found)


def _is_offset(value: object) -> bool:
    return str(value).isdecimal() and len(str(value)) < 10
