"""Finding, among thousands of answers, the few that a new filler may repeat."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Generic, TypeVar

from kbpie.names import Names, fold

T = TypeVar("T")
Wording = tuple[str, str | None]
"""A filler, and the organisation at which it is held."""

_CROWD = 200
"""So many are compared in no time. A clue that more share, such as "John", says nothing."""


class Shelf(Generic[T]):
    def __init__(self, entries: Sequence[T], wording: Callable[[T], Wording], names: Names) -> None:
        """`entries` may grow between searches."""
        self._entries, self._wording, self._names = entries, wording, names
        self._by_clue: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._filed = 0

    def near(self, wording: Wording) -> Sequence[T]:
        """In the order of the entries."""
        if len(self._entries) <= _CROWD:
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
            return product(("", fold(filler)), self._spellings(organisation))
        return product(self._spellings(filler), [""])

    def _spellings(self, text: str) -> set[str]:
        """Its words, its initials, and its usual forms as a whole."""
        words = fold(text).split()
        keys = [self._names.key(text, type) for type in ("PER", "ORG", "GPE")]
        joiners = self._names.vocabulary["name_joiners"]
        initials = (
            "".join(word[0] for word in each if word not in joiners) for each in (words, keys[1].split())
        )
        return {
            *words,
            *(key.replace(" ", "") for key in keys),
            *(each for each in initials if len(each) > 2),
        }
