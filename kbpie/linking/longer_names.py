"""The longer names that a document gives for a mention."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from kbpie.linking.capitals import Capitals
from kbpie.linking.mention import LongerName, Mention
from kbpie.names import Names, fold
from kbpie.names.spelling import acronym_letters, words_of
from kbpie.names.transliteration import simplified

_LOWER_CASE_PAIR = re.compile(r"\b([a-z]{3,20}) (?=([a-z]{3,20})\b)")
_MOST_RUNS = 100
_MOST_NAMES = 2


class DocumentNames:
    def __init__(self, text: str, capitals: Capitals, names: Names) -> None:
        self._text = text
        self._capitals = capitals
        self._names = names
        self._vocabulary = names.vocabulary

    @cached_property
    def simplified(self) -> str:
        return simplified(self._text)

    def longer_than(self, mention: Mention) -> list[LongerName]:
        """Full names if there are any, else organisations' names that hold the mention. Commonest first."""
        name, words = mention.name, words_of(mention.name)
        if not words:
            return []
        is_region = mention.type != "PER" and self._is_region(name)
        # The Oxford of "Oxford University", when asked about alone, is the town.
        around = self.around(mention)
        full: Counter[LongerName] = Counter()
        other: Counter[LongerName] = Counter()
        for run, count in self._runs_by_word.get(words[-1], {}).items():
            if mention.type in (None, "PER") and (person := self._person_in(run, name)):
                full[LongerName(person, "PER", is_full=True)] += count
            elif mention.type in (None, "ORG") and not is_region:
                organisation = self._organisation_in(run, name)
                if organisation and organisation not in around:
                    other[LongerName(organisation, "ORG", is_full=False)] += count
        if mention.type in (None, "PER") and not full and (given := self._uncapitalised.get(name.lower())):
            full[LongerName(f"{given} {name}".title(), "PER", is_full=True)] += 1
        if mention.type != "PER":
            if not (is_region and ("." in name or self._vocabulary.is_nation(self._names.key(name, "GPE")))):
                full.update(LongerName(spelt, "ORG", is_full=True) for spelt in self._spelt_out(name))
            if town := self._towns.get(" ".join(words)):
                full[LongerName(f"{name}, {town}", "GPE", is_full=True)] += 1
        return [longer for longer, _ in (full or other).most_common(_MOST_NAMES)]

    def around(self, mention: Mention) -> str:
        """The run of capitalised words that holds the mention."""
        index = bisect_right(self._runs, mention.start, key=itemgetter(0))
        start, run = self._runs[index - 1] if index else (0, "")
        return run if mention.start < min(mention.end, start + len(run)) else ""

    def follows_town(self, mention: Mention) -> bool:
        before = self.around(Mention(mention.start - 3, mention.start - 2, ""))
        is_town = self._text.endswith(f"{before}, ", 0, mention.start) and fold(before) in self._towns
        return is_town and self._is_region(mention.name)

    @cached_property
    def _runs(self) -> list[tuple[int, str]]:
        return list(self._capitals.runs(self._text))

    @cached_property
    def _runs_by_word(self) -> dict[str, dict[str, int]]:
        """For each word and each initial, the runs of several words that hold it, with their counts."""
        index: dict[str, dict[str, int]] = {}
        for run, count in Counter(run for _, run in self._runs if " " in run or "-" in run).items():
            words = words_of(re.sub(r"['’]s\b", "", run))
            for key in (*words, *(f"{word[0]}." for word in words[:-1])):
                if len(runs := index.setdefault(key, {})) < _MOST_RUNS:
                    runs[run] = count
        return index

    @cached_property
    def _uncapitalised(self) -> dict[str, str]:
        """Forums write names in lower case. For a word that may be a surname, the given name before it."""
        vocabulary = self._vocabulary
        return {
            surname: given
            for given, surname in _LOWER_CASE_PAIR.findall(self._text)
            if given in vocabulary["people/given_names"]
            and self._is_unknown(given)
            and (self._is_unknown(surname) or surname in vocabulary["people/surnames"])
        }

    @cached_property
    def _towns(self) -> dict[str, str]:
        """The state or country that follows a name after a comma, unless both are in a list of such."""
        towns: dict[str, str] = {}
        for (start, town), (next_start, region) in zip(self._runs, self._runs[1:], strict=False):
            if self._text[start + len(town) : next_start] == ", " and self._is_region(region):
                is_listed = self._capitals.list_ending.match(self._text, next_start + len(region))
                if not is_listed and not self._vocabulary.is_nation(self._names.key(town, "GPE")):
                    towns.setdefault(fold(town), next(iter(self._names.places.listed(region)), region))
        return towns

    def _is_region(self, name: str) -> bool:
        is_region = self._vocabulary.is_region(self._names.key(name, "GPE"))
        return is_region and fold(name) not in self._vocabulary["nationalities"]

    def _spelt_out(self, name: str) -> Iterator[str]:
        letters = acronym_letters(name)
        for run in self._runs_by_word.get(f"{letters[0]}.", ()) if letters else ():
            pieces = run.split()
            stretches = (
                " ".join(pieces[start:end])
                for start in range(len(pieces))
                if fold(pieces[start])[:1] == letters[0] and pieces[start][0].isupper()
                for end in range(len(pieces), start + 1, -1)
                # Two initials fit many names by chance.
                if pieces[end - 1][0].isupper() and (len(letters) > 2 or end - start == len(pieces))
            )
            if found := next((full for full in stretches if self._names.acronym_of(name, full)), None):
                yield found

    def _person_in(self, run: str, name: str) -> str | None:
        """The mention with the given names before it or the surnames after it."""
        pieces = self._capitals.name_break.sub(" , ", run).split()
        folded = [fold(piece) for piece in pieces]
        own = [fold(piece) for piece in name.split()]
        last = next((at for at, piece in enumerate(folded) if f" {piece}".endswith(f" {own[-1]}")), None)
        if last is None:
            return None
        start, end = last, last + 1
        while start > 0 and self._may_precede(folded[start - 1], folded[start]):
            start -= 1
        if own[0] in self._vocabulary["people/given_names"] or start < last:
            while end < len(pieces) and self._may_follow(folded[end]):
                end += 1
        while start < last and pieces[start].islower():
            start += 1
        while end > last + 1 and pieces[end - 1].islower():
            end -= 1
        if end < len(pieces) and folded[end] in self._vocabulary["organisations/head_words"]:
            return None
        person = " ".join(pieces[start:end])
        is_longer = len(own) < end - start <= 5 or (
            end - start > 1 and "-" in pieces[last] and "-" not in name
        )
        if not is_longer or self._vocabulary.is_place(fold(person)):
            return None
        if (
            self._vocabulary.is_place(fold(name))
            and folded[start] not in self._vocabulary["people/given_names"]
        ):
            return None
        return person if self._names.shortens(name, person, "PER") else None

    def _may_precede(self, word: str, following: str) -> bool:
        vocabulary = self._vocabulary
        if (
            word in vocabulary["titles"]
            or word in vocabulary["name_honorifics"]
            or vocabulary.is_nation(word)
        ):
            return False
        if len(word) == 1 or word in vocabulary["name_particles"] or word in vocabulary["people/given_names"]:
            return True
        # An unknown word is a given name, unless a given name has been found already.
        return bool(word) and following not in vocabulary["people/given_names"] and self._is_unknown(word)

    def _may_follow(self, word: str) -> bool:
        vocabulary = self._vocabulary
        if not word or word in vocabulary["name_generic"] or word in vocabulary["link_function_words"]:
            return False
        known = "people/surnames", "people/given_names", "name_particles", "name_generations"
        return (
            len(word) == 1 or any(word in vocabulary[lexicon] for lexicon in known) or self._is_unknown(word)
        )

    def _is_unknown(self, word: str) -> bool:
        vocabulary = self._vocabulary
        is_listed = word in vocabulary["english/common_words"] or word in vocabulary["name_generic"]
        return not is_listed and not vocabulary.is_nation(word) and word not in vocabulary["places/states"]

    def _organisation_in(self, run: str, name: str) -> str | None:
        """The part of the run that holds the mention, up to its last head word."""
        for part in self._capitals.name_break.split(run):
            pieces = part.split()
            heads = [at for at, piece in enumerate(pieces) if fold(piece) in self._vocabulary["name_generic"]]
            if heads and heads[-1] > 0 and not any(map(str.islower, pieces[heads[-1] :])):
                pieces = pieces[: heads[-1] + 1]
            longer = " ".join(pieces)
            if f" {fold(name)} " in f" {fold(longer)} " and fold(longer) != fold(name):
                return longer
        return None
