"""Telling a title beside a name ("Judge Ann Lee") from the same word in one ("General Mills")."""

from collections.abc import Iterator

from kbpie.annotate.mentions.names.clues import NameStep, Range

_ALIAS_REACH = 6


class TitleCutter(NameStep):
    def without_titles(self, first: int, last: int) -> Iterator[Range]:
        position = last if last - first == 2 and self.is_alias(first) else first
        while position < last:
            end = self._end_of_title(position)
            if end and self._stands_apart(position, end, first, last):
                if position > first:
                    yield first, self._before_modifiers(first, position)
                first = end
            position = end or position + 1
        if first < last:
            yield first, last

    def is_alias(self, first: int) -> bool:
        """A title or an article is part of the name in "alias Captain Rex" and "known as The Rock"."""
        before = [word for word in self._lowers[max(first - _ALIAS_REACH, 0) : first] if word != '"']
        if before and before[-1] in ("as", "him", "her"):
            return not self._is["alias_verb"].isdisjoint(before)
        return bool(before) and before[-1] in self._is["before_alias"]

    def opens_person(self, position: int, last: int) -> bool:
        if position >= last or self.ends_like_institution(position, last):
            return False
        return self._kinds.is_forename(self._lowers[position]) or self._guesses.is_person(position, position)

    def is_full_name(self, first: int, last: int) -> bool:
        return last - first > 1 and self.opens_person(first, last)

    def ends_like_institution(self, first: int, last: int) -> bool:
        """True for "Lee Foundation", but not for "Ann Church"."""
        kinds, lowers, ending = self._kinds, self._lowers, self._lowers[last - 1]
        if "of" in lowers[first:last] and lowers[lowers.index("of", first) - 1] in kinds.heads:
            return True
        if ending not in kinds.institutional and ending not in self._is["region_word"]:
            return False
        may_be_person = ending in kinds.surnames and self._lowers[first] in kinds.given and last - first <= 3
        return not (may_be_person and self._guesses.type_of(first, last) in (None, "PER"))

    def is_lone_surname(self, position: int) -> bool:
        """As in "Mr. Baker" and "Senator French"."""
        if not position or not self._kinds.is_personal(self._lowers[position]):
            return False
        follows_title = self._end_of_title(position - 1) == position
        return follows_title and self._words[position - 1][0].isupper()

    def _end_of_title(self, position: int) -> int | None:
        value = self._values.get(position)
        if value and value.type == "TITLE":
            return value.last
        return position + 1 if self._lowers[position] in self._is["honorific"] else None

    def _stands_apart(self, start: int, end: int, first: int, last: int) -> bool:
        """Is this a title here, rather than part of the name that runs from `first` to `last`?"""
        known = self._guesses.known.get(start)
        if known and known.last >= end and not (known.type == "PER" and self._words[start][-1] == "."):
            return False
        if self._lowers[end - 1] in self._is["armed_service"] and end < last:
            return False
        if self._words[end - 1][-1] == ".":
            return start == first or self._lowers[start] not in self._kinds.legal
        if end == start + 1 and self._is_personal_name(start, first, last):
            return False
        if end >= last:
            return self._ends_apart(start, end, first)
        return self._precedes_apart(start, end, first, last)

    def _is_personal_name(self, position: int, first: int, last: int) -> bool:
        kinds, lower = self._kinds, self._lowers[position]
        if position > first:
            follows_name = kinds.is_forename(self._lowers[position - 1])
            follows_name = follows_name or self._guesses.is_person(position - 1, position)
            return lower in kinds.surnames and follows_name and not self.is_full_name(position + 1, last)
        if position + 1 == last:
            is_guessed = lower in kinds.surnames and self._guesses.is_person(position, position)
            return self.is_lone_surname(position) or (is_guessed and lower not in self._is["office"])
        follows_title = position > 0 and self._end_of_title(position - 1) == position
        is_given = lower in kinds.given and lower not in self._is["honorific"]
        return is_given and (follows_title or not self.is_full_name(position + 1, last))

    def _ends_apart(self, start: int, end: int, first: int) -> bool:
        """The title ends the run: "Acme Chairman", but "Acme Partners" and "the Cowboys"."""
        title = self._lowers[end - 1]
        is_plural = (
            title[-1] == "s" and title not in self._is["titles"] and title not in self._is["honorific"]
        )
        if start == first:
            is_team = is_plural and self._sentence.lower(start - 1) == "the" and end == start + 1
            return not (is_team and self._guesses.type_of(start, end) == "ORG")
        is_joined = self._guesses.over(start - 1, start) is not None
        if is_plural:
            return not is_joined and title not in self._kinds.heads
        follows_whole = self._lowers[start - 1] in self._kinds.heads and title not in self._kinds.heads
        is_abbreviation = self._words[start].isupper() and not self._words[start - 1].isupper()
        is_surely_title = title in self._is["office"] or is_abbreviation or end > start + 1
        return is_surely_title or follows_whole or not is_joined

    def _precedes_apart(self, start: int, end: int, first: int, last: int) -> bool:
        """More of the run follows: "Professor Lee" and "Director of Acme", but "General Motors"."""
        kinds, title, following = self._kinds, self._lowers[end - 1], self._lowers[end]
        if following in ("'s", "'") or title in kinds.heads:
            return False
        if self._end_of_title(end) or self._words[end - 1].isupper():
            return not self.ends_like_institution(end, last) or self._words[end - 1].isupper()
        if self.opens_person(end, last):
            return True
        guess = self._guesses.over(start, end)
        if guess and guess.type != "PER" and end + 1 == last and kinds.is_common(following):
            return False  # "Soldier Field"
        is_office = title in self._is["office"] and title not in self._is["ambiguous_title"]
        if following in self._is["name_inner_word"]:
            return start == first or is_office
        if self.ends_like_institution(end, last):
            return False
        return is_office or not kinds.is_ordinary(following)

    def _before_modifiers(self, first: int, title: int) -> int:
        """In "Acme Marketing Director" the name ends before "Marketing", unless a guess keeps that in it."""
        modifiers, end = self._is["title_modifiers"], title
        if title not in self._values or self._lowers[title] in self._is["party_post"]:
            return end
        if title - first > 1 and self._sentence.cased(first, title) in self._kinds.organisations:
            return end
        holds_portfolio = self._lowers[title] in self._is["portfolio_holder"]
        if holds_portfolio:
            modifiers = modifiers.union(filter(self._is_portfolio_word, self._lowers[first:title]))
        while end > first and (self._lowers[end - 1] in modifiers or self._sentence.is_hyphen(end - 1)):
            is_service = self._lowers[end - 1] in self._is["armed_service"]
            if is_service or self._places.is_wide(self._sentence.cased(first, end)):
                break
            if self._ends_company(first, end) and self._values[title].last > title + 1:
                break
            guess = self._guesses.over(end - 2, end - 1)
            ends_guess = guess and guess.last == end and not holds_portfolio
            if guess and ends_guess and self._has_proper_word(max(first, guess.first), end):
                break
            end -= 1
        return end

    def _ends_company(self, first: int, last: int) -> bool:
        """As "Securities" does in "Acme Securities Managing Director"."""
        word = self._lowers[last - 1]
        return word[-1] == "s" and word in self._kinds.heads and self._has_proper_word(first, last)

    def _is_portfolio_word(self, word: str) -> bool:
        is_own_name = word in self._kinds.heads or word in self._is["never_a_name"]
        return self._kinds.is_ordinary(word) and not is_own_name

    def is_field(self, first: int, last: int) -> bool:
        """As in "head of Sales and Media" and "professor of Irish Folklore"."""
        start, lower = first, self._sentence.lower
        while lower(start - 1) == "and" or (start - 1 in self._named and self._is_subject_word(start - 1)):
            start -= 1
        post, ending = lower(start - 2), lower(last - 1)
        holds_field = not self._is["field_holder"].isdisjoint((post, f"{lower(start - 3)} {post}"))
        if not holds_field or lower(start - 1) not in ("of", "for", "in", ","):
            return False
        if not self._is["institution_word"].isdisjoint(self._lowers[first:last]):
            return False
        is_academic = post in self._is["academic_post"]
        is_subject = ending in self._is["field_of_work"] or (is_academic and lower(start - 1) == "of")
        return is_subject and all(map(self._is_subject_word, range(first, last)))

    def _is_subject_word(self, position: int) -> bool:
        word = self._lowers[position]
        return self._kinds.is_common(word) or word in self._is["field_of_work"] or position in self._values

    def _has_proper_word(self, first: int, last: int) -> bool:
        """Is there more here than a country or nationality and a field, as in "French Foreign"?"""
        if first in self._guesses.known and self._guesses.known[first].type == "ORG":
            return True
        rest = [i for i in range(first, last) if self._lowers[i] not in self._is["title_modifiers"]]
        if not rest or rest[0] in self._values:
            return False
        return not self._places.is_wide(self._sentence.cased(rest[0], rest[-1] + 1))
