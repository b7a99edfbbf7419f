"""One entity's answers from all the documents that name it, with its namesakes kept out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kbpie.identity.resolving import Resolver
from kbpie.library import Library
from kbpie.names import Names
from kbpie.slots.aliases import ALIAS_RULE
from kbpie.slots.fact import Fact
from kbpie.slots.merging import progress
from kbpie.slots.settling import Answer, Settler
from kbpie.slots.sightings import Sighting


class Selector:
    def __init__(self, library: Library, names: Names, settler: Settler) -> None:
        self._slots = library.data.slots
        self._names, self._settler = names, settler
        self._weights, self._resolver = library.data.weights, Resolver(names)

    def answers(self, sightings: Iterable[Sighting]) -> list[Fact]:
        claims = ((fact, fact.filler, fact.docid) for sighting in sightings for fact in sighting.facts)
        return [
            replace(self._cited(answer), confidence=round(answer.confidence, 3))
            for answer in self._settler.settle(claims)
        ]

    def _cited(self, answer: Answer[Fact]) -> Fact:
        """A fact's offsets are those of one document, so it is the one that tells of the latest stage."""
        slot = self._slots[answer.cited.slot]
        return max([answer.cited, *answer.claims], key=lambda fact: (*progress(slot, fact), len(fact.roles)))

    def same_entity(
        self,
        sightings: Sequence[Sighting],
        type: str | None,
        node_id: str | None,
        aliases: Sequence[str] = (),
    ) -> list[Sighting]:
        """Those of the anchor's entity. `node_id` and `aliases` are its own in the KB, if it has an entry."""
        anchors = [sighting for sighting in sightings if sighting.is_anchor]
        entries = {"", node_id} if node_id else {"", *(anchor.appearance.entry for anchor in anchors)}
        others = [
            s for s in sightings if not s.is_anchor and (s.appearance.entry in entries or entries == {""})
        ]
        if not anchors:
            return others
        names = anchors[0].appearance.name, *aliases
        presumed = {
            one.appearance: self._weights[
                "same-surname-sought"
                if type == "PER" and " " not in one.appearance.name
                else "same-name-sought"
            ]
            for one in others
            if any(self._may_bear(name, one, anchors[0], type) for name in names)
        }
        own = set(self._resolver.akin([anchor.appearance for anchor in anchors], presumed))
        return [sighting for sighting in sightings if sighting.appearance in own]

    def _may_bear(self, name: str, sighting: Sighting, anchor: Sighting, type: str | None) -> bool:
        """An "Ann K. Lee" is not "Ann T. Lee", and one "ABC" is not another."""
        full = sighting.appearance.name
        stated = {
            self._names.key(fact.filler)
            for s in (anchor, sighting)
            for fact in s.facts
            if fact.rule != ALIAS_RULE and self._slots[fact.slot].aliases
        }
        if not stated.isdisjoint(map(self._names.key, (name, full))):
            return True
        short, long = sorted((name, full), key=len)
        return self._names.same(name, full, type) or self._names.shortens(short, long, type)
