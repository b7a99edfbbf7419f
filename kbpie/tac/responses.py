"""Reading the response files of the three tasks, from kbpie or any other system."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from kbpie.errors import Report, error
from kbpie.library import Library
from kbpie.library.temporal_schema import BOUNDS
from kbpie.slots.fact import Offsets
from kbpie.tac.columns import NIL, Line, parse_lines, read_lines, split_at_spaces
from kbpie.tac.periods import read_bound
from kbpie.tac.slot_names import SlotNames


@dataclass(frozen=True, slots=True)
class SlotResponse:
    """What slot-filling and temporal responses share. An unknown slot is kept as written."""

    line: Line
    query: str
    slot: str
    run_id: str
    docid: str = ""
    filler_offsets: Offsets = ()
    entity_offsets: Offsets = ()
    justification_offsets: Offsets = ()

    @property
    def is_nil(self) -> bool:
        return not self.docid


@dataclass(frozen=True, slots=True)
class FillResponse(SlotResponse):
    filler: str = ""
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class TemporalResponse(SlotResponse):
    bound: str = ""
    day: date | None = None
    date_offsets: Offsets = ()


@dataclass(frozen=True, slots=True)
class LinkResponse:
    line: Line
    query: str
    link: str
    confidence: float

    @property
    def is_nil(self) -> bool:
        return self.link.startswith(NIL)


def read_fill_responses(path: Path, library: Library, report: Report | None = None) -> list[FillResponse]:
    slots = SlotNames(library)
    return parse_lines(read_lines(path), lambda line: _fill(line, slots), report)


def read_temporal_responses(
    path: Path, library: Library, report: Report | None = None
) -> list[TemporalResponse]:
    slots = SlotNames(library)
    return parse_lines(read_lines(path), lambda line: _temporal(line, slots), report)


def read_link_responses(path: Path, report: Report | None = None) -> list[LinkResponse]:
    return parse_lines(map(split_at_spaces, read_lines(path)), _link, report)


def _fill(line: Line, slots: SlotNames) -> FillResponse:
    start = line, line[1], slots.get(line[2]) or line[2], line[3]
    if _is_nil(line):
        return FillResponse(*start)
    line.require(9, 9)
    if not line[4] or not line[5]:
        raise error("the docid or the filler is missing", line.where, "Write NIL in column 4 for no answer.")
    offsets = line.offsets(6), line.offsets(7), line.offsets(8)
    return FillResponse(*start, line[4], *offsets, line[5], line.confidence(9))


def _temporal(line: Line, slots: SlotNames) -> TemporalResponse:
    start = line, line[1], slots.get(line[2]) or line[2], line[3]
    if _is_nil(line):
        return TemporalResponse(*start)
    line.require(9, 10)
    if (bound := line[4].upper()) not in BOUNDS:
        raise error(f"column 4: expected NIL or T1 to T4, found '{line[4]}'", line.where)
    if not line[5]:
        raise error("column 5: the docid is missing", line.where)
    offsets = line.offsets(6), line.offsets(7), line.offsets(8)
    return TemporalResponse(*start, line[5], *offsets, bound, read_bound(line, 9, bound), line.offsets(10))


def _link(line: Line) -> LinkResponse:
    line.require(2, 3)
    return LinkResponse(line, line[1], line[2], line.confidence(3))


def _is_nil(line: Line) -> bool:
    if line[4].upper() == NIL and len(line.cells) > 4:
        raise error("a NIL line must end after NIL", line.where)
    return line[4].upper() == NIL
