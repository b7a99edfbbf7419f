"""How two entities are connected. The search runs from both ends, so it reads only their surroundings."""

from collections import defaultdict
from functools import cache
from heapq import nlargest
from itertools import pairwise
from math import log, prod
from sqlite3 import Connection

from kbpie.knowledge import queries
from kbpie.knowledge.profiles import without_mirrors
from kbpie.knowledge.records import Entity, Route, Step
from kbpie.knowledge.storage import settings, value

_NEIGHBOURS = """
    SELECT other_id, strength FROM connections WHERE entity_id = ?1 AND strength > 0
    UNION ALL SELECT entity_id, strength FROM connections WHERE other_id = ?1 AND strength > 0"""
_BETWEEN = """f.id IN (SELECT fact_id FROM connections WHERE entity_id = ?1 AND other_id = ?2 AND strength > 0
    UNION SELECT fact_id FROM connections WHERE entity_id = ?2 AND other_id = ?1 AND strength > 0)"""
_MOST_COUNTED = 10_000
_CHEAP = 2_000
"""Once there is a route, the search goes a step further only if that reads no more connections than this."""

_Trail = tuple[float, tuple[str, ...]]
"""The product of its strengths, and its entities from where the search began."""


class _Side:
    def __init__(self, start: str) -> None:
        self.trails: dict[str, list[_Trail]] = {start: [(1.0, (start,))]}
        self.frontier = [start]


class RouteFinder:
    def __init__(self, db: Connection, count: int) -> None:
        self._db, self._count = db, count
        self._degree = cache(self._count_connections)

    def between(self, one: Entity, other: Entity, most_steps: int) -> list[Route]:
        sides = _Side(one.id), _Side(other.id)
        found: dict[tuple[str, ...], float] = {}
        first_found = 0
        for steps in range(1, most_steps + 1):
            cost, index = min((self._cost(side), index) for index, side in enumerate(sides))
            if not cost or (found and (cost > _CHEAP or steps > first_found + 1)):
                break
            for strength, trail in self._advance(sides[index], sides[1 - index]):
                found[trail[::-1] if index else trail] = strength
            first_found = first_found or (steps if found else 0)
        scores = {
            ids: strength * prod(map(self._passage, ids[1:-1])) for ids, strength in sorted(found.items())
        }
        return [
            self._route(ids, scores[ids]) for ids in nlargest(self._count, scores, key=scores.__getitem__)
        ]

    def _advance(self, side: _Side, opposite: _Side) -> list[_Trail]:
        """One step outwards. Returns the whole routes that it completes."""
        reached: dict[str, list[_Trail]] = defaultdict(list)
        whole = []
        for entity_id in side.frontier:
            strongest: dict[str, float] = {}
            for neighbour, strength in self._db.execute(_NEIGHBOURS, (entity_id,)):
                strongest[neighbour] = max(strength, strongest.get(neighbour, 0))
            for neighbour, strength in strongest.items():
                for so_far, trail in side.trails[entity_id]:
                    for rest, ending in opposite.trails.get(neighbour, ()):
                        if set(trail).isdisjoint(ending):
                            whole.append((so_far * strength * rest, trail + ending[::-1]))
                    if neighbour not in side.trails:
                        reached[neighbour].append((so_far * strength, (*trail, neighbour)))
        side.trails |= {id: nlargest(self._count, trails) for id, trails in reached.items()}
        goal = next(iter(opposite.trails))
        side.frontier = [id for id in reached if id != goal]
        return whole

    def _cost(self, side: _Side) -> int:
        return len(side.frontier) if len(side.frontier) > _CHEAP else sum(map(self._degree, side.frontier))

    def _passage(self, entity_id: str) -> float:
        """To have both belonged to something huge says little."""
        return 1 / (1 + log(max(self._degree(entity_id), 2) / 2) / 4)

    def _count_connections(self, entity_id: str) -> int:
        return int(value(self._db, f"SELECT count(*) FROM ({_NEIGHBOURS} LIMIT {_MOST_COUNTED})", entity_id))

    def _route(self, ids: tuple[str, ...], score: float) -> Route:
        entities = {entity.id: entity for entity in queries.entities_with(self._db, set(ids))}
        inverses = settings(self._db).get("inverses", {})
        steps = []
        for start, end in pairwise(ids):
            facts = sorted(
                queries.facts(self._db, _BETWEEN, start, end),
                key=lambda f: (-f.confidence, -f.support, f.entity_id != start),
            )
            steps.append(Step(entities[start], entities[end], without_mirrors(facts, inverses)))
        return Route(steps, round(score, 3))
