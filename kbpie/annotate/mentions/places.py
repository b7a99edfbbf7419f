"""What the gazetteers know about a place's name."""

from functools import cached_property, lru_cache

from anyascii import anyascii

from kbpie.annotate.english import English
from kbpie.library.gazetteer import Row, alternatives

_LARGE_CITY = 150_000
TOWN, WELL_KNOWN, WORLD_FAMOUS = 1, 2, 3
"""A place's fame: a town; a state or large city; a country or region. An unlisted name has none."""


class Places:
    """Letter case, accents and full stops are ignored, except in a state's abbreviation: "OR", "Mass."."""

    def __init__(self, english: English) -> None:
        self._english, self._library = english, english.library
        self._words = english.words
        self.fame = lru_cache(50_000)(self._fame)

    def knows(self, name: str) -> bool:
        return self.fame(name) > 0

    def _fame(self, name: str) -> int:
        key = _key(name)
        if key in self._countries or self.is_region(name):
            return WORLD_FAMOUS
        if self.is_state(name) or self.population(name) > _LARGE_CITY:
            return WELL_KNOWN
        return TOWN if key in self._cities else 0

    def is_country(self, name: str) -> bool:
        return _key(name) in self._countries

    def is_region(self, name: str) -> bool:
        return name.lower().replace(".", "") in self._words["places/regions"]

    def is_state(self, name: str) -> bool:
        return name.lower() in self._states

    def is_state_code(self, word: str) -> bool:
        """An abbreviation that names a state only after a town: "OR", "Fla"."""
        return word.removesuffix(".") in self._codes

    def is_city(self, name: str) -> bool:
        return _key(name) in self._cities

    def is_wide(self, name: str) -> bool:
        """True for a state or a country."""
        return self.is_country(name) or self.is_state(name)

    def population(self, name: str) -> int:
        """Of the largest city with this name."""
        rows = self._cities.get(_key(name))
        return max(int(row[3]) if row[3].isdecimal() else 0 for row in rows) if rows else 0

    def largest_lies_in(self, name: str) -> tuple[str, ...]:
        """The state and country of the largest city with this name."""
        return self._cities[_key(name)][0][1:3] if self.is_city(name) else ()

    def countries_of_state(self, name: str) -> tuple[str, ...]:
        return tuple(row[1] for row in self._states.get(name.lower(), ()))

    def lies_in(self, city: str, wide: str) -> bool:
        """Has this state or country a city of this name?"""
        return self.lies_in_state(city, wide) or self.lies_in_country(city, wide)

    def lies_in_state(self, city: str, state: str) -> bool:
        rows = self._states.get(state.lower()) or self._codes.get(state.removesuffix("."), [])
        states = [row[:2] for row in rows]
        return any(row[1:3] in states for row in self._cities.get(_key(city), ()))

    def lies_in_country(self, city: str, country: str) -> bool:
        name = self._countries.get(_key(country))
        return any(row[2] == name for row in self._cities.get(_key(city), ()))

    @cached_property
    def _countries(self) -> dict[str, str]:
        return {_key(name): usual for name, usual in self._english.country_names.items()}

    @cached_property
    def _states(self) -> dict[str, list[Row]]:
        states: dict[str, list[Row]] = {}
        for row in self._library.gazetteer("places/states"):
            for name in (row[0], *alternatives(row[2])):
                if name == row[0] or len(name) > 2:
                    states.setdefault(name.lower(), []).append(row)
        return states

    @cached_property
    def _codes(self) -> dict[str, list[Row]]:
        codes: dict[str, list[Row]] = {}
        for row in self._library.gazetteer("places/states"):
            for name in alternatives(row[2]):
                if len(name) == 2 or name[-1] == ".":
                    codes.setdefault(name.removesuffix("."), []).append(row)
        return codes

    @cached_property
    def _cities(self) -> dict[str, list[Row]]:
        cities: dict[str, list[Row]] = {}
        for row in self._library.gazetteer("places/cities"):
            cities.setdefault(_key(row[0]), []).append(row)
            if row[4]:
                for name in alternatives(row[4]):
                    cities.setdefault(_key(name), []).append(row)
        return cities


def _key(name: str) -> str:
    return (name if name.isascii() else anyascii(name)).lower().replace(".", "")
