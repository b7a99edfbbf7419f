"""The names of organisations and of places."""

from functools import lru_cache

from kbpie.names.alias_table import AliasTable
from kbpie.names.spelling import CACHE_SIZE, Words, acronym_letters, fold, misspelt, spells, words_of
from kbpie.names.vocabulary import Vocabulary


class ProperNames:
    def __init__(self, table: AliasTable, vocabulary: Vocabulary) -> None:
        self._table = table
        self._may = table.comparisons
        self._are_places = "before-comma" in self._may
        self._vocabulary = vocabulary
        self.core = lru_cache(CACHE_SIZE)(table.core)
        self.key = lru_cache(CACHE_SIZE)(self._key)
        self._letters = lru_cache(CACHE_SIZE)(acronym_letters)

    def same(self, first: str, second: str) -> bool:
        if self.key(first) == self.key(second):
            return True
        a, b = self.core(first), self.core(second)
        if b in self._table.usual_names(a) or a in self._table.usual_names(b):
            return True
        if "spacing" in self._may and "".join(a) == "".join(b):
            return True
        if "acronym" in self._may and (self._abbreviates(first, second) or self._abbreviates(second, first)):
            return True
        return "misspelling" in self._may and misspelt(a, b)

    def shortens(self, short_name: str, full_name: str) -> bool:
        short, full = self.core(short_name), self.core(full_name)
        if "acronym" in self._may and self.acronym_of(short_name, full_name):
            return True
        if not 0 < len(short) < len(full):
            return bool(short) and short == full
        if "before-comma" in self._may and self.key(short_name) == self.key(full_name.partition(",")[0]):
            return True
        if "leading-words" in self._may and short == full[: len(short)]:
            return self._is_distinctive(short)
        if "trailing-words" in self._may and short == full[-len(short) :]:
            return self._is_dispensable(full[: -len(short)]) and self._is_distinctive(short)
        return False

    def acronym_of(self, short: str, full: str) -> bool:
        letters = self._letters(short)
        if not letters:
            return False
        joiners = self._vocabulary["name_joiners"]
        core = self.core(full)
        if spells(letters, core, joiners) or spells(letters, words_of(full), joiners):
            return True
        # The initials of the "US Food and Drug Administration" leave out the nation.
        is_national = len(core) > 3 and core[0] in self._vocabulary["name_nations"]
        return is_national and spells(letters, core[1:], joiners)

    def variants(self, name: str) -> list[str]:
        return [self._as_written(name, self.core(name)), *self.listed(name)]

    def listed(self, name: str) -> list[str]:
        """The names that gazetteers list with this one, the usual one first."""
        return self._table.listed(self.core(name))

    def usual(self, name: str) -> str:
        """The gazetteers' own spelling of a name that has just one meaning there."""
        meanings = self._table.usual_names(self.core(name))
        return self._table.spellings[meanings[0]][0] if len(meanings) == 1 else name

    def _key(self, name: str) -> str:
        core = self.core(name)
        usual = self._table.usual_names(core)
        if not usual and "before-comma" in self._may and "," in name:
            return " ".join(filter(None, map(self.key, name.split(","))))
        return " ".join(usual[0] if len(usual) == 1 else core)

    def _abbreviates(self, short: str, full: str) -> bool:
        """Across documents, an acronym listed for a place means that place alone: US is not Upper Silesia."""
        listed_place = self._are_places and self._table.usual_names(self.core(short))
        return not listed_place and self.acronym_of(short, full)

    def _is_dispensable(self, opening: Words) -> bool:
        """A place, a nationality or a founder's given name."""
        vocabulary, folded = self._vocabulary, " ".join(opening)
        is_given = folded in vocabulary["people/given_names"] or folded in vocabulary.nicknames
        return (
            is_given
            or vocabulary.is_place(folded)
            or self._is_nation(opening)
            or self._is_nation(opening[-1:])
        )

    def _is_distinctive(self, words: Words) -> bool:
        generic, joiners = self._vocabulary["name_generic"], self._vocabulary["name_joiners"]
        if words[-1] in joiners or all(word in generic or word in joiners for word in words):
            return False
        if self._are_places:
            return not self._vocabulary.is_place(" ".join(words))
        return not self._is_nation(words)

    def _is_nation(self, words: Words) -> bool:
        folded = " ".join(words)
        return self._vocabulary.is_nation(folded) or folded in self._vocabulary["name_nations"]

    def _as_written(self, name: str, core: Words) -> str:
        """The stretch of the name that holds its core: Acme for The Acme Co."""
        pieces = name.split()
        while len(pieces) > 1 and self.core(" ".join(pieces[:-1])) == core:
            pieces.pop()
        while len(pieces) > 1 and self.core(" ".join(pieces[1:])) == core:
            del pieces[0]
        written = " ".join(pieces).rstrip(",")
        return written if fold(written) else name
