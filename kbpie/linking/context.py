"""A stretch of a document, in the terms in which entries are indexed."""

from collections.abc import Callable
from functools import cached_property
from unicodedata import normalize

from tantivy import Query

from kbpie.linking.kb.fields import WHOLE
from kbpie.linking.kb.knowledge_base import Address, KnowledgeBase
from kbpie.linking.kb.name_terms import NameTerms
from kbpie.linking.profile import Profile

_SEARCHED_TERMS = 15
_MOST_NEIGHBOURS = 30
_COMMONEST_SEARCHED = 0.35


class Context:
    """`stems` and `names` map each term to its rarity."""

    def __init__(
        self, english: str, kb: KnowledgeBase, terms: NameTerms, profile: Callable[[Address], Profile]
    ) -> None:
        english = normalize("NFC", english)
        stems = dict.fromkeys(kb.stems(english))
        self.stems = {stem: kb.rarity("words", stem) for stem in stems if len(stem) > 1}
        self._english = english
        self._kb = kb
        self._terms = terms
        self._profile = profile

    @cached_property
    def names(self) -> dict[str, float]:
        return {key: self._kb.rarity("names", key) for key in self._terms.of(self._english)}

    @cached_property
    def query(self) -> Query:
        """Its most telling terms."""
        return self._kb.context_query(self._rarest(self.stems), self.rare_names)

    @cached_property
    def rare_names(self) -> list[str]:
        return self._rarest(self.names)

    @cached_property
    def neighbours(self) -> dict[str, Profile]:
        """For the rarer names here that are an entry's title, that entry."""
        keys = [key for key in self.names if self._kb.count("keys", WHOLE + key)]
        keys.sort(key=lambda key: -self.names[key])
        return {key: self._profile(self._kb.find([WHOLE + key], 1)[0]) for key in keys[:_MOST_NEIGHBOURS]}

    def _rarest(self, terms: dict[str, float]) -> list[str]:
        known = [term for term, rarity in terms.items() if _COMMONEST_SEARCHED < rarity < 1]
        return sorted(known, key=lambda term: -terms[term])[:_SEARCHED_TERMS]
