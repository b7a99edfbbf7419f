"""Writing an entity's facts anew, and noting what has changed."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from kbpie.knowledge.claims import Claim, apply_rulings, claims_of
from kbpie.knowledge.digest import name_key
from kbpie.knowledge.entities import hashed
from kbpie.knowledge.merging import Merged, Merger
from kbpie.knowledge.records import Update
from kbpie.knowledge.rulings import Ruling
from kbpie.knowledge.storage import dumped, value
from kbpie.library.rule_schema import Slot
from kbpie.library.temporal_schema import BOUNDS
from kbpie.slots.fact import roles_to_dict

_STATUS_STRENGTH = {"asserted": 1.0, "planned": 0.7, "possible": 0.4, "negated": 0.0}
_ONE_SOURCE = 0.15
"""What a connection loses for resting on one source. With n sources it loses an nth of that."""


class _Row(NamedTuple):
    id: str
    entity_id: str
    slot: str
    filler: str
    filler_id: str | None
    status: str
    confidence: float
    organisation: str | None
    organisation_id: str | None
    roles: str
    t1: str | None
    t2: str | None
    t3: str | None
    t4: str | None
    held: str | None
    support: int
    conflict: str | None
    verdict: str | None


_WRITE = f"REPLACE INTO all_facts VALUES ({', '.join('?' * len(_Row._fields))})"


class FactWriter:
    def __init__(
        self,
        db: Connection,
        merger: Merger,
        slots: Mapping[str, Slot],
        rulings: Mapping[str, Sequence[Ruling]],
        update: Update,
    ) -> None:
        self._db, self._merger, self._slots, self._rulings, self._update = db, merger, slots, rulings, update

    def write(self, entity_id: str) -> None:
        db = self._db
        old = {
            row[0]: _Row(*row)
            for row in db.execute("SELECT * FROM all_facts WHERE entity_id = ?", (entity_id,))
        }
        claims = claims_of(db, entity_id)
        if not old and not claims:
            return
        facts = self._numbered(entity_id, self._merger.merge(self._standing(entity_id, claims)), old)
        rows = {id: self._row(id, entity_id, fact) for id, fact in facts.items()}
        db.executemany("DELETE FROM all_facts WHERE id = ?", [(id,) for id in old if id not in rows])
        db.executemany(_WRITE, [row for id, row in rows.items() if row != old.get(id)])
        homes = {claim: id for id, fact in facts.items() for claim in fact.claims}
        moved = [(homes.get(claim), claim.id) for claim in claims if homes.get(claim) != claim.fact_id]
        db.executemany("UPDATE statements SET fact_id = ? WHERE id = ?", moved)
        self._connect(entity_id, facts, rows)
        self._note(
            *({id: row for id, row in each.items() if row.verdict != "rejected"} for each in (old, rows))
        )

    def _standing(self, entity_id: str, claims: list[Claim]) -> list[Claim]:
        """Once names are joined, an entity is not its own parent, nor its name another name."""
        if rulings := self._rulings.get(entity_id):
            apply_rulings(claims, entity_id, rulings, self._slots)
        name = name_key(value(self._db, "SELECT name FROM entities WHERE id = ?", entity_id) or "")
        return [
            claim
            for claim in claims
            if claim.filler_id != entity_id
            and not (self._merger.slot(claim.fact.slot).aliases and name_key(claim.value) == name)
        ]

    def _numbered(self, entity_id: str, facts: list[Merged], old: dict[str, _Row]) -> dict[str, Merged]:
        """An id follows from what the fact says. One that has only grown more exact keeps its id."""

        def ids(fact: Merged) -> list[str]:
            place = fact.first.organisation_id or name_key(fact.first.organisation or "")
            fillers = (
                fact.first.filler_id or fact.filler.casefold(),
                *(c.value.casefold() for c in fact.claims),
            )
            return [hashed("F", entity_id, fact.slot, filler, place) for filler in dict.fromkeys(fillers)]

        numbered: dict[str, Merged] = {}
        for fact in sorted(facts, key=lambda fact: fact.verdict == "rejected"):
            own = ids(fact)
            id = next((id for id in own if id in old and id not in numbered), own[0])
            while id in numbered:  # some of its sources are rejected, and some not
                id = hashed("F", id)
            numbered[id] = fact
        return numbered

    def _row(self, id: str, entity_id: str, fact: Merged) -> _Row:
        first = fact.first
        status, roles = fact.state(self._merger.slot(fact.slot))
        t1, t2, t3, t4 = map((fact.period or {}).get, BOUNDS)
        return _Row(
            id,
            entity_id,
            fact.slot,
            fact.filler,
            first.filler_id,
            status,
            fact.confidence,
            first.organisation,
            first.organisation_id,
            dumped(roles_to_dict(roles)),
            t1,
            t2,
            t3,
            t4,
            fact.held,
            len(fact.independent),
            hashed("C", entity_id, fact.conflict) if fact.conflict else None,
            fact.verdict,
        )

    def _connect(self, entity_id: str, facts: dict[str, Merged], rows: dict[str, _Row]) -> None:
        connections = {
            (
                entity_id,
                other,
                id,
                row.confidence * _STATUS_STRENGTH[row.status] * (1 - _ONE_SOURCE / row.support),
            )
            for id, row in rows.items()
            if row.verdict != "rejected"
            for other in (
                row.filler_id,
                row.organisation_id,
                *(o for c in facts[id].claims for o in c.others),
            )
            if other and other != entity_id
        }
        old = set(self._db.execute("SELECT * FROM connections WHERE entity_id = ?", (entity_id,)))
        delete = "DELETE FROM connections WHERE entity_id = ? AND other_id = ? AND fact_id = ?"
        self._db.executemany(delete, [row[:3] for row in old - connections])
        self._db.executemany("INSERT INTO connections VALUES (?, ?, ?, ?)", sorted(connections - old))

    def _note(self, old: dict[str, _Row], new: dict[str, _Row]) -> None:
        update = self._update
        update.dropped_facts += [id for id in old if id not in new]
        conflicts: dict[str, None] = {}
        for id, row in new.items():
            before = old.get(id)
            if not before:
                update.new_facts.append(id)
            elif (before.status, before.roles) != (row.status, row.roles):
                update.changed_facts.append(id)
            if row.conflict and not (before and before.conflict):
                conflicts[row.conflict] = None
        update.new_conflicts += conflicts
