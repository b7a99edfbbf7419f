"""Temporal slot filling: evidence from the documents about each query's person, combined."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kbpie.corpus import Corpus, Record
from kbpie.errors import Problem, Report
from kbpie.pipeline.engine import Engine, Job
from kbpie.pipeline.filling import Filler
from kbpie.pipeline.runner import Runner
from kbpie.progress import Progress
from kbpie.slots.fact import Offsets
from kbpie.slots.sightings import Sought
from kbpie.tac import Constraint, SlotQuery, TemporalQuery
from kbpie.temporal.citations import Cited
from kbpie.temporal.inquiry import Asked
from kbpie.temporal.parties import Party

_TYPED = ("PER", "ORG")


class PeriodFinder:
    def __init__(self, runner: Runner[Engine], corpus: Corpus, report: Report, progress: Progress) -> None:
        self._runner, self._engine = runner, runner.engine
        self._corpus = corpus
        self._report, self._progress = report, progress
        self._slots = self._engine.library.data.slots

    def find(
        self, queries: Sequence[TemporalQuery], min_confidence: float
    ) -> Iterator[tuple[TemporalQuery, list[Constraint]]]:
        dated = [query for query in queries if self._is_temporal(query)]
        found: dict[str, list[Cited]] = defaultdict(list)
        for evidence in self._runner.map(Engine.inquire, self._progress(self._jobs(dated), "documents")):
            for cited in evidence:
                if cited.evidence.confidence >= min_confidence:
                    found[cited.key].append(cited)
        for query in queries:
            yield query, list(self._constraints(query, found[query.id]))

    def _is_temporal(self, query: TemporalQuery) -> bool:
        if not self._slots[query.slot].temporal:
            self._warn(query, f"{query.slot} has no period; answering NIL")
        return self._slots[query.slot].temporal

    def _jobs(self, queries: list[TemporalQuery]) -> list[Job]:
        """Each document is read once, for all that is asked of it."""
        own = self._corpus.fetch(query.docid for query in queries if query.docid)
        records = {record.id: record for record in own.values()}
        asked: dict[str, list[Asked]] = defaultdict(list)
        plain = {query.id: self._asked(query) for query in queries}
        for query in queries:
            if query.docid in own:
                asked[own[query.docid].id].append(self._pointing(plain[query.id], query, own[query.docid]))
            elif query.docid:
                self._warn(query, f"no document '{query.docid}' in the corpus; answering by name alone")
        for docid, question in self._elsewhere(queries, plain, own):
            asked[docid].append(question)
        records |= self._corpus.fetch(asked.keys() - records.keys())
        return [
            Job(records[docid], tuple(s for a in asked[docid] for s in self._sought(a)), tuple(asked[docid]))
            for docid in sorted(asked)
        ]

    def _elsewhere(
        self, queries: list[TemporalQuery], plain: dict[str, Asked], own: dict[str, Record]
    ) -> Iterator[tuple[str, Asked]]:
        """The other documents about the person, and not a namesake, with the names that each uses."""
        searches = []
        for query in queries:
            side = self._person_side(query.slot)
            name, spans = getattr(query, side), getattr(query, f"{side}_offsets")
            if not self._is_pronoun(name):
                type = getattr(plain[query.id], side).type or ""
                docid = query.docid if query.docid in own else ""
                searches.append(SlotQuery(query.id, name, type, docid, spans[-1] if spans else None))
        filler = Filler(self._runner, self._corpus, self._report, self._progress)
        for search, sightings in filler.sightings(searches):
            question = plain[search.id]
            side = self._person_side(question.slot)
            for sighting in sightings:
                docid, name = sighting.appearance.key
                if not search.docid or docid != own[search.docid].id:
                    party = replace(getattr(question, side), names=(name,))
                    yield docid, replace(question, **{side: party})

    def _person_side(self, slot: str) -> str:
        return "entity" if self._engine.dater.is_about_entity(slot) else "filler"

    def _asked(self, query: TemporalQuery) -> Asked:
        slot = self._slots[query.slot]
        entity, filler = (
            Party((name,), types[0] if len(types) == 1 and types[0] in _TYPED else None)
            for name, types in ((query.entity, slot.entity), (query.filler, slot.filler))
        )
        return Asked(query.id, query.slot, entity, filler)

    def _pointing(self, asked: Asked, query: TemporalQuery, record: Record) -> Asked:
        def inside(spans: Offsets) -> Offsets:
            if any(end >= len(record.raw) for _, end in spans):
                self._warn(query, f"a span ends outside {record.id}; searching for the name instead")
                return ()
            return spans

        return replace(
            asked,
            entity=replace(asked.entity, spans=inside(query.entity_offsets)),
            filler=replace(asked.filler, spans=inside(query.filler_offsets)),
            justification=tuple(span for span in query.justification_offsets if span[1] < len(record.raw)),
        )

    def _sought(self, asked: Asked) -> Iterator[Sought]:
        """The parties that are names, so that they are found as such."""
        slot, kinds = self._slots[asked.slot], self._engine.parser.english.kinds
        for party, types in (asked.entity, slot.entity), (asked.filler, slot.filler):
            if (
                "NAME" in kinds(types[0])
                and "PLACE" not in kinds(types[0])
                and not self._is_pronoun(party.names[0])
            ):
                yield Sought(asked.key, party.names, party.type)

    def _is_pronoun(self, name: str) -> bool:
        return name.lower() in self._engine.library.words("pronoun")

    def _constraints(self, query: TemporalQuery, found: list[Cited]) -> Iterator[Constraint]:
        bounds = self._engine.dater.combiner.bounds(query.slot, [cited.evidence for cited in found])
        for name, bound in bounds.items():
            cited = found[bound.evidence]
            dates = cited.date_offsets[bound.dating]
            if bound.length is not None:
                dates = found[bound.length].counted_from(dates, cited.justification_offsets)
            yield Constraint(
                name,
                bound.day,
                cited.evidence.docid,
                cited.filler_offsets,
                cited.entity_offsets,
                cited.justification_offsets,
                dates,
            )

    def _warn(self, query: TemporalQuery, message: str) -> None:
        self._report(Problem(f"query '{query.id}': {message}", query.where, is_warning=True))
