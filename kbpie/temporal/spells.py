"""Unbroken times in which a relation held, kept in order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from kbpie.temporal.evidence import Evidence

_NEIGHBOURS = 2
"""How many spells on each side of its place new evidence is tried against. Vague dates make them overlap."""


class Bound(NamedTuple):
    day: date
    evidence: int
    dating: int
    """Its source: a place in the evidence, and in that evidence's datings."""
    latest: date
    """What must be consistent with the other bounds. A T2 that would lie before T1 moves to it."""
    length: int | None = None
    """The place of the evidence whose length was counted from that source."""


class Spell:
    """The tightest of the bounds that it is given; of equal ones, the first."""

    __slots__ = "bounds", "earliest_t2", "t1", "t2", "t3", "t4"

    def __init__(self, given: Iterable[tuple[str, Bound]] = ()) -> None:
        self.bounds: dict[str, Bound] = {}
        self.earliest_t2: Bound | None = None
        for name, bound in given:
            rival = self.bounds.get(name)
            is_lower = name in ("T1", "T3")
            if not rival or (bound.latest > rival.latest if is_lower else bound.latest < rival.latest):
                self.bounds[name] = bound
            if name == "T2" and not (self.earliest_t2 and self.earliest_t2.day <= bound.day):
                self.earliest_t2 = bound
        self.t1, self.t2 = self._day("T1", date.min), self._day("T2", date.max)
        self.t3, self.t4 = self._day("T3", date.min), self._day("T4", date.max)

    def _day(self, name: str, if_open: date) -> date:
        return self.bounds[name].latest if name in self.bounds else if_open

    def _items(self) -> list[tuple[str, Bound]]:
        return [*self.bounds.items(), *([("T2", self.earliest_t2)] if self.earliest_t2 else [])]

    def __add__(self, other: "Spell") -> "Spell":
        return Spell(self._items() + other._items())

    def without(self, *names: str) -> "Spell":
        return Spell(item for item in self._items() if item[0] not in names)

    @property
    def is_possible(self) -> bool:
        return self.t1 <= self.t2 and self.t3 <= self.t4 and self.t1 <= self.t4

    def precedes(self, other: "Spell") -> bool:
        """It has a dated end, and the other a dated start that is no earlier."""
        return "T3" in self.bounds and "T4" in self.bounds and self.t3 <= other.t1

    def settled(self) -> dict[str, Bound]:
        starts = [
            bound if bound.day >= self.t1 else bound._replace(day=bound.latest)
            for name, bound in self._items()
            if name == "T2"
        ]
        bounds = self.bounds | ({"T2": min(starts, key=lambda bound: bound.day)} if starts else {})
        return dict(sorted(bounds.items()))


def place(new: Spell, spells: list[Spell], *, may_open: bool) -> bool:
    """Join it to the first spell that it fits, or else open one. False if it contradicts them."""
    if not new.bounds or not new.is_possible:
        return False
    near = bisect_left(spells, max(new.t1, new.t3), key=_end)
    for index in range(max(near - _NEIGHBOURS, 0), min(near + _NEIGHBOURS + 1, len(spells))):
        joined = spells[index] + new
        if joined.is_possible and _fits_between(joined, spells, index - 1, index + 1):
            spells[index] = joined
            return True
    index = bisect_right(spells, new.t1, key=_end)
    if not spells or (may_open and _fits_between(new, spells, index - 1, index)):
        spells.insert(index, new)
        return True
    return False


def widen(new: Spell, spells: list[Spell], sources: Mapping[int, Evidence]) -> None:
    """The start or end of one post is not that of the employment, if another post lies beyond it.

    And after a bare start, a later one in the same document is a promotion or a new term.
    """

    def yields(bound: Bound | None, other: Bound | None, *, is_start: bool = False) -> bool:
        if not bound or not other:
            return False
        own, rival = sources[bound.evidence], sources[other.evidence]
        return own.post not in ("", rival.post) or (is_start and own.docid == rival.docid != "")

    first, last = spells[0], spells[-1]
    if new.t2 < first.t1 and yields(
        first.bounds.get("T1"), new.bounds.get("T2"), is_start="T4" not in new.bounds
    ):
        spells[0] = first.without("T1", "T2") + new.without("T3", "T4")
    if new.t3 > last.t4 and yields(last.bounds.get("T4"), new.bounds.get("T3")):
        spells[-1] = spells[-1].without("T3", "T4") + new.without("T1", "T2")
    elif new.t3 > last.t3 and new.t1 > last.t2 and yields(new.bounds.get("T1"), last.bounds.get("T2")):
        longer = spells[-1] + new.without("T1", "T2")
        spells[-1] = longer if longer.is_possible else spells[-1]


def _end(spell: Spell) -> date:
    return spell.t3 if "T4" in spell.bounds else date.max


def _fits_between(spell: Spell, spells: list[Spell], before: int, after: int) -> bool:
    return (before < 0 or spells[before].precedes(spell)) and (
        after >= len(spells) or spell.precedes(spells[after])
    )
