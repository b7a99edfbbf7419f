"""Runs of capitalised words, with the small words that join them: the raw material of names."""

from collections.abc import Iterator

from kbpie.annotate.mentions.names.clues import Clues, NameStep, Range
from kbpie.annotate.mentions.names.links import NameLinks
from kbpie.annotate.mentions.names.words import is_initial

OPENING_MARKS = frozenset("\"':([-*•")
"""After these, as at the start of a sentence, any word may have a capital."""
_MAX_TOKENS = 16
_LONGEST_LINK = 3


class NameRuns(NameStep):
    def __init__(self, clues: Clues) -> None:
        super().__init__(clues)
        self._links = NameLinks(clues)

    def find(self, taken: set[int], capitalised: set[str]) -> Iterator[Range]:
        """`taken` tokens belong to other mentions. `capitalised` words have a capital in mid-sentence."""
        candidates = {i for i, word in enumerate(self._words) if word != self._lowers[i]}
        candidates.update(self._guesses.likely)
        self._named.update(
            self._guesses.known, (i for i in candidates - taken if self._is_name_word(i, capitalised))
        )
        last = 0
        for first in sorted(self._named):
            if first >= last:
                last = first + 1
                while last - first < _MAX_TOKENS and (further := self._continued(first, last, taken)):
                    last = further
                yield first, last

    def _is_name_word(self, position: int, capitalised: set[str]) -> bool:
        word, lower = self._words[position], self._lowers[position]
        if not word[0].isalnum() or lower.startswith(("www.", "http", "n't")):
            return False
        if word.isupper() and self._sentence.lower(position + 1) == "$" and len(word) < 3:  # "US$"
            return False
        if word == lower:
            return self._is_uncapitalised_name(position)
        opens = self._opens(position)
        if lower in self._is["never_a_name"]:
            if is_initial(lower):
                return self._is_capitalised(position + 1)
            if lower in self._is["small_surname"] and self._is_capitalised(position + 1):
                return word.istitle() and not self._kinds.is_common(self._lowers[position + 1])
            return self._is_acronym(position) or (not opens and self._is_among_capitals(position))
        if opens and word.istitle() and self._kinds.is_common(lower):
            return self._opens_name(position, word in capitalised)
        return True

    def _opens(self, position: int) -> bool:
        """Would any word have a capital here?"""
        if position == 0:
            return True
        if self._words[position - 1] not in OPENING_MARKS:
            return False
        return not self._sentence.is_hyphen(position - 1) and not self._is_enclosed(position)

    def _is_enclosed(self, position: int) -> bool:
        lower = self._sentence.lower
        closer = position + 1 + (position > 1 and lower(position + 1) in (",", "."))
        return lower(position - 1) + lower(closer) in ('""', "''", "()")

    def _is_uncapitalised_name(self, position: int) -> bool:
        """The model may know a name typed without capitals, or a number that is part of one."""
        guess, lower = self._guesses.likely[position], self._lowers[position]
        if guess.type == "NAME" or self._kinds.is_common(lower):
            return False
        lowers = self._lowers[guess.first : guess.last]
        is_all_lower = self._words[guess.first : guess.last] == lowers
        if lower[0].isdigit():
            return guess.type == "ORG" and not is_all_lower
        is_listed = any(map(self._kinds.is_personal, lowers)) or self._places.knows(" ".join(lowers))
        return is_all_lower and len(lower) > 2 and is_listed

    def _is_acronym(self, position: int) -> bool:
        """Some are spelt like small words: "WHO", and the "OR" of "Salem, OR"."""
        word = self._words[position]
        if len(word) < 2 or not word.isupper():
            return False
        if word in self._kinds.organisations or self._places.is_country(word) or self._is_enclosed(position):
            return True
        return self._sentence.lower(position - 1) == "," and self._places.is_state_code(word)

    def _is_among_capitals(self, position: int) -> bool:
        """Words such as "Police" and "One" are no names alone, but may be part of one."""
        if self._lowers[position] in self._is["never_in_a_name"]:
            return False
        return self._is_capitalised(position + 1) or (position > 1 and self._is_capitalised(position - 1))

    def _is_capitalised(self, position: int) -> bool:
        return (
            position < len(self._words)
            and self._words[position][0].isupper()
            and self._lowers[position] not in self._is["never_in_a_name"]
        )

    def _opens_name(self, position: int, seen_capitalised: bool) -> bool:
        """Is this English word, which would have a capital here anyway, a name or the start of one?"""
        lower, guess = self._lowers[position], self._guesses.at(position)
        if not self._is_capitalised(position + 1):
            return self._is_lone_name(position, seen_capitalised)
        if lower in self._kinds.given or self._places.knows(self._sentence.cased(position, position + 2)):
            return True
        following = self._guesses.at(position + 1)
        is_incomplete = self._lowers[position + 1] in self._is["institution_word"]
        if following and following.first == position + 1 and not (is_incomplete and following.size == 1):
            return seen_capitalised and guess is not None
        describes = lower in self._is["describing_noun"] or lower in self._is["number_word"]
        is_participle = lower.endswith("ed") and lower not in self._is["institution_opening"]
        is_inflected = is_participle or (lower.endswith(("ing", "ly")) and guess is None)
        return seen_capitalised or not (describes or is_inflected)

    def _is_lone_name(self, position: int, seen_capitalised: bool) -> bool:
        """An English word with no capital after it needs two signs that it is a name."""
        kinds, word, lower = self._kinds, self._words[position], self._lowers[position]
        guess, following = self._guesses.at(position), self._lowers[position + 1 : position + 3]
        if lower in kinds.heads and following[:1] == ["of"]:
            return self._is_capitalised(position + 2)
        if lower in self._is["organisation_noun"]:  # "Party officials said"
            return False
        is_subject = not self._is["after_subject"].isdisjoint((*following[:1], " ".join(following)))
        signs = (
            kinds.is_personal(lower) or word in kinds.organisations or self._places.knows(word),
            seen_capitalised,
            guess is not None,
            guess is not None and guess.size > 1,
            is_subject and lower[-1] != "s",
        )
        return sum(signs) > 1

    def _continued(self, first: int, position: int, taken: set[int]) -> int | None:
        """Where the run ends after taking in the token at `position`, if it does."""
        if position in self._named:
            return position + 1
        if position >= len(self._words) or position in taken:
            return None
        if end := self._end_of_place(first, position):
            return end
        if self._sentence.is_hyphen(position):
            return position + 2 if self._is_hyphenated(position + 1) else None
        if self._is_numeral(position) or self._words[position] in self._is["lower_case_suffix"]:
            self._named.add(position)
            return position + 1
        for resume in range(position + 1, position + _LONGEST_LINK + 1):
            if resume in self._named:
                if self._is_nickname(position):
                    return position + 4
                return resume + 1 if self._links.joins(first, position, resume) else None
        return None

    def _end_of_place(self, first: int, position: int) -> int | None:
        """As in "Frankfurt am Main" and "Stratford-upon-Avon"."""
        last = position + (4 if self._words[position] == "-" else 2)
        if last - 1 in self._named and self._words[position] != ",":
            return last if self._places.knows(self._sentence.cased(first, last)) else None
        return None

    def _is_hyphenated(self, position: int) -> bool:
        """True in "Ki-moon", which is one name, but not in "Boston-based"."""
        lower = self._lowers[position]
        if position in self._named:
            return True
        is_participle = lower in self._is["place_participle"] or lower in self._is["agent_participle"]
        if is_participle or not lower.isalpha():
            return False
        return not self._kinds.is_common(lower) or self._guesses.over(position - 2, position) is not None

    def _is_numeral(self, position: int) -> bool:
        """As in "Local 12" and "Leopold I"."""
        word, before = self._words[position], self._lowers[position - 1]
        if word == "I":
            following = self._sentence.lower(position + 1)
            return before in self._kinds.given and (following in ("of", "and") or following in ",.;()")
        return word.isdecimal() and before in self._is["numbered_name"]

    def _is_nickname(self, position: int) -> bool:
        """As in `Ann "Annie" Lee`."""
        return (
            self._words[position : position + 3 : 2] in (['"', '"'], ["'", "'"], ["(", ")"])
            and self._words[position + 1].istitle()
            and position + 3 in self._named
            and self._kinds.is_forename(self._lowers[position - 1])
        )
