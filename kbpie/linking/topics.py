"""What a text is about, by the word lists `link_topic_...`."""

from collections.abc import Set
from math import sqrt

from kbpie.library import Library
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.matching import Evidence
from kbpie.linking.profile import Profile

_PREFIX = "link_topic_"

Strengths = dict[str, float]
"""From 0 to 1 for each topic."""


class Topics:
    def __init__(self, library: Library, kb: KnowledgeBase) -> None:
        self._stems = {
            name.removeprefix(_PREFIX): frozenset(kb.stems(" ".join(words)))
            for name, words in library.data.lexicons.items()
            if name.startswith(_PREFIX)
        }
        self._topical = frozenset[str]().union(*self._stems.values())

    def of(self, *stretches: Set[str]) -> Strengths:
        """The mean over stretches of text, given as stems."""
        means = dict.fromkeys(self._stems, 0.0)
        for stems in stretches:
            found, scale = self._topical.intersection(stems), 2.5 / sqrt(len(stems) + 20)
            for topic, words in self._stems.items() if found else ():
                means[topic] += min(scale * len(found & words), 1) / len(stretches)
        return means

    def compare(self, document: Strengths, profile: Profile) -> Evidence:
        """A place turns up in any topic, so it is not compared."""
        if profile.type == "GPE" or not document:
            return {}
        entry = self.of(profile.stems.keys())
        same = max(min(document[topic], entry[topic]) for topic in document)
        other = min(max(document.values()), max(entry.values())) - same
        return {
            "same_topic": same,
            "other_topic": other,
            "person_in_other_topic": other * (profile.type == "PER"),
        }
