"""Writes a page's content, with its headings, lists and tables."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kbpie.corpus.cleaning.outline import PROSE, WIDEST_CELL, Shape
from kbpie.corpus.cleaning.paragraphs import Paragraph, goes_on, paragraphs
from kbpie.corpus.cleaning.plain import write_text
from kbpie.corpus.cleaning.web.content import choose_content
from kbpie.corpus.cleaning.web.tree import BLOCKS, HEADINGS, Element, parse
from kbpie.corpus.cleaning.web.unseen import drop_unseen
from kbpie.corpus.cleaning.writer import Writer
from kbpie.corpus.days import stamp_at
from kbpie.corpus.document import Kind, Range, Stamp

_PUBLISHED = re.compile(
    r"""<meta\s(?=[^<>]*?["'](?:article:published_time|datePublished|date|dc\.date|pubdate)["'])"""
    r"""[^<>]*?\bcontent=["']([^"'<>]*)""",
    re.IGNORECASE,
)
_PUBLISHED_IN_DATA = re.compile(r'"datePublished"\s*:\s*"([^"]*)')
_SENTENCE_GOES_ON = re.compile(r"\s*[a-z]")


def clean_webpage(writer: Writer, start: int, end: int) -> None:
    writer.date = _published(writer.raw) or writer.date
    root = parse(writer.raw, start, end)
    drop_unseen(root, writer.raw)
    choose_content(root, writer.raw)
    is_bare = any(isinstance(child, tuple) and writer.raw[slice(*child)].strip() for child in root.children)
    found = paragraphs(writer.raw, start, end) if is_bare else []
    _write(writer, root, [one.lines[0].start for one in found if isinstance(one, Paragraph)])


def _published(raw: str) -> Stamp | None:
    stated = _PUBLISHED.search(raw) or _PUBLISHED_IN_DATA.search(raw)
    return stamp_at(raw, *stated.span(1)) if stated else None


@dataclass
class _Grid:
    """Gives each cell of a table its row and column."""

    table: int
    row: int = -1
    column: int = 0
    taken_until: dict[int, int] = field(default_factory=dict)
    """By column: the first row that no cell above reaches into."""

    def place(self, cell: Element) -> Shape:
        while self.taken_until.get(self.column, 0) > self.row >= 0:
            self.column += 1
        first, width, height = self.column, _span(cell, "colspan"), _span(cell, "rowspan")
        self.column += width
        if height > 1:
            self.taken_until |= dict.fromkeys(range(first, self.column), self.row + height)
        return Shape(0, 0, self.table, max(self.row, 0), first, width, cell.tag == "th")


def _span(cell: Element, name: str) -> int:
    value = cell.get(name).strip()[:4]
    return min(max(int(value), 1), WIDEST_CELL) if value.isdecimal() else 1


class _Setting(NamedTuple):
    """What the enclosing elements make of a text."""

    kind: Kind = "body"
    shape: Shape = PROSE
    grid: _Grid | None = None


def _write(writer: Writer, root: Element, breaks: list[int]) -> None:
    """`breaks` are where paragraphs start by their layout, which counts outside all elements."""
    # Elements may nest deeper than Python's calls can.
    stack: list[tuple[Element, _Setting, Iterator[Element | Range]]] = [
        (root, _Setting(), iter(root.children))
    ]
    after_break = False
    while stack:
        element, setting, children = stack[-1]
        child = next(children, None)
        if isinstance(child, tuple):
            if after_break and not (
                _SENTENCE_GOES_ON.match(writer.raw, *child) or goes_on(writer.last_words)
            ):
                _end_block(writer, setting)
            after_break = False
            if element.tag == "pre":
                write_text(writer, *child, writer.voice(setting.kind))
            else:
                _write_text(writer, child, setting, breaks if element is root else [])
        elif child is None:
            if stack.pop()[0].tag in BLOCKS or not stack:
                _end_block(writer, setting)
        elif child.tag == "br":
            after_break = True
            writer.space()
        else:
            if child.tag in BLOCKS:
                _end_block(writer, setting)
            if child.is_read:
                stack.append((child, _inside(child, setting, writer), iter(child.children)))


def _write_text(writer: Writer, text: Range, setting: _Setting, breaks: list[int]) -> None:
    start, end = text
    for place in breaks[bisect_left(breaks, start) : bisect_right(breaks, end)]:
        writer.write(start, place)
        _end_block(writer, setting)
        start = place
    writer.write(start, end)


def _end_block(writer: Writer, setting: _Setting) -> None:
    writer.end_block(writer.voice(setting.kind), setting.shape)


def _inside(element: Element, outer: _Setting, writer: Writer) -> _Setting:
    tag, grid = element.tag, outer.grid
    if tag in HEADINGS and outer.kind != "quote":
        return outer._replace(kind="headline", shape=outer.shape._replace(level=HEADINGS[tag], depth=0))
    if tag in ("li", "dd"):
        return outer._replace(shape=outer.shape._replace(depth=outer.shape.depth + 1))
    if tag == "blockquote":
        return outer._replace(kind="quote")
    if tag == "table":
        return outer._replace(shape=PROSE, grid=_Grid(writer.new_table()))
    if tag == "tr" and grid:
        grid.row, grid.column = grid.row + 1, 0
    elif tag in ("td", "th") and grid:
        return outer._replace(shape=grid.place(element))
    return outer
