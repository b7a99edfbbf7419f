"""The API that `import kbpie` gives, and that the command line uses."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from typing import Any

from kbpie.corpus import USUAL_FIELDS, Corpus, Fields, Paths, Record, as_day, open_corpus
from kbpie.corpus.raw_corpus import KeptRecords
from kbpie.dates import DateFinder
from kbpie.errors import Report, error, warn
from kbpie.library import load_library
from kbpie.library.loading import as_layers
from kbpie.library.yaml_source import inline_yaml
from kbpie.linking import open_kb
from kbpie.pipeline.batches import collector_paused
from kbpie.pipeline.dating import DateRecord, dates_of
from kbpie.pipeline.engine import Engine, Job, Settings
from kbpie.pipeline.filling import Filler
from kbpie.pipeline.foreign import NotEnglish
from kbpie.pipeline.periods import PeriodFinder
from kbpie.pipeline.runner import Runner
from kbpie.pipeline.texts import Text, as_record
from kbpie.progress import Progress, quietly
from kbpie.slots.fact import Fact
from kbpie.slots.notebook import Facts
from kbpie.tac.queries import SlotQuery, TemporalQuery, read_slot_queries, read_temporal_queries
from kbpie.tac.slot_names import SlotNames
from kbpie.tac.writing import Constraint

MIN_CONFIDENCE = 0.5

Rules = str | Mapping[str, object] | Sequence[object]
"""What a pattern file holds, or only its rules."""


class Extractor:
    """Loads the pattern library once, and the model when it is first needed.

    `patterns` is a folder of your own rules, or several. `rules` are more, given as YAML or as data.
    `kb` gives facts their ids. `date` is for documents with none.
    `max_documents` is the most to read for each name that is sought; by default, all that hold it.
    `fields` says which fields of a table or a JSON file hold the text, id and date.
    `jobs` is the most processes to use, or None for every core; `scheduler` is a dask cluster's address.
    `report` receives the problems that do not end a run, such as an unreadable document.
    """

    def __init__(
        self,
        *,
        patterns: Path | str | Iterable[Path | str] | None = None,
        rules: Rules | None = None,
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
        if not 0 <= (min_confidence or 0) <= 1:
            raise error(f"min_confidence must be from 0 to 1, not {min_confidence}")
        with collector_paused():
            library = load_library([*as_layers(patterns), *([inline_yaml(rules)] if rules else ())])
            built = open_kb(Path(kb), library, report=report, use_cache=cache).folder if kb else None
            self.engine = Engine(Settings(library.folder, model, cache, kb=built), library)
        self.runner = Runner(self.engine, report, jobs, scheduler, is_stored=self.engine.is_stored)
        self.min_confidence = MIN_CONFIDENCE if min_confidence is None else min_confidence
        # A temporal query's relation is given, so weak clues count.
        self._least_evidence = min_confidence or 0
        self._date, self.max_documents, self._fields = as_day(date), max_documents, fields
        self.report, self.progress = report, progress
        self._kept: KeptRecords | None = None

    def reload(self) -> None:
        """Read the patterns again. From now on, the last documents and their facts are kept in memory."""
        self.engine.reload()
        self._kept = self._kept or {}

    def extract(self, text: Text) -> Facts:
        """The facts in a string, a spaCy Doc or a dict with `text`. Offsets point into the text."""
        try:
            return self._sure(self.engine.extract([Job(self.record(text))])[0])
        except NotEnglish as refusal:
            self.report(refusal.problems[0])
            return Facts()

    def extract_texts(self, texts: Iterable[Text]) -> Iterator[Facts]:
        """A list of facts for each text in turn, even one that is skipped. By default, ids count from 0."""
        numbers = count()
        jobs = (Job(record._replace(line=next(numbers) + 1)) for record in self.records(texts))
        given = 0
        for number, facts in self.runner.map(_numbered, jobs):
            yield from (Facts() for _ in range(given + 1, number))
            yield self._sure(facts)
            given = number
        yield from (Facts() for _ in range(given, next(numbers)))

    def record(self, text: Text) -> Record:
        return as_record(text, "text", self._date)

    def records(self, texts: "Text | Iterable[Text]") -> Iterable[Record]:
        several: Iterable[Any] = (
            [texts] if isinstance(texts, str | Mapping) or hasattr(texts, "ents") else texts
        )
        return (as_record(text, str(number), self._date) for number, text in enumerate(several))

    def dates(self, text: str) -> list[DateRecord]:
        """The dates and durations in a string."""
        return list(dates_of(self.record(text).document(), self._date_finder))

    def extract_files(
        self, paths: Paths, *, entity: str | Iterable[str] | None = None, slots: Iterable[str] = ()
    ) -> Iterator[Fact]:
        """The facts in files, folders or an index: document by document, or merged for each `entity`."""
        names = [slots] if isinstance(slots, str) else slots
        wanted = {slot for name in names for slot in SlotNames(self.engine.library).select(name)}
        if entities := dict.fromkeys(filter(None, [entity] if isinstance(entity, str) else entity or ())):
            answers = self._filler(paths).fill([SlotQuery(name, name, "") for name in entities])
            found: Iterable[list[Fact]] = [
                _by_document(self._sure(fact for _, facts in answers for fact in facts))
            ]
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
        slots, answers = self.engine.library.data.slots, self._filler(corpus).fill(list(queries))
        return ((query, [f for f in self._sure(facts) if slots[f.slot].tac]) for query, facts in answers)

    def temporal(
        self, queries: Path | str | Iterable[TemporalQuery], corpus: Paths
    ) -> Iterator[tuple[TemporalQuery, list[Constraint]]]:
        """Each TAC temporal query with those of T1 to T4 that are not open."""
        if isinstance(queries, Path | str):
            queries = read_temporal_queries(Path(queries), self.engine.library)
        finder = PeriodFinder(self.runner, self.corpus(corpus), self.report, self.progress)
        return finder.find(list(queries), self._least_evidence)

    @cached_property
    def _date_finder(self) -> DateFinder:
        return DateFinder(self.engine.library)

    def corpus(self, paths: Paths) -> Corpus:
        return open_corpus(
            paths,
            date=self._date,
            max_documents=self.max_documents,
            fields=self._fields,
            kept=self._kept,
            report=self.report,
        )

    def _filler(self, corpus: Paths) -> Filler:
        return Filler(self.runner, self.corpus(corpus), self.report, self.progress)

    def _sure(self, facts: Iterable[Fact]) -> Facts:
        return Facts(fact for fact in facts if fact.confidence >= self.min_confidence)


def _numbered(engine: Engine, jobs: Sequence[Job]) -> list[tuple[int, list[Fact]]]:
    return [(job.record.line, facts) for job, facts in zip(jobs, engine.extract(jobs), strict=True)]


def _by_document(answers: Iterable[Fact]) -> list[Fact]:
    """Without an entity's own name as its alias, and only once if two names asked for meant one entity."""
    distinct = {(f.docid, f.slot, f.entity, f.filler, f.organisation, f.filler_offsets): f for f in answers}
    return sorted((fact for fact in distinct.values() if fact.filler != fact.entity), key=lambda f: f.docid)


def extract(text: Text) -> Facts:
    """The facts in a text, with the built-in rules and default settings."""
    return _default_extractor().extract(text)


@cache
def _default_extractor() -> Extractor:
    return Extractor()
