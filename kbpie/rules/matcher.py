"""All rules against a sentence, trying only the patterns whose rarest word is in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.phrases import Phrases
from kbpie.annotate.text import Sentence
from kbpie.rules.compiled import CompiledRule, Match
from kbpie.rules.pattern import Bindings, Pattern
from kbpie.rules.syntax import Element

_COMMON_TYPES = {
    "WORD": 9,
    "NOUN": 8,
    "NAME": 7,
    "PER": 6,
    "ORG": 6,
    "PLACE": 5,
    "GPE": 5,
    "DATE": 4,
    "TITLE": 4,
}


class _Entry(NamedTuple):
    order: int
    rule: CompiledRule
    pattern: Pattern
    needs: tuple[frozenset[str], ...]


class _Index:
    def __init__(self) -> None:
        self.by_trigger: dict[str, list[_Entry]] = defaultdict(list)

    def candidates(self, keys: set[str]) -> Iterator[_Entry]:
        for key in self.by_trigger.keys() & keys:
            for entry in self.by_trigger[key]:
                for need in entry.needs:
                    if keys.isdisjoint(need) if len(need) < len(keys) else need.isdisjoint(keys):
                        break
                else:
                    yield entry


class Matcher:
    def __init__(self, rules: Sequence[CompiledRule], terms: Iterable[str], english: English) -> None:
        self.rules = rules
        self.terms: Phrases[str] = Phrases()
        for term in terms:
            self.terms.add(term.split(), term)
        self._frequent = english.lemmas["sentence_opener"] | english.lemmas["copula"]
        self._before_parse, self._after_parse = _Index(), _Index()
        pairs = [(rule, pattern) for rule in rules for pattern in rule.patterns]
        for order, (rule, pattern) in enumerate(pairs):
            trigger, *others = sorted(pattern.required, key=self._frequency)
            for key in trigger.clues:
                self._before_parse.by_trigger[key].append(
                    _Entry(order, rule, pattern, tuple(e.clues for e in others))
                )
            entry = _Entry(order, rule, pattern, tuple(element.keys for element in others))
            for key in trigger.keys:
                self._after_parse.by_trigger[key].append(entry)

    def may_match(self, keys: set[str]) -> bool:
        return any(self._before_parse.candidates(keys))

    def matches(self, sentence: Sentence, given: Bindings | None = None) -> Iterator[Match]:
        """A capture that `given` names may only take one of the nodes given there."""
        keys = set[str]().union(*[node.keys for node in sentence.nodes])
        entries = {entry.order: entry for entry in self._after_parse.candidates(keys)}
        for _, (_, rule, pattern, _) in sorted(entries.items()):
            for hit in pattern.hits(sentence, given or {}):
                hit = hit._replace(bindings={**given, **hit.bindings}) if given else hit
                if (bindings := rule.accept(sentence, hit)) is not None:
                    yield Match(rule, pattern, sentence, hit._replace(bindings=bindings))

    def _frequency(self, element: Element) -> int:
        """A rough rank of how many sentences hold something that fits."""
        if element.types and not element.is_listed_word:
            return max(_COMMON_TYPES.get(type, 2) for type in element.types)
        return 9 if any(key in self._frequent or not key[-1].isalnum() for key in element.keys) else 1
