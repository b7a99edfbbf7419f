"""The corrections, as they bear on the documents that the database holds now."""

from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from sqlite3 import Connection

from kbpie.identity.connecting import Group, join
from kbpie.knowledge.corrections import Anchor, Correction, Kept, store_correction, stored_corrections
from kbpie.knowledge.digest import name_key
from kbpie.knowledge.documents import Disturbed, add_statement
from kbpie.knowledge.storage import ANY_OF, among, column, value


@dataclass(frozen=True)
class Ruling:
    """A correction of a fact, with the ids of the entities that its anchors now belong to."""

    correction: Correction
    entity_ids: Set[str]
    filler_ids: Set[str]
    replacement_id: str | None


class Rulings:
    def __init__(self, db: Connection, disturbed: Disturbed, altered: Iterable[Correction]) -> None:
        """`altered` are the corrections that this run has made or undone."""
        self._db, self._disturbed = db, disturbed
        self._locate = cache(lambda anchor: locate(db, anchor))
        self._corrections = stored_corrections(db)
        self._touched = [
            *altered,
            *(c for c in self._corrections.values() if any(a.docid in disturbed.docids for a in c.anchors)),
        ]
        self.ties: list[tuple[int, int]] = []
        """Appearances that are one entity."""
        self.sides: dict[int, frozenset[int]] = {}
        self._settle_entities()
        for number, correction in self._corrections.items():
            self._keep_statements(number, correction)

    def of_facts(self) -> dict[str, list[Ruling]]:
        """By the id of either entity, the earliest first. Asked for once entities have their ids."""
        disturbed = self._disturbed.entities
        by_entity: dict[str, list[Ruling]] = defaultdict(list)
        affected = {id for correction in self._touched for id in self._entity_ids(correction.anchors)}
        for correction in self._corrections.values():
            if not correction.is_of_entities:
                one, other, new = map(
                    self._entity_ids, (correction.one, correction.other, correction.replacement_anchors)
                )
                ruling = Ruling(correction, {*one}, {*other}, new[0] if new else None)
                for id in {*one, *other}:
                    by_entity[id].append(ruling)
                if not disturbed.isdisjoint((*one, *other, *new)):
                    affected.update(one, other)
        disturbed.update(affected)
        return by_entity

    def _settle_entities(self) -> None:
        """Where two corrections contradict each other, the later stands."""
        own = {n: c for n, c in reversed(self._corrections.items()) if c.is_of_entities}
        groups = {id: Group([id], set()) for c in own.values() for id in self._appearances(c.anchors)}
        for number, correction in own.items():
            one, other = self._appearances(correction.one), self._appearances(correction.other)
            if correction.kind == "same":
                for tie in pairwise([*one, *other]):
                    self.ties.append(tie)
                    join(groups, *tie)
            else:
                these, those = ({groups[id] for id in ids} for ids in (one, other))
                for group in these ^ those:
                    group.sides.add(number if group in these else -number)
        frozen = {group: frozenset(group.sides) for group in set(groups.values())}
        self.sides = {id: frozen[group] for id, group in groups.items()}
        if touched := [correction for correction in self._touched if correction.is_of_entities]:
            anchored = among({*groups, *(id for each in touched for id in self._appearances(each.anchors))})
            query = f"SELECT block, party FROM appearances WHERE id {ANY_OF}"
            for block, party in self._db.execute(query, (anchored,)):
                self._disturbed.blocks.add(block)
                self._disturbed.parties.add(party)

    def _keep_statements(self, number: int, correction: Correction) -> None:
        """What was kept of a document goes when the document does."""
        query = "SELECT digest FROM documents WHERE docid = ?"
        left = []
        for kept in correction.kept:
            digest = value(self._db, query, docid := kept.statement.fact.docid)
            if digest == kept.digest:
                self._restore(number, kept)
            if digest or docid not in self._disturbed.docids:
                left.append(kept)
        if len(left) < len(correction.kept):
            store_correction(self._db, replace(correction, kept=tuple(left)), number)

    def _restore(self, number: int, kept: Kept) -> None:
        statement, fact = kept.statement, kept.statement.fact
        subject = self._locate(Anchor(fact.docid, kept.name))
        query = """SELECT 1 FROM statements WHERE appearance = ? AND value = ?
            AND json_extract(fact, '$.slot') = ? AND json_extract(fact, '$.organisation') IS ?"""
        if subject and not value(self._db, query, subject, statement.value, fact.slot, fact.organisation):
            located = ((role, self._locate(Anchor(fact.docid, name))) for role, name in statement.arguments)
            add_statement(self._db, subject, statement, [(role, id) for role, id in located if id], number)
            self._touched.append(self._corrections[number])

    def _appearances(self, anchors: Iterable[Anchor]) -> list[int]:
        return list(filter(None, map(self._locate, anchors)))

    def _entity_ids(self, anchors: Iterable[Anchor]) -> list[str]:
        query = "SELECT entity_id FROM json_each(?) JOIN appearances ON appearances.id = value ORDER BY key"
        return column(self._db, query, among(self._appearances(anchors)))


def locate(db: Connection, anchor: Anchor) -> int | None:
    """The appearance by that name or, if an edit has cut or lengthened the name, the only one that fits."""
    query = """SELECT folded, appearances.id FROM documents JOIN appearances ON document = documents.id
        WHERE docid = ?"""
    folded = name_key(anchor.name)
    if row := db.execute(f"{query} AND folded = ?", (anchor.docid, folded)).fetchone():
        return int(row[1])
    words = set(folded.split())
    fitting = [
        id
        for name, id in db.execute(query, (anchor.docid,))
        if words <= (own := set(name.split())) or (own <= words and len(own) > 1)
    ]
    return fitting[0] if len(fitting) == 1 else None
