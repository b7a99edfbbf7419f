"""Turtle: each fact as a statement with its sources, and each asserted one as a plain triple too."""

from collections.abc import Iterator
from itertools import chain, islice
from sqlite3 import Connection
from typing import IO
from urllib.parse import quote

from rdflib import DCTERMS, FOAF, OWL, PROV, RDF, RDFS, SKOS, XSD, Graph, Literal, Namespace, URIRef
from rdflib.term import Node

from kbpie.knowledge import queries
from kbpie.knowledge.records import Entity, KnownFact
from kbpie.tac.columns import format_offsets

Triple = tuple[Node, Node, Node]

_TERM, _ID, _SLOT = (Namespace(f"urn:kbpie:{part}:") for part in ("term", "id", "slot"))
_CLASSES = {"PER": FOAF.Person, "ORG": FOAF.Organization}
_TRIPLES_AT_ONCE = 50_000


def write(db: Connection, stream: IO[bytes]) -> None:
    """In pieces, since documents of Turtle can be joined and a whole graph may not fit in memory."""
    facts = queries.facts(db, queries.STANDING)
    triples = chain.from_iterable(chain(map(_entity, queries.entities(db)), map(_fact, facts)))
    while piece := list(islice(triples, _TRIPLES_AT_ONCE)):
        graph = Graph()
        for prefix, namespace in ("kb", _TERM), ("id", _ID), ("slot", _SLOT):
            graph.bind(prefix, namespace)
        graph += piece
        graph.serialize(stream, "turtle", encoding="utf-8")


def _entity(entity: Entity) -> Iterator[Triple]:
    node = _ID[entity.id]
    yield node, RDF.type, _CLASSES.get(entity.type, OWL.Thing)
    yield node, RDFS.label, Literal(entity.name)
    yield from ((node, SKOS.altLabel, Literal(name)) for name in entity.other_names)
    if entity.kb_id:
        yield node, DCTERMS.identifier, Literal(entity.kb_id)


def _fact(fact: KnownFact) -> Iterator[Triple]:
    node, subject, slot = _ID[fact.id], _ID[fact.entity_id], _SLOT[_safe(fact.slot)]
    filler = _ID[fact.filler_id] if fact.filler_id else Literal(fact.filler)
    if fact.status == "asserted" and not fact.roles:  # or an acquittal would read as a charge that stands
        yield subject, slot, filler
    yield node, RDF.type, RDF.Statement
    yield from (
        (node, *pair) for pair in ((RDF.subject, subject), (RDF.predicate, slot), (RDF.object, filler))
    )
    place = _ID[fact.organisation_id] if fact.organisation_id else fact.organisation
    yield from _properties(
        node, status=fact.status, confidence=fact.confidence, support=fact.support, at=place
    )
    yield from _properties(node, held=fact.held, conflict=fact.conflict, verdict=fact.verdict)
    yield from _properties(
        node, **{t: day and Literal(day, datatype=XSD.date) for t, day in (fact.period or {}).items()}
    )
    for role, values in fact.roles.items():
        yield from ((node, _TERM[f"role-{_safe(role)}"], Literal(one.value)) for one in values)
    for number, source in enumerate(fact.sources, 1):
        cited, stated = _ID[f"{fact.id}-{number}"], source.fact
        yield node, PROV.wasDerivedFrom, cited
        yield from _properties(
            cited, docid=stated.docid, date=source.date, rule=stated.rule, justification=stated.justification
        )
        yield from _properties(cited, offsets=format_offsets(stated.justification_offsets))


def _properties(node: URIRef, **values: object) -> Iterator[Triple]:
    for name, value in values.items():
        if value is not None:
            yield node, _TERM[name], value if isinstance(value, Node) else Literal(value)


def _safe(name: str) -> str:
    return quote(name.replace(":", "."), safe="")
