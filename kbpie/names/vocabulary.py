"""The word lists that comparisons of names draw on, folded when first needed."""

from functools import cached_property

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives
from kbpie.names.spelling import fold


class Vocabulary:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._folded: dict[str, frozenset[str]] = {}

    def __getitem__(self, lexicon: str) -> frozenset[str]:
        if lexicon not in self._folded:
            self._folded[lexicon] = frozenset(map(fold, self._library.lexicon(lexicon)))
        return self._folded[lexicon]

    def is_nation(self, folded: str) -> bool:
        return folded in self["places/countries"] or folded in self["nationalities"]

    def is_place(self, folded: str) -> bool:
        return self.is_nation(folded) or folded in self["places/states"] or folded in self["places/cities"]

    @cached_property
    def nicknames(self) -> dict[str, set[str]]:
        """Both ways: a name's nicknames, and the names behind a nickname."""
        related: dict[str, set[str]] = {}
        for row in self._library.gazetteer("people/nicknames"):
            name = fold(row[0])
            for nickname in map(fold, alternatives(row[1])):
                related.setdefault(name, set()).add(nickname)
                related.setdefault(nickname, set()).add(name)
        return related
