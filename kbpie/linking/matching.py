"""How a form of a mention matches one of an entry's names."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from kbpie.library import Library
from kbpie.names import Names
from kbpie.names.spelling import Words, acronym_letters, words_of

Evidence = dict[str, float]
"""Amounts, by the names of the weights in patterns/linking.yaml."""

SHORTEST_MISSPELT = 7
_MOST_EXTRA_WORDS = 3


class Matcher:
    def __init__(self, library: Library, names: Names) -> None:
        self._names = names
        self._joiners = names.vocabulary["name_joiners"]
        self._endings = library.words("link_chinese_endings")
        self._words = lru_cache(50_000)(words_of)
        self._letters = lru_cache(50_000)(acronym_letters)
        self.match = lru_cache(50_000)(self._match)
        self.content = lru_cache(50_000)(self._content)

    def _match(self, form: str, name: str, type: str | None) -> Evidence | None:
        short, full = self._words(form), self._words(name)
        if not short or not full:
            return None
        if not (short[0].isascii() and full[0].isascii()):
            return self._match_characters("".join(short), full, type)
        if whole := self._whole(form, name, type):
            return {
                whole: 1,
                "whole_name": len(self.content(form)) > 1 and whole not in ("acronym", "misspelt"),
            }
        if part := self._part(form, name, type):
            size, full_size = len(self.content(form)), len(self.content(name))
            return {
                part: 1,
                "several_words": size > 1,
                "extra_words": min(full_size - size - 1, _MOST_EXTRA_WORDS),
            }
        return None

    def _content(self, name: str) -> Words:
        """The words that a matching name must have."""
        core = self._names.organisations.core(name)
        return tuple(word for word in core if word not in self._joiners) or core

    def _whole(self, form: str, name: str, type: str | None) -> str | None:
        a, b = "".join(self._words(form)), "".join(self._words(name))
        if a == b:
            # An acronym is not a word: SAM and Sam.
            return "exact" if len(a) > 4 or form.islower() or form.isupper() == name.isupper() else "misspelt"
        if type != "PER" and self._names.acronym_of(form.upper() if form.islower() else form, name):
            return "acronym"
        if type != "PER" and self._letters(name) and not self._letters(form):
            return None
        if self._names.same(form, name, type if type in ("PER", "GPE") else "ORG"):
            return "alias_rule"
        if sorted(self.content(form)) == sorted(self.content(name)):
            return "reordered"
        return "misspelt" if len(a) >= SHORTEST_MISSPELT and OSA.distance(a, b, score_cutoff=1) == 1 else None

    def _part(self, form: str, name: str, type: str | None) -> str | None:
        short, full = self.content(form), self.content(name)
        if type == "PER" and self._names.shortens(form, name, "PER"):
            return "surname" if short[-1] != full[0] and short[-1] in full else "given_name"
        if not set(short) < set(full):
            return None
        if type != "PER":
            rest = " ".join(word for word in full if word not in short)
            nation = self._names.key(rest, "GPE")
            if self._names.vocabulary.is_nation(nation):
                is_home = nation in self._names.vocabulary["link_home_country"]
                return "without_home_country" if is_home else "without_nation"
            if short == full[: len(short)]:
                return "leading_words"
            if short == full[-len(short) :] and self._joiners.isdisjoint(self._words(name)[1 : -len(short)]):
                return "trailing_words"
        return "some_words"

    def _match_characters(self, short: str, parts: Words, type: str | None) -> Evidence | None:
        """Chinese has no spaces, and its short forms pick characters from all along the name."""
        full = "".join(parts)
        if short == full:
            return {"exact": 1, "whole_name": len(short) > 2}
        if len(short) < 2 or short.isascii():
            return None
        if full.startswith(short) and full[len(short) :] in self._endings:
            return {"alias_rule": 1}
        if short in parts:
            return {"given_name" if short == parts[0] else "surname": 1, "extra_words": 0}
        if type == "PER":
            return None
        if short in full:
            extra = {"extra_words": min((len(full) - len(short)) // 3, _MOST_EXTRA_WORDS)}
            if full.startswith(short):
                return {"leading_words": 1, **extra}
            return {"trailing_words" if full.endswith(short) else "some_words": 1, **extra}
        rest = iter(full)
        return {"some_characters": 1} if short[0] == full[0] and all(c in rest for c in short) else None
