"""One type for each name in a document, by a vote of the model, the lists and the words around its mentions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from kbpie.annotate.english import English
from kbpie.annotate.longer_names import LongerNames
from kbpie.annotate.name_spans import Guess
from kbpie.annotate.places import Places
from kbpie.annotate.text import Mention
from kbpie.names import Names

Vote = tuple[str, float]
_TYPES = ("PER", "ORG", "PLACE", "NAME")
_DOUBT = 2.0
"""A type this close to the winner is one that a rule's context may still choose."""


class NameTyper:
    def __init__(self, english: English, places: Places, names: Names) -> None:
        self._english, self._is = english, english.words
        self._places = places
        self._names = names

    def assign(
        self, guesses: Mapping[Mention, Guess | None], after_title: set[Mention], told: Mapping[str, str]
    ) -> None:
        """`told` has the types of names that the caller knows, in lower case."""
        by_name: dict[str, list[Mention]] = defaultdict(list)
        for mention in guesses:
            by_name[mention.cased].append(mention)
        longer: LongerNames[str] = LongerNames(self._names)
        for name in sorted(by_name, key=lambda name: -len(name)):
            mentions = by_name[name]
            votes = dict.fromkeys(_TYPES, 0.0)
            cues = {vote for mention in mentions for vote in self._context(mention, mention in after_title)}
            shortened = {type for type, _ in longer.shortened_by(name)}
            for type, weight in (
                *self._model([guesses[m] for m in mentions]),
                *self._spelling(mentions[0]),
                *sorted(cues),
            ):
                votes[type] += weight
            for type in shortened:
                votes[type] += 4.5 if type == "PER" else 4.0
            if name.lower() in told:
                votes[told[name.lower()]] += 20
            votes["NAME"] += 0.6
            best = max(_TYPES, key=votes.__getitem__)
            doubts = tuple(type for type in _TYPES[:3] if type != best and self._is_doubt(votes, type, best))
            for mention in mentions:
                mention.types, mention.doubts = (best,), doubts
            if best in ("PER", "ORG"):
                longer.add(name, best, name)

    @staticmethod
    def _is_doubt(votes: dict[str, float], type: str, best: str) -> bool:
        return votes[type] >= 0 and votes[best] - votes[type] <= _DOUBT + (best == "NAME")

    def _model(self, guesses: list[Guess | None]) -> Iterator[Vote]:
        types = Counter(guess.type for guess in guesses if guess)
        for type, count in types.items():
            yield type, (2.0 if count < 3 else 2.5) * count / types.total()

    def _spelling(self, mention: Mention) -> Iterator[Vote]:
        name, lowers = mention.cased, mention.sentence.lowers[mention.first : mention.last]
        if fame := self._places.fame(name):
            yield "PLACE", (0, 1.5, 3.0, 6.0)[fame] + (len(lowers) > 1)
        if name in self._english.organisations:
            yield "ORG", 3.5
        if len(lowers) > 1:
            yield from self._long_spelling(mention, lowers)
        elif name.isupper() and len(name) < 7:
            yield from (("ORG", 1.0), ("PER", -1.0))
        elif lowers[0] in self._english.genders:
            yield "PER", 1.5
        elif lowers[0] in self._is["people/surnames"]:
            yield "PER", 0.7

    def _long_spelling(self, mention: Mention, lowers: list[str]) -> Iterator[Vote]:
        listed, last = self._is, lowers[-1]
        given, surname = lowers[0] in self._english.genders, last in listed["people/surnames"]
        if last in listed["organisations/legal_suffixes"] or not listed["ampersand"].isdisjoint(lowers):
            yield "ORG", 8.0
        elif last in listed["region_word"] or last in listed["city_word"] or last in listed["state_word"]:
            yield "PLACE", 2.0 if last in listed["organisations/head_words"] else 3.0
        if not listed["organisations/head_words"].isdisjoint(lowers):
            yield "ORG", 1.0 if given and surname else 4.5
        if last in listed["name_suffix"]:
            yield "PER", 4.0
        if given and len(lowers) <= 5:
            yield "PER", 2.5 + surname
        elif surname and len(lowers) <= 4:
            yield "PER", 0.7
        if any(len(word) == 2 and word[1] == "." for word in lowers[:-1]):
            yield "PER", 2.0

    def _context(self, mention: Mention, after_title: bool) -> Iterator[Vote]:
        sentence, listed = mention.sentence, self._is
        before, after = sentence.lower(mention.first - 1), sentence.lower(mention.last)
        beyond = sentence.lower(mention.last + 1)
        if sentence.block.kind == "author":
            yield "PER", 6.0
        if before in listed["honorific"] or after_title:
            yield "PER", 3.5 if after_title else 5.0
        noun = sentence.lower(mention.first - 2) if before == "," else before
        if noun in listed["relative"] or before in listed["before_person"]:
            yield "PER", 3.0
        if (beyond if after in (",", "(") else after) in listed["after_person"]:
            yield "PER", 2.5
        if after == "," and beyond.isdecimal() and len(beyond) < 3:
            yield "PER", 2.0
        yield from self._impersonal_context(mention, before, after)

    def _impersonal_context(self, mention: Mention, before: str, after: str) -> Iterator[Vote]:
        sentence, listed = mention.sentence, self._is
        beyond = sentence.lower(mention.last + 1)
        if before == "the" and not after.isalpha():
            yield "PER", -2.0
        if (before in listed["before_place"] and after != "'s") or (after, beyond) in (
            ("-", "based"),
            ("-", "born"),
        ):
            yield "PLACE", 1.5
        if (
            after == ","
            and mention.last + 1 < len(sentence.words)
            and self._places.is_wide(beyond)
            and not sentence.words[mention.last + 1].islower()
        ):
            yield "PLACE", 2.0
        if after in listed["after_place"]:
            yield "PLACE", 2.0
        if after in listed["after_organisation"] or before in listed["organisation_noun"]:
            yield "ORG", 2.0
