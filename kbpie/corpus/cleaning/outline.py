"""Works out what each block stands under: its heading, the line that introduces it, its column's header."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from kbpie.corpus.cleaning.vocabulary import is_in_title_case, listed
from kbpie.corpus.document import Block, Cell, Kind, Range, Stamp

LONGEST_HEADING = 120
WIDEST_CELL = 1000
"""HTML's own limit on `colspan`."""
_FIRST_UNMARKED_LEVEL = 7
_MOST_STACKED_HEADINGS = 3
_ENDS_CLAUSE = re.compile(r"[.!?…:;,。！？][\"'”’)\]]*$")
_LABELLED = re.compile(r"[^\W\da-z][^\s:]*(?: (?:[^\sa-z:][^\s:]*|of)){,7}(?::| [-–—]) ")
"""How "Ann Lee, 31, of Leeds: ..." starts."""
_SHORT_FORM = re.compile(r"[JS]r\.|(?:[A-Z][a-z]?\.){2,}")


@dataclass(frozen=True)
class Voice:
    """What a block is, who wrote it and when."""

    kind: Kind = "body"
    author: Range | None = None
    date: Stamp | None = None


class Shape(NamedTuple):
    """What markup says of a block. A cell has a `table`, and covers `width` columns."""

    level: int = 0
    depth: int = 0
    table: int | None = None
    row: int = 0
    column: int = 0
    width: int = 1
    is_header: bool = False


PROSE = Shape()


class Draft(NamedTuple):
    range: Range
    voice: Voice
    shape: Shape


def outline(text: str, drafts: Sequence[Draft]) -> list[Block]:
    levels, headers = _levels(text, drafts), _headers(drafts)
    headings: list[tuple[int, Range]] = []
    blocks = []
    for (place, voice, shape), level, intro in zip(
        drafts, levels, _intros(text, drafts, levels), strict=True
    ):
        while headings and (voice.kind == "author" or 0 < level <= headings[-1][0]):
            headings.pop()
        heading = headings[-1][1] if headings else None
        cell = None
        if shape.table is not None:
            cell = Cell(shape.table, shape.row, shape.column, _header_of(place, shape, headers))
        blocks.append(
            Block(*place, voice.kind, voice.author, voice.date, level, heading, shape.depth, intro, cell)
        )
        if level:
            headings.append((level, place))
    return blocks


def _levels(text: str, drafts: Sequence[Draft]) -> list[int]:
    """A few short lines with no stop are headings, each under the last, if a longer text follows them."""
    levels = [draft.shape.level or int(draft.voice.kind == "headline") for draft in drafts]
    run: list[int] = []
    for number, draft in enumerate(drafts):
        if _is_bare_line(text, draft):
            run.append(number)
        elif run:
            if not levels[number] and draft.voice.kind != "author":
                for rank, heading in enumerate(run if len(run) <= _MOST_STACKED_HEADINGS else run[-1:]):
                    levels[heading] = _FIRST_UNMARKED_LEVEL + rank
            run = []
    return levels


def _is_label(line: str) -> bool:
    """Whether it starts with a capital and has no stop, but for that of "Inc." or "Ph.D."."""
    if not line[0].isupper() or not _ENDS_CLAUSE.search(line):
        return line[0].isupper()
    last = line.rpartition(" ")[2]
    is_short_form = _SHORT_FORM.fullmatch(last) or last.lower() in listed("organisations/legal_suffixes")
    return bool(is_short_form) and is_in_title_case(line)


def _intros(text: str, drafts: Sequence[Draft], levels: Sequence[int]) -> Iterator[Range | None]:
    """Short or labelled lines with no bullets are a list too, after a colon or a short line."""
    above: list[tuple[int, Range]] = []
    for draft, level, last in zip(drafts, levels, [*drafts[:1], *drafts], strict=False):
        place, _, shape = draft
        goes_on = above and not level and last.shape._replace(level=0) == PROSE
        if shape.table is not None and not shape.depth:
            yield above[0][1] if above else None
        elif goes_on and _is_entry(text, draft) and _opens_list(text[slice(*above[0][1])]):
            yield above[0][1]
        else:
            while above and above[-1][0] >= shape.depth:
                above.pop()
            yield above[-1][1] if above else None
            above.append((shape.depth, place))


def _is_entry(text: str, draft: Draft) -> bool:
    return _is_bare_line(text, draft) or (draft.shape == PROSE and bool(_LABELLED.match(text, *draft.range)))


def _opens_list(line: str) -> bool:
    return line.endswith(":") or (len(line) <= LONGEST_HEADING and _is_label(line))


def _is_bare_line(text: str, draft: Draft) -> bool:
    (start, end), voice, shape = draft
    return (
        end - start <= LONGEST_HEADING
        and shape == PROSE
        and voice.kind == "body"
        and _is_label(text[start:end])
    )


_Headers = dict[tuple[int | None, int], Range]


def _headers(drafts: Sequence[Draft]) -> _Headers:
    """By table and column: its topmost cell, or its lowest in the top rows that are marked as headers."""
    tables: dict[int, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.shape.table is not None:
            tables[draft.shape.table].append(draft)
    headers: _Headers = {}
    for table, blocks in tables.items():
        is_top = True
        has_columns = len({block.shape.column for block in blocks}) > 1
        for _, row in groupby(blocks, lambda block: block.shape.row):
            cells = [list(cell) for _, cell in groupby(row, lambda block: block.shape.column)]
            if has_columns and len(cells) == 1 and cells[0][0].shape.width > 1:
                continue  # a title across the table
            is_top = is_top and all(cell[0].shape.is_header for cell in cells)
            for cell in cells:
                shape = cell[0].shape
                for column in range(shape.column, shape.column + shape.width):
                    if is_top or (table, column) not in headers:
                        headers[table, column] = cell[0].range[0], cell[-1].range[1]
    return headers


def _header_of(place: Range, shape: Shape, headers: _Headers) -> Range | None:
    header = headers.get((shape.table, shape.column))
    return header if header and header[1] <= place[0] else None
