"""FollowTheMoney: a JSON entity a line. A fact that its model has no place for becomes a note or a link."""

from collections import defaultdict
from collections.abc import Iterator
from sqlite3 import Connection
from typing import IO, NamedTuple

from msgspec import json

from kbpie.knowledge import queries
from kbpie.knowledge.records import Entity, KnownFact
from kbpie.knowledge.storage import settings, value
from kbpie.knowledge.values import days_of, shared_part
from kbpie.slots.fact import qualifiers

Properties = dict[str, list[str]]


class _Link(NamedTuple):
    schema: str
    entity: tuple[str, ...]
    filler: tuple[str, ...]
    """Each end's property, then the types that it can hold."""
    role: str = "role"


_ANY = "PER", "ORG"
_EMPLOYMENT = _Link("Employment", ("employee", "PER"), ("employer", "ORG"))
_OWNED = _Link("Ownership", ("asset", "ORG"), ("owner", *_ANY))
_OWNS = _Link("Ownership", ("owner", *_ANY), ("asset", "ORG"))
_FAMILY = _Link("Family", ("person", "PER"), ("relative", "PER"), "relationship")
_LINKS = {
    "per:employee_or_member_of": _EMPLOYMENT,
    "per:title": _EMPLOYMENT,
    "org:top_members_employees": _Link("Directorship", ("organization", "ORG"), ("director", *_ANY)),
    "org:member_of": _Link("Membership", ("member", *_ANY), ("organization", "ORG")),
    "org:members": _Link("Membership", ("organization", "ORG"), ("member", *_ANY)),
    **dict.fromkeys(["org:parents", "org:shareholders"], _OWNED),
    **dict.fromkeys(["org:subsidiaries", "org:acquired"], _OWNS),
    **dict.fromkeys(
        ["per:spouse", "per:children", "per:parents", "per:siblings", "per:other_family"], _FAMILY
    ),
}
_OTHER_LINK = _Link("UnknownLink", ("subject",), ("object",))
_PROPERTIES = {
    "PER": {
        "per:alternate_names": "alias",
        "per:date_of_birth": "birthDate",
        "per:date_of_death": "deathDate",
        "per:city_of_birth": "birthPlace",
        "per:stateorprovince_of_birth": "birthPlace",
        "per:country_of_birth": "birthPlace",
        "per:title": "position",
        "per:religion": "religion",
        "per:schools_attended": "education",
    },
    "ORG": {
        "org:alternate_names": "alias",
        "org:date_founded": "incorporationDate",
        "org:date_dissolved": "dissolutionDate",
        "org:city_of_headquarters": "address",
    },
}


def write(db: Connection, stream: IO[bytes]) -> None:
    inverses = settings(db).get("inverses", {})
    for entity in queries.entities(db):
        facts = list(queries.facts(db, f"entity_id = ? AND {queries.STANDING}", entity.id))
        records = [(entity.id, _schema(db, entity), _properties(entity, facts))]
        for fact in facts:
            # Of two facts that only turn each other round, the entity with the lower id writes its own.
            if not (fact.filler_id and fact.filler_id < entity.id and _is_mirrored(db, fact, inverses)):
                records += _link(db, entity, fact)
        for id, schema, properties in records:
            filled = {name: list(dict.fromkeys(values)) for name, values in properties.items() if any(values)}
            stream.write(json.encode({"id": id, "schema": schema, "properties": filled}) + b"\n")


def _schema(db: Connection, entity: Entity) -> str:
    """Only a Company can be owned, so that is what an organisation with an owner is."""
    if entity.type != "ORG":
        return "Person" if entity.type == "PER" else "LegalEntity"
    query = """SELECT slot, entity_id = ?1 FROM facts WHERE entity_id = ?1 OR id IN
        (SELECT fact_id FROM connections WHERE other_id = ?1)"""
    ends = (
        link.entity if is_own else link.filler
        for slot, is_own in db.execute(query, (entity.id,))
        if (link := _LINKS.get(slot))
    )
    return "Company" if any(end[0] == "asset" for end in ends) else "Organization"


def _properties(entity: Entity, facts: list[KnownFact]) -> Properties:
    properties: Properties = defaultdict(list, name=[entity.name], alias=list(entity.other_names))
    for fact in facts:
        name = _PROPERTIES.get(entity.type, {}).get(fact.slot)
        if name and fact.status == "asserted" and (not name.endswith("Date") or days_of(fact.filler)):
            properties[name].append(fact.filler.partition("-XX")[0])
        elif not fact.filler_id:
            properties["notes"].append(f"{fact.slot}: {fact.filler}{qualifiers(fact.status, fact.roles)}")
    return properties


def _link(db: Connection, entity: Entity, fact: KnownFact) -> Iterator[tuple[str, str, Properties]]:
    """A deal that is only planned, rumoured or denied is no ownership."""
    if not (other := fact.filler_id or fact.organisation_id):
        return
    link, other_type = _LINKS.get(fact.slot), value(db, "SELECT type FROM entities WHERE id = ?", other)
    if (
        not link
        or fact.status != "asserted"
        or entity.type not in link.entity[1:]
        or other_type not in link.filler[1:]
    ):
        link = _OTHER_LINK
    period = fact.period or {}
    role = fact.slot.partition(":")[2].replace("_", " ") if fact.filler_id else fact.filler
    yield (
        fact.id,
        link.schema,
        {
            link.entity[0]: [entity.id],
            link.filler[0]: [other],
            link.role: [role + qualifiers(fact.status, fact.roles)],
            "summary": ["past" * (fact.held == "past")],
            "startDate": [shared_part(period.get("T1"), period.get("T2"))],
            "endDate": [shared_part(period.get("T3"), period.get("T4"))],
            "description": [f"{source.fact.docid}: {source.fact.justification}" for source in fact.sources],
        },
    )


def _is_mirrored(db: Connection, fact: KnownFact, inverses: dict[str, list[str]]) -> bool:
    mutual = [slot for slot in inverses.get(fact.slot, ()) if fact.slot in inverses.get(slot, ())]
    query = "SELECT 1 FROM facts WHERE entity_id = ? AND slot = ? AND filler_id = ?"
    return any(value(db, query, fact.filler_id, slot, fact.entity_id) for slot in mutual)
