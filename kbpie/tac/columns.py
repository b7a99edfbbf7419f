"""The lines of TAC's tab-separated files, and the values in their columns."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, dropwhile, islice
from math import isfinite, nan
from pathlib import Path
from typing import TypeVar

from kbpie.errors import KbpieError, Report, Where, error
from kbpie.files import STANDARD_INPUT, decode, read_text
from kbpie.slots.fact import Offsets
from kbpie.tables import plain_heading, split_rows

T = TypeVar("T")

NIL = "NIL"
_LINES_ABOVE_DATA = 10
_FIRST_HEADING = re.compile(r"(query|entity|response|name)([ _-]?id)?|q?id", re.IGNORECASE)
_SLOT_OR_LINK = re.compile(r"[a-z]:[a-z]|\bNIL|\bE\d", re.IGNORECASE)
_SPAN = re.compile(r"\s*([0-9]{1,12})\s*-\s*([0-9]{1,12})\s*")


@dataclass(frozen=True, slots=True)
class Line:
    where: Where
    cells: tuple[str, ...]
    """Trimmed, and without the empty ones at the end."""

    def __getitem__(self, column: int) -> str:
        """Columns count from 1, as in the task description. A missing one is empty."""
        return self.cells[column - 1] if column <= len(self.cells) else ""

    def require(self, fewest: int, most: int) -> None:
        if not fewest <= len(self.cells) <= most:
            expected = str(most) if fewest == most else f"{fewest} to {most}"
            raise error(
                f"expected {expected} columns, found {len(self.cells)}",
                self.where,
                "Separate columns with tabs. A value may hold no tab or line break.",
            )

    def offsets(self, column: int) -> Offsets:
        spans = []
        for part in self[column].split(",") if self[column] else ():
            if not (span := _SPAN.fullmatch(part)):
                advice = "Write start-end, and a comma between two spans: 20-32,200-208."
                raise error(f"column {column}: '{self[column]}' is not offsets", self.where, advice)
            if int(span[1]) > int(span[2]):
                raise error(f"column {column}: the span {part} ends before it starts", self.where)
            spans.append((int(span[1]), int(span[2])))
        return tuple(spans)

    def confidence(self, column: int) -> float:
        """1 if the column is empty."""
        try:
            value = float(self[column] or 1)
        except ValueError:
            value = nan
        if not isfinite(value):
            advice = "Write a number such as 0.9."
            raise error(f"column {column}: '{self[column]}' is not a confidence", self.where, advice)
        return value


def read_input(path: Path) -> str:
    """A file's text. `-` is standard input."""
    return read_text(path) if path.is_file() and path != STANDARD_INPUT else _piped_text(path)


@cache
def _piped_text(path: Path) -> str:
    """A pipe can be read only once, but is looked at before it is parsed."""
    return decode(sys.stdin.buffer.read(), "-") if path == STANDARD_INPUT else read_text(path)


def read_lines(path: Path) -> Iterator[Line]:
    """The lines below any title and header that a spreadsheet has left."""
    lines = _all_lines(path)
    top = list(islice(lines, _LINES_ABOVE_DATA))
    first = max((number for number, line in enumerate(top, 1) if _is_header(line)), default=0)
    widest = max((len(line.cells) for line in top), default=0)
    return chain(dropwhile(lambda line: _is_title(line, widest), top[first:]), lines)


def read_named_columns(path: Path, headings: Sequence[str], fewest: int) -> Iterator[Line]:
    """Lines with their columns in the order of `headings`, if a header fits enough of those expressions."""
    lines = _all_lines(path)
    for top in islice(lines, _LINES_ABOVE_DATA):
        columns = [_column_headed(heading, top) for heading in headings]
        if sum(map(bool, columns)) >= fewest:
            return (Line(line.where, tuple(line[at] if at else "" for at in columns)) for line in lines)
    return read_lines(path)


def _column_headed(heading: str, header: Line) -> int:
    """0 if there is none."""
    names = map(plain_heading, header.cells)
    return next((at for at, name in enumerate(names, 1) if re.fullmatch(heading, name)), 0)


def _all_lines(path: Path) -> Iterator[Line]:
    for number, cells in split_rows(read_input(path), str(path)):
        yield _line(Where(str(path), number), cells)


def _line(where: Where, cells: list[str]) -> Line:
    while not cells[-1].strip():
        cells.pop()
    return Line(where, tuple(map(str.strip, cells)))


def _is_header(line: Line) -> bool:
    return bool(_FIRST_HEADING.fullmatch(line[1])) and not re.search(r"[\d:]|^NIL", line[2])


def _is_title(line: Line, widest: int) -> bool:
    return len(line.cells) <= min(2, widest // 2) and not _SLOT_OR_LINK.search(" ".join(line.cells))


def split_at_spaces(line: Line) -> Line:
    """The official linking scorer takes any whitespace between columns."""
    return Line(line.where, tuple(line[1].split())) if len(line.cells) == 1 else line


def parse_lines(lines: Iterable[Line], parse: Callable[[Line], T], report: Report | None = None) -> list[T]:
    """A malformed line ends the reading, unless there is a `report` to take it."""
    parsed = []
    for line in lines:
        try:
            parsed.append(parse(line))
        except KbpieError as fault:
            if report is None:
                raise
            for problem in fault.problems:
                report(problem)
    return parsed


def refuse_repeats(ids: Iterable[tuple[str, Where | None]]) -> None:
    first: dict[str, Where | None] = {}
    for query_id, where in ids:
        if not query_id:
            raise error("column 1: the query id is missing", where)
        if query_id in first:
            raise error(f"duplicate query id '{query_id}'", where, f"It is also at {first[query_id]}.")
        first[query_id] = where


def format_line(*cells: str) -> str:
    return "\t".join(" ".join(cell.split()) for cell in cells) + "\n"


def format_offsets(offsets: Offsets) -> str:
    return ",".join(f"{start}-{end}" for start, end in offsets)


def format_confidence(confidence: float) -> str:
    """Never 0, and of fixed width, since the official linking scorer compares confidences as strings."""
    return f"{min(max(confidence, 0.001), 1):.3f}"
