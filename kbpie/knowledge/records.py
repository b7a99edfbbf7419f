"""What a database gives back."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from kbpie.library.rule_schema import Status
from kbpie.slots.fact import Fact, RoleValue, roles_to_dict


@dataclass(frozen=True)
class Entity:
    id: str
    name: str
    type: str
    documents: int
    other_names: tuple[str, ...]
    kb_id: str | None


@dataclass(frozen=True)
class Naming:
    """An entity's fullest name in one document."""

    docid: str
    date: str | None
    name: str
    entity_id: str
    offsets: tuple[int, int]
    sentence: str


@dataclass(frozen=True)
class Source:
    date: str | None
    fact: Fact
    """As its document states it."""

    def to_dict(self) -> dict[str, Any]:
        return self.fact.to_dict() | {"date": self.date}


@dataclass(frozen=True)
class KnownFact:
    """All the statements of one fact."""

    id: str
    entity_id: str
    entity: str
    slot: str
    filler: str
    filler_id: str | None
    status: Status
    confidence: float
    organisation: str | None
    organisation_id: str | None
    roles: dict[str, tuple[RoleValue, ...]] = field(hash=False)
    period: dict[str, str | None] | None = field(hash=False)
    held: Literal["past", "current"] | None
    support: int
    """Its sources, with the copies of a story counted once."""
    conflict: str | None
    """Facts that cannot all be true have the same one."""
    verdict: Literal["accepted", "rejected", "replaced"] | None
    sources: tuple[Source, ...]
    """The latest first."""

    def to_dict(self) -> dict[str, Any]:
        record = {each.name: getattr(self, each.name) for each in fields(self)}
        return record | {"roles": roles_to_dict(self.roles), "sources": [s.to_dict() for s in self.sources]}


@dataclass(frozen=True)
class Event:
    date: str
    """yyyy, yyyy-mm or yyyy-mm-dd."""
    what: str
    """`on`, `began`, `ended`, `held`, or `reported` on the day of a source."""
    fact: KnownFact
    source: Source | None = None
    """The report, which has the status of that day."""


@dataclass(frozen=True)
class Profile:
    entity: Entity
    facts: list[KnownFact]
    """Its own, then those of others that name it and that none of its own repeats."""
    timeline: list[Event]
    mentions: list[Naming]

    def to_dicts(self) -> Iterator[dict[str, Any]]:
        """JSONL records, each with its `kind`."""
        yield {"kind": "entity", **asdict(self.entity)}
        yield from ({"kind": "fact", **fact.to_dict()} for fact in self.facts)
        for event in self.timeline:
            docid = {"docid": event.source.fact.docid} if event.source else {}
            yield {"kind": "event", "date": event.date, "what": event.what, "fact_id": event.fact.id, **docid}
        yield from ({"kind": "mention", **asdict(naming)} for naming in self.mentions)


@dataclass(frozen=True)
class Step:
    start: Entity
    end: Entity
    facts: list[KnownFact]
    """Those that connect the two, the best supported first."""


@dataclass(frozen=True)
class Route:
    steps: list[Step]
    score: float

    def to_dict(self) -> dict[str, Any]:
        entities = [self.steps[0].start, *(step.end for step in self.steps)]
        steps = [[fact.to_dict() for fact in step.facts] for step in self.steps]
        return {"score": self.score, "entities": list(map(asdict, entities)), "steps": steps}


@dataclass(frozen=True)
class Doubt:
    """Two mentions that were only just taken for one entity, or only just kept apart."""

    one: Naming
    other: Naming
    score: float
    """From 0, the evidence says that they are one."""
    reasons: dict[str, float] = field(hash=False)

    @property
    def is_merged(self) -> bool:
        return self.one.entity_id == self.other.entity_id


@dataclass
class Update:
    """What a run changed. Documents and facts are given by their ids."""

    new_documents: list[str] = field(default_factory=list)
    changed_documents: list[str] = field(default_factory=list)
    removed_documents: list[str] = field(default_factory=list)
    missing_documents: list[str] = field(default_factory=list)
    """Those that came from the paths given and are no longer there. They are kept."""
    unchanged_documents: int = 0
    read_again: bool = False
    """True if the rules or settings had changed, so that all documents were read."""
    is_first: bool = False
    """True if the database held no documents before."""
    new_entities: int = 0
    dropped_entities: int = 0
    """Those that have gone, or have become part of another."""
    new_facts: list[str] = field(default_factory=list)
    changed_facts: list[str] = field(default_factory=list)
    """Those with another status, outcome or other role."""
    dropped_facts: list[str] = field(default_factory=list)
    new_conflicts: list[str] = field(default_factory=list)
    corrections: list[int] = field(default_factory=list)
    """The numbers of those made."""


@dataclass(frozen=True)
class Hit:
    """An entity that may be one on a list."""

    list_id: str
    entity_id: str
    name: str
    score: float
    docids: tuple[str, ...]
    list_name: str
    listed_as: str
    """The name or alias on the list that matched."""
    written_as: str
    """The name in the documents that matched."""
    reasons: tuple[str, ...]
    sentence: str
