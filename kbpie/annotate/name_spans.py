"""Where the names of a sentence begin and end: capitalised runs, cut and joined by NER, lists and known names."""

from collections.abc import Iterator
from dataclasses import dataclass

from kbpie.annotate.english import English
from kbpie.annotate.listed import ListedMentions
from kbpie.annotate.places import Places
from kbpie.annotate.text import Mention, Sentence

Range = tuple[int, int]
_MAX_NAME_TOKENS = 14


@dataclass(frozen=True, slots=True)
class Guess:
    """A span that the model, or a list of known names, takes for a name."""

    type: str
    first: int
    last: int
    known: bool = False


class NameSpans:
    """The work on one sentence."""

    def __init__(
        self,
        english: English,
        places: Places,
        listed: ListedMentions,
        sentence: Sentence,
        guesses: list[Guess],
    ) -> None:
        self._english, self._is = english, english.words
        self._places, self._listed = places, listed
        self._sentence = sentence
        self._words, self._lowers = sentence.words, sentence.lowers
        self._guess = {i: guess for guess in guesses for i in range(guess.first, guess.last)}

    def find(self, taken: set[int], values: list[Mention], capitalised: set[str]) -> list[Range]:
        """`taken` tokens belong to dates; `capitalised` words are names even when they open a sentence."""
        candidates = [i for i, word in enumerate(self._words) if not word.islower() or i in self._guess]
        self._in_name = {i for i in candidates if self._is_name_word(i, taken, capitalised)}
        spans = []
        for run in self._runs():
            for piece in self._without_titles(run, values):
                spans += [span for part in self._split(*piece) if (span := self._trimmed(*part))]
        listed = {(mention.first, mention.last) for mention in values if mention.type != "TITLE"}
        return [span for span in spans if span not in listed or self._is_surely_name(*span)]

    def _is_surely_name(self, first: int, last: int) -> bool:
        guess = self._guess.get(first)
        return guess is not None and (guess.known or (guess.type == "PER" and self._is_surname(first, last)))

    def _is_name_word(self, position: int, taken: set[int], capitalised: set[str]) -> bool:
        word, lower, guess = self._words[position], self._lowers[position], self._guess.get(position)
        if guess and guess.known:
            return True
        if position in taken or not word[0].isalnum():
            return False
        if lower in self._is["never_a_name"]:
            inside = guess is not None and guess.last - guess.first > 1 and word[0].isupper()
            return (word.isupper() and len(word) == 2 and word.isalpha() and lower in ("us", "in", "or")) or (
                inside and lower not in self._is["sentence_opener"] and lower not in self._is["former_word"]
            )
        common = lower in self._is["english/common_words"]
        if word == lower:
            return guess is not None and guess.type != "NAME" and not common
        if not self._opens(position) or not common or word in capitalised or word.isupper():
            return True
        after = self._guess.get(position + 1)
        if guess or (after and after.first == position + 1 and lower not in self._english.genders):
            return guess is not None
        return self._sentence.words[position + 1 : position + 2] != self._lowers[position + 1 : position + 2]

    def _opens(self, position: int) -> bool:
        return position == 0 or self._words[position - 1] in ('"', ":", "(", "-", "*", "•")

    def _runs(self) -> Iterator[Range]:
        after = 0
        for first in sorted(self._in_name):
            if first >= after:
                after = first + 1
                while after - first < _MAX_NAME_TOKENS and (further := self._continued(first, after)):
                    after = further
                yield first, after

    def _continued(self, first: int, position: int) -> int | None:
        """Where the run ends after taking in the token at `position`, if it does."""
        sentence = self._sentence
        if position in self._in_name:
            return position + 1
        if sentence.is_hyphen(position):
            following = self._lowers[position + 1]
            syllable = following not in self._is["english/common_words"] or self._same_guess(
                position - 1, position + 1
            )
            participle = (
                following in self._is["place_participle"] or following in self._is["agent_participle"]
            )
            joins = position + 1 in self._in_name or (following.isalpha() and syllable and not participle)
            return position + 2 if joins else None
        if self._quotes_nickname(position):
            return position + 4
        for resume in range(position + 1, position + 4):
            if resume in self._in_name:
                return resume + 1 if self._links(first, position, resume) else None
        return None

    def _quotes_nickname(self, position: int) -> bool:
        marks = self._words[position : position + 3 : 2]
        return (
            marks in (['"', '"'], ["'", "'"], ["(", ")"])
            and self._words[position + 1].istitle()
            and position + 3 in self._in_name
            and (self._lowers[position - 1] in self._english.genders or self._words[position - 1][-1] == ".")
        )

    def _links(self, first: int, position: int, resume: int) -> bool:
        """Do the words between two capitalised ones belong to one name?"""
        between = [word for word in self._lowers[position:resume] if word != "-"]
        link, before, after = " ".join(between), self._lowers[position - 1], self._lowers[resume]
        guess = self._guess.get(position) if self._same_guess(position - 1, resume) else None
        if link in self._is["ampersand"] or (between and self._is["name_particle"].issuperset(between)):
            return True
        if link == ",":
            suffix = after in self._is["name_suffix"] or after in self._is["organisations/legal_suffixes"]
            campus = guess is not None and guess.type == "ORG" and "of" in self._lowers[first:position]
            return suffix or (campus and not self._places.is_wide(self._words[resume]))
        if link in self._is["name_link"] and before in self._is["organisations/head_words"]:
            return link == "of" or guess is not None
        if guess is None or link not in self._is["name_inner_word"]:
            return False
        if link in ("'s", "'"):
            return guess.type != "PER" and not self._places.is_wide(self._sentence.cased(first, position))
        if link == "and" and before in self._is["organisations/legal_suffixes"]:
            return False
        return guess.type != "PER" or (link == "of" and position - first == 1)

    def _same_guess(self, one: int, other: int) -> bool:
        return one in self._guess and self._guess[one] is self._guess.get(other)

    def _without_titles(self, run: Range, values: list[Mention]) -> Iterator[Range]:
        first, last = run
        marks = [(m.first, m.last, m.type) for m in values if m.first < last and m.last > first]
        marks += [(i, i + 1, "") for i in range(first, last) if self._lowers[i] in self._is["honorific"]]
        for start, end, type in sorted(marks):
            if end > first and self._stands_apart(max(start, first), end, type, (first, last)):
                if start > first:
                    yield first, self._before_modifiers(first, start, type)
                first = end
        if first < last:
            yield first, last

    def _stands_apart(self, start: int, end: int, type: str, run: Range) -> bool:
        """Is this listed word a title or a nationality here, rather than part of a name?"""
        first, last = run
        guess = self._guess.get(start)
        if guess and guess.known and guess.last - guess.first >= end - start:
            return False
        if start == first and end >= last:
            return not (guess and guess.type == "PER" and type == "TITLE" and self._is_surname(start, end))
        if type not in ("TITLE", ""):
            return start == first and self._opens_person(end, last) and not self._is_person_guess(start, end)
        if start > first and self._is_surname(start, end) and self._follows_given_name(start):
            return False
        if end >= last:
            return not self._same_guess(start - 1, start) or self._lowers[end - 1] in self._is["office"]
        if self._opens_person(end, last):
            return not (
                start == first and last == end + 1 and self._lowers[start] in self._english.genders and type
            )
        if self._lowers[end] in self._is["name_inner_word"]:
            return start == first or self._lowers[end - 1] in self._is["office"]
        return self._words[end].isupper() or not (
            self._ends_like_institution(end, last) or self._same_guess(start, end)
        )

    def _is_surname(self, start: int, end: int) -> bool:
        return end == start + 1 and self._lowers[start] in self._is["people/surnames"]

    def _follows_given_name(self, position: int) -> bool:
        before = self._lowers[position - 1]
        return (
            before in self._english.genders
            or (len(before) == 2 and before[1] == ".")
            or self._is_person_guess(position - 1, position)
        )

    def _is_person_guess(self, one: int, other: int) -> bool:
        return self._same_guess(one, other) and self._guess[one].type == "PER"

    def _opens_person(self, position: int, last: int) -> bool:
        guess = self._guess.get(position)
        if position >= last or self._ends_like_institution(position, last):
            return False
        return (guess is not None and guess.type == "PER") or self._lowers[position] in self._english.genders

    def _ends_like_institution(self, first: int, last: int) -> bool:
        ending = self._lowers[last - 1]
        if (
            ending in self._is["people/surnames"]
            and self._lowers[first] in self._english.genders
            and last - first <= 3
        ):
            guess = self._guess.get(last - 1)
            if not guess or guess.type == "PER":
                return False
        return any(
            ending in self._is[name]
            for name in ("organisations/head_words", "organisations/legal_suffixes", "region_word")
        )

    def _before_modifiers(self, first: int, title: int, type: str) -> int:
        """In "Acme Marketing Director" the name ends where NER says, or at a place, or is not there at all."""
        end = title
        while (
            type
            and end > first
            and (self._listed.is_modifier(self._lowers[end - 1], type) or self._sentence.is_hyphen(end - 1))
        ):
            end -= 1
            if self._same_guess(end - 1, end) and end > first and not self._is_nation(first, end):
                guess = self._guess[end]
                if guess.last <= title and not self._listed.is_modifier(self._lowers[end - 1], type):
                    return end + 1
        return end

    def _is_nation(self, first: int, last: int) -> bool:
        name = self._sentence.cased(first, last)
        return self._places.is_wide(name) or name.lower() in self._is["nationalities"]

    def _split(self, first: int, last: int) -> Iterator[Range]:
        """Cut a run where one name clearly ends and another begins."""
        start = first
        for position in range(first + 1, last):
            left, right = self._guess.get(position - 1), self._guess.get(position)
            if left is right or position - 1 not in self._in_name or position not in self._in_name:
                continue
            if self._is_boundary(left, right, position, (start, last)):
                yield start, position
                start = position
        yield start, last

    def _is_boundary(self, left: Guess | None, right: Guess | None, position: int, run: Range) -> bool:
        first, last = run
        after = self._lowers[position]
        if after in self._is["name_suffix"] or after in self._is["organisations/legal_suffixes"]:
            return False
        if self._lowers[position - 1] in self._is["organisations/legal_suffixes"] and left and right:
            return True
        if self._ends_like_institution(position, last) or right is None:
            return False
        if left is None:
            return (
                right.last - right.first > 1
                and right.type == "PER"
                and not self._could_be_given(position - 1)
            )
        if right.type == "PER" and right.last - right.first > 1:
            return left.type != "PER" or left.last - first > 1
        return right.known and right.type == "ORG" and self._is_nation(first, position)

    def _could_be_given(self, position: int) -> bool:
        lower = self._lowers[position]
        return lower in self._english.genders or lower not in self._is["english/common_words"]

    def _trimmed(self, first: int, last: int) -> Range | None:
        while first < last and first not in self._in_name:
            first += 1
        while first < last and last - 1 not in self._in_name and not self._sentence.is_hyphen(last - 2):
            last -= 1
        if first == last or not any(
            word[0].isalpha() or word[-1].isupper() for word in self._words[first:last]
        ):
            return None
        if self._sentence.lower(first - 2) in self._is["name_particle"] and self._sentence.is_hyphen(
            first - 1
        ):
            first -= 2
        if last - first > 1 and self._lowers[first] in self._is["compass_word"]:
            whole, rest = self._sentence.cased(first, last), self._sentence.cased(first + 1, last)
            first += self._places.is_wide(rest) and not self._places.knows(whole)
        return first, last
