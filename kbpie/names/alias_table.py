"""The alias rules of one type of name, as tables that are built when first needed."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives
from kbpie.names.spelling import Words, words_of

_LONGEST_AFFIX = 4


class AliasTable:
    def __init__(self, library: Library, type: str) -> None:
        self._library = library
        self._rules = [rule for rule in library.data.aliases if type in rule.types]
        self.comparisons = frozenset(rule.compare for rule in self._rules if rule.compare)

    def core(self, name: str) -> Words:
        """A name's words, spelt out, without those that the rules drop. One word always remains."""
        words = tuple(self.spelt_out.get(word, word) for word in words_of(name))
        while size := self.droppable_first(words):
            words = words[size:]
        while size := self.droppable_last(words):
            words = words[:-size]
        return words

    def droppable_first(self, words: Words) -> int:
        if len(words) < 2 or words[0] not in self._edges:
            return 0
        sizes = range(min(_LONGEST_AFFIX, len(words) - 1), 0, -1)
        return next((size for size in sizes if words[:size] in self._first), 0)

    def droppable_last(self, words: Words) -> int:
        if len(words) < 2 or words[-1] not in self._edges:
            return 0
        sizes = range(min(_LONGEST_AFFIX, len(words) - 1), 0, -1)
        return next((size for size in sizes if words[-size:] in self._last), 0)

    def usual_names(self, core: Words) -> list[Words]:
        """What a listed name may stand for. A usual name stands only for itself."""
        return [core] if core in self.spellings else self._listing[1].get(core, [])

    def listed(self, core: Words) -> list[str]:
        """The names that are listed with this one, the usual one first."""
        return [other for usual in self.usual_names(core) for other in self.spellings[usual]]

    @property
    def spellings(self) -> dict[Words, list[str]]:
        """For each usual name, all its names as they are listed, the usual one first."""
        return self._listing[0]

    @cached_property
    def spelt_out(self) -> dict[str, str]:
        return {
            "".join(words_of(short)): "".join(words_of(word))
            for rule in self._rules
            for word, shorts in rule.spell_out.items()
            for short in shorts
        }

    @cached_property
    def _first(self) -> frozenset[Words]:
        return self._phrases(entry for rule in self._rules for entry in rule.drop_first)

    @cached_property
    def _last(self) -> frozenset[Words]:
        return self._phrases(entry for rule in self._rules for entry in rule.drop_last)

    @cached_property
    def _edges(self) -> frozenset[str]:
        """Most names begin and end with no word that could be dropped."""
        return frozenset(word for phrase in self._first | self._last for word in phrase)

    def _phrases(self, entries: Iterable[str]) -> frozenset[Words]:
        return frozenset(
            words_of(phrase)
            for entry in entries
            for phrase in (self._library.lexicon(entry[1:]) if entry.startswith("$") else [entry])
        )

    @cached_property
    def _listing(self) -> tuple[dict[Words, list[str]], dict[Words, list[Words]]]:
        spellings: dict[Words, list[str]] = {}
        usual_names: dict[Words, list[Words]] = {}
        taken: set[str] = set()
        for name, others in self._listed():
            # An earlier row's usual name keeps its meaning: a country's is not a town's other name.
            others = [other for other in others if other not in taken]
            taken.add(name)
            if not others:
                continue
            usual = self.core(name)
            spellings.setdefault(usual, [name]).extend(others)
            for other in others:
                meanings = usual_names.setdefault(self.core(other), [])
                if usual not in meanings:
                    meanings.append(usual)
        return spellings, usual_names

    def _listed(self) -> Iterator[tuple[str, list[str]]]:
        for rule in self._rules:
            yield from rule.names.items()
            columns = [int(column) - 1 for column in rule.other_columns]
            for row in self._library.gazetteer(rule.gazetteer) if rule.gazetteer else ():
                others = [other for column in columns if row[column] for other in alternatives(row[column])]
                if row[rule.name_column - 1]:
                    yield row[rule.name_column - 1], others
