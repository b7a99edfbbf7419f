"""The evidence for a candidate beyond its name: what it is, how well known, and how it fits the document."""

from collections.abc import Iterable, Mapping
from math import fsum, log, log1p, sqrt

from kbpie.library import Library
from kbpie.linking.candidates import Candidate
from kbpie.linking.capitals import name_key
from kbpie.linking.context import Context
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.kinds import OTHER, TEAM
from kbpie.linking.matching import Evidence
from kbpie.linking.mention import Reading
from kbpie.linking.places import Places
from kbpie.linking.profile import Profile
from kbpie.names import Names

_MOST_FAME = 6.0
"""In a large KB, a country has so many links that they would outweigh everything else."""


class Weigher:
    def __init__(self, library: Library, names: Names, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._places = Places(library, names)
        self._sport = frozenset(kb.stems(" ".join(library.lexicon("link_sport_words"))))

    def add_evidence(
        self, candidates: Iterable[Candidate], reading: Reading, wide: Context, near: Context
    ) -> None:
        sport = min(len(self._sport & wide.stems.keys()) / sqrt(len(wide.stems) + 20) * 2.5, 1)
        for candidate in candidates:
            own = frozenset(self._kb.stems(f"{reading.name} {candidate.form.name}"))
            candidate.evidence |= self._kind(candidate.profile, reading, sport)
            candidate.evidence |= self._fame(candidate)
            candidate.evidence |= self._fit(candidate, own, wide, near)

    def _kind(self, profile: Profile, reading: Reading, sport: float) -> Evidence:
        evidence: Evidence = {"own_list": profile.entry.is_own}
        if profile.type in (None, OTHER):
            evidence["no_entity" if profile.type else "unknown_kind"] = 1
            return evidence
        for source, type in ("cue", reading.cue), ("shape", reading.shape):
            if type:
                evidence[f"{source}_agrees" if type == profile.type else f"{source}_conflicts"] = 1
        if profile.kind == TEAM:
            evidence |= {"team_in_sport": sport, "team_elsewhere": 1 - sport}
        elif profile.kind == "GPE":
            evidence["place_in_sport"] = sport if reading.cue != "GPE" else 0
        return evidence

    def _fame(self, candidate: Candidate) -> Evidence:
        profile, count = candidate.profile, self._kb.count
        key = name_key(profile.name)
        # Those that mention "Phoenix" seldom mean the Phoenix that needs a qualifier.
        mentions = count("names", key) if not profile.qualifier else 0
        holders = min((count("words", stem) for stem in self._kb.stems(candidate.form.name)), default=0)
        is_partial = (
            "extra_words" in candidate.evidence or "acronym" in candidate.evidence or profile.qualifier
        )
        evidence = {
            "links": min(log1p(profile.entry.links), _MOST_FAME),
            "mentions": min(log1p(mentions), _MOST_FAME),
            "commonness": max(log((1 + holders) / (1 + mentions)), 0) if is_partial else 0,
        }
        if profile.kind == "GPE" and "extra_words" not in candidate.evidence:
            evidence |= self._places.evidence(profile)
        return evidence

    def _fit(self, candidate: Candidate, own: frozenset[str], wide: Context, near: Context) -> Evidence:
        profile = candidate.profile
        own_keys = {name_key(candidate.form.name), name_key(profile.name)}
        title = set(self._kb.stems(profile.entry.name)) - own
        naming = [
            wide.names[key]
            for key, other in wide.neighbours.items()
            if key not in own_keys and other is not profile and name_key(profile.name) in other.mentioned
        ]
        size = sqrt(sqrt((len(wide.stems) + 20) * (len(profile.stems) + 20)))
        return {
            "shared_words": _overlap(wide.stems, profile.stems - own) * 8 / size,
            "nearby_words": log1p(3 * _overlap(near.stems, profile.stems - own)),
            "shared_names": log1p(3 * _overlap(wide.names, profile.mentioned - own_keys)),
            "named_by_others": 0 if profile.qualifier else log1p(3 * sum(naming)),
            "title_in_document": len(title & wide.stems.keys()) / len(title) if title else 0,
        }


def _overlap(rarities: Mapping[str, float], terms: frozenset[str]) -> float:
    return fsum(rarities[term] ** 2 for term in rarities.keys() & terms)
