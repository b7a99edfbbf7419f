"""A document as the engine sees it: clean text in blocks, tied to the raw text that spells it."""

import datetime
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Literal, NamedTuple

from kbpie.corpus.language import is_english

Span = tuple[int, int]
"""The first and last code point of a piece of the raw document: the offsets that users see."""

Range = tuple[int, int]
"""A half-open range."""

Kind = Literal["headline", "dateline", "author", "body", "quote"]


class Stamp(NamedTuple):
    """The date of a document or post, and where the raw text states it, if it does."""

    day: datetime.date
    span: Span | None


class Cell(NamedTuple):
    """Where a block stands in a table. Tables, rows and columns count from 0."""

    table: int
    row: int
    column: int
    header: Range | None = None
    """The clean range of its column's header. A header has none."""


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading, list item or table cell. `author` is the clean range of its writer's name."""

    start: int
    end: int
    kind: Kind
    author: Range | None
    date: Stamp | None
    level: int = 0
    """Of a heading: 1 to 6 as its markup says, or 7 and more if only its layout shows it. Otherwise 0."""
    heading: Range | None = None
    """The heading that it stands under. That of a heading is the nearest of a lower level."""
    depth: int = 0
    """Of a list item: 1, or more in a list within a list. Otherwise 0."""
    intro: Range | None = None
    """The line that introduces its list or table, or the item that holds its list."""
    cell: Cell | None = None


class Labelled(NamedTuple):
    """A half-open range that a user marked as an entity: raw in a record, and clean in a document."""

    start: int
    end: int
    label: str


class Piece(NamedTuple):
    """A stretch of clean text and the raw text it came from."""

    start: int
    end: int
    raw_start: int
    raw_end: int

    @property
    def is_verbatim(self) -> bool:
        """Whether characters correspond one to one. If not, as with `&amp;`, the piece is indivisible."""
        return self.end - self.start == self.raw_end - self.raw_start


_START, _END, _RAW_START, _RAW_END = map(attrgetter, Piece._fields)


@dataclass(frozen=True, eq=False)
class Document:
    """`text` is unescaped and unwrapped, with single spaces and a newline between blocks."""

    id: str
    source: str
    raw: str = field(repr=False)
    text: str = field(repr=False)
    blocks: list[Block] = field(repr=False)
    date: Stamp | None
    pieces: list[Piece] = field(repr=False)
    """In the order of the clean text. The spaces and newlines that cleaning put in lie between pieces."""
    spans: tuple[Labelled, ...] = field(default=(), repr=False)

    @cached_property
    def is_english(self) -> bool:
        """False only where there is enough of another language to be sure."""
        return is_english(self.text)

    @cached_property
    def _pieces_as_spelt(self) -> list[Piece]:
        """A row's title is read before its text, but spelt after it."""
        return sorted(self.pieces, key=_RAW_START)

    def raw_span(self, start: int, end: int) -> Span:
        """The raw text that spells `text[start:end]`."""
        first = self.pieces[bisect_right(self.pieces, start, key=_END)]
        last = self.pieces[max(bisect_left(self.pieces, end, key=_START) - 1, 0)]
        raw_start = first.raw_start + (max(start - first.start, 0) if first.is_verbatim else 0)
        raw_end = last.raw_end - (max(last.end - end, 0) if last.is_verbatim else 0)
        return raw_start, raw_end - 1

    def clean_range(self, span: Span) -> Range:
        """The clean text that a raw span spells: an empty range if the span holds only markup."""
        raw_start, raw_end = span[0], span[1] + 1
        pieces = self._pieces_as_spelt
        after = bisect_right(pieces, raw_start, key=_RAW_END)
        until = bisect_left(pieces, raw_end, key=_RAW_START)
        if after >= until:
            position = pieces[after].start if after < len(pieces) else len(self.text)
            return position, position
        first, last = pieces[after], pieces[until - 1]
        start = first.start + (max(raw_start - first.raw_start, 0) if first.is_verbatim else 0)
        end = last.end - (max(last.raw_end - raw_end, 0) if last.is_verbatim else 0)
        return start, max(start, end)

    def find_name(self, name: str, near: int = 0) -> Range | None:
        """The nearest place that holds a name, in any case and spacing, but not inside a Latin word."""
        characters = r"\s*".join(map(re.escape, "".join(name.split())))
        found = (
            re.finditer(f"(?<![a-z]){characters}(?![a-z])", self.text, re.IGNORECASE) if characters else ()
        )
        return min((match.span() for match in found), key=lambda place: abs(place[0] - near), default=None)

    @property
    def block_days(self) -> list[tuple[int, datetime.date | None]]:
        """Where each block starts, and the day that its relative dates count from."""
        return [(block.start, block.date.day if block.date else None) for block in self.blocks]

    def block_at(self, position: int) -> Block:
        return self.blocks[bisect_right(self.blocks, position, key=_START) - 1]
