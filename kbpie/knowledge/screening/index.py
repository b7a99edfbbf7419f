"""The names of a database, indexed so that a listed name meets only those that may match it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, pairwise

from kbpie.knowledge.screening.matching import NameMatcher, Spelt
from kbpie.names import Names

_CACHE_SIZE = 100_000
_SHORTEST_SLIP = 4
_LONGEST_SLIPPED = 30
_MOST_FURTHER_WORDS = 3
_NONE: frozenset[int] = frozenset()


class NameIndex:
    """Names are known by their place in the list that was given."""

    def __init__(self, written: Iterable[tuple[str, bool]], matcher: NameMatcher, names: Names) -> None:
        """Each name comes with whether it is a person's."""
        self._sounds, self._vocabulary = names.sounds, names.vocabulary
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._runs: dict[str, set[int]] = defaultdict(set)
        self._sizes = []
        for number, (name, is_person) in enumerate(written):
            spelt = matcher.spelt(name, is_person)
            self._sizes.append(len(spelt.words))
            for word in spelt.words:
                self._holders[word].add(number)
            for run in self._run_keys(spelt):
                self._runs[run].add(number)
        self._words: dict[str, list[str]] = defaultdict(list)
        for word in self._holders:
            for key in self._word_keys(word):
                self._words[key].append(word)
        self._near = lru_cache(_CACHE_SIZE)(self._holding_similar)

    def candidates(self, listed: Spelt, is_person: bool) -> set[int]:
        """Those with two of a person's names, or with all the words that an organisation's name needs."""
        found = set[int]().union(*(self._runs.get(run, _NONE) for run in self._run_keys(listed)))
        optional = self._vocabulary["screen_optional_words"]
        words = [word for word in listed.words if len(word) > 1 and (is_person or word not in optional)]
        near = sorted(map(self._near, words), key=len)
        if is_person and len(words) > 1:
            initials = [self._holders.get(word[0], _NONE) for word in words]
            joined = [self._near("".join(pair)) for pair in pairwise(words)]
            for one, other in combinations(near + joined, 2):
                found |= one & other
            for holders in near:
                found.update(*(holders & initial for initial in initials))
            found.update(number for number in self._holders.get(words[-1], ()) if self._sizes[number] == 1)
        elif near:
            most = len(listed.words) + _MOST_FURTHER_WORDS
            found.update(number for number in near[0].intersection(*near[1:]) if self._sizes[number] <= most)
        return found

    def _holding_similar(self, word: str) -> frozenset[int]:
        similar = {other for key in self._word_keys(word) for other in self._words.get(key, ())}
        similar.update(self._vocabulary.nicknames.get(word, ()))
        return _NONE.union(*(self._holders.get(other, _NONE) for other in similar))

    def _word_keys(self, word: str) -> set[str]:
        """Two words that differ by a slip are the same once each has lost at most a letter."""
        if len(word) == 1:
            return set()
        keys = {word, self._sounds.respelt(word)}
        if _SHORTEST_SLIP <= len(word) <= _LONGEST_SLIPPED:
            keys.update([form[:at] + form[at + 1 :] for form in keys for at in range(len(form))])
        if len(consonants := self._sounds.consonants(word)) > 2:
            keys.add(consonants.upper())
        return keys

    def _run_keys(self, spelt: Spelt) -> Iterator[str]:
        for run in spelt.runs:
            consonants = self._sounds.consonants(run)
            yield consonants if len(consonants) >= _SHORTEST_SLIP else self._sounds.respelt(run)
