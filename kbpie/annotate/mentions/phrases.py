"""Finding listed phrases among a sentence's tokens."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_END = " "
"""No word, not even a blanked one, can be this key."""


class Phrases(Generic[T]):
    """A trie of words. A hyphen counts as a space, in the list and in the text."""

    def __init__(self) -> None:
        self._root: dict[str, Any] = {}

    def add(self, words: Sequence[str], value: T) -> None:
        branch = self._root
        for word in words:
            if word != "-":
                branch = branch.setdefault(word, {})
        if value not in (values := branch.setdefault(_END, [])):
            values.append(value)

    def longest(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[T]]]:
        """From left to right, without overlaps: first word, word after, values."""
        after = 0
        for first in self._openings(words):
            if first >= after and (found := self.starting_at(words, first)):
                after, values = found[-1]
                yield first, after, values

    def every(self, words: Sequence[str]) -> Iterator[tuple[int, int, list[T]]]:
        for first in self._openings(words):
            for after, values in self.starting_at(words, first):
                yield first, after, values

    def _openings(self, words: Sequence[str]) -> list[int]:
        root = self._root
        if not root or root.keys().isdisjoint(words):
            return []
        return [position for position, word in enumerate(words) if word in root]

    def starting_at(self, words: Sequence[str], first: int) -> list[tuple[int, list[T]]]:
        """The word after each phrase that starts here, and its values; the shortest first."""
        found = []
        branch: Any = self._root
        for position in range(first, len(words)):
            if words[position] != "-":
                if (branch := branch.get(words[position])) is None:
                    break
                if _END in branch:
                    found.append((position + 1, branch[_END]))
        return found
