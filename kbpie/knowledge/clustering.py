"""Working out again who is who, in the blocks that a change has touched."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from sqlite3 import Connection

from msgspec import json

from kbpie.identity.appearance import Appearance, Party
from kbpie.identity.resolving import Decision, Resolver
from kbpie.knowledge.documents import Disturbed, Signs
from kbpie.knowledge.storage import ANY_OF, among, column, dumped, loaded, value
from kbpie.progress import Progress

_APPEARANCES = """
    SELECT appearances.id, party, document, docid, name, type, aliases, evidence
    FROM appearances JOIN documents ON documents.id = document WHERE """
_REACHING = "party IN (SELECT party FROM reaches JOIN appearances ON id = appearance WHERE reaches.block = ?)"
_CACHED_TOPICS = 20_000


class Clusterer:
    def __init__(
        self, db: Connection, resolver: Resolver, disturbed: Disturbed, sides: Mapping[int, frozenset[int]]
    ) -> None:
        self._db, self._resolver, self._disturbed, self._sides = db, resolver, disturbed, sides
        self._topic = lru_cache(_CACHED_TOPICS)(self._load_topic)
        self._rows: dict[Appearance, tuple[int, int | None]] = {}
        """The id and the stored party of those that the block in hand needs."""

    def run(self, progress: Progress) -> None:
        """Leaves in `disturbed.parties` all those whose members or links have changed."""
        disturbed = self._disturbed
        for block in progress(sorted(disturbed.blocks), "names"):
            self._gather(block)
        query = f"""SELECT DISTINCT reaches.block FROM appearances JOIN reaches ON appearance = id
            WHERE party {ANY_OF}"""
        disturbed.reached.update(column(self._db, query, among(disturbed.parties)))
        for block in sorted(disturbed.blocks | disturbed.reached):
            self._follow(block)

    def _gather(self, block: str) -> None:
        self._rows.clear()
        parties, doubtful = self._resolver.gather(self._load("block = ?", block))
        for party in parties:
            first = self._rows[party.first][0]
            moved = [row for row in map(self._rows.__getitem__, party.members) if row[1] != first]
            if moved:
                self._disturbed.parties.update([first], (old for _, old in moved if old))
                self._db.executemany(
                    "UPDATE appearances SET party = ? WHERE id = ?", [(first, id) for id, _ in moved]
                )
        self._record(block, doubtful, crosses=False)

    def _follow(self, block: str) -> None:
        self._rows.clear()
        db, decisions = self._db, []
        is_met = (
            "SELECT 1 FROM appearances WHERE block = ?1 AND EXISTS (SELECT 1 FROM reaches WHERE block = ?1)"
        )
        if value(db, is_met, block):
            decisions = self._resolver.follow(
                self._parties("block = ?", block), self._parties(_REACHING, block)
            )
        query = "SELECT one, other, score FROM decisions WHERE block = ? AND crosses AND joined"
        before = set(db.execute(query, (block,)))
        self._record(block, decisions, crosses=True)
        for one, other, _ in before.symmetric_difference(db.execute(query, (block,)) if decisions else ()):
            self._disturbed.parties.update((one, other))

    def _record(self, block: str, decisions: list[Decision], *, crosses: bool) -> None:
        self._db.execute("DELETE FROM decisions WHERE block = ? AND crosses = ?", (block, crosses))
        for each in decisions:
            ids = self._rows[each.one][0], self._rows[each.other][0]
            reasons = {id: round(points, 1) for id, points in each.verdict.reasons.items()}
            outcome = each.is_joined, each.is_doubtful, round(each.verdict.score, 2), dumped(reasons)
            self._db.execute(
                "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (block, crosses, *ids, *outcome)
            )

    def _parties(self, condition: str, block: str) -> list[Party]:
        members = defaultdict(list)
        for appearance in self._load(condition, block):
            members[self._rows[appearance][1]].append(appearance)
        return list(map(self._resolver.party, members.values()))

    def _load(self, condition: str, block: str) -> list[Appearance]:
        found = []
        for row in self._db.execute(_APPEARANCES + condition, (block,)).fetchall():
            id, party, document, docid, name, type, aliases, evidence = row
            near, traits, born, country, entry, age = loaded(Signs, evidence)
            context, sides = (self._topic(document), near), self._sides.get(id, frozenset())
            names = docid, name, type, tuple(json.decode(aliases))
            found.append(Appearance(*names, context, traits, born, country, entry, age, sides))
            self._rows[found[-1]] = id, party
        return found

    def _load_topic(self, document: int) -> dict[str, int]:
        return loaded(dict[str, int], value(self._db, "SELECT topic FROM documents WHERE id = ?", document))
