"""The library's word lists in the forms that annotation looks them up in."""

from functools import cached_property

from kbpie.annotate.tokens import Tokenizer
from kbpie.library import Library
from kbpie.library.gazetteer import alternatives


class _Words(dict[str, frozenset[str]]):
    def __init__(self, library: Library, tokenizer: Tokenizer | None = None) -> None:
        self._library, self._tokenizer = library, tokenizer

    def __missing__(self, name: str) -> frozenset[str]:
        words = self._library.words(name)
        self[name] = frozenset(map(self._tokenizer.term, words)) if self._tokenizer else words
        return self[name]


class English:
    def __init__(self, library: Library, tokenizer: Tokenizer) -> None:
        self.library = library
        self.tokenizer = tokenizer
        self.words = _Words(library)
        """By lexicon: its entries in lower case."""
        self.lemmas = _Words(library, tokenizer)
        """By lexicon: the lemmas of its entries."""
        self.weights = library.data.weights

    def kinds(self, type: str) -> tuple[str, ...]:
        """A mention type and the wider ones that it is a kind of."""
        return self._kinds[type]

    @cached_property
    def _kinds(self) -> dict[str, tuple[str, ...]]:
        types = self.library.data.types
        chains = {}
        for name in types:
            chain = [name]
            while (wider := types[chain[-1]].kind_of) in types and wider not in chain:
                chain.append(wider)
            chains[name] = tuple(chain)
        return chains

    @cached_property
    def yielding_types(self) -> frozenset[str]:
        """Those whose listed words may turn out to be only part of a name."""
        types = self.library.data.types
        return frozenset(
            name for name in types if any(types[kind].part_of_names for kind in self.kinds(name))
        )

    @cached_property
    def genders(self) -> dict[str, str]:
        """By given name in lower case: m, f, or nothing if it is either."""
        return {row[0].lower(): row[1].strip("u") for row in self.library.gazetteer("people/given_names")}

    @cached_property
    def countries(self) -> dict[str, str]:
        """By a country's name or its people's, in lower case: its usual name."""
        peoples = {row[0].lower(): row[1] for row in self.library.gazetteer("nationalities") if row[1]}
        return peoples | {name.lower(): usual for name, usual in self.country_names.items()}

    @cached_property
    def country_names(self) -> dict[str, str]:
        """By each of a country's names, as listed: its usual one."""
        rows = self.library.gazetteer("places/countries")
        return {name: row[0] for row in rows for name in (row[0], *alternatives(row[1]))}

    @cached_property
    def organisation_synonyms(self) -> dict[str, set[str]]:
        """By a noun's lemma: those of the nouns that may mean the same body."""
        synonyms: dict[str, set[str]] = {}
        for row in self.library.gazetteer("organisations/kinds"):
            kind = set(map(self.tokenizer.term, (row[0], *alternatives(row[1]))))
            for noun in kind:
                synonyms.setdefault(noun, set()).update(kind)
        return synonyms

    @cached_property
    def bodies_by_post(self) -> dict[str, set[str]]:
        """By a post's lemma: those of the nouns for the bodies that have one."""
        bodies: dict[str, set[str]] = {}
        for row in self.library.gazetteer("organisations/posts"):
            for post in alternatives(row[1]):
                bodies.setdefault(self.tokenizer.term(post), set()).add(self.tokenizer.term(row[0]))
        return bodies

    @cached_property
    def organisations(self) -> frozenset[str]:
        rows = self.library.gazetteer("organisations/known")
        names = [name for row in rows for name in (row[0], *alternatives(row[1]))]
        prefixed = [name[3:] for name in names if name[:3].lower() == "al-"]
        names += [name.replace(" & ", " and ") for name in names if " & " in name]
        return frozenset([*names, *(al + name for name in prefixed for al in ("al-", "Al-", "al ", "Al "))])
