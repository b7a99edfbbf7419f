"""What the gazetteers say about which place a name usually means."""

from functools import cached_property
from math import log10

from kbpie.library import Library
from kbpie.linking.matching import Evidence
from kbpie.linking.profile import Profile
from kbpie.names import Names, fold

_COUNTRY_PEOPLE, _STATE_PEOPLE, _FEWEST_PEOPLE = 10_000_000, 1_000_000, 10_000


class Places:
    def __init__(self, library: Library, names: Names) -> None:
        self._library = library
        self._names = names

    def evidence(self, profile: Profile) -> Evidence:
        """Is the entry the greatest place of its name? Size runs from 0, a village, to 1, a country."""
        if (chief := self._chief.get(fold(profile.name))) is None:
            return {}
        people, regions = chief
        size = max(log10(people / _FEWEST_PEOPLE), 0) / 3
        qualifier = self._names.key(profile.qualifier, "GPE") if profile.qualifier else ""
        is_elsewhere = self._names.vocabulary.is_place(qualifier) and qualifier not in map(fold, regions)
        return {"lesser_place" if is_elsewhere else "chief_place": size}

    @cached_property
    def _chief(self) -> dict[str, tuple[int, tuple[str, ...]]]:
        """By name: the people of the greatest place, and the regions that it lies in."""
        gazetteer = self._library.gazetteer
        places = [
            *((row[0], _COUNTRY_PEOPLE, ()) for row in gazetteer("places/countries")),
            *((row[0], int(row[3]), row[1:3]) for row in gazetteer("places/cities") if row[3].isdecimal()),
            *((row[0], _STATE_PEOPLE, row[1:2]) for row in gazetteer("places/states")),
        ]
        places.sort(key=lambda place: place[1])
        return {fold(name): (people, regions) for name, people, regions in places if people}
