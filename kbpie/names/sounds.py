"""Words of names as they sound, whoever transliterated or typed them."""

import re
from functools import lru_cache
from typing import Literal

from rapidfuzz.distance import OSA

from kbpie.names.spelling import CACHE_SIZE
from kbpie.names.vocabulary import Vocabulary

Likeness = Literal["same", "respelt", "misspelt"]

_DOUBLED = re.compile(r"([a-z])\1+")
_SHORTEST_MISSPELT = 5
_LONG = 10
"""A word of this many letters may have two slips."""


class Sounds:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._spellings = vocabulary.pairs("name_respellings")
        self._spelling = re.compile("|".join(map(re.escape, self._spellings)))
        self._no_vowels = dict.fromkeys(map(ord, "".join(vocabulary["name_vowels"])))
        self.respelt = lru_cache(CACHE_SIZE)(self._respelt)

    def consonants(self, word: str) -> str:
        """The same for nearly all spellings of a folded word."""
        return self.respelt(word).translate(self._no_vowels)

    def likeness(self, a: str, b: str) -> Likeness | None:
        """Of two folded words. Two that are both well known, such as Mario and Maria, are no slip."""
        if a == b:
            return "same"
        x, y = self.respelt(a), self.respelt(b)
        if x == y:
            return "respelt"
        shorter = min(len(a), len(b))
        if shorter < _SHORTEST_MISSPELT or not (a + b).isalpha():
            return None
        slips = min(OSA.distance(a, b), OSA.distance(x, y))
        return "misspelt" if slips <= 1 + (shorter >= _LONG) and not self._are_two_words(a, b) else None

    def _are_two_words(self, a: str, b: str) -> bool:
        vocabulary = self._vocabulary
        if vocabulary.is_place(a) and vocabulary.is_place(b):
            return True
        if vocabulary.is_personal(a) and vocabulary.is_personal(b):
            return a[0] != b[0] or a[-1] != b[-1] or self.consonants(a) != self.consonants(b)
        return vocabulary.is_ordinary(a) and vocabulary.is_ordinary(b)

    def _respelt(self, word: str) -> str:
        return _DOUBLED.sub(r"\1", self._spelling.sub(lambda found: self._spellings[found[0]], word))
