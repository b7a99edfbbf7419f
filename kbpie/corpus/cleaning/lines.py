"""The lines of plain text, and the tables among them: cells set apart by tabs, bars or aligned spaces."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import groupby, repeat
from operator import add
from typing import NamedTuple

_LINE = re.compile(
    r"(?P<quote>(?:[ \t]*+(?:>|&gt;)(?![_=\d]))*+)[^\S\r\n\x85]*+(?P<text>[^\r\n]*+)(?:\r{,2}\n|\r|\Z)"
)
_RULE = re.compile(r"[-=_*~# ]{3,}")
_TABLE_RULE = re.compile(r"[-=_+|: \t]+")
_MAY_BE_ROW = re.compile(r"[\t|]|  (?<![.!?:,;]  )")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")


class Line(NamedTuple):
    start: int
    text: str
    is_quoted: bool = False
    indent: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Table(NamedTuple):
    rows: list[list[Line]]
    """The cells of each row, of which some may be empty."""


def runs(raw: str, start: int, end: int) -> Iterator[list[Line]]:
    """Lines with no blank line, rule or change of quoting between them."""
    run: list[Line] = []
    for match in _LINE.finditer(raw, start, end):
        quote, text = match.groups()
        text = text.replace("\x85", "…").rstrip()  # Windows' ellipsis, which Python takes for a space
        if not text or _RULE.fullmatch(text):
            if run and not (text and " " in text):
                yield run
                run = []
            continue
        if run and bool(quote) != run[-1].is_quoted:
            yield run
            run = []
        run.append(Line(match.start(2), text, bool(quote), raw[match.end(1) : match.start(2)]))
    if run:
        yield run


def tables_apart(lines: list[Line]) -> Iterator[list[Line] | Table]:
    """The tables, and the stretches of lines between them."""
    prose: list[Line] = []
    for may_be_table, group in groupby(lines, lambda line: bool(_MAY_BE_ROW.search(line.text))):
        stretch = list(group)
        rows = [line for line in stretch if not _TABLE_RULE.fullmatch(line.text)] if may_be_table else []
        if len(rows) > 1 and (table := _separated(rows, "|") or _separated(rows, "\t") or _aligned(rows)):
            yield from filter(None, [prose, table])
            prose = []
        else:
            prose += stretch
    if prose:
        yield prose


def _separated(lines: list[Line], separator: str) -> Table | None:
    if not all(separator in line.text and not line.is_quoted for line in lines):
        return None
    skipped = [0] * len(lines) if separator == "|" else _skipped_columns(lines)
    cell = re.compile(f"(?:^[{separator}]?|[{separator}]{'' if skipped else '+'})([^{separator}]*)")
    rows = [
        [Line(line.start, "")] * empty
        + [Line(line.start + found.start(1), found[1]) for found in cell.finditer(line.text)]
        for line, empty in zip(lines, skipped or repeat(0), strict=False)
    ]
    return Table(rows)


def _skipped_columns(lines: list[Line]) -> list[int] | None:
    """The empty cells that each row starts with, if the tabs are a spreadsheet's: one after each cell.

    None if they are a typist's. A line has lost those at its end, so only the header needs them all.
    """
    tabs = [line.text.count("\t") for line in lines]
    if len(set(tabs)) == 1:
        return [0] * len(lines)
    leading = [line.indent.count("\t") for line in lines]
    margin = min(leading)
    skipped = [count - margin for count in leading]
    widths = list(map(add, skipped, tabs))
    return skipped if widths[0] == max(widths) and "\t\t" not in lines[0].text else None


def _aligned(lines: list[Line]) -> Table | None:
    """Each cell lies under one cell of the first line. Justified prose has its gaps anywhere."""
    rows = [list(_SPACED_CELL.finditer(line.text)) for line in lines]
    starts = [cell.start() + len(lines[0].indent) for cell in rows[0]]
    ends = [cell.end() + len(lines[0].indent) for cell in rows[0]]
    table = []
    for line, row in zip(lines, rows, strict=True):
        cells = [Line(line.start, "")] * len(starts)
        for cell in row:
            column = bisect_right(ends, cell.start() + len(line.indent))
            if bisect_left(starts, cell.end() + len(line.indent)) != column + 1 or cells[column].text:
                return None
            cells[column] = Line(line.start + cell.start(), cell[0])
        table.append(cells)
    is_prose = any(line.is_quoted or line.text[0].islower() for line in lines)
    return None if is_prose else Table(table)
