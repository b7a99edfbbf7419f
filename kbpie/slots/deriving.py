"""Matches to findings: what a rule gives, and what the schema says follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from kbpie.annotate.english import English
from kbpie.annotate.text import Mention, Node
from kbpie.library.rule_schema import Source, Status, weakest
from kbpie.rules.compiled import EARLIER, Capture, Give, Match
from kbpie.rules.soundness import suits
from kbpie.slots.arguments import Arguments
from kbpie.slots.confidence import Scales
from kbpie.slots.events import Addition
from kbpie.slots.finding import NO_FILLER, Finding, apart_from, fullest, is_reflexive
from kbpie.slots.signs import signs_of


class Deriver:
    def __init__(self, english: English) -> None:
        self._english = english
        self._slots = english.library.data.slots
        self._stateless = {row[0].lower() for row in english.library.gazetteer("nationalities") if not row[1]}
        self.scales = Scales(english.library.data.confidence_weights)
        self._arguments = Arguments(english)
        self._followers: dict[str, list[tuple[str, Source]]] = {}
        for name, slot in self._slots.items():
            for source in slot.follows:
                self._followers.setdefault(source.slot, []).append((name, source))

    def direct(self, match: Match) -> Iterator[Finding]:
        for give, status in self._gives(match):
            if EARLIER in (give.entity, give.filler):
                continue
            slot, roles = self._slots[give.slot], self._roles(match, give)
            fillers = self._taken(match, give, "filler") if slot.filler else [_constant(match, NO_FILLER)]
            for entity, filler in product(self._taken(match, give, "entity"), fillers):
                is_other_name = slot.aliases and filler.mention.text != fullest(entity.mention).text
                if is_reflexive(entity.mention, filler.mention) and not is_other_name:
                    continue
                if entity.mention.form != "name" and fullest(entity.mention) is filler.mention:
                    continue  # "it earned the nickname Casper" has no other name for it
                if filler.mention.timex and not filler.mention.timex.tac:
                    continue
                own = apart_from(roles, entity, filler) if slot.roles else roles
                for name, place in self._by_level(give.slot, self._whole_phrase(filler)):
                    yield Finding(
                        name,
                        entity,
                        place,
                        self.scales.weigh(
                            match.rule.confidence,
                            signs_of(entity, place, match, is_alias=slot.aliases),
                            match.rule.id,
                        ),
                        match.rule.id,
                        match,
                        own,
                        slot.aliases,
                        status=status,
                        declared=tuple(slot.roles),
                    )

    def additions(self, match: Match) -> Iterator[Addition]:
        for give, status in self._gives(match):
            if EARLIER in (give.entity, give.filler):
                roles = self._roles(match, give)
                said = status if give.status or not (give.roles or give.constants) else None
                for entity, filler in product(
                    *(self._named(match, give, side) for side in ("entity", "filler"))
                ):
                    yield Addition(give.slot, entity, filler, match, roles, said)

    def _named(self, match: Match, give: Give, side: str) -> Sequence[Capture | None]:
        return [None] if getattr(give, side) in (EARLIER, "") else self._taken(match, give, side)

    def _taken(self, match: Match, give: Give, side: str) -> list[Capture]:
        """The entities or the fillers, of the types that the slot takes there."""
        types = getattr(self._slots[give.slot], side)
        found = self._arguments.captures(match, getattr(give, side), types)
        return (
            found
            if len(match.rule.gives) == 1
            else [one for one in found if suits(one.type, types, self._english)]
        )

    def _gives(self, match: Match) -> Iterator[tuple[Give, Status]]:
        """Those whose slots keep facts of the status that the match gives them."""
        found: Status = "asserted" if match.rule.presupposes else match.hit.status
        for give in match.rule.gives:
            status = weakest((found, give.status or found))
            is_undecided = give.status == "negated" and found != "asserted"  # "may block the deal"
            if status in self._slots[give.slot].statuses and not is_undecided:
                yield give, status

    def _roles(self, match: Match, give: Give) -> dict[str, tuple[Capture, ...]]:
        if not (give.roles or give.constants):
            return {}
        declared = self._english.library.roles(give.slot)
        roles = {
            role: tuple(
                self._whole_phrase(found)
                for name in names
                for found in self._arguments.captures(match, name, declared[role].type)
            )
            for role, names in give.roles.items()
        }
        for role, values in give.constants.items():
            roles[role] = roles.get(role) or tuple(_constant(match, value) for value in values)
        return {role: values for role, values in roles.items() if values}

    def implied(self, finding: Finding) -> Iterator[Finding]:
        """The finding itself and all that follows from it, where the slots' types and statuses allow."""
        yield finding
        for other in self._implications(finding):
            slot = self._slots[other.slot]
            if other.status in slot.statuses:
                yield (
                    other
                    if other.declared == tuple(slot.roles)
                    else replace(other, declared=tuple(slot.roles))
                )
        for name, source in self._followers.get(finding.slot, ()):
            for follower in self._following(finding, name, source):
                yield follower
                yield from (
                    one
                    for one in self._implications(follower)
                    if one.status in self._slots[one.slot].statuses
                )

    def _following(self, finding: Finding, name: str, source: Source) -> Iterator[Finding]:
        slot = self._slots[name]
        given = {"entity": (finding.entity,), "filler": (finding.filler,), **finding.roles}
        is_met = finding.status in slot.statuses and given.keys().isdisjoint(source.without)
        for role, kinds in source.when.items():
            is_met &= any({one.type, *one.mention.types} & {*kinds} for one in given.get(role, ()))
        pairs = product(given.get(source.entity, ()), given.get(source.filler, ())) if is_met else ()
        for entity, filler in pairs:
            if self._is_a(entity, slot.entity) and self._is_a(filler, slot.filler):
                yield replace(finding, slot=name, entity=entity, filler=filler, declared=tuple(slot.roles))

    def _implications(self, finding: Finding) -> Iterator[Finding]:
        slot = self._slots[finding.slot]
        for name in slot.inverse:
            inverse = self._slots[name]
            if self._is_a(finding.filler, inverse.entity) and self._is_a(finding.entity, inverse.filler):
                yield replace(finding, slot=name, entity=finding.filler, filler=finding.entity)
        for name in slot.implies:
            for leveled, filler in self._by_level(name, finding.filler):
                weighing = self.scales.with_signs(finding.weighing, {"implied": 1})
                yield replace(finding, slot=leveled, filler=filler, weighing=weighing)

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


def _constant(match: Match, value: str) -> Capture:
    """It is cited by the word that the rule matched."""
    word = match.keyword
    return Capture(Mention(match.sentence, word.first, word.last, ("WORD",), normal=value), value)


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
