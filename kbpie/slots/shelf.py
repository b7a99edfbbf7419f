"""Finding, among thousands of answers, the few that a new filler may repeat."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import Generic, TypeVar

from kbpie.names import Names, fold

T = TypeVar("T")
Wording = tuple[str, str | None]
"""A filler, and the organisation at which it is held."""

_FEW = 16
"""Comparing so many is quicker than filing them."""
_CROWD = 100
"""A clue that more share, such as "Inc", says nothing."""


class Shelf(Generic[T]):
    def __init__(self, entries: Sequence[T], wording: Callable[[T], Wording], names: Names) -> None:
        """`entries` may grow between searches."""
        self._entries, self._wording, self._names = entries, wording, names
        self._by_clue: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._filed = 0

    def near(self, wording: Wording) -> Sequence[T]:
        """In the order of the entries."""
        if len(self._entries) <= _FEW:
            return self._entries
        for number in range(self._filed, len(self._entries)):
            for clue in self._clues(self._wording(self._entries[number])):
                self._by_clue[clue].append(number)
        self._filed = len(self._entries)
        sharing = (self._by_clue.get(clue, ()) for clue in self._clues(wording))
        numbers = {number for some in sharing if len(some) <= _CROWD for number in some}
        return [self._entries[number] for number in sorted(numbers)]

    def _clues(self, wording: Wording) -> Iterable[tuple[str, str]]:
        """A title has synonyms, so its organisation alone is a clue too."""
        filler, organisation = wording
        if organisation:
            return product(("", fold(filler)), _spellings(organisation, self._names))
        return product(_spellings(filler, self._names), [""])


@lru_cache(4096)
def _spellings(text: str, names: Names) -> frozenset[str]:
    """Its words, its initials, and its usual forms as a whole. A name of one word may be a nickname."""
    words, vocabulary = fold(text).split(), names.vocabulary
    keys = [names.key(text, type) for type in ("PER", "ORG", "GPE")]
    initials = (
        "".join(word[0] for word in each if word not in vocabulary["name_joiners"])
        for each in (words, keys[1].split())
    )
    return frozenset(
        (
            *words,
            *vocabulary.nicknames.get(" ".join(words), ()),
            *(key.replace(" ", "") for key in keys),
            *(each for each in initials if len(each) > 1),
        )
    )
