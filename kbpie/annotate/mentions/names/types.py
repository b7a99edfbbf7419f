"""One type for each name in a document, by a vote of the model, the lists and the words around it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from kbpie.annotate.mentions.longer_names import LongerNames
from kbpie.annotate.mentions.names.contexts import NameContexts, Vote
from kbpie.annotate.mentions.names.words import NameWords, is_initial
from kbpie.annotate.mentions.places import TOWN, WELL_KNOWN, WORLD_FAMOUS, Places
from kbpie.annotate.text import Mention
from kbpie.names import Names

_DOUBT = 2.0
"""A type this close to the winner is one that a rule's context may still choose."""
_DOUBT_IN_CONTEXT = 4.0
"""The same, for a type that the words around some mention speak for."""
_PLACE_BY_FAME = (0, 1.5, 3.0, 6.0)
_BY_FULLER_NAME = (("PER", 4.5), ("ORG", 4.0))
_MODEL_ALONE = 2.5
_MOST_VOTERS = 6
_LONGEST_ACRONYM = 6
_LONGEST_PERSON = 5


class NameTyper:
    def __init__(self, kinds: NameWords, places: Places, names: Names) -> None:
        self._kinds, self._is = kinds, kinds.listed
        self._places, self._names = places, names
        self._contexts = NameContexts(kinds, places)
        self._company_endings = tuple(self._is["company_ending"])

    def assign(self, guessed: Mapping[Mention, str | None], told: Mapping[str, str]) -> None:
        """`guessed` has the model's type for each name, and `told` the caller's by name in lower case."""
        by_name: dict[str, list[Mention]] = defaultdict(list)
        for mention in guessed:
            by_name[mention.cased].append(mention)
        longer: LongerNames[tuple[str, ...]] = LongerNames(self._names)
        for name in sorted(by_name, key=len, reverse=True):
            mentions, fame = by_name[name], self._places.fame(name)
            doubts: tuple[str, ...]
            is_guess = False
            if name.lower() in told:
                best, doubts = told[name.lower()], ()
            elif fame == WORLD_FAMOUS and not self._kinds.is_personal(name.lower()):
                best, doubts = "PLACE", ()
            else:
                fuller = dict(longer.shortened_by(name))
                others = [vote for vote in _BY_FULLER_NAME if vote[0] in fuller]
                others += self._surname_votes(mentions[0], by_name)
                best, doubts, is_guess = self._elect(mentions, guessed, others, fame)
                if list(fuller) == [best] and not fame:  # a short name is as sure as its full one
                    doubts = tuple(type for type in doubts if type in fuller[best])
            for mention in mentions:
                here = self._contexts.local_type(mention, best, fame) if fame in (TOWN, WELL_KNOWN) else best
                mention.types, mention.doubts = (here,), doubts if here == best else (best,)
                mention.guessed = is_guess
            if best in ("PER", "ORG"):
                longer.add(name, best, doubts)

    def _surname_votes(self, name: Mention, by_name: Mapping[str, list[Mention]]) -> list[Vote]:
        """An unfamiliar "Zorba Voss" is a person if there is a "Mr. Voss" or a "Voss, 62"."""
        words = name.words
        if len(words) == 1 or any(self._kinds.is_ordinary(word.lower()) for word in words):
            return []
        surnames = by_name.get(words[-1], [])[:_MOST_VOTERS]
        votes = {vote for surname in surnames for vote in self._contexts.votes(surname)}
        return [("PER", 1.0)] * bool(surnames) + sorted(vote for vote in votes if vote[0] == "PER")

    def _elect(
        self, mentions: list[Mention], guessed: Mapping[Mention, str | None], others: list[Vote], fame: int
    ) -> tuple[str, tuple[str, ...], bool]:
        """The winning type, the doubtful ones, and whether the model alone decided.

        `others` are the votes of longer and shorter forms of the name.
        """
        voters = mentions[:_MOST_VOTERS]
        if fame and others:
            voters = [mention for mention in voters if not self._contexts.is_town_of_state(mention)] or voters
        context = {vote for mention in voters for vote in self._contexts.votes(mention)}
        votes = {"PER": 0.0, "ORG": 0.0, "PLACE": 0.0, "NAME": 0.6}
        for type, weight in (
            *_model_votes([guessed[mention] for mention in voters], is_known_place=fame > 0),
            *self._spelling_votes(mentions[0], fame),
            *sorted(context),
            *others,
        ):
            votes[type] += weight
        best = max(votes, key=votes.__getitem__)
        spoken_for = {type for type, weight in context if weight > 0}
        return best, _doubts(votes, best, spoken_for), votes[best] <= _MODEL_ALONE

    def _spelling_votes(self, mention: Mention, fame: int) -> Iterator[Vote]:
        name, lowers = mention.cased, mention.sentence.lowers[mention.first : mention.last]
        if fame:
            yield "PLACE", _PLACE_BY_FAME[fame] + (len(lowers) > 1)
        if name in self._kinds.organisations:
            yield "ORG", 3.5 if len(lowers) == 1 else 6.0
            yield "PLACE", 0.0 if fame else -3.0
        elif len(lowers) > 1 and _is_model_number(lowers[-1]) and lowers[-2] not in self._is["numbered_name"]:
            yield "NAME", 2.0
        if len(lowers) == 1:
            yield from self._word_votes(name, lowers[0], fame)
        else:
            yield from self._ending_votes(lowers, is_town=fame > 0)
            yield from self._person_votes(lowers, fame)
            if not fame:
                yield from self._opening_votes(mention)

    def _word_votes(self, word: str, lower: str, fame: int) -> Iterator[Vote]:
        kinds = self._kinds
        if lower in self._is["armed_service"]:
            yield "ORG", 3.0
        elif kinds.is_personal(lower) and not (word.isupper() and len(word) < 4):
            yield "PER", 1.5 if lower in kinds.given else 1.0
        elif fame:
            return
        elif self._places.is_state_code(word):
            yield "PLACE", 1.0
        elif lower in self._is["other_name_word"]:
            yield from (("NAME", 5.0), ("PLACE", -3.0))
        elif word.isupper() and len(word) <= _LONGEST_ACRONYM:
            yield from (("ORG", 1.5), ("PER", -3.0), ("PLACE", -2.0))
        elif lower in kinds.heads or lower.endswith(self._company_endings) or _is_camel_case(word):
            yield from (("ORG", 2.0), ("PER", -1.0), ("PLACE", -2.0))
        elif kinds.is_common(lower):
            yield from (("PER", -2.0), ("PLACE", -1.0))

    def _ending_votes(self, lowers: list[str], *, is_town: bool) -> Iterator[Vote]:
        kinds, last = self._kinds, lowers[-1]
        if last in kinds.legal or not self._is["ampersand"].isdisjoint(lowers):
            yield from (("ORG", 12.0), ("PER", -4.0))
        if last in kinds.surnames and all(map(kinds.is_forename, lowers[:-1])):
            yield "ORG", float(last in kinds.heads)
            return
        head = lowers[lowers.index("of") - 1] if "of" in lowers else last
        if head in kinds.heads and head not in self._is["other_name_word"]:
            yield "ORG", 5.0
        elif head in self._is["other_name_word"] or lowers[0] in self._is["other_name_opening"]:
            yield "NAME", 6.0
        elif last == "state" and not self._places.is_state(" ".join(lowers[:-1])):
            yield "ORG", 3.0  # a college
        elif last in self._is["place_word"] or lowers[0] in self._is["place_opening"]:
            yield "PLACE", 3.0
        elif not is_town and not kinds.heads.isdisjoint(lowers):
            yield "ORG", 2.0 if lowers[0] in kinds.given else 4.0

    def _person_votes(self, lowers: list[str], fame: int) -> Iterator[Vote]:
        kinds, last = self._kinds, lowers[-1]
        if last in self._is["name_suffix"]:
            yield "PER", 3.0
        elif len(lowers) > 2 and self._places.is_country(last) and not kinds.is_personal(last):
            yield from (("ORG", 3.0), ("PER", -3.0))  # "Ann Lee Canada"
        opens_like_person = lowers[0] in kinds.given or lowers[0] in self._is["small_surname"]
        if opens_like_person and len(lowers) <= _LONGEST_PERSON:
            yield "PER", 2.5 + (last in kinds.surnames)
        elif len(lowers) < _LONGEST_PERSON and not fame and not any(map(self._is_impersonal, lowers)):
            yield "PER", 1.2 if any(map(kinds.is_personal, lowers)) else 0.7
        if any(map(is_initial, lowers[:-1])) and not self._places.is_country(lowers[0]):
            yield "PER", 2.0
        if kinds.is_ordinary(last) and lowers[-2] != "-":
            is_short = len(lowers) - 2 * lowers.count("-") == 2 or lowers[-2] in self._is["name_particle"]
            yield "PER", -1.0 if is_short and not kinds.is_ordinary(lowers[0]) else -3.0

    def _is_impersonal(self, word: str) -> bool:
        is_origin = word in self._is["nationalities"] or self._places.is_country(word)
        return is_origin or self._kinds.is_ordinary(word)

    def _opening_votes(self, mention: Mention) -> Iterator[Vote]:
        """As in "Greenpeace Norway", "FC Twente" and "Dayton Dragons"."""
        words, kinds = mention.words, self._kinds
        first, last = words[0], words[-1].lower()
        is_acronym = first.isupper() and first.isalpha() and len(first) > 1 and not words[-1].isupper()
        if (first in kinds.organisations or is_acronym) and not kinds.is_personal(first.lower()):
            yield "ORG", 2.5
        elif last[-1] == "s" and kinds.is_ordinary(last):
            is_team = self._places.knows(mention.sentence.cased(mention.first, mention.last - 1))
            yield "ORG", 3.0 if is_team else 1.0


def _model_votes(guesses: list[str | None], *, is_known_place: bool) -> Iterator[Vote]:
    types = Counter(filter(None, guesses))
    for type, count in types.items():
        weight = 1.2 if type == "PLACE" and not is_known_place else 2.0 if count < 3 else 2.5
        yield type, weight * count / types.total()


def _doubts(votes: dict[str, float], best: str, in_context: set[str]) -> tuple[str, ...]:
    def is_close(type: str) -> bool:
        margin = _DOUBT_IN_CONTEXT if type in in_context else _DOUBT + (best == "NAME")
        return votes[type] >= 0 and votes[best] - votes[type] <= margin

    return tuple(type for type in ("PER", "ORG", "PLACE") if type != best and is_close(type))


def _is_model_number(word: str) -> bool:
    return any(map(str.isdecimal, word))


def _is_camel_case(word: str) -> bool:
    """As in "AirAsia", but not "McCoy" or "DiMaggio"."""
    has_late_capital = word[-1].isupper() or word[3:] != word[3:].lower()
    return len(word) > 2 and has_late_capital and not word.isupper() and not word.startswith("Mac")
