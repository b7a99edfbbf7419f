"""From the claims about one entity to its facts: equal ones merged, conflicting ones flagged."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from msgspec import json

from kbpie.annotate.english import English
from kbpie.knowledge.claims import Claim
from kbpie.knowledge.digest import name_key
from kbpie.knowledge.values import days_of, is_place
from kbpie.library.rule_schema import Slot, Status
from kbpie.names import Names
from kbpie.slots.fact import Fact, RoleValue
from kbpie.slots.merging import merged
from kbpie.slots.settling import Answer, Settler
from kbpie.temporal.bounds import Combiner
from kbpie.temporal.evidence import FINAL, Dating, Evidence, Held

_UNKNOWN = Slot.model_construct(entity=[], filler=[])
"""Stands for a slot that has left the library since its documents were read."""
_EMPLOYER = "per:employee_or_member_of"
"""Whoever has left an organisation holds no post there."""
_INFERRED = 0.5
_MOST_COMPARED = 50


@dataclass(eq=False)
class Merged:
    slot: str
    claims: list[Claim]
    """The earliest first."""
    filler: str
    period: dict[str, str | None] | None = None
    held: Held | None = None
    conflict: str = ""
    """What its rivals have in common."""

    @property
    def first(self) -> Claim:
        return self.claims[0]

    @cached_property
    def verdict(self) -> str | None:
        return max((claim.verdict for claim in self.claims if claim.verdict), default=None)

    @cached_property
    def independent(self) -> list[float]:
        """The confidence of each source that is no copy of a surer one, in its sentence or as a whole."""
        if len(self.claims) == 1:
            return [self.first.fact.confidence]
        seen: set[object] = set()
        confidences = []
        for claim in sorted(self.claims, key=lambda claim: -claim.fact.confidence):
            sketch, own = json.decode(claim.sketch), (claim.fact.docid, name_key(claim.fact.justification))
            if seen.isdisjoint(own) and 2 * len(seen.intersection(sketch)) <= len(sketch):
                confidences.append(claim.fact.confidence)
            seen.update(own, sketch)
        return confidences

    @property
    def confidence(self) -> float:
        if self.verdict in ("accepted", "replaced"):
            return 1.0
        return round(Answer([], [], dict(enumerate(self.independent))).confidence, 3)

    def state(self, slot: Slot) -> tuple[Status, dict[str, tuple[RoleValue, ...]]]:
        """The status, and each role of one value, are those of the latest sources that give them."""
        if len(self.claims) == 1:
            return self.first.fact.status, self.first.fact.roles
        roles = merged(slot, (claim.fact for claim in self.claims))[1]
        for name in (name for name in roles if slot.roles[name].single):
            roles[name] = merged(slot, _latest([c for c in self.claims if name in c.fact.roles]))[1][name]
        return merged(slot, _latest(self.claims))[0], roles


def _latest(claims: list[Claim]) -> list[Fact]:
    """Any undated one may be the latest too. Among these, the furthest stage counts."""
    return [claim.fact for claim in claims if claim.date in ("", claims[-1].date)]


class Merger:
    def __init__(self, english: English, names: Names) -> None:
        self._library = english.library
        self._settler = Settler(english, names)
        self._combiner = Combiner(english.library)

    def slot(self, name: str) -> Slot:
        return self._library.data.slots.get(name, _UNKNOWN)

    def merge(self, claims: Sequence[Claim]) -> list[Merged]:
        comparable: dict[tuple[str, str, bool], list[Claim]] = defaultdict(list)
        for claim in claims:
            place = claim.organisation_id or name_key(claim.organisation or "")
            comparable[claim.fact.slot, place, claim.verdict == "rejected"].append(claim)
        facts = [fact for (slot, *_), own in sorted(comparable.items()) for fact in self._equal(slot, own)]
        standing = [fact for fact in facts if fact.verdict != "rejected"]
        self._flag_conflicts(standing)
        ends = list(self._ends(standing))
        left: dict[str | None, Evidence] = {}
        for fact in sorted(facts, key=lambda fact: fact.slot != _EMPLOYER):
            if self.slot(fact.slot).temporal:
                self._date(fact, [*ends, *filter(None, [left.get(fact.first.organisation_id)])])
            day = fact.period and fact.period["T4"]
            if day and fact.slot == _EMPLOYER and fact.first.filler_id and fact.verdict != "rejected":
                last = date.fromisoformat(day)
                left[fact.first.filler_id] = Evidence((Dating("after_end", last, last),), _INFERRED)
        return facts

    def _date(self, fact: Merged, limits: list[Evidence]) -> None:
        """Of equally sure evidence the first prevails, so the latest comes first."""
        stated = [Evidence.from_data(data) for claim in fact.claims for data in json.decode(claim.dating)]
        fact.period, fact.held = self._combiner.period(fact.slot, stated[::-1] + limits)

    def _equal(self, name: str, claims: list[Claim]) -> Iterator[Merged]:
        """A vaguer value joins an exacter one, if there is just one: 1950 joins 2 March 1950."""
        if len(claims) == 1:
            yield Merged(name, claims, claims[0].value)
            return
        slot = self.slot(name)
        keys = {claim: claim.filler_id or claim.value.casefold() for claim in claims}
        values = {keys[claim]: claim.value for claim in claims if not claim.filler_id}
        may_vary = slot is not _UNKNOWN and not is_place(slot)
        leaders: list[str] = []
        leader_of = {}
        for key in (
            sorted(values, key=lambda key: (key.count("xx"), -len(key.split()), key)) if may_vary else ()
        ):
            agreeing = [
                k for k in leaders[-_MOST_COMPARED:] if self._settler.same(name, values[key], values[k])
            ]
            if len(agreeing) == 1 or (agreeing and "DATE" in slot.filler):
                leader_of[key] = agreeing[0]
            else:
                leaders.append(key)
        groups: dict[str, list[Claim]] = defaultdict(list)
        for claim, key in keys.items():
            groups[leader_of.get(key, key)].append(claim)
        for _, own in sorted(groups.items()):
            uses = Counter(claim.value for claim in own)
            replaced = {claim.value for claim in own if claim.verdict == "replaced"}
            filler = max(uses, key=lambda v: (v in replaced, -v.count("XX"), uses[v], len(v), v))
            yield Merged(name, own, filler)

    def _flag_conflicts(self, facts: list[Merged]) -> None:
        rivals: dict[str, list[Merged]] = defaultdict(list)
        for fact in facts:
            if self.slot(fact.slot).single:
                rivals[fact.slot].append(fact)
            elif fact.first.filler_id:
                rivals[fact.first.filler_id].append(fact)
        for shared, own in rivals.items():
            if len(own) > 1:
                for fact in self._conflicting(own):
                    fact.conflict = shared

    def _conflicting(self, facts: list[Merged]) -> list[Merged]:
        """Of the values of one slot, or of the slots that one entity fills."""
        slot = self.slot(facts[0].slot)
        if not slot.single:
            slots = {fact.slot for fact in facts}
            pairs = [(name, other) for name in slots for other in self.slot(name).excludes if other in slots]
            return [fact for fact in facts if any(fact.slot in pair for pair in pairs)]
        if "AGE" not in slot.filler:
            return facts
        # An age is true of its day, so ages conflict only by the year of birth that they give.
        born = [
            int(c.date[:4]) - int(c.value) for f in facts for c in f.claims if c.date and c.value.isdecimal()
        ]
        return facts if born and max(born) - min(born) > 1 else []

    def _ends(self, facts: list[Merged]) -> Iterator[Evidence]:
        """A death or a dissolution, known from any document, ends what held until then."""
        for fact in facts:
            is_final = fact.slot in self._library.data.final_dates and not fact.conflict
            if is_final and (days := days_of(fact.filler)):
                yield Evidence((Dating(FINAL, *days),), fact.confidence)
