"""An entity's statements from all documents, with a user's corrections applied."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from kbpie.knowledge.digest import AT, FILLER, name_key
from kbpie.knowledge.rulings import Ruling
from kbpie.knowledge.storage import loaded
from kbpie.library.rule_schema import Slot
from kbpie.slots.fact import Fact

_STATEMENTS = """
    SELECT statements.id, fact_id, value, fact, dating, date, sketch
    FROM appearances JOIN statements ON appearance = appearances.id JOIN documents ON documents.id = document
    WHERE entity_id = ?"""
_ARGUMENTS = """
    SELECT statement, role, other.entity_id, entities.name
    FROM appearances AS own JOIN statements ON statements.appearance = own.id
    JOIN arguments ON statement = statements.id JOIN appearances AS other ON other.id = arguments.appearance
    JOIN entities ON entities.id = other.entity_id WHERE own.entity_id = ?"""
_VERDICTS = {"reject": "rejected", "accept": "accepted", "replace": "replaced"}


@dataclass(slots=True, eq=False)
class Claim:
    id: int
    fact_id: str | None
    """The fact that it belonged to."""
    value: str
    fact: Fact
    dating: str
    date: str
    """Its document's, or nothing."""
    sketch: str
    filler_id: str | None = None
    organisation: str | None = None
    organisation_id: str | None = None
    others: tuple[str, ...] = ()
    """The entities in its further roles."""
    verdict: str | None = None


def claims_of(db: Connection, entity_id: str) -> list[Claim]:
    """In an order that depends on the documents alone: the earliest first."""
    claims = {}
    for id, fact_id, value, text, dating, date, sketch in db.execute(_STATEMENTS, (entity_id,)):
        fact = loaded(Fact, text)
        claims[id] = Claim(
            id, fact_id, value, fact, dating, date or "", sketch, organisation=fact.organisation
        )
    for statement, role, other_id, name in db.execute(_ARGUMENTS, (entity_id,)) if claims else ():
        claim = claims[statement]
        if role == FILLER:
            claim.filler_id, claim.value = other_id, name
        elif role == AT:
            claim.organisation_id, claim.organisation = other_id, name
        else:
            claim.others += (other_id,)
    return sorted(
        claims.values(), key=lambda c: (c.date, c.fact.docid, c.fact.filler_offsets, c.fact.slot, c.value)
    )


def apply_rulings(
    claims: Sequence[Claim], entity_id: str, rulings: Sequence[Ruling], slots: Mapping[str, Slot]
) -> None:
    """Each claim is set against only the rulings that share an entity or a filler with it."""
    naming: dict[str | None, set[int]] = defaultdict(set)
    for number, ruling in enumerate(rulings):
        for name in *ruling.entity_ids, *ruling.filler_ids, *map(str.casefold, ruling.correction.fillers):
            naming[name].add(number)
    for claim in claims:
        names = claim.filler_id, claim.organisation_id, claim.value.casefold(), claim.fact.filler.casefold()
        numbers = sorted({number for name in names for number in naming[name]})
        _apply(claim, entity_id, [rulings[number] for number in numbers], slots)


def _apply(claim: Claim, entity_id: str, rulings: Sequence[Ruling], slots: Mapping[str, Slot]) -> None:
    """The latest word on the whole fact stands, with those since on single sources.

    One rejected source rejects the fact, unless another is accepted.
    """
    whole: Ruling | None = None
    by_source: dict[str, str] = {}
    for ruling in rulings:
        correction = ruling.correction
        is_own = entity_id in ruling.entity_ids and _is_judged(claim, ruling)
        if not (is_own or _mirrors(claim, entity_id, ruling, slots)):
            claim.verdict = "rejected" if _shares_match(claim, entity_id, ruling) else claim.verdict
            continue
        if correction.docid:
            by_source[correction.docid] = _VERDICTS[correction.kind]
        elif is_own or correction.kind != "replace":
            whole, by_source = ruling, {}
        else:
            whole, by_source = None, {"": "rejected"}
    if by_source:
        claim.verdict = by_source.get(claim.fact.docid) or min(by_source.values())
    elif whole:
        claim.verdict = _VERDICTS[whole.correction.kind]
        if whole.correction.kind == "replace":
            claim.value, claim.filler_id = whole.correction.replacement, whole.replacement_id


def _is_judged(claim: Claim, ruling: Ruling) -> bool:
    correction, fact = ruling.correction, claim.fact
    if correction.slot != fact.slot:
        return False
    places = {name_key(name) for name in (fact.organisation, claim.organisation) if name}
    if (places or correction.organisations) and places.isdisjoint(map(name_key, correction.organisations)):
        return False
    if claim.filler_id and ruling.filler_ids:
        return claim.filler_id in ruling.filler_ids
    return not {claim.value.casefold(), fact.filler.casefold()}.isdisjoint(
        map(str.casefold, correction.fillers)
    )


def _shares_match(claim: Claim, entity_id: str, ruling: Ruling) -> bool:
    """A subsidiary that follows from a rejected purchase, or a post at a rejected employer."""
    correction, other = ruling.correction, claim.filler_id or claim.organisation_id
    if correction.kind == "accept" or (claim.fact.docid, claim.fact.rule) not in correction.matches:
        return False
    ends = (entity_id, other), (other, entity_id)
    return any(one in ruling.entity_ids and two in ruling.filler_ids for one, two in ends)


def _mirrors(claim: Claim, entity_id: str, ruling: Ruling, slots: Mapping[str, Slot]) -> bool:
    """What follows from an accepted fact is accepted, and what would give a rejected one is rejected."""
    if entity_id not in ruling.filler_ids or claim.filler_id not in ruling.entity_ids:
        return False
    judged, own = ruling.correction.slot, claim.fact.slot
    premise, conclusion = (judged, own) if ruling.correction.kind == "accept" else (own, judged)
    return premise in slots and conclusion in slots[premise].inverse
