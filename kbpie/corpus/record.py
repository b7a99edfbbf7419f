"""A document as it was read, before cleaning."""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from kbpie.corpus.cleaning.characters import without_halves
from kbpie.corpus.cleaning.markdown import clean_markdown
from kbpie.corpus.cleaning.plain import clean_plain
from kbpie.corpus.cleaning.tac import clean_tac
from kbpie.corpus.cleaning.webpage import clean_webpage
from kbpie.corpus.cleaning.writer import Writer
from kbpie.corpus.document import Document, Stamp
from kbpie.errors import harmless

_CLEANERS: dict[str, Callable[[Writer], None]] = {
    "plain": clean_plain,
    "tac": clean_tac,
    "markdown": clean_markdown,
    "html": clean_webpage,
}


class Record(NamedTuple):
    """Cheap to make and to pickle. `day` is the date to use if the raw text states none."""

    id: str
    source: str
    raw: str
    markup: str = "plain"
    day: datetime.date | None = None
    line: int = 0
    """Where it starts, in a file of many documents."""

    def document(self) -> Document:
        writer = Writer(self.raw, Stamp(self.day, None) if self.day else None)
        _CLEANERS[self.markup](writer)
        return writer.document(self.id, self.source)

    def dated(self, default: datetime.date | None) -> "Record":
        return self._replace(day=default) if default and not self.day else self


def tidy_id(text: str) -> str:
    """An id as a document states it, made fit for a row of output."""
    return harmless(" ".join(text.split()))


def text_record(text: str, id: str = "text", date: datetime.date | None = None) -> Record:
    return Record(id, id, without_halves(text), day=date)
