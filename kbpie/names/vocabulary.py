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
            self._folded[lexicon] = frozenset(map(fold, self.as_listed(lexicon)))
        return self._folded[lexicon]

    def as_listed(self, lexicon: str) -> list[str]:
        return self._library.lexicon(lexicon)

    def pairs(self, lexicon: str) -> dict[str, str]:
        """A lexicon whose entries read `this=that`."""
        return dict(entry.partition("=")[::2] for entry in self.as_listed(lexicon))

    def is_ordinary(self, folded: str) -> bool:
        return folded in self._library.words("english/common_words")

    def is_nation(self, folded: str) -> bool:
        return folded in self["places/countries"] or folded in self["nationalities"]

    def is_region(self, folded: str) -> bool:
        return folded in self["places/states"] or folded in self["places/countries"]

    def is_personal(self, folded: str) -> bool:
        return folded in self["people/surnames"] or folded in self["people/given_names"]

    def is_place(self, folded: str) -> bool:
        return self.is_nation(folded) or folded in self["places/states"] or folded in self["places/cities"]

    @cached_property
    def genders(self) -> dict[str, str]:
        """m or f, for the given names and honorifics that tell."""
        rows = self._library.gazetteer("people/given_names")
        genders = {fold(name): gender for name, gender, *_ in rows if gender in ("m", "f")}
        return genders | dict.fromkeys(self["name_male"], "m") | dict.fromkeys(self["name_female"], "f")

    @cached_property
    def nicknames(self) -> dict[str, set[str]]:
        """Both ways: a name's nicknames, and the names behind a nickname."""
        names_behind: dict[str, list[str]] = {}
        for name, nicknames, *_ in self._library.gazetteer("people/nicknames"):
            for nickname in alternatives(nicknames.lower()):
                genders = {self.genders.get(word) for word in (name.lower(), nickname)}
                if nickname[:2] == name[:2].lower() or genders != {"m", "f"}:
                    names_behind.setdefault(nickname, []).append(name.lower())
        related: dict[str, set[str]] = {}
        for nickname, names in names_behind.items():
            # Lists of nicknames are generous. Bill is like William, so it is not taken for Robert too.
            for name in [name for name in names if _resembles(nickname, name)] or names:
                related.setdefault(fold(name), set()).add(fold(nickname))
                related.setdefault(fold(nickname), set()).add(fold(name))
        return related


def _resembles(nickname: str, name: str) -> bool:
    return nickname[:1] == name[:1] or any(nickname[at : at + 2] in name for at in range(len(nickname) - 1))
