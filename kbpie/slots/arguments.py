"""What the arguments of `gives:` stand for: captures, the topic, and the entity that a web address spells."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise

from kbpie.annotate.english import English
from kbpie.annotate.text import Entity, Mention, Sentence
from kbpie.names import fold
from kbpie.rules.compiled import EMPLOYER, ISSUER, TOPIC, UNCAPTURED, Capture, Match

_SHORTEST_LABEL = 3
_LONGEST_LABEL = 63
_TELLING = 12
"""Letters from which two words out of a longer name are no coincidence."""


class Arguments:
    def __init__(self, english: English) -> None:
        self._english, self._words = english, english.words
        self._indexed: tuple[list[Entity], dict[str, list[Entity]]] = [], {}
        """The latest document's entities, and the same by how their addresses may open."""
        self._countries: tuple[list[Sentence], dict[str | None, Mention]] = [], {}
        """The latest document's sentences, and its first name for each country."""

    def captures(self, match: Match, name: str, types: list[str]) -> list[Capture]:
        """What an argument stands for. `types` are those that the slot takes there."""
        if name in match.hit.bindings or name not in UNCAPTURED:
            return [fitting for capture in match.captures(name) for fitting in self._narrowed(capture, types)]
        if name == ISSUER:
            issuer = match.sentence.issuer
            return [Capture(issuer, issuer.type, issuer.certainty)] if issuer else []
        if name == EMPLOYER:
            employers = [node.employer for node in match.hit.nodes if node.employer]
            return [Capture(employer, employer.type, employer.certainty) for employer in employers[:1]]
        if name == TOPIC:
            topics = [match.sentence.topics[type] for type in types if type in match.sentence.topics]
            return [Capture(topic, topic.type, topic.certainty) for topic in topics[:1]]
        addresses = [node.mention for nodes in match.hit.bindings.values() for node in nodes if node.mention]
        labels = [self._label(address.text) for address in addresses]
        spelt = [
            entity
            for label in labels
            for entity in self._by_opening(match.sentence.entities).get(label[:2], ())
            if entity.type in types and self._spells(label, entity)
        ]
        spelt.sort(key=lambda entity: -len(entity.mentions))  # the company, and not its namesake unit
        own = match.sentence.issuer.entity if match.sentence.issuer else None
        if not spelt and own and own.type in types and self._holds_brand(labels, own):
            spelt = [own]
        return [Capture(entity.name_nearest(match.sentence), entity.type) for entity in spelt[:1]]

    def _narrowed(self, capture: Capture, types: list[str]) -> list[Capture]:
        """Of the place "Dayton, Ohio", a slot that takes only states takes Ohio."""
        if capture.type == "NATIONALITY" and "PLACE" in types and capture.type not in types:
            return self._country_of(capture.mention)
        if capture.type != "PLACE" or not types or not set(self._english.kinds("PLACE")).isdisjoint(types):
            return [capture]
        places = (capture.mention, *capture.mention.containers)
        fitting = (place for place in places if not set(self._english.kinds(place.type)).isdisjoint(types))
        return [replace(capture, mention=place, type=place.type) for place in fitting]

    def _country_of(self, nationality: Mention) -> list[Capture]:
        """Peru for "Peruvian", where the document names it."""
        countries, sentences = self._english.countries, nationality.sentence.siblings
        if self._countries[0] is not sentences:
            names = [name for sentence in sentences for name in sentence.mentions if name.type == "COUNTRY"]
            self._countries = sentences, {countries.get(name.cased.lower()): name for name in reversed(names)}
        wanted = countries.get(nationality.cased.lower())
        name = self._countries[1].get(wanted) if wanted else None
        return [Capture(name, name.type)] if name else []

    def _by_opening(self, entities: list[Entity]) -> dict[str, list[Entity]]:
        if self._indexed[0] is not entities:
            index = defaultdict(list)
            for entity in entities:
                words = self._spoken(entity)
                for opening in {two for word in words for two in (word[:2], words[0][0] + word[0])}:
                    index[opening].append(entity)
            self._indexed = entities, index
        return self._indexed[1]

    def _spoken(self, entity: Entity) -> list[str]:
        return [word for word in fold(entity.name.cased).split() if word not in self._words["definite"]]

    def _spells(self, label: str, entity: Entity) -> bool:
        """harbourtrust.org and hht.org both spell "Harbour Heritage Trust"; harbour.org does not."""
        words = self._spoken(entity)
        if not words or not _SHORTEST_LABEL <= len(label) <= _LONGEST_LABEL:
            return False
        core = [word for word in words if word not in self._words["organisations/legal_suffixes"]]
        if label == words[0] and len(core) > 1:
            return (
                label not in self._words["english/common_words"] and label not in self._words["places/cities"]
            )
        pairs = [one + other for one, other in pairwise(core) if len(one + other) > _TELLING]
        return (
            _abbreviates(label, tuple(words))
            or label in pairs
            or (len(core) > 2 and label.startswith(core[0] + core[1]))
        )

    def _holds_brand(self, labels: list[str], entity: Entity) -> bool:
        """getveltra.com and veltrapumps.com hold the name "Veltra Corp." has to itself."""
        brand = next(iter(self._spoken(entity)), "")
        is_own = len(brand) > _SHORTEST_LABEL and brand not in self._words["english/common_words"]
        return is_own and any(label.startswith(brand) or label.endswith(brand) for label in labels)

    def _label(self, address: str) -> str:
        """The first part of a web address's host that names someone."""
        host = re.sub(r"^https?://", "", address.lower()).partition("/")[0]
        parts = (part for part in host.split(".") if part not in self._words["section_of_site"])
        return next(parts, "").replace("-", "")


def _abbreviates(label: str, words: tuple[str, ...]) -> bool:
    """The first word, then any of the others in order, each whole, clipped or by its initial."""

    @cache
    def rest(position: int, index: int) -> bool:
        if position == len(label) or index == len(words):
            return position == len(label)
        word = words[index]
        parts = (word, word[0], *((word[:3], word[:4], word[:5], "") if index else ()))
        return any(
            label.startswith(part, position) and rest(position + len(part), index + 1) for part in parts
        )

    return rest(0, 0)
