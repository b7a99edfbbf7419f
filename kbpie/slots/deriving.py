"""Matches to findings: what a rule gives, and what the schema says follows from it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from kbpie.annotate.english import English
from kbpie.annotate.text import Mention, Node
from kbpie.rules.compiled import Capture, Match
from kbpie.slots.finding import Finding, fullest
from kbpie.slots.unspoken import Arguments


class Deriver:
    def __init__(self, english: English) -> None:
        self._english = english
        self._slots = english.library.data.slots
        self._stateless = {row[0].lower() for row in english.library.gazetteer("nationalities") if not row[1]}
        self._arguments = Arguments(english)

    def direct(self, match: Match) -> Iterator[Finding]:
        for give in match.rule.gives:
            slot = self._slots[give.slot]
            roles = {
                role: found[0]
                for role, name in give.roles.items()
                if (found := self._arguments.captures(match, name, ["ORG"]))
            }
            for entity, filler in product(
                self._arguments.captures(match, give.entity, slot.entity),
                self._arguments.captures(match, give.filler, slot.filler),
            ):
                if self._is_reflexive(entity.mention, filler.mention) and not slot.aliases:
                    continue
                if entity.mention.form != "name" and fullest(entity.mention) is filler.mention:
                    continue  # "it earned the nickname Casper" has no other name for it
                if filler.mention.timex and not filler.mention.timex.tac:
                    continue
                confidence = match.rule.confidence * _certainty(entity, filler)
                for name, place in self._by_level(give.slot, self._whole_phrase(filler)):
                    yield Finding(name, entity, place, confidence, match.rule.id, match, roles, slot.aliases)

    def implied(self, finding: Finding) -> Iterator[Finding]:
        """The finding itself, its inverses and its implications, where their types allow."""
        yield finding
        slot = self._slots[finding.slot]
        for name in slot.inverse:
            inverse = self._slots[name]
            if self._is_a(finding.filler, inverse.entity) and self._is_a(finding.entity, inverse.filler):
                yield replace(finding, slot=name, entity=finding.filler, filler=finding.entity)
        for name in slot.implies:
            for leveled, filler in self._by_level(name, finding.filler):
                yield replace(finding, slot=leveled, filler=filler)

    @staticmethod
    def _is_reflexive(one: Mention, other: Mention) -> bool:
        return one is other or (one.entity is not None and one.entity is other.entity)

    def _by_level(self, slot: str, filler: Capture) -> Iterator[tuple[str, Capture]]:
        """A place such as "Dayton, Ohio" fills a city slot and a state slot."""
        levels = self._slots[slot].levels
        if not levels:
            yield slot, filler
            return
        for place in (filler.mention, *(filler.mention.containers or _owners(filler.node))):
            types = (*place.types, *place.doubts)
            if "NATIONALITY" in types and place.cased.lower() in self._stateless:
                continue
            for name in levels.values():
                if not set(types).isdisjoint(self._slots[name].filler):
                    yield name, replace(filler, mention=place)

    def _whole_phrase(self, filler: Capture) -> Capture:
        """A noun comes with the words that say what kind it is: "small-cell lung cancer"."""
        node, mention = filler.node, filler.mention
        if node is None or not self._english.library.data.types[filler.type].takes_modifiers:
            return filler
        sentence, first = mention.sentence, node
        while first.index and (before := sentence.nodes[first.index - 1]).dep in ("compound", "amod", "nmod"):
            is_loose = before.lemma in self._english.lemmas["loose_modifier"]
            if before.head not in (first, node) or before.mention or is_loose:
                break
            first = before
        return replace(filler, mention=Mention(sentence, first.first, mention.last, mention.types))

    def _is_a(self, capture: Capture, types: list[str]) -> bool:
        return not set(self._english.kinds(capture.type)).isdisjoint(types)


def _certainty(entity: Capture, filler: Capture) -> float:
    """Both arguments of "they married" rest on one guess."""
    if entity.node is not None and entity.node is filler.node:
        return min(entity.certainty, filler.certainty)
    return entity.certainty * filler.certainty


def _owners(place: Node | None) -> list[Mention]:
    """The country of "China's Hubei Province" and of "the Pakistani city of Lahore"."""
    if place is None or place.keys.isdisjoint(("CITY", "STATE")):
        return []
    nouns = [edge.child for edge in place.out if edge.label == "is" and edge.child.index == place.index - 2]
    return [
        edge.child.mention
        for noun in (place, *nouns)
        for edge in noun.out
        if edge.label == "of" and not edge.via and edge.child.mention
        if not edge.child.keys.isdisjoint(("COUNTRY", "NATIONALITY"))
    ]
