"""The translations that a language's gazetteers list."""

from collections.abc import Iterable
from itertools import islice, product

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives
from kbpie.linking.kb.name_terms import name_key

_NAME_LISTS = {"more_places": "GPE", "organisations": "ORG", "people": "PER", "places": "GPE"}
_MOST_TRANSLATIONS = 4


class Glossary:
    """Both tables go from the key of a foreign name or word to English ones, likeliest first."""

    def __init__(self, library: Library, language: str) -> None:
        self.names: dict[str, list[str]] = {}
        self.words: dict[str, list[str]] = {}
        self.types: dict[str, str | None] = {}
        for gazetteer, type in _NAME_LISTS.items():
            if library.has_lexicon(f"{language}/{gazetteer}"):
                for key in _read(library, f"{language}/{gazetteer}", self.names):
                    self.types[key] = type if self.types.get(key, type) == type else None
        _read(library, f"{language}/words", self.words)

    def translations(self, key: str) -> list[str]:
        return self.names.get(key, []) + self.words.get(key, [])


def combinations(choices: Iterable[list[str]]) -> list[str]:
    """The likeliest names that one choice for each word makes."""
    return [" ".join(words) for words in islice(product(*choices), 2 * _MOST_TRANSLATIONS)]


def _read(library: Library, gazetteer: str, table: dict[str, list[str]]) -> list[str]:
    """Add a gazetteer to a table, and return its keys."""
    keys = []
    for english, foreign, *_ in library.gazetteer(gazetteer):
        for key in map(name_key, alternatives(foreign)):
            known = table.setdefault(key, [])
            if english not in known and len(known) < _MOST_TRANSLATIONS:
                known.append(english)
            keys.append(key)
    return keys
