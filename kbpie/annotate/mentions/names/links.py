"""The small words inside names: "Bank of Lyon", "Fish and Game Commission", "Ann van Dam"."""

from kbpie.annotate.mentions.guesses import Guess
from kbpie.annotate.mentions.names.clues import NameStep
from kbpie.annotate.mentions.names.words import is_initial
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN


class NameLinks(NameStep):
    def joins(self, first: int, position: int, resume: int) -> bool:
        """Do the words between two capitalised ones belong to one name?"""
        between = [self._lowers[i] for i in range(position, resume) if not self._sentence.is_hyphen(i)]
        link = " ".join(between)
        if len(between) < resume - position:  # "Karim al-Rashid"
            return self._is["name_particle"].issuperset(between)
        if link == ",":
            return self._comma_links(first, position)
        if link == "and":
            return self._and_links(first, position)
        if link in self._is["ampersand"] or self._is["name_particle"].issuperset(between):
            return True
        guess = self._guesses.over(position - 1, resume)
        if link.endswith("the") and self._name_from(resume) in self._kinds.organisations:
            return guess is not None and (guess.source != "model" or position - first == 1)
        if link.startswith("of") and position - first == 1 and self._lowers[first] in self._is["before_of"]:
            return True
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
        is_campus = self._lowers[link] == "at" and " ".join(before[-2:]) in self._is["campus_opening"]
        is_guessed = guess is not None and not self._kinds.heads.isdisjoint(before)
        return (is_campus or is_guessed) and self._places.knows(self._name_from(link + 1))

    def _name_from(self, position: int) -> str:
        return self._sentence.cased(position, self._end_of_words(position))

    def _possessive_links(self, first: int, position: int, guess: Guess | None) -> bool:
        """True in "Young's Market", but not in "France's Renault" or "Acme Corp.'s Widget Unit"."""
        kinds, last_word = self._kinds, self._lowers[position - 1]
        ending = self._lowers[self._end_of_words(position + 1) - 1]
        is_dedication = self._lowers[first] in self._is["saint"] or last_word in self._is["common_owner"]
        title = self._values.get(position - 1)
        if title and title.type == "TITLE" and self._lowers[position + 1] in self._is["officials_body"]:
            return True
        is_building = ending in self._is["other_name_word"] or ending in self._is["place_word"]
        if is_dedication and is_building:
            return True
        if ending in kinds.institutional and (is_dedication or self._lowers[position + 1] in kinds.legal):
            return True
        owner = self._sentence.cased(first, position)
        is_famous = owner in kinds.organisations or self._places.fame(owner) >= WELL_KNOWN
        is_whole = is_famous or last_word in kinds.institutional
        return guess is not None and guess.type != "PER" and not is_whole

    def _comma_links(self, first: int, comma: int) -> bool:
        after = comma + 1
        if self._lowers[after] in self._kinds.suffixes:
            return not self._places.is_state_code(self._words[after])
        if self._is_list_of_partners(first, comma):
            return True
        guess = self._guesses.over(comma - 1, after)
        is_campus = " ".join(self._lowers[first : first + 2]) in self._is["campus_opening"]
        return guess is not None and is_campus and not self._places.is_wide(self._words[after])

    def _is_list_of_partners(self, first: int, comma: int) -> bool:
        """As in "Kane, Abel, Seth & Co."."""
        if any(word != "," for word in self._words[first + 1 : comma : 2]) or (comma - first) % 2 == 0:
            return False
        position = comma
        while self._sentence.lower(position) == "," and position + 1 in self._named:
            position += 2
        return (
            self._sentence.lower(position) in self._is["ampersand"]
            and comma + 1 not in self._guesses.known
            and self._words[first] not in self._kinds.organisations
            and self._places.fame(self._words[first]) < WELL_KNOWN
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
            topic = self._lowers[resume:last]
            is_topic = kinds.is_ordinary(topic[0]) and all(map(kinds.is_common, topic))
            return is_guessed or (is_topic and self._lowers[last - 1] not in kinds.institutional)
        fame = self._places.fame(self._sentence.cased(resume, last))
        if position - first == 1 or not fame or (fame == TOWN and kinds.is_ordinary(self._lowers[resume])):
            return True
        # "First National Bank of Boston" needs its place. "Acme Partners of Boston" only says where it is.
        if self._sentence.lower(last) == "," and self._places.is_state(self._sentence.lower(last + 1)):
            return False
        is_generic = all(map(self._is_generic, self._lowers[first:position]))
        is_country = self._places.is_country(self._sentence.cased(resume, last))
        return (
            is_generic or (is_guessed and is_country) or self._lowers[position - 1] in self._is["of_a_place"]
        )

    def _is_generic(self, word: str) -> bool:
        is_description = word in self._is["religions"] or word in self._is["nationalities"]
        return is_description or self._kinds.is_common(word) or is_initial(word)

    def _end_of_words(self, position: int) -> int:
        while position in self._named:
            position += 1
        return position
