"""From linked parties to entities, which keep their ids for as long as they last."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from hashlib import sha1
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import json

from kbpie.identity.connecting import connected
from kbpie.identity.forms import Forms
from kbpie.knowledge.digest import name_key
from kbpie.knowledge.documents import Disturbed, sign
from kbpie.knowledge.rulings import Rulings
from kbpie.knowledge.storage import ANY_OF, among, column, dumped, value
from kbpie.names.spelling import acronym_letters

_MEMBERS = f"""
    SELECT appearances.id, entity_id, docid, name, type, aliases, {sign("entry")}
    FROM appearances JOIN documents ON documents.id = document WHERE party = ?"""
_LINKS = """
    SELECT one, other, score FROM decisions WHERE one = ?1 AND crosses AND joined
    UNION ALL SELECT one, other, score FROM decisions WHERE other = ?1 AND crosses AND joined"""


def hashed(prefix: str, *parts: object) -> str:
    return prefix + sha1("\t".join(map(str, parts)).encode()).hexdigest()[:12]


class _Member(NamedTuple):
    id: int
    entity_id: str | None
    """The one that it had."""
    docid: str
    name: str
    type: str
    aliases: str
    entry: str


class _Entity(NamedTuple):
    members: list[_Member]
    name: str
    type: str
    natural_id: str
    """What its name gives, so that separate builds agree."""

    @property
    def rank(self) -> tuple[int, tuple[str, str]]:
        return -len(self.members), min((member.docid, member.name) for member in self.members)


class Entities:
    def __init__(self, db: Connection, forms: Forms, disturbed: Disturbed, rulings: Rulings) -> None:
        self._db, self._forms, self._disturbed = db, forms, disturbed
        self._ties = [(self._party(one), self._party(other)) for one, other in rulings.ties]
        self._tied: dict[int, list[int]] = defaultdict(list)
        for index, tie in enumerate(self._ties):
            for party in tie:
                self._tied[party].append(index)
        self._sides = rulings.sides
        self._dependents: set[int] = set()
        """Appearances whose entity has another id or name than before."""
        self.new = self.dropped = 0

    def run(self) -> None:
        """Leaves in `disturbed.entities` all those whose facts may have changed."""
        db, disturbed = self._db, self._disturbed
        query = f"SELECT DISTINCT party FROM appearances WHERE entity_id {ANY_OF}"
        pending = disturbed.parties.union(column(db, query, among(disturbed.entities)))
        unnumbered: list[_Entity] = []
        while pending:
            members, links = self._around(pending.pop())
            pending.difference_update(members)
            sides = {party: self._sides_of(own) for party, own in members.items()} if self._sides else None
            found = [
                self._described([member for party in parties for member in members[party]])
                for parties in connected(members, links, sides)
            ]
            unnumbered += self._keep_ids(found)
        self._drop_unused()
        for entity in sorted(unnumbered, key=lambda entity: entity.rank):
            self._write(self._free_id(entity), entity)
        self.new = len(unnumbered)
        query = f"""SELECT DISTINCT entity_id FROM arguments JOIN statements ON statements.id = statement
            JOIN appearances ON appearances.id = statements.appearance
            WHERE arguments.appearance {ANY_OF}"""
        disturbed.entities.update(column(db, query, among(self._dependents)))

    def _around(self, start: int) -> tuple[dict[int, list[_Member]], list[tuple[int, int]]]:
        """The parties that are, or were, connected with this one, and their links, the surest first."""
        db, pending = self._db, [start]
        members: dict[int, list[_Member]] = {}
        links: set[tuple[int, int, float]] = set()
        ties: set[int] = set()
        entity_ids: set[str | None] = {None}
        while pending:
            party = pending.pop()
            if party in members or not (own := list(map(_Member._make, db.execute(_MEMBERS, (party,))))):
                continue
            members[party] = own
            for entity_id in {member.entity_id for member in own} - entity_ids:
                entity_ids.add(entity_id)
                pending += column(db, "SELECT DISTINCT party FROM appearances WHERE entity_id = ?", entity_id)
            for link in db.execute(_LINKS, (party,)):
                links.add(link)
                pending += link[:2]
            for index in self._tied.get(party, ()):
                ties.add(index)
                pending += self._ties[index]
        firsts = {m.id: (m.docid, m.name) for own in members.values() for m in own if m.id in members}
        ranked = sorted(links, key=lambda link: (-link[2], firsts[link[0]]))
        return members, [*(self._ties[index] for index in sorted(ties)), *(link[:2] for link in ranked)]

    def _described(self, members: list[_Member]) -> _Entity:
        types = Counter(member.type for member in members)
        type = max(types, key=lambda type: (type != "NAME", types[type], type))
        uses = Counter(member.name for member in members)

        def aptness(name: str) -> tuple[object, ...]:
            spelt_out = sum(len(word) > 1 for word in self._forms.of(name, type).words)
            is_full = spelt_out > 1 if type == "PER" else not acronym_letters(name)
            return is_full, not name.isupper(), uses[name], len(name), name

        name = max(uses, key=aptness) if len(uses) > 1 else members[0].name
        words = self._forms.of(name, type).words
        return _Entity(members, name, type, hashed("E", *((words[0], words[-1]) if type == "PER" else words)))

    def _keep_ids(self, entities: list[_Entity]) -> Iterator[_Entity]:
        """An id goes to the entity with most of its appearances. Yields those that are left without."""
        claims = [
            (-count, id != entity.natural_id, id, entity.rank, index)
            for index, entity in enumerate(entities)
            for id, count in Counter(member.entity_id for member in entity.members).items()
            if id
        ]
        ids: dict[int, str] = {}
        heirs: dict[str, int] = {}
        taken = set()
        for _, _, id, _, index in sorted(claims):
            heirs.setdefault(id, index)
            if index not in ids and id not in taken:
                ids[index] = id
                taken.add(id)
        self._disturbed.entities.update(heirs)
        for id in heirs.keys() - taken:
            self._db.execute("UPDATE former_ids SET entity_id = ? WHERE entity_id = ?", (ids[heirs[id]], id))
            self._db.execute("REPLACE INTO former_ids VALUES (?, ?)", (id, ids[heirs[id]]))
        for index, entity in enumerate(entities):
            if index in ids:
                self._write(ids[index], entity)
            else:
                self._number(None, entity.members)
                yield entity._replace(members=[member._replace(entity_id=None) for member in entity.members])

    def _drop_unused(self) -> None:
        query = """SELECT value FROM json_each(?)
            WHERE NOT EXISTS (SELECT 1 FROM appearances WHERE entity_id = value)"""
        unused = [(id,) for id in column(self._db, query, among(self._disturbed.entities))]
        self.dropped = self._db.executemany("DELETE FROM entities WHERE id = ?", unused).rowcount
        self._db.executemany("DELETE FROM former_ids WHERE entity_id = ?", unused)

    def _free_id(self, entity: _Entity) -> str:
        """An id that this very run has freed does not pass to a namesake."""
        id = entity.natural_id
        while id in self._disturbed.entities or value(self._db, "SELECT 1 FROM entities WHERE id = ?", id):
            id = hashed("E", id, *entity.rank[1])
        self._db.execute("DELETE FROM former_ids WHERE id = ?", (id,))
        return id

    def _write(self, id: str, entity: _Entity) -> None:
        db, members = self._db, entity.members
        if value(db, "SELECT name FROM entities WHERE id = ?", id) != entity.name:
            self._dependents.update(member.id for member in members)
        aliases = (
            alias for listed in {member.aliases for member in members} for alias in json.decode(listed)
        )
        others = {name_key(name): name for name in sorted({*(member.name for member in members), *aliases})}
        del others[name_key(entity.name)]
        entry = max(member.entry for member in members) or None
        documents = len({member.docid for member in members})
        row = id, entity.name, entity.type, documents, dumped(sorted(others.values())), entry
        db.execute("REPLACE INTO entities VALUES (?, ?, ?, ?, ?, ?)", row)
        self._number(id, members)
        self._disturbed.entities.add(id)

    def _number(self, id: str | None, members: list[_Member]) -> None:
        moved = [member.id for member in members if member.entity_id != id]
        self._db.executemany(
            "UPDATE appearances SET entity_id = ? WHERE id = ?", [(id, each) for each in moved]
        )
        self._dependents.update(moved)

    def _sides_of(self, members: list[_Member]) -> set[int]:
        return {side for member in members for side in self._sides.get(member.id, ())}

    def _party(self, appearance: int) -> int:
        party: int = value(self._db, "SELECT party FROM appearances WHERE id = ?", appearance)
        return party
