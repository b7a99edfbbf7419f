"""A knowledge base's facts, each with its sources set against the documents that the database holds."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache

from kbpie.audit.findings import Examiner, Finding, Group, Selection
from kbpie.errors import Where
from kbpie.knowledge.database import Database
from kbpie.knowledge.records import Doubt, Entity, KnownFact
from kbpie.library import Library
from kbpie.tac.claims import Claim


@dataclass(frozen=True)
class Examined:
    fact: KnownFact
    findings: list[Finding]
    """One for each source."""
    others: list[str]
    """The ids of the entities that it names, in any role."""


@dataclass(frozen=True)
class Knowledge:
    entities: dict[Entity, list[Examined]]
    """Those that have a fact, or that a fact or a doubt names. The most spoken of come first."""
    doubts: list[Doubt]

    @property
    def groups(self) -> list[Group]:
        """What each source says, for the facts that are not rejected."""
        standing = {
            entity: [one for each in facts if each.fact.verdict != "rejected" for one in each.findings]
            for entity, facts in self.entities.items()
        }
        return [Group(entity.name, entity.id, findings) for entity, findings in standing.items() if findings]


def examine_database(database: Database, library: Library, selection: Selection) -> Knowledge:
    examiner, record, where = Examiner(library), cache(database.document), Where(str(database.file))
    connected = database.connections()
    by_entity: dict[str, list[Examined]] = defaultdict(list)
    for fact in database.facts(rejected=True):
        claims = [replace(Claim.of(source.fact), where=where) for source in fact.sources]
        as_known = (replace(claim, entity=fact.entity, confidence=fact.confidence) for claim in claims)
        if not any(map(selection.includes_claim, as_known)):
            continue
        findings = [examiner.finding(claim, record(claim.docid)) for claim in claims]
        if not selection.only_flagged or any(finding.misfits for finding in findings):
            others = {fact.filler_id, fact.organisation_id, *connected.get(fact.id, ())}
            by_entity[fact.entity_id].append(Examined(fact, findings, sorted(filter(None, others))))
    doubts = [
        doubt
        for doubt in database.doubts()
        if selection == Selection() or doubt.one.entity_id in by_entity or doubt.other.entity_id in by_entity
    ]
    named = {other for facts in by_entity.values() for each in facts for other in each.others}
    named.update(by_entity, (side.entity_id for doubt in doubts for side in (doubt.one, doubt.other)))
    entities = [entity for entity in database.entities() if entity.id in named]
    entities.sort(key=lambda entity: -sum(len(each.findings) for each in by_entity[entity.id]))
    return Knowledge({entity: by_entity[entity.id] for entity in entities}, doubts)
