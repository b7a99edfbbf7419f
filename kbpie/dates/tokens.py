"""Text cut into the tokens that date patterns match."""

import re
from itertools import accumulate

# A number keeps its separators and suffix (1,500  2.5  21st  1990s), but 12.05.1901 is five tokens.
# A newline is a token, so that no match runs from one paragraph into the next.
_NUMBER = r"(?:(?<!\d\.)\d++(?:,\d{3}(?!\d))*(?:\.\d{1,3}(?!\.?\d))?|\d+)(?:(?![A-Z][a-z]{2})\w+)?"
_TOKEN = re.compile(rf"([^\W\d]\w*|{_NUMBER}|\S|\n)")
_PLAIN = str.maketrans("‐‑‒–—―−\x96\x97’‘\x92", "---------'''")


class Tokens:
    def __init__(self, text: str) -> None:
        """The first and last tokens are newlines that stand for the ends of the text."""
        pieces = _TOKEN.split(f"\n{text}\n")
        self.words = pieces[1::2]
        self._edges = list(accumulate(map(len, pieces), initial=-1))

    def range(self, first: int, stop: int) -> tuple[int, int]:
        """The characters of the tokens from `first` up to `stop`."""
        return self._edges[2 * first + 1], self._edges[2 * stop]


def fold(word: str) -> str:
    """A token in lower case, with one kind of dash and of apostrophe."""
    return word.lower() if word.isascii() else word.lower().translate(_PLAIN)
