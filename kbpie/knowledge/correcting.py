"""From what a user asks for, by ids and names, to corrections that rest on documents."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from sqlite3 import Connection

from msgspec import json

from kbpie.errors import Problem, Report, Where, error
from kbpie.knowledge import queries
from kbpie.knowledge.corrections import (
    Anchor,
    Correction,
    Kept,
    Kind,
    read_exported,
    store_correction,
    stored_corrections,
)
from kbpie.knowledge.digest import FILLER, Statement, name_key
from kbpie.knowledge.finding import find, find_one, mention_of
from kbpie.knowledge.records import Update
from kbpie.knowledge.rulings import locate
from kbpie.knowledge.storage import ANY_OF, among, column, loaded
from kbpie.knowledge.updating import Updater
from kbpie.knowledge.values import days_of, usual_form
from kbpie.names import Names
from kbpie.slots.fact import Fact
from kbpie.tac.verdicts import Review, read_identities, read_verdicts

_MOST_ANCHORS = 20
_ANCHORS = "SELECT docid, name FROM appearances JOIN documents ON documents.id = document"
_STATEMENTS = f"""
    SELECT statements.id, digest, name, entity_id, value, fact, dating FROM statements
    JOIN appearances ON appearances.id = appearance JOIN documents ON documents.id = document
    WHERE statements.id {ANY_OF} ORDER BY docid, fact"""
_ARGUMENTS = """SELECT role, name, entity_id FROM arguments JOIN appearances ON appearances.id = appearance
    WHERE statement = ? ORDER BY role, name"""


class Corrector:
    def __init__(self, db: Connection, names: Names) -> None:
        self._db, self._names = db, names
        self._stated_of = lru_cache(1000)(self._read_stated)

    def of_fact(self, kind: Kind, fact_id: str, replacement: str = "") -> Correction:
        statements = column(self._db, "SELECT id FROM statements WHERE fact_id = ?", fact_id.strip())
        if not statements:
            raise error(f"no fact has the id '{fact_id}'", advice="'kbpie show NAME' gives the ids.")
        correction = self._of_statements(kind, statements)
        (fact,) = queries.facts(self._db, "f.id = ?", fact_id.strip())
        if kind == "accept" and fact.verdict == "replaced":  # it is the new filler that is accepted
            return self._replacing(replace(correction, kind="replace"), fact.filler_id or fact.filler)
        return self._replacing(correction, replacement.strip()) if kind == "replace" else correction

    def of_entities(self, kind: Kind, one: str, other: str) -> Correction:
        """For `different`, NAME@DOCID is that mention alone, so that an entity can be parted."""
        sides = []
        for given in one, other:
            mention = mention_of(self._db, given)
            alone = self._anchors("appearances.id = ?", mention) if mention else ()
            sides.append(alone or self._anchors("entity_id = ?", find_one(self._db, given).id))
        if not set(sides[0]).isdisjoint(sides[1]):
            advice = "Name a mention on each side, as NAME@DOCID." * (kind == "different")
            raise error(f"'{one}' and '{other}' are already one entity", advice=advice)
        return Correction(kind, sides[0], sides[1])

    def of_file(self, path: Path, report: Report) -> Iterator[Correction]:
        """The audit page's verdicts, or corrections that were exported."""
        if (exported := read_exported(path)) is not None:
            yield from exported
            return
        for review in read_verdicts(path):
            if statements := self._reviewed(review):
                yield replace(self._of_statements(review.verdict, statements), docid=review.fact.docid)
                continue
            claim = review.fact
            anchors = (Anchor(claim.docid, claim.entity),)
            places = (claim.organisation,) if claim.organisation else ()
            yield Correction(review.verdict, anchors, (), claim.slot, (claim.filler,), places, claim.docid)
            message = f"'{claim.docid}' does not give {claim.slot}({claim.entity}, {claim.filler}) here"
            report(Problem(message, Where(str(path)), "The verdict is kept until it does.", is_warning=True))
        for identity in read_identities(path):
            one, other = ((Anchor(each.docid, each.name),) for each in identity.mentions)
            yield Correction(identity.verdict, one, other)

    def _reviewed(self, review: Review) -> list[int]:
        claim = review.fact
        subject = locate(self._db, Anchor(claim.docid, claim.entity))
        stated = self._stated_of(subject).get((claim.slot, name_key(claim.filler)), [])
        placed = [id for id, organisation in stated if organisation == claim.organisation]
        return placed or [id for id, _ in stated[:1] if not claim.organisation]

    def _read_stated(self, appearance: int | None) -> dict[tuple[str, str], list[tuple[int, str | None]]]:
        """By slot and filler, the id and organisation of each statement about an entity in one document."""
        stated = defaultdict(list)
        for id, text in self._db.execute(
            "SELECT id, fact FROM statements WHERE appearance = ?", (appearance,)
        ):
            fact = loaded(Fact, text)
            stated[fact.slot, name_key(fact.filler)].append((id, fact.organisation))
        return stated

    def _of_statements(self, kind: Kind, ids: list[int]) -> Correction:
        kept = []
        one: dict[Anchor, str] = {}
        other: dict[Anchor, str] = {}
        for id, digest, name, entity_id, usual, text, dating in self._db.execute(_STATEMENTS, (among(ids),)):
            fact, arguments = loaded(Fact, text), self._db.execute(_ARGUMENTS, (id,)).fetchall()
            statement = Statement(
                fact, usual, tuple(row[:2] for row in arguments), tuple(json.decode(dating))
            )
            kept.append(Kept(digest, name, statement))
            one[Anchor(fact.docid, name)] = entity_id
            other |= {Anchor(fact.docid, row[1]): row[2] for row in arguments if row[0] == FILLER}
        return Correction(
            kind,
            self._widened(one),
            self._widened(other),
            kept[0].statement.fact.slot,
            tuple(sorted({each.statement.value for each in kept})),
            tuple(sorted({each.statement.fact.organisation or "" for each in kept} - {""})),
            kept=tuple(kept[:_MOST_ANCHORS]) if kind != "reject" else (),
            matches=tuple((each.statement.fact.docid, each.statement.fact.rule) for each in kept if other),
        )

    def _replacing(self, correction: Correction, filler: str) -> Correction:
        if (slot := self._names.library.data.slots.get(correction.slot)) is None:
            advice = "Run 'kbpie populate' with the --patterns that declare it."
            raise error(f"the pattern folder of the slot '{correction.slot}' has gone", advice=advice)
        if not filler:
            raise error("the new filler is empty", advice="Use --reject to remove a fact.")
        if "DATE" in slot.filler:
            if not days_of(filler):
                raise error(f"'{filler}' is not a date", advice="Write yyyy, yyyy-mm or yyyy-mm-dd.")
            return replace(correction, replacement=(filler + "-XX-XX")[:10])
        is_name = not slot.aliases and not {"PER", "ORG"}.isdisjoint(slot.filler)
        known = find(self._db, filler) if is_name else []
        if any(
            name_key(filler) in map(name_key, (e.id, e.name, *e.other_names)) or "@" in filler for e in known
        ):
            entity = find_one(self._db, filler)
            anchors = self._anchors("entity_id = ?", entity.id)
            return replace(correction, replacement=entity.name, replacement_anchors=anchors)
        return replace(correction, replacement=usual_form(filler, slot, self._names))

    def _widened(self, cited: dict[Anchor, str]) -> tuple[Anchor, ...]:
        """With other mentions of the entity, so that the correction outlasts the documents that it cites."""
        if not cited:
            return ()
        others = self._anchors("entity_id = ?", next(iter(cited.values())))
        return tuple(dict.fromkeys([*cited, *others]))[:_MOST_ANCHORS]

    def _anchors(self, condition: str, parameter: object) -> tuple[Anchor, ...]:
        """The mentions that head a party come first, since those hold the entity together."""
        order = f"ORDER BY party != appearances.id, docid, name LIMIT {_MOST_ANCHORS}"
        query = f"{_ANCHORS} WHERE {condition} {order}"
        return tuple(map(Anchor._make, self._db.execute(query, (parameter,))))


def record(db: Connection, updater: Updater, made: list[Correction], undone: list[int]) -> Update:
    """Stores and applies corrections. One that is made again moves to the end, as the latest word."""
    stored = stored_corrections(db)
    if unknown := [number for number in undone if number not in stored]:
        raise error(f"no correction has the number {unknown[0]}", advice="'kbpie correct --list' gives them.")
    numbers = {correction.key: number for number, correction in stored.items()}
    distinct = {correction.key: correction for correction in made}
    for number in *undone, *(numbers[key] for key in distinct if key in numbers):
        db.execute("DELETE FROM corrections WHERE id = ?", (number,))
    db.execute("DELETE FROM statements WHERE correction NOT IN (SELECT id FROM corrections) AND correction")
    added = {store_correction(db, correction): correction for correction in distinct.values()}
    update = updater.finish([*added.values(), *(stored[number] for number in undone)])
    update.corrections = list(added)
    return update
