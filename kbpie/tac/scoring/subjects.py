"""Which query a claim answers. Extract's facts have no query id, only a name."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kbpie.errors import did_you_mean, error
from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.queries import SlotQuery


class Subjects:
    def __init__(self, queries: Mapping[str, SlotQuery], rows: Sequence[Claim]) -> None:
        """Without queries, the key's first column is taken for the entities' names."""
        self._queries = queries
        in_key = (row.query for row in rows)
        self._cited = {(row.query, row.docid) for row in rows}
        self._answers = {_answer(row.query, slot, row) for row in rows for slot in row.slot.split("|")}
        self._by_name: dict[str, list[SlotQuery]] = defaultdict(list)
        for query in queries.values() or (SlotQuery(name, name, "") for name in dict.fromkeys(in_key)):
            self._by_name[fold_filler(query.name)].append(query)

    def query_of(self, claim: Claim) -> str | None:
        """None for a fact about nobody that the key covers."""
        if claim.query:
            if self._queries and claim.query not in self._queries:
                advice = did_you_mean(claim.query, self._queries)
                raise error(f"unknown query '{claim.query}'", claim.where, advice)
            return claim.query
        spellings = self._by_name.get(fold_filler(claim.entity), [])
        # Queries with the very same name are different entities, each known only in its own document.
        bearers = Counter(query.name for query in spellings)
        fitting = [query for query in spellings if bearers[query.name] == 1 or query.docid == claim.docid]
        return max(fitting, key=lambda query: self._fit(query, claim)).id if fitting else None

    def _fit(self, query: SlotQuery, claim: Claim) -> tuple[bool, ...]:
        """A key may spell one entity in two ways, or have two whose names differ only in case."""
        return (
            _answer(query.id, claim.slot, claim) in self._answers,
            query.docid == claim.docid or (query.id, claim.docid) in self._cited,
            query.name == claim.entity,
        )

    def ignores(self, query: str, slot: str) -> bool:
        return query in self._queries and slot in self._queries[query].ignore

    def named(self, row: Claim) -> Claim:
        """A row of a key, with its query's name for an entity."""
        return replace(row, entity=self._queries[row.query].name if row.query in self._queries else row.query)


def _answer(query: str, slot: str, claim: Claim) -> tuple[str, ...]:
    return query, slot, claim.docid, fold_filler(claim.filler)
