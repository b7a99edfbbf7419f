"""Writing the response files of the three tasks, one query at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import TextIO

from kbpie.errors import error
from kbpie.library import Library
from kbpie.slots.fact import Fact, Offsets
from kbpie.tac.columns import NIL, format_confidence, format_line, format_offsets
from kbpie.tac.queries import SlotQuery, TemporalQuery
from kbpie.tac.slot_names import SlotNames


@dataclass(frozen=True)
class Constraint:
    """One of T1 to T4, with its provenance."""

    name: str
    day: date
    docid: str
    filler_offsets: Offsets
    entity_offsets: Offsets
    justification_offsets: Offsets
    date_offsets: Offsets


def check_run_id(run_id: str) -> None:
    if run_id.split() != [run_id]:
        raise error(f"the run id '{run_id}' is not one word")


def write_fills(
    stream: TextIO, query: SlotQuery, facts: Iterable[Fact], run_id: str, library: Library
) -> None:
    """Every slot that the query asks for, most confident fact first, and NIL where there is none."""
    check_run_id(run_id)
    slots = SlotNames(library)
    by_slot: dict[str, list[Fact]] = {
        slot: [] for slot in slots.of_type(query.type) if slot not in query.ignore
    }
    for fact in sorted(facts, key=lambda fact: -fact.confidence):
        if fact.slot in by_slot:
            by_slot[fact.slot].append(fact)
    for slot, fills in by_slot.items():
        if not fills:
            stream.write(format_line(query.id, slot, run_id, NIL))
        for fact in fills[:1] if slots.is_single(slot) else fills:
            cells = fact.docid, fact.filler, *_provenance(fact), format_confidence(fact.confidence)
            stream.write(format_line(query.id, slot, run_id, *cells))


def write_constraints(
    stream: TextIO, query: TemporalQuery, constraints: Iterable[Constraint], run_id: str
) -> None:
    """A line for each constraint that is not open, or else NIL."""
    check_run_id(run_id)
    ordered = sorted(constraints, key=lambda constraint: constraint.name)
    if not ordered:
        stream.write(format_line(query.id, query.slot, run_id, NIL))
    for bound in ordered:
        cells = bound.docid, *_provenance(bound), bound.day.isoformat(), format_offsets(bound.date_offsets)
        stream.write(format_line(query.id, query.slot, run_id, bound.name, *cells))


def write_links(stream: TextIO, query_id: str, answers: Iterable[tuple[str, float]]) -> None:
    """`answers` are KB or NIL ids with their confidences. The best is written first."""
    for link, confidence in sorted(answers, key=lambda answer: -answer[1]):
        stream.write(format_line(query_id, link, format_confidence(confidence)))


def _provenance(found: Fact | Constraint) -> Iterable[str]:
    return map(format_offsets, (found.filler_offsets, found.entity_offsets, found.justification_offsets))
