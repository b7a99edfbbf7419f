"""Where a document speaks of a name that is sought, and what it says."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kbpie.annotate.text import Annotated, Entity
from kbpie.corpus import Span
from kbpie.identity.appearance import Appearance
from kbpie.identity.forms import Forms
from kbpie.identity.observing import Observer
from kbpie.names import Names
from kbpie.slots.aliases import ALIAS_RULE, Aliases
from kbpie.slots.fact import Fact
from kbpie.slots.finding import Finding
from kbpie.slots.identifying import Identifier

SURE_ALIAS = 0.7


@dataclass(frozen=True)
class Sought:
    key: str
    names: tuple[str, ...]
    """The name asked about, then others known to mean the same entity."""
    type: str | None = None
    anchor: Span | None = None
    """A mention in this document that is certainly the entity."""


@dataclass(frozen=True)
class Sighting:
    """One entity of one document that may be the one sought."""

    key: str
    is_anchor: bool
    appearance: Appearance
    facts: tuple[Fact, ...]


class SoughtNameReader:
    """Finds the entities of a document that bear a name that is sought, with their facts."""

    def __init__(self, names: Names, aliases: Aliases) -> None:
        self._names, self._aliases = names, aliases
        self._observer = Observer(Forms(names))
        self._scene = lru_cache(1)(self._observer.scene)

    def sight(
        self, text: Annotated, findings: list[Finding], identifier: Identifier, sought: Sought
    ) -> Iterator[Sighting]:
        anchored = self._anchored(text, sought)
        entities = [
            entity for entity in text.entities if entity is anchored or self._bears_name(entity, sought)
        ]
        if anchored:
            full, same = anchored.name.cased, self._names.same
            entities = [e for e in entities if e is anchored or same(e.name.cased, full, sought.type)]
        if not entities:
            return
        exact = (entity for entity in entities if entity.name.cased in sought.names)
        entities = _without_relatives(entities, anchored or next(exact, entities[0]), findings)
        stated = [f for f in findings if f.as_written and f.rule != ALIAS_RULE]
        entities += _also_known_as(entities, stated)
        own = [f for f in findings if f.entity.mention.entity in entities and not f.as_written]
        own = [f for f in own if {f.entity.type, sought.type} != {"PER", "ORG"}]  # a firm has no job title
        own += self._stated_names(entities, stated, sought.names[0])
        own += self._aliases.of(entities, sought.names[0], sought.type or entities[0].type)
        mentions = [m for entity in entities for m in (entity.name, *entity.mentions) if m.form == "name"]
        facts = tuple(map(identifier.fact, own))
        entry = identifier.entry((anchored or entities[0]).name) or ""
        name, type = mentions[0].cased, sought.type or entities[0].type
        appearance = self._observer.appearance(self._scene(text), name, type, mentions, facts, entry)
        yield Sighting(sought.key, anchored is not None, appearance, facts)

    def _anchored(self, text: Annotated, sought: Sought) -> Entity | None:
        if sought.anchor is None:
            return None
        start, end = text.document.clean_range(sought.anchor)
        names = [m for entity in text.entities for m in entity.mentions if m.form == "name"]
        for mention in (m for m in names if m.start < end and start < m.end):
            short, full = sorted((sought.names[0], mention.cased), key=len)
            is_whole = mention.start <= start and end <= mention.end and mention.type == sought.type
            if is_whole or self._names.shortens(short, full, sought.type):
                return mention.entity
        return None

    def _bears_name(self, entity: Entity, sought: Sought) -> bool:
        if sought.type and sought.type not in (entity.type, *entity.name.doubts):
            return False
        full = entity.name.cased
        if any(
            self._names.same(name, full, sought.type) and not self._names.acronym_of(full, name)
            for name in sought.names
        ):
            return True
        # A document's own short form or acronym counts if it is the very name sought.
        keys = {self._names.key(name, sought.type) for name in sought.names}
        return any(
            self._names.key(m.cased, sought.type) in keys
            for m in entity.mentions
            if m.form == "name" and m.certainty == 1
        )

    def _stated_names(self, entities: list[Entity], stated: list[Finding], asked: str) -> Iterator[Finding]:
        """Alternate names are relative to the name asked about, which may itself be the nickname."""
        for finding in stated:
            if (entity := finding.entity.mention.entity) and entity in entities:
                if self._names.key(finding.filler_text) != self._names.key(asked):
                    yield finding
                elif entity.name.sentence is finding.filler.mention.sentence:
                    yield replace(
                        finding, entity=finding.filler, filler=replace(finding.entity, mention=entity.name)
                    )


def _without_relatives(entities: list[Entity], main: Entity, findings: list[Finding]) -> list[Entity]:
    """A son or a subsidiary is someone else, however like the name."""
    if len(entities) < 2:
        return entities
    pairs = [{f.entity.mention.entity, f.filler.mention.entity} for f in findings if not f.as_written]
    return [entity for entity in entities if entity is main or {entity, main} not in pairs]


def _also_known_as(entities: list[Entity], stated: list[Finding]) -> list[Entity]:
    """The chains that a rule says are these under another name."""
    pairs = [(f.entity.mention.entity, f.filler.mention.entity) for f in stated if f.confidence >= SURE_ALIAS]
    linked = [other for pair in pairs for one, other in (pair, pair[::-1]) if one in entities and other]
    return [
        other
        for other in dict.fromkeys(linked)
        if other not in entities and other.type in (entities[0].type, "NAME")
    ]
