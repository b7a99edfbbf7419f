"""All rules against a sentence, trying only the patterns whose words, types and edges it has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from functools import cache, cached_property

from kbpie.annotate.positions import indices
from kbpie.annotate.text import Sentence
from kbpie.rules.compiled import CompiledRule, Match
from kbpie.rules.cues import cues_needed, cues_of
from kbpie.rules.pattern import Bindings
from kbpie.rules.terms import Terms

Need = frozenset[str]
"""Keys, of which a sentence must have one."""


class NeedIndex:
    """Patterns are bits. Each has a first need, a second, and so on; a key knows whose needs it meets."""

    def __init__(self, needs: Sequence[Sequence[Need]]) -> None:
        self._count = len(needs)
        needs = [list(dict.fromkeys(own)) for own in needs]
        self._depth = max(map(len, needs), default=0)
        by_need: dict[Need, int] = defaultdict(int)
        self._met_anyway = 0
        for number, own in enumerate(needs):
            for rank in range(self._depth):
                if rank < len(own):
                    by_need[own[rank]] |= 1 << (rank * self._count + number)
                else:
                    self._met_anyway |= 1 << (rank * self._count + number)
        self._by_need = by_need
        self._keys = frozenset[str]().union(*by_need)
        self._meets = cache(self._needs_met_by)

    def _needs_met_by(self, key: str) -> int:
        return sum(bits for need, bits in self._by_need.items() if key in need)

    def candidates(self, keys: AbstractSet[str]) -> int:
        met = self._met_anyway
        for key in self._keys & keys:
            met |= self._meets(key)
        found = (1 << self._count) - 1
        for _ in range(self._depth):
            found &= met
            met >>= self._count
        return found


class Matcher:
    def __init__(self, rules: Sequence[CompiledRule], terms: Terms) -> None:
        self.rules, self.terms = rules, terms
        self._owners = [rule for rule in rules for _ in rule.patterns]
        self.patterns = [pattern for rule in rules for pattern in rule.patterns]

    @cached_property
    def _index(self) -> NeedIndex:
        return NeedIndex(
            [
                [*pattern.needs, *cues_needed(rule, pattern)]
                for rule, pattern in zip(self._owners, self.patterns, strict=True)
            ]
        )

    def matches(self, sentence: Sentence, given: Bindings | None = None, among: int = -1) -> Iterator[Match]:
        """A capture that `given` names may take only the nodes given there. `among` has patterns as bits."""
        for number in indices(among & self.candidates(sentence)):
            yield from self.matches_of(number, sentence, given or {})

    def candidates(self, sentence: Sentence) -> int:
        """The patterns whose needs the sentence meets, as bits."""
        self.terms.mark(sentence)
        return self._index.candidates(cues_of(sentence) | sentence.positions.present)

    def matches_of(self, number: int, sentence: Sentence, given: Bindings) -> Iterator[Match]:
        """Of one of the sentence's candidates."""
        rule, pattern = self._owners[number], self.patterns[number]
        for hit in pattern.hits(sentence, given):
            hit = hit._replace(bindings={**given, **hit.bindings}) if given else hit
            if accepted := rule.accept(sentence, hit):
                yield Match(rule, pattern, sentence, accepted)
