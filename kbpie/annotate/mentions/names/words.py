"""The kinds of word that names are made of."""

from functools import lru_cache

from kbpie.annotate.english import English

_SHORTEST_STEM = 4


class NameWords:
    """Every set is in lower case, and every method takes a word in lower case."""

    def __init__(self, english: English) -> None:
        self.listed = listed = english.words
        self.common = listed["english/common_words"]
        self.given = english.genders
        self.surnames = listed["people/surnames"]
        self.heads = listed["organisations/head_words"]
        self.legal = listed["organisations/legal_suffixes"]
        self.institutional = self.heads | self.legal
        self.suffixes = self.legal | listed["name_suffix"]
        self.organisations = english.organisations
        """Well-known ones, in their own letter case."""
        self.yielding_types = english.yielding_types
        self.is_common = lru_cache(100_000)(self._is_common)
        self._word_endings = tuple(listed["word_ending"])

    def _is_common(self, word: str) -> bool:
        """An English word: listed, or a listed one with an affix, or with an ending that names lack."""
        if word in self.common:
            return True
        if self.is_personal(word):
            return False
        if word in self.listed["describing_noun"] or word.endswith(self._word_endings):
            return True
        stems = [word.removeprefix(prefix) for prefix in self.listed["word_prefix"]]
        stems += [
            word.removesuffix(suffix) + e
            for suffix in self.listed["word_suffix"]
            for e in ("", "e")
            if word.endswith(suffix)
        ]
        return any(len(stem) >= _SHORTEST_STEM and stem in self.common for stem in stems)

    def is_personal(self, word: str) -> bool:
        return word in self.given or word in self.surnames

    def is_ordinary(self, word: str) -> bool:
        """An English word that is not also a person's name."""
        return self.is_common(word) and not self.is_personal(word)

    def is_forename(self, word: str) -> bool:
        return word in self.given or is_initial(word)


def is_initial(word: str) -> bool:
    return len(word) in (2, 4) and word[1::2].strip(".") == "" and word[0].isalpha()
