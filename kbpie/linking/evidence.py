"""The evidence for a candidate beyond its name: what it is, how well known, and how it fits the document."""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from math import fsum, log, log1p, log10, sqrt

from kbpie.annotate.mentions.places import Places
from kbpie.library import Library
from kbpie.linking.candidates import Candidate
from kbpie.linking.context import Context
from kbpie.linking.kb.fields import WORD
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.kb.name_terms import name_key
from kbpie.linking.kinds import OTHER, TEAM
from kbpie.linking.matching import Evidence
from kbpie.linking.mention import Reading
from kbpie.linking.profile import Profile, Terms
from kbpie.linking.topics import Topics
from kbpie.names import Names, fold

_SHORT_FORMS = "exact", "alias_rule", "acronym", "surname", "leading_words", "misspelt"
_SMALL_KB = 5000
_FULL_TEXT = 800
_USUAL_STEMS = 90
_COUNTRY_PEOPLE, _STATE_PEOPLE, _FEWEST_PEOPLE = 10_000_000, 1_000_000, 10_000
_MOST_FAME = 6.0
"""In a large KB, a country has so many links that they would outweigh everything else."""


class Weigher:
    def __init__(self, library: Library, names: Names, kb: KnowledgeBase, places: Places) -> None:
        self._kb = kb
        self._stems = lru_cache(10_000)(kb.stems)
        self._names, self._places = names, places
        self._vocabulary = names.vocabulary
        self._topics = Topics(library, kb)

    def add_evidence(
        self, candidates: Sequence[Candidate], reading: Reading, wide: Context, near: Context
    ) -> None:
        topics = self._topics.of(wide.stems.keys(), near.stems.keys())
        sport = topics.get("sport", 0)
        is_personal = self._vocabulary.is_personal(fold(reading.name))
        for candidate in candidates:
            own = frozenset(self._stems(f"{reading.name} {candidate.form.name}"))
            candidate.evidence |= self._kind(candidate.profile, reading, sport)
            candidate.evidence |= self._fame(candidate)
            candidate.evidence |= self._fit(candidate, own, wide, near)
            candidate.evidence |= self._topics.compare(topics, candidate.profile)
            candidate.evidence |= {
                "personal_name": is_personal and not candidate.form.is_longer,
                "inside_name": self._is_inside(candidate, reading),
            }
            if candidate.profile.entry.is_own or self._kb.size < _SMALL_KB:
                candidate.evidence |= self._in_short_list(candidate, is_alone=len(candidates) == 1)

    def _in_short_list(self, candidate: Candidate, is_alone: bool) -> Evidence:
        """The other weights are fitted on an encyclopedia, where most names have an obscure namesake."""
        evidence, name = candidate.evidence, fold(candidate.form.name)
        if "ignores_full_name" in evidence:
            return {}
        is_short = any(match in evidence for match in _SHORT_FORMS) and "ignores_longer_name" not in evidence
        is_telling = not self._vocabulary.is_place(name) and name not in self._vocabulary["name_generic"]
        return {"short_list": 1, "unknown_kind": 0, "only_bearer": is_alone and is_short and is_telling}

    def _is_inside(self, candidate: Candidate, reading: Reading) -> bool:
        around = (
            set(fold(reading.around).split())
            - set(fold(reading.name).split())
            - self._vocabulary["name_joiners"]
        )
        return candidate.profile.type != "PER" and not around.isdisjoint(fold(candidate.profile.name).split())

    def _kind(self, profile: Profile, reading: Reading, sport: float) -> Evidence:
        evidence: Evidence = {}
        if profile.type in (None, OTHER):
            evidence["no_entity" if profile.type else "unknown_kind"] = 1
            return evidence
        for source, type in (f"{reading.cue}_cue".lower(), reading.cue), ("shape", reading.shape):
            if type:
                evidence[f"{source}_agrees" if type == profile.type else f"{source}_conflicts"] = 1
        if profile.kind == TEAM:
            evidence |= {"team_in_sport": sport, "team_elsewhere": 1 - sport}
        elif profile.kind == "GPE":
            evidence["place_in_sport"] = sport if reading.cue != "GPE" else 0
            is_region = self._vocabulary.is_region(fold(profile.name))
            evidence["region_after_town"] = (
                reading.follows_town and is_region and ", " not in profile.entry.name
            )
        return evidence

    def _fame(self, candidate: Candidate) -> Evidence:
        profile, count = candidate.profile, self._kb.count
        key = name_key(profile.name)
        # Those that mention "Phoenix" seldom mean the Phoenix that needs a qualifier.
        mentions = count("names", key) if not profile.qualifier else 0
        holders = min((count("words", stem) for stem in self._stems(candidate.form.name)), default=0)
        bearers = min((count("keys", WORD + word) for word in fold(candidate.form.name).split()), default=0)
        is_partial = profile.qualifier or not candidate.evidence.keys().isdisjoint(("extra_words", "acronym"))
        whose = "person" if profile.type == "PER" else "other"
        evidence = {
            f"{whose}_links": min(log(max(profile.entry.links, 1)), _MOST_FAME),
            f"{whose}_mentions": min(log1p(mentions), _MOST_FAME),
            "alias_count": min(log1p(len(profile.entry.aliases)), 2),
            "long_text": min(len(profile.entry.text) / _FULL_TEXT, 1),
            "bearers": log1p(bearers),
            "commonness": max(log((1 + holders) / (1 + mentions)), 0) if is_partial else 0,
        }
        if profile.kind == "GPE" and "extra_words" not in candidate.evidence:
            evidence |= self._place(profile) | {"town": ", " in profile.entry.name}
        return evidence

    def _place(self, profile: Profile) -> Evidence:
        """Is the entry the greatest place of its name? Size runs from 0, a village, to 1, a country."""
        places, name = self._places, profile.name
        people, regions = max(
            (_COUNTRY_PEOPLE * places.is_country(name), ()),
            (_STATE_PEOPLE * places.is_state(name), places.countries_of_state(name)),
            (places.population(name), places.largest_lies_in(name)),
        )
        if not people:
            return {}
        size = max(log10(people / _FEWEST_PEOPLE), 0) / 3
        qualifier = self._names.key(profile.qualifier, "GPE") if profile.qualifier else ""
        is_elsewhere = self._vocabulary.is_place(qualifier) and qualifier not in map(fold, regions)
        return {"lesser_place" if is_elsewhere else "chief_place": size}

    def _fit(self, candidate: Candidate, own: frozenset[str], wide: Context, near: Context) -> Evidence:
        profile = candidate.profile
        title_key = name_key(profile.name)
        own_keys = {name_key(candidate.form.name), title_key}
        title = set(self._stems(profile.entry.name)) - own
        naming = [
            wide.names[key]
            for key, other in wide.neighbours.items()
            if title_key in other.mentioned and key not in own_keys and other.entry.id != profile.entry.id
        ]
        # A long entry shares more words by chance.
        scale = 3 * min(sqrt(_USUAL_STEMS / (len(profile.stems) + 1)), 1)
        nearby = log1p(scale * _overlap(near.stems, profile.stems, own))
        is_partial = "extra_words" in candidate.evidence
        size = sqrt(sqrt((len(wide.stems) + 20) * (len(profile.stems) + 20)))
        return {
            "shared_words": _overlap(wide.stems, profile.stems, own) * 8 / size,
            "nearby_words": nearby,
            "near_short_name": nearby if is_partial and profile.type == "PER" else 0,
            "shared_names": log1p(scale * _overlap(wide.names, profile.mentioned, own_keys)),
            "named_by_others": 0 if profile.qualifier else log1p(3 * sum(naming)),
            "long_document": log1p(len(wide.stems) / 20) if is_partial else 0,
            "named_together": self._together(profile, wide, own_keys),
            "title_in_document": len(title & wide.stems.keys()) / len(title) if title else 0,
        }

    def _together(self, profile: Profile, wide: Context, own_keys: set[str]) -> float:
        key = name_key(profile.name)
        mentions = self._kb.count("names", key)
        if profile.qualifier or mentions < 2:
            return 0
        others = tuple(name for name in wide.rare_names if name not in own_keys)
        return log1p(20 * self._kb.count_naming(key, others) / (mentions + 10))


def _overlap(rarities: Mapping[str, float], terms: Terms, but: Set[str]) -> float:
    return fsum([rarities[term] ** 2 for term in (rarities.keys() & terms.keys()) - but])
