"""How the rest of a document writes the words that are in doubt in one sentence."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress, count, islice, takewhile
from operator import ne

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.text import Sentence

OPENING_MARKS = frozenset("\"':([-*•|")
"""After these, as at the start of a sentence, any word may have a capital."""
_MOST_COMPARED = 20
"""Uses of a word that are enough to judge it by."""
_LONGEST_HEADING = 24
_SHORT_WORD = 4
"""Letters. A heading in Title Case leaves no longer word in lower case."""


class Usage:
    def __init__(self, sentences: list[Sentence], kinds: NameWords) -> None:
        self._sentences, self._kinds = sentences, kinds
        self._uses: dict[str, list[tuple[Sentence, int]]] = {}
        for sentence in sentences:
            for position in capitals(sentence):
                self._uses.setdefault(sentence.words[position], []).append((sentence, position))

    @cached_property
    def words(self) -> set[str]:
        """Every word, in the letter case that it has."""
        return set().union(*(sentence.words for sentence in self._sentences))

    @cached_property
    def domains(self) -> set[str]:
        """The parts of its web and mail addresses, in lower case and without hyphens."""
        addresses = (word.lower().replace("-", "") for word in self.words if "." in word[2:-2])
        return {part for address in addresses for part in address.rpartition("/")[2].split(".")[:-1]}

    def is_capitalised(self, word: str) -> bool:
        """Is its capital, somewhere, not merely that of a sentence's start or a heading?"""
        for sentence, position in self._uses.get(word, ())[:_MOST_COMPARED]:
            if position == 0:
                run = takewhile(str.istitle, sentence.words[1:4])
                if not self._kinds.institutional.isdisjoint(map(str.lower, run)):
                    return True
            elif sentence.words[position - 1] not in OPENING_MARKS:
                return True
        return False

    def elsewhere(self, sentence: Sentence, first: int, last: int) -> Iterator[tuple[Sentence, int, int]]:
        """The other places that have these very words."""
        words = sentence.words[first:last]
        for other, start in islice(self._uses.get(words[0], ()), _MOST_COMPARED):
            if other.words[start : start + len(words)] == words and (other is not sentence or start != first):
                yield other, start, start + len(words)

    def is_used_as_name(self, sentence: Sentence, first: int, last: int) -> bool:
        """Do these words elsewhere own something, employ someone or act, as only a name does?"""
        lexicon = self._kinds.lexicon
        for other, start, end in self.elsewhere(sentence, first, last):
            before, after = other.lower(start - 1), other.lower(end + (other.lower(end) == ","))
            if start and other.words[start - 1].istitle() and before not in lexicon["never_in_a_name"]:
                continue
            if after in self._kinds.legal or other.lower(end) in lexicon["only_after_name"]:
                return True
            if before in lexicon["only_before_name"]:
                return True
        return False

    def follows_given_name(self, word: str) -> bool:
        uses = self._uses.get(word, ())[:_MOST_COMPARED]
        return any(sentence.lower(position - 1) in self._kinds.given for sentence, position in uses)


def is_heading(sentence: Sentence) -> bool:
    """A headline, or a short paragraph that does not end as a sentence does and is in Title Case."""
    if sentence.block.kind == "headline" or sentence.block.level:
        return True
    if sentence.start != sentence.block.start or sentence.end != sentence.block.end:
        return False
    if sentence.words[-1] in '.,;"' or len(sentence.words) > _LONGEST_HEADING:
        return False
    has_stop = sentence.words[-1][-1] == "."  # that of "Inc."
    return not any(word.islower() and len(word) > (1 if has_stop else _SHORT_WORD) for word in sentence.words)


def capitals(sentence: Sentence) -> list[int]:
    """The tokens that hold a capital letter."""
    return list(compress(count(), map(ne, sentence.words, sentence.lowers)))
