"""The API that `import kbpie` gives, and that the command line uses."""

import datetime
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from kbpie.corpus import USUAL_FIELDS, Corpus, Fields, Paths, as_day, open_corpus, text_record
from kbpie.dates import DateFinder
from kbpie.errors import Report, warn
from kbpie.library import load_library
from kbpie.linking import open_kb
from kbpie.pipeline.batches import collector_paused
from kbpie.pipeline.dating import DateRecord, dates_of
from kbpie.pipeline.engine import Engine, Job, Settings
from kbpie.pipeline.filling import Filler
from kbpie.pipeline.foreign import NotEnglish
from kbpie.pipeline.periods import PeriodFinder
from kbpie.pipeline.runner import Runner
from kbpie.progress import Progress, quietly
from kbpie.slots.fact import Fact
from kbpie.tac.queries import SlotQuery, TemporalQuery, read_slot_queries, read_temporal_queries
from kbpie.tac.slot_names import SlotNames
from kbpie.tac.writing import Constraint

MIN_CONFIDENCE = 0.5


class Extractor:
    """Loads the pattern library once, and the model when it is first needed.

    `patterns` is a folder of your own rules. `kb` gives facts their ids. `date` is for documents with none.
    `max_documents` is the most to read for each name that is sought; by default, all that hold it.
    `fields` says which fields of a table or a JSON file hold the text, id and date.
    `jobs` is the most processes to use, or None for every core; `scheduler` is a dask cluster's address.
    `report` receives the problems that do not end a run, such as an unreadable document.
    """

    def __init__(
        self,
        *,
        patterns: Path | str | None = None,
        kb: Path | str | None = None,
        model: str | None = None,
        min_confidence: float | None = None,
        date: datetime.date | str | None = None,
        max_documents: int | None = None,
        fields: Fields = USUAL_FIELDS,
        cache: bool = True,
        jobs: int | None = 1,
        scheduler: str | None = None,
        report: Report = warn,
        progress: Progress = quietly,
    ) -> None:
        with collector_paused():
            library = load_library(patterns)
            built = open_kb(Path(kb), library, report=report, use_cache=cache).folder if kb else None
            self.engine = Engine(Settings(library.folder, model, cache, kb=built), library)
        self.runner = Runner(self.engine, report, jobs, scheduler, is_stored=self.engine.is_stored)
        self.min_confidence = MIN_CONFIDENCE if min_confidence is None else min_confidence
        # A temporal query's relation is given, so weak clues count.
        self._least_evidence = min_confidence or 0
        self._date, self._max_documents, self._fields = as_day(date), max_documents, fields
        self._report, self.progress = report, progress

    def extract(self, text: str) -> list[Fact]:
        """The facts in a string. Offsets point into it."""
        try:
            return self._sure(self.engine.extract([Job(text_record(text, date=self._date))])[0])
        except NotEnglish as refusal:
            self._report(refusal.problems[0])
            return []

    def dates(self, text: str) -> list[DateRecord]:
        """The dates and durations in a string."""
        return list(dates_of(text_record(text, date=self._date).document(), self._date_finder))

    def extract_files(
        self, paths: Paths, *, entity: str | Iterable[str] | None = None, slots: Iterable[str] = ()
    ) -> Iterator[Fact]:
        """The facts in files, folders or an index: document by document, or merged for each `entity`."""
        names = [slots] if isinstance(slots, str) else slots
        wanted = {SlotNames(self.engine.library).resolve(name, None) for name in names}
        if entities := dict.fromkeys(filter(None, [entity] if isinstance(entity, str) else entity or ())):
            answers = self.fill([SlotQuery(name, name, "") for name in entities], paths)
            found: Iterable[list[Fact]] = [_by_document(fact for _, facts in answers for fact in facts)]
        else:
            records = self.progress(self.corpus(paths).records(), "documents")
            found = self.runner.map(Engine.extract, map(Job, records))
        return (fact for facts in found for fact in self._sure(facts) if not wanted or fact.slot in wanted)

    def fill(
        self, queries: Path | str | Iterable[SlotQuery], corpus: Paths
    ) -> Iterator[tuple[SlotQuery, list[Fact]]]:
        """Each TAC query with its answers."""
        if isinstance(queries, Path | str):
            queries = read_slot_queries(Path(queries), self.engine.library)
        filler = Filler(self.runner, self.corpus(corpus), self._report, self.progress)
        return ((query, self._sure(facts)) for query, facts in filler.fill(list(queries)))

    def temporal(
        self, queries: Path | str | Iterable[TemporalQuery], corpus: Paths
    ) -> Iterator[tuple[TemporalQuery, list[Constraint]]]:
        """Each TAC temporal query with those of T1 to T4 that are not open."""
        if isinstance(queries, Path | str):
            queries = read_temporal_queries(Path(queries), self.engine.library)
        finder = PeriodFinder(self.runner, self.corpus(corpus), self._report, self.progress)
        return finder.find(list(queries), self._least_evidence)

    @cached_property
    def _date_finder(self) -> DateFinder:
        return DateFinder(self.engine.library)

    def corpus(self, paths: Paths) -> Corpus:
        return open_corpus(
            paths,
            date=self._date,
            max_documents=self._max_documents,
            fields=self._fields,
            report=self._report,
        )

    def _sure(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact.confidence >= self.min_confidence]


def _by_document(answers: Iterable[Fact]) -> list[Fact]:
    """Without an entity's own name as its alias, and only once if two names asked for meant one entity."""
    distinct = {(f.docid, f.slot, f.entity, f.filler, f.organisation, f.filler_offsets): f for f in answers}
    return sorted((fact for fact in distinct.values() if fact.filler != fact.entity), key=lambda f: f.docid)


def extract(text: str) -> list[Fact]:
    """The facts in a string, with the built-in rules and default settings."""
    return _default_extractor().extract(text)


@cache
def _default_extractor() -> Extractor:
    return Extractor()
