"""Evidence to T1-T4: the tightest bounds that the surest evidence allows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from kbpie.library import Library
from kbpie.library.temporal_schema import BOUNDS
from kbpie.temporal.evidence import FINAL, Dating, Evidence, Held
from kbpie.temporal.spells import Bound, Spell, place, widen

_SURE = 0.7
"""Evidence must be this sure to stand for a separate spell."""

_Ranked = list[tuple[int, Evidence]]
"""Evidence with its place in the list that was given, the surest first."""


class Combiner:
    def __init__(self, library: Library) -> None:
        self._table = {
            str(relation): [(name, days[0], days[-1]) for name, days in row if days]
            for relation, row in library.data.temporal_relations.items()
        }
        self._lifelong = {slot for slots in library.data.final_dates.values() for slot in slots}

    def period(
        self, slot: str, evidence: Sequence[Evidence]
    ) -> tuple[dict[str, str | None] | None, Held | None]:
        """A fact's `period` and `held`. The evidence may come from any number of documents."""
        bounds = self.bounds(slot, evidence)
        days = {name: bounds[name].day.isoformat() if name in bounds else None for name in BOUNDS}
        return days if bounds else None, _held(bounds, evidence)

    def bounds(self, slot: str, evidence: Sequence[Evidence]) -> dict[str, Bound]:
        """Open bounds are left out. Of equally sure evidence, the earlier in the list prevails."""
        ranked = sorted(enumerate(evidence), key=lambda item: -item[1].confidence)
        finals = [(i, e.datings[0]) for i, e in ranked if e.datings and e.datings[0].relation == FINAL]
        stated = [(i, e) for i, e in ranked if e.datings and e.datings[0].relation != FINAL]
        is_lifelong = any(each.is_lifelong for each in evidence) or (slot in self._lifelong and bool(stated))
        spells = (
            self._until(*min(finals, key=lambda item: item[1].last), stated, is_lifelong) if finals else []
        )
        spells = spells or self._spells(stated)
        if not spells:
            return {}
        if len(spells) == 1:
            return self._with_length(spells[0], evidence, ranked).settled()
        first, last = spells[0].settled(), spells[-1].settled()
        sources = {"T1": first, "T2": first, "T3": last, "T4": last}
        return {name: source[name] for name, source in sources.items() if name in source}

    def _spell(self, index: int, datings: Sequence[Dating]) -> Spell:
        possible = [(at, dating) for at, dating in enumerate(datings) if dating.first <= dating.last]
        return Spell(bound for at, dating in possible for bound in self._row(dating, index, at))

    def _row(
        self, dating: Dating, index: int, at: int, length: int | None = None
    ) -> Iterator[tuple[str, Bound]]:
        for name, preferred, latest_end in self._table[dating.relation]:
            latest = getattr(dating, latest_end)
            # What still holds today has not ended today, whatever "former" says of the same day.
            if name == "T3" and dating.is_now and latest < date.max:
                latest += timedelta(1)
            yield name, Bound(getattr(dating, preferred), index, at, latest, length)

    def _spells(self, stated: _Ranked) -> list[Spell]:
        """In order of time. What fits no spell is tried again, since later evidence may open one for it."""
        spells: list[Spell] = []
        pending = [(self._spell(index, each.datings), each.confidence >= _SURE) for index, each in stated]
        for _ in range(2):
            pending = [(new, is_sure) for new, is_sure in pending if not place(new, spells, may_open=is_sure)]
        sources = dict(stated)
        for new, is_sure in pending:
            if is_sure and spells and new.is_possible:
                widen(new, spells, sources)
        return spells

    def _until(self, index: int, final: Dating, stated: _Ranked, is_lifelong: bool) -> list[Spell]:
        """A death ends what held until then, and is a limit to the rest. Nothing, if contradicted."""
        earlier = [(i, _before(evidence, final)) for i, evidence in stated]
        *spells, last = self._spells(earlier) or [Spell()]
        held = earlier != stated or is_lifelong
        relation = "ending" if held and "T4" not in last.bounds and not final.is_now else "after_end"
        last += self._spell(index, [Dating(relation, final.first, final.last)])
        return [*spells, last] if last.is_possible else []

    def _with_length(self, spell: Spell, evidence: Sequence[Evidence], ranked: _Ranked) -> Spell:
        """A duration and one known end give the other end."""
        t1, t2, t3, t4 = map(spell.bounds.get, BOUNDS)
        has_end = t3 and t4 and t3.evidence == t4.evidence
        for index, lasting in ranked:
            if not (length := lasting.length):
                continue
            if t4 and has_end and not t1:
                source, other = t4, Dating("beginning", spell.t3 - length, t4.day - length)
            elif t1 and t2 and not has_end:
                source, other = t1, Dating("ending", t1.day + length, t2.latest + length)
            else:
                break
            if lasting.docid == evidence[source.evidence].docid:
                longer = spell + Spell(self._row(other, source.evidence, source.dating, index))
                return longer if longer.is_possible else spell
        return spell


def _held(bounds: dict[str, Bound], evidence: Sequence[Evidence]) -> Held | None:
    """What the bounds say, or else the surest evidence that has no date."""
    if "T4" in bounds:
        return "past"
    marked = [each for each in evidence if each.held]
    if "T3" in bounds and (source := evidence[bounds["T3"].evidence]).datings[bounds["T3"].dating].is_now:
        marked.append(replace(source, held="current"))
    return max(marked, key=lambda each: each.confidence).held if marked else None


def _before(evidence: Evidence, final: Dating) -> Evidence:
    """A text speaks of the dead as it did of the living, so its "now" reaches only to their death."""
    datings = []
    for dating in evidence.datings:
        if dating.is_now and dating.last >= final.last:
            # An undated death leaves it unknown when the relation last held, so the dating is emptied.
            dating = Dating(dating.relation, dating.first, date.min if final.is_now else final.last)
        datings.append(dating)
    return replace(evidence, datings=tuple(datings))
