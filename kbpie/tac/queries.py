"""The query files of slot filling, entity linking and temporal slot filling."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from kbpie.errors import Where, error
from kbpie.library import Library
from kbpie.slots.fact import Offsets
from kbpie.tac.columns import NIL, Line, parse_lines, read_lines, refuse_repeats
from kbpie.tac.query_xml import QueryElement, read_query_elements
from kbpie.tac.slot_names import SlotNames


@dataclass(frozen=True)
class SlotQuery:
    id: str
    name: str
    type: str
    docid: str = ""
    span: tuple[int, int] | None = None
    """As the file gives it. Where it is missing or does not hold the name, search for the name."""
    node_id: str | None = None
    """None for any NIL id."""
    ignore: frozenset[str] = frozenset()
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True)
class LinkQuery:
    id: str
    name: str
    docid: str = ""
    span: tuple[int, int] | None = None
    """As the file gives it. Where it is missing or does not hold the name, search for the name."""
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True)
class TemporalQuery:
    id: str
    slot: str
    entity: str
    docid: str
    filler: str
    filler_offsets: Offsets = ()
    entity_offsets: Offsets = ()
    justification_offsets: Offsets = ()
    entity_id: str | None = None
    filler_id: str | None = None
    where: Where | None = field(default=None, compare=False)


def read_slot_queries(path: Path, library: Library) -> list[SlotQuery]:
    slots = SlotNames(library)
    queries = [_slot_query(element, slots) for element in read_query_elements(path)]
    refuse_repeats((query.id, query.where) for query in queries)
    return queries


def read_link_queries(path: Path) -> list[LinkQuery]:
    queries = [
        LinkQuery(element.id, element.require("name"), element.get("docid"), _span(element), element.where)
        for element in read_query_elements(path)
    ]
    refuse_repeats((query.id, query.where) for query in queries)
    return queries


def read_temporal_queries(path: Path, library: Library) -> list[TemporalQuery]:
    slots = SlotNames(library)
    queries = parse_lines(read_lines(path), lambda line: _temporal_query(line, slots))
    if not queries:
        raise error("no query in this file", Where(str(path)))
    refuse_repeats((query.id, query.where) for query in queries)
    return queries


def _slot_query(element: QueryElement, slots: SlotNames) -> SlotQuery:
    # The task description writes <entype>, real files <enttype>.
    entity_type = (element.get("entype") or element.require("enttype")).upper()
    if not slots.of_type(entity_type):
        known = sorted({name for slot in slots.schema.values() for name in slot.entity})
        advice = f"Write one of {', '.join(known)}."
        raise error(f"query '{element.id}' has the unknown type '{entity_type}'", element.where, advice)
    ignored = re.findall(r"[^\s,;]+", element.get("ignore"))
    return SlotQuery(
        element.id,
        element.require("name"),
        entity_type,
        element.get("docid"),
        _span(element),
        _kb_id(element.get("nodeid")),
        frozenset(slots.resolve(spelling, element.where) for spelling in ignored),
        element.where,
    )


def _temporal_query(line: Line, slots: SlotNames) -> TemporalQuery:
    line.require(5, 11)
    for column, content in (1, "query id"), (3, "entity"), (5, "filler"):
        if not line[column]:
            raise error(f"column {column}: the {content} is missing", line.where)
    return TemporalQuery(
        line[1],
        slots.resolve(line[2], line.where),
        line[3],
        line[4],
        line[5],
        line.offsets(6),
        line.offsets(7),
        line.offsets(8),
        _kb_id(line[10]),
        _kb_id(line[11]),
        line.where,
    )


def _span(element: QueryElement) -> tuple[int, int] | None:
    start, end = element.get("beg"), element.get("end")
    if not start and not end:
        return None
    if not re.fullmatch(r"[0-9]{1,12}-[0-9]{1,12}", f"{start}-{end}") or int(start) > int(end):
        advice = "Give the offsets of the name's first and last character, or leave both out."
        raise error(
            f"query '{element.id}' has a bad span: <beg> '{start}', <end> '{end}'", element.where, advice
        )
    return int(start), int(end)


def _kb_id(text: str) -> str | None:
    return None if re.fullmatch(rf"({NIL}\d*)?", text, re.IGNORECASE) else text
