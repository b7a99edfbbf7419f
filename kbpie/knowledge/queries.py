"""Entities, facts and doubts, read from the tables."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from sqlite3 import Connection
from typing import Any

from msgspec import json

from kbpie.knowledge.corrections import stored_corrections
from kbpie.knowledge.records import Doubt, Entity, KnownFact, Naming, Source
from kbpie.knowledge.storage import ANY_OF, among, loaded
from kbpie.library.temporal_schema import BOUNDS
from kbpie.slots.fact import Fact, RoleValue

Roles = dict[str, tuple[RoleValue, ...]]

STANDING = "verdict IS NOT 'rejected'"
_SOURCES = """
    SELECT date, source, fact FROM statements JOIN appearances ON appearances.id = appearance
    JOIN documents ON documents.id = document WHERE fact_id = ?"""
_NAMINGS = """
    SELECT docid, date, name, entity_id, first, last, sentence
    FROM appearances JOIN documents ON documents.id = document"""


def entities(db: Connection, condition: str = "1", *parameters: object) -> Iterator[Entity]:
    """The most documented first."""
    query = f"SELECT * FROM entities WHERE {condition} ORDER BY documents DESC, name, id"
    for id, name, type, documents, others, kb_id in db.execute(query, parameters):
        yield Entity(id, name, type, documents, tuple(json.decode(others)), kb_id)


def entities_with(db: Connection, ids: set[str]) -> list[Entity]:
    return list(entities(db, f"id {ANY_OF}", among(ids)))


def facts(db: Connection, condition: str, *parameters: object) -> Iterator[KnownFact]:
    """With their sources. The condition is on `f`, a row of all_facts."""
    query = f"""SELECT f.*, name FROM all_facts AS f JOIN entities ON entities.id = entity_id
        WHERE {condition} ORDER BY name, entity_id, slot, confidence DESC, filler, f.id"""
    for row in db.execute(query, parameters):
        id, entity_id, *stated, roles, t1, t2, t3, t4, held, support, conflict, verdict, name = row
        period = dict(zip(BOUNDS, (t1, t2, t3, t4), strict=True)) if t1 or t2 or t3 or t4 else None
        more: Any = loaded(Roles, roles), period, held, support, conflict, verdict, _sources(db, id)
        yield KnownFact(*(id, entity_id, name, *stated, *more))


def _sources(db: Connection, fact_id: str) -> tuple[Source, ...]:
    sources = []
    for date, file, text in db.execute(_SOURCES, (fact_id,)):
        fact = loaded(Fact, text)
        sources.append(Source(date, fact if fact.source == file else replace(fact, source=file)))
    sources.sort(key=lambda source: (source.fact.docid, source.fact.filler_offsets))
    return tuple(sorted(sources, key=lambda source: source.date or "", reverse=True))


def conflicts(
    db: Connection, condition: str = "conflict IS NOT NULL", *parameters: object
) -> list[list[KnownFact]]:
    found = sorted(facts(db, condition, *parameters), key=lambda fact: (fact.entity, fact.conflict))
    return [list(rivals) for _, rivals in groupby(found, lambda fact: fact.conflict)]


def connections(db: Connection) -> dict[str, list[str]]:
    others = defaultdict(list)
    for fact_id, other_id in db.execute("SELECT fact_id, other_id FROM connections"):
        others[fact_id].append(other_id)
    return dict(others)


def namings(db: Connection, condition: str, *parameters: object) -> Iterator[Naming]:
    """The latest first."""
    query = f"{_NAMINGS} WHERE {condition} ORDER BY date DESC, docid, name"
    for docid, date, name, entity_id, first, last, sentence in db.execute(query, parameters):
        yield Naming(docid, date, name, entity_id, (first, last), sentence)


def doubts(db: Connection, entity_id: str | None = None) -> list[Doubt]:
    """The closest calls first, and each pair of entities that stay apart only once."""
    own = "IN (SELECT id FROM appearances WHERE entity_id = ?1)"
    query = "SELECT one, other, joined, score, reasons FROM decisions WHERE doubtful"
    rows = (
        db.execute(f"{query} AND (one {own} OR other {own})", (entity_id,))
        if entity_id
        else db.execute(query)
    )
    settled: dict[tuple[str, str], set[int]] = defaultdict(set)
    for number, correction in stored_corrections(db, only_of_entities=True).items():
        for anchor in correction.anchors:
            settled[anchor].add(number)
    found = []
    for *ids, joined, score, reasons in rows:
        one, other = (next(namings(db, "appearances.id = ?", id)) for id in ids)
        doubt = Doubt(one, other, score, json.decode(reasons))
        is_open = settled[one.docid, one.name].isdisjoint(settled[other.docid, other.name])
        if is_open and doubt.is_merged == joined:
            found.append(doubt)
    found.sort(key=lambda d: (abs(d.score), d.one.docid, d.one.name, d.other.docid, d.other.name))
    distinct: dict[frozenset[object], Doubt] = {}
    for doubt in found:
        sides = doubt.one, doubt.other
        pair = frozenset(sides if doubt.is_merged else (side.entity_id for side in sides))
        distinct.setdefault(pair, doubt)
    return list(distinct.values())
