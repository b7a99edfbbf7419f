"""All that is known of one entity, and when."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from sqlite3 import Connection

from kbpie.knowledge import queries
from kbpie.knowledge.records import Entity, Event, KnownFact, Profile, Source
from kbpie.knowledge.storage import column, settings
from kbpie.knowledge.values import days_of, shared_part
from kbpie.library.temporal_schema import BOUNDS
from kbpie.slots.fact import qualifiers


def profile(db: Connection, entity: Entity) -> Profile:
    stored = settings(db)
    own = list(queries.facts(db, f"entity_id = ? AND {queries.STANDING}", entity.id))
    naming = queries.facts(db, "f.id IN (SELECT fact_id FROM connections WHERE other_id = ?)", entity.id)
    facts = without_mirrors([*own, *naming], stored.get("inverses", {}))
    # One post is up to three facts. The title, which says most, stands for them.
    events: dict[object, Event] = {}
    for fact in sorted(facts, key=lambda fact: not fact.organisation_id):
        parties = frozenset((fact.entity_id, fact.organisation_id or fact.filler_id or fact.id))
        for event in _events(fact, stored.get("date_slots", ())):
            key = event.date, event.what, parties
            events.setdefault(
                (*key, fact.id) if key in events and (fact.organisation_id or event.source) else key, event
            )
    mentions = list(queries.namings(db, "entity_id = ?", entity.id))
    return Profile(entity, facts, sorted(events.values(), key=lambda event: event.date), mentions)


def sketch(db: Connection, entity: Entity) -> str:
    """Its best supported facts, and the latest sentence that names it."""
    query = """SELECT filler || coalesce(' at ' || organisation, '') AS said FROM facts
        WHERE entity_id = ? GROUP BY said ORDER BY max(support) DESC, max(confidence) DESC, said LIMIT 4"""
    naming, facts = next(queries.namings(db, "entity_id = ?", entity.id)), column(db, query, entity.id)
    return f"{'; '.join(facts)}{' | ' * bool(facts)}{naming.docid}: {naming.sentence}"


def without_mirrors(facts: list[KnownFact], inverses: Mapping[str, Collection[str]]) -> list[KnownFact]:
    """Leaves out another entity's fact if it only turns round an earlier one in the list."""
    said: set[tuple[str, str | None, str | None]] = set()
    kept = []
    for fact in facts:
        turned = [(slot, fact.filler_id, fact.entity_id) for slot in inverses.get(fact.slot, ())]
        if (fact.slot, fact.entity_id, fact.filler_id) not in said or not fact.filler_id:
            kept.append(fact)
            said.update(turned)
    return kept


def _events(fact: KnownFact, date_slots: Collection[str]) -> Iterator[Event]:
    if fact.slot in date_slots and days_of(fact.filler):
        yield Event(fact.filler.partition("-XX")[0], "on", fact)
    if fact.period:
        t1, t2, t3, t4 = map(fact.period.get, BOUNDS)
        began, ended = shared_part(t1, t2), shared_part(t3, t4)
        if began:
            yield Event(began, "began", fact)
        if ended:
            yield Event(ended, "ended", fact)
        if not (began or ended) and t2 and t3:
            yield Event(shared_part(*sorted((t2, t3))) or t3, "held", fact)
    if fact.status != "asserted" or any(
        source.fact.roles or source.fact.status != "asserted" for source in fact.sources
    ):
        dated = [source for source in reversed(fact.sources) if source.date]
        for _, (first, *_) in groupby(dated, _state):
            yield Event(first.date or "", "reported", fact, first)


def _state(source: Source) -> str:
    return qualifiers(source.fact.status, source.fact.roles)
