"""Which query a claim answers. Extract's facts have no query id, only a name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from kbpie.errors import did_you_mean, error
from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.queries import SlotQuery


class Subjects:
    def __init__(self, queries: Mapping[str, SlotQuery], in_key: Iterable[str]) -> None:
        """Without queries, the key's first column is taken for the entities' names."""
        self._queries = queries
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
        namesakes = self._by_name.get(fold_filler(claim.entity), [])
        if len(namesakes) > 1 and self._queries:
            namesakes = [query for query in namesakes if query.docid == claim.docid]
        return namesakes[0].id if namesakes else None

    def ignores(self, query: str, slot: str) -> bool:
        return query in self._queries and slot in self._queries[query].ignore

    def named(self, row: Claim) -> Claim:
        """A row of a key, with its query's name for an entity."""
        return replace(row, entity=self._queries[row.query].name if row.query in self._queries else row.query)
