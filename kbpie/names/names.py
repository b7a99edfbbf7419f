"""The one place that decides whether two names are the same."""

from functools import cached_property, lru_cache

from kbpie.library import Library
from kbpie.names.alias_table import AliasTable
from kbpie.names.legal_forms import LegalForms
from kbpie.names.person import People, PersonName
from kbpie.names.proper import ProperNames
from kbpie.names.sounds import Sounds
from kbpie.names.spelling import CACHE_SIZE, fold
from kbpie.names.vocabulary import Vocabulary


class Names:
    """`type` is PER, ORG or GPE. With None, or any other type, a name may be any of the three."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.vocabulary = Vocabulary(library)
        self._fold = lru_cache(CACHE_SIZE)(fold)
        self.people = People(AliasTable(library, "PER"), self.vocabulary)
        self.organisations = ProperNames(AliasTable(library, "ORG"), self.vocabulary)
        self.places = ProperNames(AliasTable(library, "GPE"), self.vocabulary)
        self._by_type: dict[str | None, People | ProperNames] = {
            "PER": self.people,
            "ORG": self.organisations,
            "GPE": self.places,
        }

    @cached_property
    def sounds(self) -> Sounds:
        return Sounds(self.vocabulary)

    @cached_property
    def legal_forms(self) -> LegalForms:
        return LegalForms(self.library)

    def key(self, name: str, type: str | None = None) -> str:
        """A folded form. Names with one key are the same; `same` also accepts some with different keys."""
        return (self._by_type[type].key(name) if type in self._by_type else self._fold(name)) or name

    def same(self, a: str, b: str, type: str | None = None) -> bool:
        """Are these two full names of one entity?"""
        if not (self._fold(a) and self._fold(b)):
            return a == b
        if type in self._by_type:
            return self._by_type[type].same(a, b)
        return any(kind.same(a, b) for kind in self._kinds(a, b))

    def shortens(self, short: str, full: str, type: str | None = None) -> bool:
        """May `short` stand for `full` within one document? A name shortens itself."""
        if type in self._by_type:
            return self._by_type[type].shortens(short, full)
        return any(kind.shortens(short, full) for kind in self._kinds(full))

    def acronym_of(self, short: str, full: str) -> bool:
        return self.organisations.acronym_of(short, full)

    def variants(self, name: str, type: str | None = None) -> list[str]:
        """Full names to search for, the name itself first. A bare surname is not among them."""
        kinds = [self._by_type[type]] if type in self._by_type else self._kinds(name)
        by_folded: dict[str, str] = {}
        for variant in (name, *(variant for kind in kinds for variant in kind.variants(name))):
            by_folded.setdefault(fold(variant), variant)
        return [variant for folded, variant in by_folded.items() if folded]

    def person(self, name: str) -> PersonName:
        return self.people.parse(name)

    def _kinds(self, *names: str) -> list[People | ProperNames]:
        """Without a type, the loose rules for people apply only to names that could be a person's."""
        generic = self.vocabulary["name_generic"]
        impersonal = any(
            self.vocabulary.is_place(self._fold(name)) or not generic.isdisjoint(self.person(name).words)
            for name in names
        )
        proper: list[People | ProperNames] = [self.organisations, self.places]
        return proper if impersonal else [self.people, *proper]
