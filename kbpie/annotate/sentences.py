"""Sentence splitting without the parser."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from kbpie.annotate.datelines import Datelines
from kbpie.annotate.entries import Entries
from kbpie.annotate.text import Sentence
from kbpie.annotate.tokens import Tokenizer
from kbpie.corpus import Block, Document
from kbpie.library import Library
from kbpie.library.gazetteer import alternatives

MAX_TOKENS = 200
"""A longer sentence is cut at punctuation, which keeps the work on each one bounded."""

_LONGEST_LIST = 2000
_EMOJI = re.compile("[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")
_CLOSERS = frozenset("\"')]!?")
_LONGEST_BRACKET = 30


class Splitter:
    def __init__(self, library: Library) -> None:
        self.tokenizer = Tokenizer(library)
        self._entries = Entries(library)
        self._datelines = Datelines(library)
        self._words = library.words
        self._before_is = {(word, "'s") for word in library.words("before_contracted_is")}
        self._never_final = {word + "." for word in library.words("leading_abbreviation")}
        self._openers = library.words("sentence_opener")
        self._subjects = library.words("subject_pronoun")
        self._legal = library.words("organisations/legal_suffixes")
        self._calendar = library.words("calendar_word")
        self._common = library.words("english/common_words")
        self._suffixes = library.words("lower_case_suffix")
        self._contractions = {
            spelling.replace("'", ""): self.tokenizer.words(spelling)
            for word in library.words("contraction")
            for spelling in (word, word.capitalize())
        }
        self._states = {
            name.lower() for row in library.gazetteer("places/states") for name in alternatives(row[2])
        }

    def split(self, document: Document) -> list[Sentence]:
        sentences = [
            sentence for block in document.blocks for sentence in self._split_block(document.text, block)
        ]
        for index, sentence in enumerate(sentences):
            sentence.index = index
        return sentences

    def _split_block(self, text: str, block: Block) -> Iterator[Sentence]:
        start = self._datelines.end(text, block.start, block.end)
        if start > block.start:
            yield from self._split_range(text, replace(block, kind="dateline"), block.start, start)
        yield from self._split_range(text, block, start, block.end)

    def _split_range(self, text: str, block: Block, start: int, end: int) -> Iterator[Sentence]:
        found = list(self.tokenizer.pattern.finditer(text, start, end))
        starts, ends = list(map(re.Match.start, found)), list(map(re.Match.end, found))
        typed = list(map(re.Match.group, found))
        words = list(map(self.tokenizer.plain.get, typed, typed))
        if not self._contractions.keys().isdisjoint(words):
            self._split_contractions(words, starts, ends)
        first = 0
        is_prose = block.kind in ("body", "quote")
        stops = [*self._stops(words, starts, ends), *self._credits(words)] if is_prose else []
        clause_ends = self._entries.clause_ends(words)
        for stop in sorted({*stops, *clause_ends, len(words)}):
            while first < stop:
                last = stop if stop - first <= MAX_TOKENS else _cut(words, first, stop)
                if _EMOJI.match(words[first]):  # set apart, or the parser would take it for the subject
                    last = next((at for at in range(first, last) if not _EMOJI.match(words[at])), last)
                piece = words[first:last]
                lowers = list(map(str.lower, piece))
                if "'s" in lowers:
                    lowers[1:] = ["is" if two in self._before_is else two[1] for two in pairwise(lowers)]
                yield Sentence(
                    text,
                    block,
                    piece,
                    starts[first:last],
                    ends[first:last],
                    lowers,
                    in_entry=bool(clause_ends),
                )
                first = last

    def _split_contractions(self, words: list[str], starts: list[int], ends: list[int]) -> None:
        """Reads "im" as "i" and "'m", but the "Im" of "Im Kwon-taek" is a name."""
        for position in reversed(range(len(words) - 1)):
            parts = self._contractions.get(words[position])
            if parts and (words[position].islower() or not words[position + 1].istitle()):
                words[position : position + 1] = parts
                starts.insert(position + 1, middle := starts[position] + len(parts[0]))
                ends.insert(position, middle)

    def _stops(self, words: list[str], starts: list[int], ends: list[int]) -> Iterator[int]:
        after = 0
        for position in [i for i, word in enumerate(words) if word[-1] in ".!?"]:
            if position < after:
                continue
            after = position + 1
            while after < len(words) and words[after] in _CLOSERS and starts[after] == ends[after - 1]:
                after += 1
            is_touched = after < len(words) and starts[after] == ends[after - 1] and words[position] == "."
            if (
                is_touched
                and not words[position - 1].islower()
                and (words[after].islower() or words[after][0].isdecimal())
            ):
                continue  # inside a code or an amount: "XB.5", "R4.2 million"
            if (
                after < len(words)
                and self._ends_sentence(words, position, after)
                and not _is_bracketed(words, after)
            ):
                yield after

    def _credits(self, words: list[str]) -> Iterator[int]:
        """Where a credit starts that was run into the line before it: "Author: Ann Lee Editor: Bo Park"."""
        for label in range(2, len(words) - 2) if ":" in words else ():
            if words[label + 1] == ":" and words[label].istitle() and words[label + 2].istitle():
                before = words[label - 1].lower()
                is_whole = before not in self._words("title_modifiers") and before not in ("-", "/", ",")
                if is_whole and words[label].lower() in self._words("credit_label"):
                    yield label

    def _ends_sentence(self, words: list[str], position: int, after: int) -> bool:
        mark = words[position]
        following = words[after + 1] if words[after] in "\"'(" and after + 1 < len(words) else words[after]
        if following in ",;:.-" or following.lower() in self._suffixes:
            return False
        if mark in ".!?":
            # Only a bare full stop ends a sentence before lower case, as in text typed without capitals.
            return not following[0].islower() or (
                after == position + 1 and (mark != "!" or words[position - 1].islower())
            )
        if mark.startswith(".."):
            return following[0].isupper()
        if mark.lower() in self._never_final:
            return False
        lower = following.lower()
        if lower in self._subjects or (following.istitle() and lower in self._openers):
            return True
        is_acronym = following.isupper() and len(following) > 2 and mark.lower() not in self._legal
        return (
            words[after] != "("
            and (following.istitle() or is_acronym)
            and self._ends_name(words, position, lower)
        )

    def _ends_name(self, words: list[str], position: int, following: str) -> bool:
        """Does this capitalised word start a sentence, after a name that ends in "N.Y." or "Inc."?"""
        abbreviation = words[position].lower()
        if following in self._calendar or following in self._legal:
            return False
        if abbreviation in self._words("rank_modifier") and following in self._words("after_rank"):
            return False  # "Ann Lee, Sr. Vice President"
        if abbreviation in self._words("name_suffix"):
            *_, ending = following, *map(str.lower, takewhile(str.istitle, words[position + 1 :]))
            return ending not in self._words("name_head") and ending not in self._words("institution_word")
        if abbreviation in self._legal:
            return following[-1] != "." and (
                following not in self._common or self._is_between_clauses(words, position)
            )
        follows_town = position > 1 and words[position - 1] == "," and words[position - 2].istitle()
        return follows_town and abbreviation in self._states

    def _is_between_clauses(self, words: list[str], position: int) -> bool:
        """A verb and its preposition lead up to the company, and the name after it has a verb of its own."""
        first, last = position, position + 1
        while first and words[first - 1][0].isupper():
            first -= 1
        while last < len(words) - 1 and words[last][0].isupper():
            last += 1
        clause = list(
            takewhile(
                lambda word: word not in ".,;:", reversed(words[max(first - _LONGEST_BRACKET, 0) : first])
            )
        )
        if len(clause) < 3 or not self._words("opens_clause").isdisjoint(map(str.lower, clause)):
            return False
        verb = words[last]
        has_own_verb = verb.islower() and (verb.endswith(("ed", "s")) or self.tokenizer.is_irregular(verb))
        return (
            has_own_verb
            and verb not in self._words("preposition")
            and f"{clause[1]} {clause[0]}" in self._words("ends_with_employer")
        )


def _is_bracketed(words: list[str], position: int) -> bool:
    """Within a short bracket that opened in mid-sentence, a full stop marks an abbreviation."""
    after = words[position : position + _LONGEST_BRACKET]
    if ")" not in after or "(" in after[: after.index(")")]:
        return False
    before = words[max(position - _LONGEST_BRACKET, 0) : position][::-1]
    if "(" not in before or ")" in before[: before.index("(")]:
        return False
    opening = position - 1 - before.index("(")
    return opening > 0 and words[opening - 1] not in ".!?"


def _cut(words: list[str], first: int, stop: int) -> int:
    """Names and the commas between them do not count, so that a long list of them stays whole."""
    limit, room = first, MAX_TOKENS
    while limit < min(stop, first + _LONGEST_LIST) and room:
        room -= not words[limit].istitle() and not (words[limit] in ",;" and words[limit - 1].istitle())
        limit += 1
    if limit == stop:
        return stop
    for mark in ";,":
        for position in range(limit - 1, limit - MAX_TOKENS // 2, -1):
            if words[position] == mark:
                return position + 1
    return limit
