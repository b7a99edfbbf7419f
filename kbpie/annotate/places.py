"""The level of a place (city, state, country), and chains such as "Dayton, Ohio"."""

from functools import cached_property

from kbpie.annotate.english import English
from kbpie.annotate.text import Mention, Sentence
from kbpie.library.gazetteer import alternatives

_RANK = {"CITY": 0, "REGION": 1, "STATE": 2, "COUNTRY": 3}
_LARGE_CITY = 150_000
_METROPOLIS = 600_000


class Places:
    def __init__(self, english: English) -> None:
        self._library = english.library
        self._words = english.words

    def knows(self, name: str) -> bool:
        return self.fame(name) > 0

    def fame(self, name: str) -> int:
        """3 for a country or region, 2 for a state or large city, 1 for a town, else 0."""
        key = _key(name)
        if key in self._countries or key in self._regions:
            return 3
        if self._population(key) > _LARGE_CITY or (key in self._states and len(key) > 2):
            return 2
        return int(key in self._cities)

    def is_wide(self, name: str) -> bool:
        """True for a state or a country."""
        return _key(name) in self._countries or _key(name) in self._states

    def assign_levels(self, sentence: Sentence) -> None:
        """Give each place its level, and fold the wider places of a chain into the narrowest."""
        kept: list[Mention] = []
        for mention in sentence.mentions:
            previous = kept[-1] if kept else None
            if previous and mention.form == "name" and self._continues_chain(previous, mention):
                previous.containers += (mention,)
                continue
            if mention.type == "PLACE":
                mention.types = (self.levels(mention)[0],)
            elif "PLACE" in mention.doubts:
                mention.doubts = tuple(
                    self.levels(mention)[0] if type == "PLACE" else type for type in mention.doubts
                )
            kept.append(mention)
        sentence.mentions = kept

    def levels(self, mention: Mention) -> list[str]:
        """The levels that this name can have, the usual one first."""
        key, sentence = _key(mention.cased), mention.sentence
        last = mention.sentence.lowers[mention.last - 1]
        levels = ["COUNTRY"] * (key in self._countries) + ["REGION"] * (key in self._regions)
        is_state, is_city = key in self._states, key in self._cities
        said = (
            sentence.lower(mention.last),
            sentence.lower(mention.first - 2) * (sentence.lower(mention.first - 1) == "of"),
        )
        state_first = (
            not is_city
            or self._population(key) < _METROPOLIS // 6
            or not self._words["state_word"].isdisjoint(said)
        )
        state_first |= key in self._words["state_rather_than_city"]
        levels += ["STATE"] * (is_state and state_first) + ["CITY"] * is_city + ["STATE"] * is_state
        if levels:
            return levels
        for level, lexicon in ("STATE", "state_word"), ("CITY", "city_word"), ("REGION", "region_word"):
            if last in self._words[lexicon] or mention.sentence.lowers[mention.first] in self._words[lexicon]:
                return [level]
        return ["STATE", "CITY"] if not self._words["state_word"].isdisjoint(said) else ["CITY"]

    def _continues_chain(self, head: Mention, mention: Mention) -> bool:
        sentence, inner = mention.sentence, (head.containers or (head,))[-1]
        if inner.type not in _RANK or mention.first != inner.last + 1 or sentence.words[inner.last] != ",":
            return False
        if mention.type != "PLACE" and not self.is_wide(mention.cased):
            return False
        inner_levels = [inner.type] if head.containers or inner.type == "COUNTRY" else self.levels(inner)
        outer_levels = self.levels(mention)
        if "STATE" in outer_levels and self._lies_in(inner.cased, mention.cased):
            outer_levels = ["STATE"]
        elif inner.type == "STATE" or sentence.lower(mention.last) in ("and", "or"):
            inner_levels = inner_levels[:1]
            outer_levels = outer_levels[:1]
        for outer in outer_levels:
            for level in inner_levels:
                if _RANK[level] < _RANK[outer]:
                    inner.types, mention.types, mention.doubts = (level,), (outer,), ()
                    return True
        return False

    def _lies_in(self, city: str, state: str) -> bool:
        states = self._states.get(_key(state), ())
        return any(row[1] in states for row in self._cities.get(_key(city), ()))

    def _population(self, key: str) -> int:
        return max((int(row[3]) for row in self._cities.get(key, ()) if row[3].isdecimal()), default=0)

    @cached_property
    def _countries(self) -> set[str]:
        rows = self._library.gazetteer("places/countries")
        return {_key(name) for row in rows for name in (row[0], *alternatives(row[1]))}

    @cached_property
    def _regions(self) -> frozenset[str]:
        return self._words["places/regions"]

    @cached_property
    def _states(self) -> dict[str, list[str]]:
        states: dict[str, list[str]] = {}
        for row in self._library.gazetteer("places/states"):
            for name in (row[0], *alternatives(row[2])):
                states.setdefault(_key(name), []).append(row[0])
        return states

    @cached_property
    def _cities(self) -> dict[str, list[tuple[str, ...]]]:
        cities: dict[str, list[tuple[str, ...]]] = {}
        for row in self._library.gazetteer("places/cities"):
            cities.setdefault(_key(row[0]), []).append(row)
            for name in alternatives(row[4]):
                cities.setdefault(_key(name), []).append(row)
        return cities


def _key(name: str) -> str:
    return name.lower().replace(".", "")
