"""Runs of capitalised words, with the small words that join them: the raw material of names."""

from collections.abc import Iterator

from kbpie.annotate.guesses import Guess, Guesses
from kbpie.annotate.name_words import NameWords, is_initial
from kbpie.annotate.places import Places
from kbpie.annotate.text import Sentence

Range = tuple[int, int]
OPENING_MARKS = frozenset("\"':([-*•")
"""After these, as at the start of a sentence, any word may have a capital."""
_MAX_TOKENS = 16
_LONGEST_LINK = 3


class NameRuns:
    """The work on one sentence."""

    def __init__(self, kinds: NameWords, places: Places, sentence: Sentence, guesses: Guesses) -> None:
        self._kinds, self._is, self._places = kinds, kinds.listed, places
        self._sentence, self._words, self._lowers = sentence, sentence.words, sentence.lowers
        self._guesses = guesses
        self.named: set[int] = set()
        """The tokens that are names' own words, and not links between them."""

    def find(self, taken: set[int], capitalised: set[str]) -> Iterator[Range]:
        """`taken` tokens belong to other mentions. The document has the `capitalised` words in mid-sentence."""
        candidates = {i for i, word in enumerate(self._words) if word != self._lowers[i]}
        candidates |= self._guesses.likely.keys()
        self.named = {i for i in candidates - taken if self._is_name_word(i, capitalised)}
        self.named |= self._guesses.known.keys()
        last = 0
        for first in sorted(self.named):
            if first >= last:
                last = first + 1
                while last - first < _MAX_TOKENS and (further := self._continued(first, last, taken)):
                    last = further
                yield first, last

    def _is_name_word(self, position: int, capitalised: set[str]) -> bool:
        word, lower = self._words[position], self._lowers[position]
        if not word[0].isalnum() or lower.startswith(("www.", "http", "n't")):
            return False
        if word == lower:
            return self._is_uncapitalised_name(position)
        opens = self._opens(position)
        if lower in self._is["never_a_name"]:
            if is_initial(lower):
                return self._is_capitalised(position + 1)
            return self._is_acronym(position) or (not opens and self._is_among_capitals(position))
        if opens and word.istitle() and self._kinds.is_common(lower):
            return self._opens_name(position, word in capitalised)
        return True

    def _opens(self, position: int) -> bool:
        """Would any word have a capital here?"""
        if position == 0:
            return True
        follows_mark = self._words[position - 1] in OPENING_MARKS and not self._sentence.is_hyphen(position - 1)
        return follows_mark and not self._is_enclosed(position)

    def _is_enclosed(self, position: int) -> bool:
        lower = self._sentence.lower
        closer = position + 1 + (position > 1 and lower(position + 1) in (",", "."))
        return lower(position - 1) + lower(closer) in ('""', "''", "()")

    def _is_uncapitalised_name(self, position: int) -> bool:
        """The model may know a name typed without capitals, or a number that is part of one."""
        guess, lower = self._guesses.likely[position], self._lowers[position]
        if guess.type == "NAME" or self._kinds.is_common(lower):
            return False
        is_all_lower = self._words[guess.first : guess.last] == self._lowers[guess.first : guess.last]
        if lower[0].isdigit():
            return guess.type == "ORG" and not is_all_lower
        lowers = self._lowers[guess.first : guess.last]
        is_listed = any(map(self._kinds.is_personal, lowers)) or self._places.knows(" ".join(lowers))
        return is_all_lower and len(lower) > 2 and is_listed

    def _is_acronym(self, position: int) -> bool:
        """ "WHO" and the "OR" of "Salem, OR" are spelt like small words."""
        word = self._words[position]
        if len(word) < 2 or not word.isupper():
            return False
        if word in self._kinds.organisations or self._places.is_country(word) or self._is_enclosed(position):
            return True
        return self._sentence.lower(position - 1) == "," and self._places.is_state_code(word)

    def _is_among_capitals(self, position: int) -> bool:
        """ "Police" and "One" are no names alone, but may be part of one."""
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
        if following and following.first == position + 1:
            return seen_capitalised and guess is not None
        describes = lower in self._is["describing_noun"] or lower in self._is["number_word"]
        is_inflected = lower.endswith(("ing", "ly", "ed")) and guess is None
        return seen_capitalised or not (describes or is_inflected)

    def _is_lone_name(self, position: int, seen_capitalised: bool) -> bool:
        """An English word with no capital after it needs two signs that it is a name."""
        kinds, word, lower = self._kinds, self._words[position], self._lowers[position]
        guess, following = self._guesses.at(position), self._lowers[position + 1 : position + 3]
        if lower in kinds.heads and following[:1] == ["of"]:
            return self._is_capitalised(position + 2)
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
        if position in self.named:
            return position + 1
        if position >= len(self._words) or position in taken:
            return None
        if self._sentence.is_hyphen(position):
            return position + 2 if self._is_hyphenated(position + 1) else None
        if self._is_numeral(position) or self._words[position] in self._is["lower_case_suffix"]:
            self.named.add(position)
            return position + 1
        for resume in range(position + 1, position + _LONGEST_LINK + 1):
            if resume in self.named:
                if self._is_nickname(position):
                    return position + 4
                return resume + 1 if self._links(first, position, resume) else None
        return None

    def _is_hyphenated(self, position: int) -> bool:
        """ "Ki-moon" is one name, and "Boston-based" is not."""
        lower = self._lowers[position]
        if position in self.named:
            return True
        if not lower.isalpha() or lower in self._is["place_participle"] or lower in self._is["agent_participle"]:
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
            and position + 3 in self.named
            and self._kinds.is_forename(self._lowers[position - 1])
        )

    def _links(self, first: int, position: int, resume: int) -> bool:
        """Do the words between two capitalised ones belong to one name?"""
        between = [self._lowers[i] for i in range(position, resume) if not self._sentence.is_hyphen(i)]
        link = " ".join(between)
        if link == ",":
            return self._comma_links(first, position)
        if link in self._is["ampersand"]:
            return True
        if link == "and":
            return self._and_links(first, position)
        if self._is["name_particle"].issuperset(between):
            return True
        guess = self._guesses.over(position - 1, resume)
        if link.endswith("the") and self._name_from(resume) in self._kinds.organisations:
            return guess is not None and (guess.source != "model" or position - first == 1)
        if link in self._is["name_link"] and self._lowers[position - 1] in self._kinds.heads:
            return self._completes_institution(first, position, resume, link)
        if link in ("'s", "'"):
            return self._possessive_links(first, position, guess)
        if link in ("at", "in"):
            return self._place_links(first, position, guess)
        if guess is None:
            return False
        if link not in self._is["name_inner_word"]:
            return link.isalpha() and len(link) < 4 and link not in self._kinds.common  # foreign: "og", "dei"
        return guess.type != "PER" or (link in ("of", "the") and position - first == 1)

    def _place_links(self, first: int, link: int, guess: Guess | None) -> bool:
        """As in "University of Texas at Austin" and "Society for Peace in Europe"."""
        if guess and (guess.source != "model" or guess.type == "NAME"):
            return True
        before = self._lowers[first : link - 1]
        is_campus = self._lowers[link] == "at" and before[-2:] == ["university", "of"]
        is_guessed = guess is not None and not self._kinds.heads.isdisjoint(before)
        return (is_campus or is_guessed) and self._places.knows(self._name_from(link + 1))

    def _name_from(self, position: int) -> str:
        return self._sentence.cased(position, self._end_of_words(position))

    def _possessive_links(self, first: int, position: int, guess: Guess | None) -> bool:
        """ "Young's Market" is one name; "France's Renault" and "Acme Corp.'s Widget Unit" are two."""
        kinds, last_word = self._kinds, self._lowers[position - 1]
        ending = self._lowers[self._end_of_words(position + 1) - 1]
        is_dedication = self._lowers[first] in self._is["saint"] or last_word in self._is["common_owner"]
        if ending in kinds.institutional and (is_dedication or self._lowers[position + 1] in kinds.legal):
            return True
        owner = self._sentence.cased(first, position)
        is_whole = last_word in kinds.institutional or owner in kinds.organisations or self._places.fame(owner) > 1
        return guess is not None and guess.type != "PER" and not is_whole

    def _comma_links(self, first: int, comma: int) -> bool:
        after = comma + 1
        if self._lowers[after] in self._kinds.suffixes:
            return not self._places.is_state_code(self._words[after])
        if self._is_list_of_partners(first, comma):
            return True
        guess = self._guesses.over(comma - 1, after)
        is_campus = self._lowers[first : first + 2] == ["university", "of"]
        return guess is not None and is_campus and not self._places.is_wide(self._words[after])

    def _is_list_of_partners(self, first: int, comma: int) -> bool:
        """As in "Kane, Abel, Seth & Co."."""
        if any(word != "," for word in self._words[first + 1 : comma : 2]) or (comma - first) % 2 == 0:
            return False
        position = comma
        while self._sentence.lower(position) == "," and position + 1 in self.named:
            position += 2
        return (
            self._sentence.lower(position) in self._is["ampersand"]
            and comma + 1 not in self._guesses.known
            and self._words[first] not in self._kinds.organisations
            and self._places.fame(self._words[first]) < 2
        )

    def _and_links(self, first: int, position: int) -> bool:
        kinds, last = self._kinds, self._end_of_words(position + 1)
        left, right = self._lowers[first:position], self._lowers[position + 1 : last]
        if left[-1] in kinds.legal:
            return False
        if right[0] in self._is["name_after_and"]:
            return True
        is_plain = all(map(kinds.is_common, right)) and position + 1 not in self._guesses.known
        if not self._is["name_link"].isdisjoint(left):  # Department of Health and Social Care
            if is_plain and kinds.is_common(left[-1]) and right[-1] not in kinds.heads:
                return right[-1] not in self._is["titles"]
        elif right[-1] in kinds.heads and len(right) > 1:  # Fish and Game Commission
            if left[-1] in self._is["institution_word"] or position - 1 in self._guesses.known:
                return False
            if is_plain and kinds.is_ordinary(left[-1]) and left[-1] not in self._is["titles"]:
                return self._sentence.cased(first, position) not in kinds.organisations
        guess = self._guesses.over(position - 1, position + 1)
        if guess is None or guess.type == "PER" or self._words[last - 1].isupper():
            return False
        return not (self._is_whole(first, position) and self._is_whole(position + 1, last))

    def _is_whole(self, first: int, last: int) -> bool:
        """Could these words be a name without more?"""
        name = self._sentence.cased(first, last)
        is_institution = last - first > 1 and self._lowers[last - 1] in self._kinds.heads
        return is_institution or name in self._kinds.organisations or self._places.knows(name)

    def _completes_institution(self, first: int, position: int, resume: int, link: str) -> bool:
        """After a word such as "Bank" or "Committee", is what follows the link more of the name?"""
        kinds, last = self._kinds, self._end_of_words(resume)
        is_guessed = self._guesses.over(position - 1, resume) is not None
        if link != "of":
            is_topic = all(map(kinds.is_common, self._lowers[resume:last])) and kinds.is_ordinary(self._lowers[resume])
            return is_guessed or (is_topic and self._lowers[last - 1] not in kinds.institutional)
        fame = self._places.fame(self._sentence.cased(resume, last))
        if position - first == 1 or not fame or (fame == 1 and kinds.is_ordinary(self._lowers[resume])):
            return True
        # "First National Bank of Boston" needs its place. "Acme Partners of Boston" only says where it is.
        if self._sentence.lower(last) == "," and self._places.is_state(self._sentence.lower(last + 1)):
            return False
        is_generic = all(map(self._is_generic, self._lowers[first:position]))
        is_country = self._places.is_country(self._sentence.cased(resume, last))
        return is_generic or (is_guessed and is_country) or self._lowers[position - 1] == "university"

    def _is_generic(self, word: str) -> bool:
        is_description = word in self._is["religions"] or word in self._is["nationalities"]
        return is_description or self._kinds.is_common(word) or is_initial(word)

    def _end_of_words(self, position: int) -> int:
        while position in self.named:
            position += 1
        return position
