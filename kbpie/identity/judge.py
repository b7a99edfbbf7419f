"""The one place that weighs whether two parties are one entity. patterns/identity.yaml has the weights."""

from collections.abc import Iterator
from typing import NamedTuple

from kbpie.identity.agreement import OTHER_SUFFIX, Agreement, Differences
from kbpie.identity.appearance import Party
from kbpie.identity.forms import Form, Forms
from kbpie.names import Names
from kbpie.names.spelling import acronym_letters

SURE = 2.0
"""Scores between this and its negative are doubtful."""

_GENERATION = 15
_LONGEST_ARCHIVE = 20
_OTHER_LIFE = 3
_AGE_SLACK = 2
_FULL_CONTEXT = 60
"""The terms of a text that is long enough to be expected to share some."""
_JUST_APART = -0.5
_STEPS = {
    "same-person": "same-person-rarity",
    "same-acronym": "same-acronym-letter",
    "same-national-body": "same-national-word",
}
_SHORTER = {"same-but-shorter", "same-but-surname"}
_CUT = {"same-but-abbreviated", "same-but-part"}
_TYING = {"PER", "ORG", "DATE"}


class Verdict(NamedTuple):
    score: float
    """From 0, they are one."""
    reasons: dict[str, float]


class Judge:
    def __init__(self, names: Names) -> None:
        self.forms = Forms(names)
        self._agreement = Agreement(self.forms)
        self._weights = names.library.data.weights
        self._slots = names.library.data.slots

    def weigh(self, one: Party, other: Party) -> Verdict | None:
        """None if their names, a KB, a user or a document that has both rule it out."""
        if any(-side in other.sides for side in one.sides) or _differ(one.entries, other.entries):
            return None
        if not (named := self._by_name(one, other)):
            return None
        reasons, form, differences = named
        # Two names in one document share its words, and its coreference has had its say on a short one.
        is_alongside = len(one.docids) == 1 and one.docids <= other.docids
        if is_alongside and form.type == "PER" and not _SHORTER.isdisjoint(differences):
            return None
        if "same-but-part" in reasons and len(one.docids) > len(other.docids):
            return None  # the better known of the two is the parent
        if "same-but-type" in reasons and " " in form.name and one.traits and other.traits:
            return None  # a firm that bears its founder's name
        reasons |= {id: self._weights[id] for id in self._circumstances(one, other, form)}
        is_settled = sum(reasons.values()) + self._weights["same-context-expected"] >= SURE
        if not (is_settled or is_alongside):
            reasons["same-context"] = self._context(one, other)
        score = sum(reasons.values())
        if OTHER_SUFFIX in differences:
            reasons[OTHER_SUFFIX] = min(_JUST_APART - score, 0)
            score = min(score, _JUST_APART)
        return Verdict(score, reasons)

    def evidence(self, one: Party, other: Party) -> float:
        """All but the names, for a caller that has settled those."""
        form = self.forms.of(one.first.name, one.first.type)
        circumstances = sum(self._weights[id] for id in self._circumstances(one, other, form))
        return circumstances + self._context(one, other)

    def are_rivals(self, one: Party, other: Party) -> bool:
        """True if their names alone show them to be two."""
        differences = self._agreement.between(next(iter(one.names)), next(iter(other.names)))
        return differences is None or OTHER_SUFFIX in differences

    def _by_name(self, one: Party, other: Party) -> tuple[dict[str, float], Form, Differences] | None:
        """The fullest names must agree, or a document give one for the other. Then the closest two count."""
        pairs = [(a, b, self._agreement.between(a, b)) for a in one.names for b in other.names]
        a, b, differences = self.forms.of(*pairs[0][0]), self.forms.of(*pairs[0][1]), pairs[0][2]
        alias = a if self._is_alias(a, b, other) else b if self._is_alias(b, a, one) else None
        options = []
        # A part of a name is not enough alone, since a unit often goes by its parent's.
        if alias and not (set(a.words) <= set(b.words) or set(b.words) <= set(a.words)):
            worth = min(self._name_weight(alias), self._weights["same-by-alias-alone"])
            options.append(({"same-by-alias": worth}, alias))
        if differences is None and not options:
            return None
        for x, y, how in pairs:
            if how is not None:
                stated = ("same-by-alias",) * bool(alias and not _CUT.isdisjoint(how))
                options.append(self._worth(self.forms.of(*x), self.forms.of(*y), how + stated))
        return *max(options, key=lambda option: sum(option[0].values())), differences or ()

    def _is_alias(self, name: Form, full: Form, party: Party) -> bool:
        """Whether a document calls the party by this name. Its acronym is not a firm that is called so."""
        if not party.aliases or name.block == full.block or (name.type == "PER") != (full.type == "PER"):
            return False
        stated = (alias for alias in party.aliases if self.forms.of(alias, full.type).words == name.words)
        return any(name.kind == "same-acronym" or not acronym_letters(alias) for alias in stated)

    def _worth(self, a: Form, b: Form, differences: Differences) -> tuple[dict[str, float], Form]:
        """The vaguer of two names says how telling they are."""
        form = min(a, b, key=self._name_weight)
        worth = self._name_weight(form) + self._weights["same-person-rarity"] * min(a.middle, b.middle)
        costs = {id: self._weights[id] for id in differences if id != OTHER_SUFFIX}
        return {"same-name": worth} | costs, form

    def _name_weight(self, form: Form) -> float:
        step = self._weights[_STEPS[form.kind]] if form.rarity else 0
        return self._weights[form.kind] + step * form.rarity

    def _circumstances(self, one: Party, other: Party, form: Form) -> Iterator[str]:
        if one.entries and other.entries:
            yield "same-entry"
        if form.kind == "same-national-body" and one.countries and other.countries:
            unlike = "other-setting" if form.rarity else "other-country"
            yield unlike if _differ(one.countries, other.countries) else "same-country"
        compared = [*_by_birth(one, other), *self._by_traits(one, other)]
        yield from compared
        if sum(id.startswith("other-") for id in compared) >= _OTHER_LIFE and "same-tie" not in compared:
            yield "other-life"

    def _by_traits(self, one: Party, other: Party) -> Iterator[str]:
        for name in sorted(one.traits.keys() & other.traits.keys() & self._slots.keys()):
            slot = self._slots[name]
            kind = "trait" if _TYING.isdisjoint(slot.filler) else "tie"
            if not _differ(one.traits[name], other.traits[name]):
                yield f"same-{kind}"
            else:
                yield "other-single-value" if slot.single else f"other-{kind}"

    def _context(self, one: Party, other: Party) -> float:
        gain = min(self._weights["same-context"] * one.cosine(other), self._weights["same-context-most"])
        length = min(len(one.terms), len(other.terms), _FULL_CONTEXT) / _FULL_CONTEXT
        return gain + self._weights["same-context-expected"] * length


def _by_birth(one: Party, other: Party) -> Iterator[str]:
    """Without dates, ages tell only of a gap that no archive is likely to span."""
    if one.born and other.born:
        gap = min(abs(a - b) for a in one.born for b in other.born)
        unlike = "other-generation" if gap > _GENERATION else "other-birth-year"
        yield unlike if gap > _AGE_SLACK else "same-trait"
    elif min((abs(a - b) for a in one.ages for b in other.ages), default=0) > _LONGEST_ARCHIVE:
        yield "other-generation"


def _differ(one: set[str], other: set[str]) -> bool:
    return bool(one and other) and one.isdisjoint(other)
