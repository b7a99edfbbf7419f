"""Slot filling: retrieval, then the one extractor, then selection."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kbpie.corpus import Corpus, Record
from kbpie.errors import Problem, Report
from kbpie.pipeline.engine import Engine, jobs_seeking
from kbpie.pipeline.runner import Runner
from kbpie.progress import Progress
from kbpie.slots.fact import Fact
from kbpie.slots.selection import Selector
from kbpie.slots.sightings import SURE_ALIAS, Sighting, Sought
from kbpie.tac.queries import SlotQuery


class Filler:
    def __init__(self, runner: Runner[Engine], corpus: Corpus, report: Report, progress: Progress) -> None:
        self._runner, self._engine = runner, runner.engine
        self._corpus = corpus
        self._report, self._progress = report, progress
        self._selector = Selector(self._engine.library, self._engine.names, self._engine.facts.settler)

    def fill(self, queries: Sequence[SlotQuery]) -> Iterator[tuple[SlotQuery, list[Fact]]]:
        for query, same in self.sightings(queries):
            yield query, [fact for fact in self._selector.answers(same) if fact.slot not in query.ignore]

    def sightings(self, queries: Sequence[SlotQuery]) -> Iterator[tuple[SlotQuery, list[Sighting]]]:
        """A query's own document is read first, since it may give a fuller name to search for.

        For a query with no document, the likeliest one with its name serves that purpose.
        """
        first = self._corpus.search(
            {q.id: [q.name] for q in queries if not q.docid}, 1, filter(None, (q.docid for q in queries))
        )
        opening = {key: records[0] for key, records in first.matches.items() if records}
        for query in queries:
            if query.docid in first.fetched:
                opening[query.id] = first.fetched[query.docid]
            elif query.docid:
                message = (
                    f"query '{query.id}': no document '{query.docid}' in the corpus; answering by name alone"
                )
                self._report(Problem(message, query.where, is_warning=True))
        sightings = self._sight(
            (opening[q.id], _anchor(q, opening[q.id])) for q in queries if q.id in opening
        )
        sought = {q.id: Sought(q.id, self._names(q, sightings[q.id]), q.type or None) for q in queries}
        variants = self._engine.names.variants
        found = self._corpus.search(
            {key: [v for name in s.names for v in variants(name, s.type)] for key, s in sought.items()}
        )
        elsewhere = self._sight(
            (record, sought[key])
            for key, records in found.matches.items()
            for record in records
            if key not in opening or record.id != opening[key].id
        )
        for query in queries:
            every = sightings[query.id] + elsewhere[query.id]
            aliases = [name for name in self._kb_names(query) if name in sought[query.id].names]
            yield query, self._selector.same_entity(every, query.type, query.node_id, aliases)

    def _sight(self, wanted: Iterable[tuple[Record, Sought]]) -> Mapping[str, list[Sighting]]:
        jobs = jobs_seeking(wanted)
        by_key: dict[str, list[Sighting]] = defaultdict(list)
        for sightings in self._runner.map(Engine.sight, self._progress(jobs, "documents")):
            for sighting in sightings:
                by_key[sighting.key].append(sighting)
        return by_key

    def _names(self, query: SlotQuery, sightings: list[Sighting]) -> tuple[str, ...]:
        """The query's name, and the full names and acronyms that its document or KB entry gives it."""
        slots = self._engine.library.data.slots
        others = [sighting.appearance.name for sighting in sightings]
        others += [
            f.filler
            for s in sightings
            for f in s.facts
            if slots[f.slot].aliases and f.confidence >= SURE_ALIAS
        ]
        others += self._kb_names(query)
        distinctive = [name for name in others if " " in name or (query.type != "PER" and len(name) > 2)]
        return tuple(dict.fromkeys([query.name, *distinctive]))

    def _kb_names(self, query: SlotQuery) -> list[str]:
        linker = self._engine.linker
        return linker.kb.names(query.node_id) if linker and query.node_id else []


def _anchor(query: SlotQuery, record: Record) -> Sought:
    """Some query files have no span, or one that misses the name. Its first occurrence then stands in."""
    if not query.docid:
        return Sought(query.id, (query.name,), query.type or None)
    span = query.span
    if (
        span is None
        or span[1] >= len(record.raw)
        or not record.raw[span[0] : span[1] + 1].casefold().startswith(query.name[:2].casefold())
    ):
        document = record.document()
        place = document.find_name(query.name)
        span = document.raw_span(*place) if place else None
    return Sought(query.id, (query.name,), query.type, span)
