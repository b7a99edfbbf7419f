"""The API that `import kbpie` gives, and that the command line uses."""

import datetime
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from kbpie.corpus import Corpus, open_corpus, parse_day, text_record
from kbpie.errors import Problem, Report
from kbpie.pipeline.engine import Engine, Job, Settings
from kbpie.pipeline.filling import Filler, Watch
from kbpie.pipeline.runner import Runner
from kbpie.slots.fact import Fact
from kbpie.tac.queries import SlotQuery, read_slot_queries
from kbpie.tac.slot_names import SlotNames

MIN_CONFIDENCE = 0.5

Paths = Path | str | Iterable[Path | str]


def warn(problem: Problem) -> None:
    warnings.warn(str(problem), stacklevel=2)


class Extractor:
    """Loads the pattern library once, and the model when it is first needed.

    `patterns` is a folder of your own rules. `date` is for documents that have none. `report` receives problems
    that do not end a run, such as an unreadable document; by default they become Python warnings.
    """

    def __init__(
        self,
        *,
        patterns: Path | str | None = None,
        model: str | None = None,
        min_confidence: float | None = None,
        date: datetime.date | str | None = None,
        cache: bool = True,
        report: Report = warn,
        watch: Watch = iter,
    ) -> None:
        self.engine = Engine(Settings(Path(patterns) if patterns else None, model, cache))
        self._runner = Runner(self.engine)
        self._min_confidence = MIN_CONFIDENCE if min_confidence is None else min_confidence
        self._date = parse_day(date) if isinstance(date, str) else date
        self._report, self._watch = report, watch

    def extract(self, text: str) -> list[Fact]:
        """The facts in a string. Offsets point into it."""
        return self._sure(self.engine.extract([Job(text_record(text, date=self._date))])[0])

    def extract_files(
        self, paths: Paths, *, entity: str | None = None, slots: Iterable[str] = ()
    ) -> Iterator[Fact]:
        """The facts in files, folders or an index: document by document, or merged for one `entity`."""
        wanted = {SlotNames(self.engine.library).resolve(slot, None) for slot in slots}
        if entity:
            found: Iterable[list[Fact]] = (
                facts for _, facts in self.fill([SlotQuery(entity, entity, "")], paths)
            )
        else:
            found = self._runner.map(Engine.extract, self._watch(map(Job, self._open(paths).records())))
        return (fact for facts in found for fact in self._sure(facts) if not wanted or fact.slot in wanted)

    def fill(
        self, queries: Path | str | Iterable[SlotQuery], corpus: Paths
    ) -> Iterator[tuple[SlotQuery, list[Fact]]]:
        """Each TAC query with its answers."""
        asked = (
            read_slot_queries(Path(queries), self.engine.library)
            if isinstance(queries, Path | str)
            else list(queries)
        )
        filler = Filler(self._runner, self._open(corpus), self._report, self._watch)
        return ((query, self._sure(facts)) for query, facts in filler.fill(asked))

    def _open(self, paths: Paths) -> Corpus:
        return open_corpus(
            [paths] if isinstance(paths, Path | str) else paths, date=self._date, report=self._report
        )

    def _sure(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact.confidence >= self._min_confidence]
