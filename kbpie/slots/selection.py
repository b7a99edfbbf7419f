"""One entity's answers from all the documents that name it, with its namesakes kept out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kbpie.library import Library
from kbpie.names import Names
from kbpie.slots.aliases import ALIAS_RULE
from kbpie.slots.fact import Fact
from kbpie.slots.merging import progress
from kbpie.slots.settling import Answer, Settler
from kbpie.slots.sightings import Sighting

_SHARED_NAMES = 2
_SURE = 0.7
_GENERATION = 20
"""Years between two stated ages that no news archive is likely to span."""

Profile = set[tuple[str, str]]
"""The slots and fillers known of an entity."""


class Selector:
    def __init__(self, library: Library, names: Names, settler: Settler) -> None:
        self._slots = library.data.slots
        self._names, self._settler = names, settler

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
        """Start from the anchor, take in what is tied to it, then what at least does not contradict it.

        `node_id` and `aliases` are the entity's in the KB. What links to another entry is a namesake.
        """
        accepted = [sighting for sighting in sightings if sighting.is_anchor]
        nodes = {node_id} if node_id else {sighting.node_id for sighting in accepted}
        pending = [
            s for s in sightings if not s.is_anchor and (not s.node_id or not nodes or s.node_id in nodes)
        ]
        if not accepted:
            return pending
        names = accepted[0].names[0], *aliases
        pending = [s for s in pending if any(self._may_bear(name, s, accepted[0], type) for name in names)]
        context = set(accepted[0].context)
        profile = {(fact.slot, fact.filler) for fact in accepted[0].facts}
        while tied := [s for s in pending if self._is_tied(s, context, profile)]:
            accepted += tied
            pending = [sighting for sighting in pending if sighting not in tied]
            context.update(*(sighting.context for sighting in tied))
            profile.update((fact.slot, fact.filler) for sighting in tied for fact in sighting.facts)
        return accepted + [s for s in pending if not self._is_other(s, type, context, profile)]

    def _may_bear(self, name: str, sighting: Sighting, anchor: Sighting, type: str | None) -> bool:
        """An "Ann K. Lee" is not "Ann T. Lee", and one "ABC" is not another."""
        full = sighting.names[0]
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

    def _is_tied(self, sighting: Sighting, context: set[str], profile: Profile) -> bool:
        if self._contradicts(sighting, profile):
            return False
        return len(sighting.context & context) >= _SHARED_NAMES or any(
            self._slots[fact.slot].identifying and self._is_known(fact, profile) for fact in sighting.facts
        )

    def _is_other(self, sighting: Sighting, type: str | None, context: set[str], profile: Profile) -> bool:
        """With nothing in common, a bare surname is someone else's, and so is another walk of life."""
        if type == "PER" and " " not in sighting.names[0]:
            return True
        differing = {fact.slot for fact in self._comparable(sighting, profile)}
        return self._contradicts(sighting, profile) or len(differing) > 2 * len(sighting.context & context)

    def _contradicts(self, sighting: Sighting, profile: Profile) -> bool:
        telling = self._comparable(sighting, profile)
        agreeing = any(self._is_known(fact, profile) for fact in telling)
        differs = any(self._slots[fact.slot].single for fact in telling)
        return not agreeing and (differs or self._is_other_generation(sighting, profile))

    def _is_other_generation(self, sighting: Sighting, profile: Profile) -> bool:
        known, stated = self._ages(profile), self._ages((fact.slot, fact.filler) for fact in sighting.facts)
        gaps = [abs(one - other) for one in known for other in stated]
        return min(gaps, default=0) > _GENERATION

    def _ages(self, facts: Iterable[tuple[str, str]]) -> list[int]:
        return [
            int(filler) for slot, filler in facts if "AGE" in self._slots[slot].filler and filler.isdecimal()
        ]

    def _comparable(self, sighting: Sighting, profile: Profile) -> list[Fact]:
        """Its sure facts in the identifying slots that the profile also fills."""
        filled = {slot for slot, _ in profile if self._slots[slot].identifying}
        return [fact for fact in sighting.facts if fact.slot in filled and fact.confidence >= _SURE]

    def _is_known(self, fact: Fact, profile: Profile) -> bool:
        return any(
            slot == fact.slot and self._settler.same(slot, fact.filler, filler) for slot, filler in profile
        )
