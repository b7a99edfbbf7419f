"""Where the names in a run of capitalised words begin and end, apart from titles and each other."""

import re
from collections.abc import Iterator

from kbpie.annotate.mentions.names.clues import Clues, NameStep, Range
from kbpie.annotate.mentions.names.runs import NameRuns
from kbpie.annotate.mentions.names.titles import TitleCutter
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN, WORLD_FAMOUS

_DESCRIPTIVE_TYPES = ("NATIONALITY", "REGIONAL", "RELIGION", "IDEOLOGY")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")


class NameSpans(NameStep):
    def __init__(self, clues: Clues) -> None:
        super().__init__(clues)
        self._runs, self._titles = NameRuns(clues), TitleCutter(clues)

    def find(self, taken: set[int], capitalised: set[str]) -> Iterator[Range]:
        for run in self._runs.find(taken, capitalised):
            for piece in self._titles.without_titles(*run):
                for first, last in self._names_in(*piece):
                    is_cut_off = last == 1 < run[1] and self._words[0] not in capitalised
                    if first < last and self._is_name(first, last) and not (is_cut_off and self._is_plain(0)):
                        yield self._widened(first, last)
        yield from self._national_bodies()

    def _is_plain(self, position: int) -> bool:
        """As is the first word of "Legendary Coach Lee"."""
        word = self._words[position]
        is_famous = word in self._kinds.organisations or self._places.fame(word) >= WELL_KNOWN
        is_known = is_famous or position in self._guesses.known or word.lower() in self._is["armed_service"]
        return self._kinds.is_ordinary(word.lower()) and not is_known

    def _names_in(self, first: int, last: int) -> list[Range]:
        if last - first == 1:
            return [(first, last)] if first in self._named else []
        return [self._trimmed(*part) for part in self._split(self._after_descriptions(first, last), last)]

    def _describes(self, position: int) -> bool:
        value = self._values.get(position)
        if value and value.type in _DESCRIPTIVE_TYPES:
            return True
        lower = self._lowers[position]
        return lower == "-" or lower in self._is["name_prefix"] or lower in self._is["nationalities"]

    def _after_descriptions(self, first: int, last: int) -> int:
        """Past the first words of "Danish Lutheran Ann Lee", but not of "Danish Lutheran Church"."""
        start = first
        while start < last and start not in self._guesses.known and self._describes(start):
            start += 1
        if start in (first, last):
            return first
        if self._is_given_name(start - 1, last):
            return start - 1
        whole, rest = self._sentence.cased(first, last), self._sentence.cased(start, last)
        if self._places.knows(whole) or whole in self._kinds.organisations:
            return first
        is_generic = all(map(self._kinds.is_common, self._lowers[start:last]))  # "Danish Red Cross"
        is_famous = self._opens_whole_name(start) or (rest in self._kinds.organisations and not is_generic)
        is_apart = (
            is_famous or self._places.fame(rest) >= WELL_KNOWN or self._titles.opens_person(start, last)
        )
        return start if is_apart or self._is_unfamiliar(start, last) else first

    def _is_unfamiliar(self, first: int, last: int) -> bool:
        """An acronym, or several words of no dictionary: these need no nationality to complete them."""
        if last - first == 1:
            return self._words[first].isupper() and self._lowers[first] not in self._kinds.institutional
        words = self._lowers[first:last]
        return not any(map(self._kinds.is_common, words)) and self._kinds.institutional.isdisjoint(words)

    def _is_given_name(self, position: int, last: int) -> bool:
        """As in "Christian Lee" and "Christian Ann Lee", but not "Finn Ann Lee"."""
        if self._lowers[position] not in self._kinds.given:
            return False
        is_nationality = position in self._values and self._values[position].type == "NATIONALITY"
        is_adjective = is_nationality or self._sentence.lower(position - 1) in self._is["article"]
        return not (is_adjective and self._titles.is_full_name(position + 1, last))

    def _split(self, first: int, last: int) -> Iterator[Range]:
        """Cut a run where one name clearly ends and another begins."""
        if self._is_pair(first, last):
            yield from ((first, first + 1), (last - 1, last))
            return
        named, known = self._named, self._guesses.known
        for position in range(first + 1, last):
            is_inside_known = position in known and known[position].first < position
            is_between_words = position in named and position - 1 in named and not is_inside_known
            if is_between_words and self._is_boundary(first, position, last):
                yield first, position
                first = position
        yield first, last

    def _is_pair(self, first: int, last: int) -> bool:
        """As in "Berlin-Ankara", "U.S.-Cuban" and "R-Ohio"."""
        if last - first != 3 or self._words[first + 1] != "-" or first in self._guesses.known:
            return False
        return not self._places.knows(self._sentence.cased(first, last)) and all(
            self._describes(i)
            or self._places.fame(self._words[i]) >= WELL_KNOWN
            or self._places.is_state_code(self._words[i])
            or self._lowers[i] in self._is["party_letter"]
            for i in (first, last - 1)
        )

    def _is_boundary(self, first: int, position: int, last: int) -> bool:
        kinds, before, after = self._kinds, self._lowers[position - 1], self._lowers[position]
        if after in kinds.suffixes and not self._places.is_state_code(self._words[position]):
            return False
        if before in kinds.legal and before[-1] == "." and position - first > 1:
            return after not in kinds.heads
        if self._signs_off(first, position):
            return True
        if self._titles.ends_like_institution(position, last):
            return self._follows_nation(first, position)
        if self._ends_sought_person(position) or self._is_town_and_state(first, position, last):
            return True
        if self._titles.opens_person(position, last):
            return self._is_before_person(first, position, last)
        return self._follows_nation(first, position)

    def _signs_off(self, first: int, position: int) -> bool:
        """As in "Ann Lee BBC", which transcripts write with no comma."""
        word = self._words[position]
        return (
            word.isupper()
            and word in self._kinds.organisations
            and self._titles.is_full_name(first, position)
        )

    def _is_before_person(self, first: int, position: int, last: int) -> bool:
        """As in "the Refugee Council Ann Lee" and "in Peru Lee said", but not "Hiram Ann Lee"."""
        kinds, before = self._kinds, self._lowers[position - 1]
        is_full_name = self._titles.is_full_name(position, last)
        if before in kinds.heads and before not in kinds.surnames and position - first > 1:
            return is_full_name
        if kinds.is_forename(before) or self._guesses.over(position - 1, position):
            return False
        left = self._sentence.cased(first, position)
        if left in kinds.organisations or self._places.fame(left) >= WELL_KNOWN:
            return is_full_name or before not in kinds.surnames
        guess = self._guesses.at(position - 1)
        is_guessed_apart = guess is not None and guess.type != "PER" and (guess.size > 1 or left.isupper())
        is_plain = kinds.is_ordinary(before) and before not in kinds.heads
        return is_full_name and (is_guessed_apart or is_plain)

    def _follows_nation(self, first: int, position: int) -> bool:
        """As in "U.S. Food and Drug Administration", but not "U.S. Air Force"."""
        cased = self._sentence.cased
        return self._opens_whole_name(position) and self._places.is_wide(cased(first, position))

    def _opens_whole_name(self, position: int) -> bool:
        """Is there a known organisation here, whose name needs no country to complete it?"""
        known = self._guesses.known.get(position)
        if known is None or known.type != "ORG" or known.first != position:
            return False
        is_distinctive = known.size > 2 and self._lowers[position] not in self._kinds.heads
        return is_distinctive or (known.source == "caller" and known.size > 1)

    def _ends_sought_person(self, position: int) -> bool:
        """A person whom the caller names in full is joined by more names, but by no other words."""
        for inside, outside in (position, position - 1), (position - 1, position):
            guess = self._guesses.known.get(inside)
            if guess and guess.source == "caller" and guess.type == "PER" and guess.size > 1:
                word = self._words[outside]
                is_acronym = word.isupper() and word.isalpha() and not self._words[inside].isupper()
                return is_acronym or self._kinds.is_ordinary(word.lower()) or self._places.is_country(word)
        return False

    def _is_town_and_state(self, first: int, position: int, last: int) -> bool:
        """As in "Dayton Ohio"."""
        cased = self._sentence.cased
        if not self._places.is_wide(wide := cased(position, last)) and not self._places.is_state_code(wide):
            return False
        lies_there = self._places.lies_in(cased(first, position), wide)
        return lies_there and not self._places.knows(cased(first, last))

    def _trimmed(self, first: int, last: int) -> Range:
        named = self._named
        while first < last and first not in named:
            first += 1
        while first < last and last - 1 not in named and not self._sentence.is_hyphen(last - 2):
            last -= 1
        if last - first > 1 and self._lowers[last - 1] in self._is["party_member"]:  # "an Ohio Democrat"
            rest = self._sentence.cased(first, last - 1)
            last -= self._places.fame(rest) >= WELL_KNOWN or rest.lower() in self._is["legislature"]
        return self._start_of_place(first, last), last

    def _start_of_place(self, first: int, last: int) -> int:
        """Past the first words of "Western Ohio" and "City of Dayton", but not of "Western Australia"."""
        opening = self._sentence.lower(first)
        if last - first > 2 and opening in self._is["town_noun"] and self._lowers[first + 1] == "of":
            start, fame = first + 2, TOWN
        elif last - first > 1 and opening in self._is["compass_word"]:
            start, fame = first + 1, WELL_KNOWN
        else:
            return first
        cased = self._sentence.cased
        is_place = self._places.fame(cased(start, last)) >= fame
        return start if is_place and not self._places.knows(cased(first, last)) else first

    def _is_name(self, first: int, last: int) -> bool:
        """Not if it is only a number, a letter, a nationality, a field or part of a listed phrase."""
        words, lower = self._words[first:last], self._lowers[first]
        if first in self._guesses.known:
            return True
        if self._titles.is_field(first, last) or not any(w[0].isalpha() or w[-1].isupper() for w in words):
            return False
        if len(words) == 1:
            if len(lower.strip(".")) == 1 or lower in self._is["never_a_name"] or lower in self._kinds.legal:
                return len(lower) > 1 and lower.isalpha() and words[0].isupper()  # "US", "OR", "SA"
            if self._titles.is_lone_surname(first):
                return True
            may_be_surname = self._kinds.is_personal(lower) and self._sentence.lower(first - 1) != "the"
            if lower in self._is["bare_body"] and not may_be_surname:
                return words[0] in self._kinds.organisations
        if all(self._describes(i) or self._lowers[i] in self._is["compass_word"] for i in range(first, last)):
            name = self._sentence.cased(first, last)
            is_surname = first not in self._values and name.lower() in self._kinds.surnames
            is_surname = is_surname and self._guesses.is_person(first, first)
            return is_surname or self._places.fame(name) == WORLD_FAMOUS or name in self._kinds.organisations
        value = self._values.get(first)
        if value is None or value.last < last:
            return True
        return value.type == "TITLE" or value.type not in self._kinds.yielding_types

    def _widened(self, first: int, last: int) -> Range:
        if self._words[first - 1] == "The" and first > 1 and self._titles.is_alias(first - 1):
            return first - 1, last
        is_numbered = _ORDINAL.fullmatch(self._sentence.lower(first - 1))
        if is_numbered and self._lowers[last - 1] in self._is["numbered_body"]:
            return first - 1, last
        return self._with_particle(first), self._with_body(first, last)

    def _with_particle(self, first: int) -> int:
        """Back to the start of "al-Rashid" or "de Gaulle"."""
        before = first - 1 - self._sentence.is_hyphen(first - 1)
        particle = self._sentence.lower(before)
        if particle not in self._is["name_particle"] or before in self._named:
            return first
        is_word = before == first - 1 and particle in self._kinds.common
        return first if is_word and not self._guesses.over(first, before) else self._with_particle(before)

    def _with_body(self, first: int, last: int) -> int:
        """On to the end of "U.S. embassy" or "Dayton police"."""
        end = self._after_body(last)
        return (
            end if end > last and self._places.fame(self._sentence.cased(first, last)) >= WELL_KNOWN else last
        )

    def _national_bodies(self) -> Iterator[Range]:
        """As in "Hungarian embassy"."""
        for position, value in self._values.items():
            if value.type == "NATIONALITY" and position == value.first:
                end = self._after_body(value.last)
                if end > value.last and not self._sentence.is_hyphen(position - 1):
                    yield position, end

    def _after_body(self, position: int) -> int:
        """The end of a public body's name in lower case, unless it only begins a title: "army officer"."""
        if not self._sentence.lower(position).isalpha():
            return position
        for last in position + 2, position + 1:
            if " ".join(self._words[position:last]) in self._is["public_body"] and last <= len(self._words):
                value = self._values.get(position)
                return position if value or self._sentence.is_hyphen(last) else last
        return position
