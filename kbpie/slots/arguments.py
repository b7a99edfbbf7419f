"""Arguments of `gives:` from outside the sentence: the topic, and the entity that a web address spells."""

import re
from functools import cache
from itertools import pairwise

from kbpie.annotate.english import English
from kbpie.annotate.text import Entity
from kbpie.names import fold
from kbpie.rules.compiled import ISSUER, TOPIC, UNCAPTURED, Capture, Match

_TOPIC_CERTAINTY = 0.9
_SHORTEST_LABEL = 3
_LONGEST_LABEL = 63
_TELLING = 12
"""Letters from which two words out of a longer name are no coincidence."""
_MOST_COMPARED = 500


class Arguments:
    def __init__(self, english: English) -> None:
        self._is = english.words

    def captures(self, match: Match, name: str, types: list[str]) -> list[Capture]:
        """What an argument stands for. `types` are those that the slot takes there."""
        if name in match.hit.bindings or name not in UNCAPTURED:
            return match.captures(name)
        if name == ISSUER:
            issuer = match.sentence.issuer
            return [Capture(issuer, issuer.type, issuer.certainty)] if issuer else []
        if name == TOPIC:
            topics = match.sentence.topics
            return [Capture(topics[type], type, _TOPIC_CERTAINTY) for type in types if type in topics][:1]
        addresses = [node.mention for nodes in match.hit.bindings.values() for node in nodes if node.mention]
        candidates = [entity for entity in match.sentence.entities if entity.type in types][:_MOST_COMPARED]
        spelt = [
            entity
            for entity in candidates
            if any(self._spells(address.text, entity) for address in addresses)
        ]
        spelt.sort(key=lambda entity: -len(entity.mentions))  # the company, and not its namesake unit
        return [Capture(entity.name_nearest(match.sentence), entity.type) for entity in spelt[:1]]

    def _spells(self, address: str, entity: Entity) -> bool:
        """harbourtrust.org and hht.org both spell "Harbour Heritage Trust"; harbour.org does not."""
        host = re.sub(r"^(https?://)?(www\.)?", "", address.lower()).partition("/")[0]
        label = host.partition(".")[0].replace("-", "")
        words = [word for word in fold(entity.name.cased).split() if word != "the"]
        if not words or not _SHORTEST_LABEL <= len(label) <= _LONGEST_LABEL:
            return False
        core = [word for word in words if word not in self._is["organisations/legal_suffixes"]]
        if label == words[0] and len(core) > 1:
            return label not in self._is["english/common_words"] and label not in self._is["places/cities"]
        pairs = [one + other for one, other in pairwise(core) if len(one + other) > _TELLING]
        return (
            _abbreviates(label, tuple(words))
            or label in pairs
            or (len(core) > 2 and label.startswith(core[0] + core[1]))
        )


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
