"""Turtle: each fact as a statement with its sources, and each asserted one as a plain triple too.

It is written as it is read, since a graph library takes ten times as long to sort and abbreviate it.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from sqlite3 import Connection
from typing import IO
from urllib.parse import quote

from msgspec import json

from kbpie.knowledge import queries
from kbpie.knowledge.records import Entity, KnownFact
from kbpie.tac.columns import format_offsets

_Property = tuple[str, str]
"""A predicate and its object, as Turtle writes them."""

_PREFIXES = {
    "dcterms": "http://purl.org/dc/terms/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "id": "urn:kbpie:id:",
    "kb": "urn:kbpie:term:",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_CLASSES = {"PER": "foaf:Person", "ORG": "foaf:Organization"}


def write(db: Connection, stream: IO[bytes]) -> None:
    prefixes = (f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in _PREFIXES.items())
    facts = chain.from_iterable(map(_fact, queries.facts(db, queries.STANDING)))
    stream.writelines(text.encode() for text in chain(prefixes, map(_entity, queries.entities(db)), facts))


def _entity(entity: Entity) -> str:
    properties = [("a", _CLASSES.get(entity.type, "owl:Thing")), ("rdfs:label", _literal(entity.name))]
    properties += [("skos:altLabel", _literal(name)) for name in entity.other_names]
    if entity.kb_id:
        properties.append(("dcterms:identifier", _literal(entity.kb_id)))
    return _about(entity.id, properties)


def _fact(fact: KnownFact) -> Iterator[str]:
    slot, filler = _iri("slot:", fact.slot), _node_or_literal(fact.filler_id, fact.filler)
    if fact.status == "asserted" and not fact.roles:  # or an acquittal would read as a charge that stands
        yield _about(fact.entity_id, [(slot, filler)])
    sources = {f"{fact.id}-{number}": source for number, source in enumerate(fact.sources, 1)}
    properties = [
        ("a", "rdf:Statement"),
        ("rdf:subject", f"id:{fact.entity_id}"),
        ("rdf:predicate", slot),
        ("rdf:object", filler),
        *_terms(status=fact.status, confidence=fact.confidence, support=fact.support),
        *_terms(held=fact.held, conflict=fact.conflict, verdict=fact.verdict),
        *((f"kb:{bound}", f'"{day}"^^xsd:date') for bound, day in (fact.period or {}).items() if day),
        *(("prov:wasDerivedFrom", f"id:{id}") for id in sources),
    ]
    if fact.organisation:
        properties.append(("kb:at", _node_or_literal(fact.organisation_id, fact.organisation)))
    for role, values in fact.roles.items():
        properties += [(_iri("term:role-", role), _literal(one.value)) for one in values]
    yield _about(fact.id, properties)
    for id, source in sources.items():
        stated = source.fact
        place = _terms(docid=stated.docid, offsets=format_offsets(stated.justification_offsets))
        yield _about(
            id, place + _terms(date=source.date, rule=stated.rule, justification=stated.justification)
        )


def _about(id: str, properties: Iterable[_Property]) -> str:
    return f"\nid:{id} " + " ;\n    ".join(map(" ".join, properties)) + " .\n"


def _terms(**values: str | float | None) -> list[_Property]:
    return [(f"kb:{name}", _literal(value)) for name, value in values.items() if value is not None]


def _node_or_literal(id: str | None, text: str) -> str:
    return f"id:{id}" if id else _literal(text)


def _literal(value: str | float) -> str:
    """JSON's strings and integers are also Turtle's."""
    return f'"{value}"^^xsd:double' if isinstance(value, float) else json.encode(value).decode()


@cache
def _iri(kind: str, name: str) -> str:
    return f"<urn:kbpie:{kind}{quote(name.replace(':', '.'), safe='')}>"
