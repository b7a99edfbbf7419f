"""Text cut into the tokens that date patterns match."""

import re
from itertools import accumulate

from kbpie.dates.vocabulary import Vocabulary

# A number keeps its separators and suffix (1,500  2.5  21st  1990s  05Jan11), but 12.05.1901 is five tokens.
# A newline is a token, so that no match runs from one paragraph into the next.
_NUMBER = r"(?:(?<!\d\.)\d++(?:,\d{3}(?!\d))*(?:\.\d{1,3}(?!\.?\d))?|\d+)(?:(?![A-Z][a-z]{2,}+(?!\d))\w+)?"
split = re.compile(rf"([^\W\d]\w*|{_NUMBER}|\S|\n)").split
"""Gaps and tokens in turn."""


class Tokens:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        """The first and last tokens are newlines that stand for the ends of the text."""
        pieces = split(f"\n{text}\n")
        self.text = text
        self.words = pieces[1::2]
        self.atoms = [*map(vocabulary.__getitem__, self.words), frozenset()]
        self._edges = list(accumulate(map(len, pieces), initial=-1))

    def range(self, first: int, stop: int) -> tuple[int, int]:
        """The characters of the tokens from `first` up to `stop`."""
        return self._edges[2 * first + 1], self._edges[2 * stop]
