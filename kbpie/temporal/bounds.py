"""Evidence to T1-T4: the tightest bounds that the surest evidence allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from kbpie.library import Library
from kbpie.library.temporal_schema import BOUNDS
from kbpie.temporal.evidence import FINAL, Dating, Evidence

_LOWER = "T1", "T3"
_SURE = 0.7
"""Evidence must be this sure to stand for a separate spell."""


class Bound(NamedTuple):
    day: date
    evidence: int
    dating: int
    """Its source: a place in the evidence, and in that evidence's datings."""
    latest: date
    """What must be consistent with the other bounds. A T2 that would lie before T1 moves to it."""


@dataclass(frozen=True)
class _Spell:
    """An unbroken time in which the relation held."""

    bounds: tuple[tuple[str, Bound], ...] = ()

    def get(self, name: str) -> Bound | None:
        """Of equal bounds, the first is the surest."""
        rivals = [bound for own, bound in self.bounds if own == name]
        return (max if name in _LOWER else min)(rivals, key=attrgetter("latest"), default=None)

    def day(self, name: str) -> date:
        bound = self.get(name)
        return bound.latest if bound else date.min if name in _LOWER else date.max

    def __add__(self, other: "_Spell") -> "_Spell":
        """Only bounds that may yet be written are kept, so that much evidence takes linear time."""
        both = _Spell(self.bounds + other.bounds)
        kept = [(name, bound) for name in BOUNDS if (bound := both.get(name))]
        starts = [(name, bound) for name, bound in both.bounds if name == "T2"]
        return _Spell(tuple(kept + sorted(starts, key=lambda item: item[1].day)[:1]))

    @property
    def is_possible(self) -> bool:
        t1, t2, t3, t4 = map(self.day, BOUNDS)
        return t1 <= t2 and t3 <= t4 and t1 <= t4

    def precedes(self, other: "_Spell") -> bool:
        """It has a dated end, and the other a dated start that is no earlier."""
        return bool(self.get("T3") and self.get("T4")) and self.day("T3") <= other.day("T1")

    def settled(self) -> dict[str, Bound]:
        bounds = {name: bound for name in BOUNDS if (bound := self.get(name))}
        starts = [
            bound if bound.day >= self.day("T1") else bound._replace(day=bound.latest)
            for name, bound in self.bounds
            if name == "T2"
        ]
        return bounds | ({"T2": min(starts, key=attrgetter("day"))} if starts else {})


class Combiner:
    def __init__(self, library: Library) -> None:
        self._table = {str(relation): row for relation, row in library.data.temporal_relations.items()}
        self._lifelong = {slot for slots in library.data.final_dates.values() for slot in slots}

    def bounds(self, slot: str, evidence: Sequence[Evidence]) -> dict[str, Bound]:
        """Open bounds are left out. Of equally sure evidence, the earlier in the list prevails."""
        ranked = sorted(enumerate(evidence), key=lambda item: -item[1].confidence)
        finals = [(i, e.datings[0]) for i, e in ranked if e.datings and e.datings[0].relation == FINAL]
        stated = [(i, e) for i, e in ranked if e.datings and e.datings[0].relation != FINAL]
        spells = self._spells(stated)
        if finals:
            spells = self._until(*min(finals, key=lambda item: item[1].last), stated, slot) or spells
        if not spells:
            return {}
        if len(spells) == 1:
            return self._with_length(spells[0], [e for _, e in ranked if e.length]).settled()
        first, last = spells[0].settled(), spells[-1].settled()
        sources = {"T1": first, "T2": first, "T3": last, "T4": last}
        return {name: source[name] for name, source in sources.items() if name in source}

    def _spell(self, index: int, datings: Sequence[Dating]) -> _Spell:
        possible = [(place, dating) for place, dating in enumerate(datings) if dating.first <= dating.last]
        return _Spell(tuple(bound for place, dating in possible for bound in self._row(dating, index, place)))

    def _row(self, dating: Dating, index: int, place: int) -> Iterator[tuple[str, Bound]]:
        for name, days in self._table[dating.relation]:
            if days:
                day, latest = (getattr(dating, end) for end in (days[0], days[-1]))
                # What still holds today has not ended today, whatever "former" says of the same day.
                outlasts = name == "T3" and dating.is_now and latest < date.max
                yield name, Bound(day, index, place, latest + timedelta(outlasts))

    def _spells(self, stated: list[tuple[int, Evidence]]) -> list[_Spell]:
        """In order of time. What fits no spell is tried again, since later evidence may open one for it."""
        spells: list[_Spell] = []
        pending = [(self._spell(index, evidence.datings), evidence.confidence) for index, evidence in stated]
        for _ in range(2):
            pending = [(new, sure) for new, sure in pending if not _place(new, spells, sure >= _SURE)]
        return spells

    def _until(
        self, index: int, final: Dating, stated: list[tuple[int, Evidence]], slot: str
    ) -> list[_Spell]:
        """A death ends what held until then, and is a limit to the rest. Nothing, if contradicted."""
        earlier = [(i, _before(evidence, final)) for i, evidence in stated]
        *spells, last = self._spells(earlier) or [_Spell()]
        held = earlier != stated or (slot in self._lifelong and last.get("T3"))
        relation = "ending" if held and not last.get("T4") and not final.is_now else "after_end"
        last += self._spell(index, [Dating(relation, final.first, final.last)])
        return [*spells, last] if last.is_possible else []

    def _with_length(self, spell: _Spell, lasting: list[Evidence]) -> _Spell:
        """A duration and one known end give the other end."""
        t1, t2, t3, t4 = map(spell.get, BOUNDS)
        if not lasting or not (length := lasting[0].length):
            return spell
        if t3 and t4 and not t1:
            source, other = t4, Dating("beginning", t3.day - length, t4.day - length)
        elif t1 and t2 and not t4:
            source, other = t1, Dating("ending", t1.day + length, t2.latest + length)
        else:
            return spell
        longer = spell + _Spell(tuple(self._row(other, source.evidence, source.dating)))
        return longer if longer.is_possible else spell


def _place(new: _Spell, spells: list[_Spell], is_sure: bool) -> bool:
    if not new.bounds or not new.is_possible:
        return False
    for index, spell in enumerate(spells):
        joined = spell + new
        others = [*(s.precedes(joined) for s in spells[:index]), *map(joined.precedes, spells[index + 1 :])]
        if joined.is_possible and all(others):
            spells[index] = joined
            return True
    earlier = [spell for spell in spells if spell.precedes(new)]
    if not spells or (is_sure and all(map(new.precedes, spells[len(earlier) :]))):
        spells.insert(len(earlier), new)
        return True
    return False


def _before(evidence: Evidence, final: Dating) -> Evidence:
    """A text speaks of the dead as it did of the living, so its "now" reaches only to their death."""
    datings = []
    for dating in evidence.datings:
        if dating.is_now and dating.last >= final.last:
            # An undated death leaves it unknown when the relation last held, so the dating is emptied.
            dating = Dating(dating.relation, dating.first, date.min if final.is_now else final.last)
        datings.append(dating)
    return replace(evidence, datings=tuple(datings))
