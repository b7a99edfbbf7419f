"""The work on documents: a pure function of each document, the library and the names sought."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from kbpie.annotate.annotator import Annotator, Parser
from kbpie.annotate.mentions.guesses import KnownName
from kbpie.annotate.model.model import Model
from kbpie.annotate.text import Annotated
from kbpie.corpus import Document, Record
from kbpie.errors import DocumentError, KbpieError, Problem, Where
from kbpie.library import Library, load_library
from kbpie.linking import KnowledgeBase, Linker
from kbpie.names import Names
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.rules.terms import Terms
from kbpie.slots.document_facts import DocumentFacts
from kbpie.slots.fact import Fact
from kbpie.slots.finding import AT, Finding
from kbpie.slots.identifying import Identifier
from kbpie.slots.sightings import Sighter, Sighting, Sought
from kbpie.temporal.citations import Cited
from kbpie.temporal.dater import Dater
from kbpie.temporal.evidence import TEMPORAL_ROLES
from kbpie.temporal.inquiry import Asked, Inquiry
from kbpie.temporal.rules import PeriodRules

ROLES = (AT, *TEMPORAL_ROLES)
"""The further arguments that a rule's `gives:` accepts."""
LONGEST_TEXT = 3_500_000
"""Characters of clean text. A document's annotations are all in memory at once."""


@dataclass(frozen=True)
class Settings:
    """All that a worker needs to build the same engine."""

    patterns: Path | None = None
    model: str | None = None
    use_cache: bool = True
    kb: Path | None = None
    """A built KB."""


@dataclass(frozen=True)
class Job:
    record: Record
    sought: tuple[Sought, ...] = ()
    asked: tuple[Asked, ...] = ()


def jobs_seeking(wanted: Iterable[tuple[Record, Sought]]) -> list[Job]:
    """A job for each document, in order of id, so that it is read once for all the names sought in it."""
    records: dict[str, Record] = {}
    by_document: dict[str, dict[Sought, None]] = defaultdict(dict)
    for record, sought in wanted:
        records[record.id] = record
        by_document[record.id][sought] = None
    return [Job(records[docid], tuple(by_document[docid])) for docid in sorted(records)]


class Engine:
    def __init__(self, settings: Settings, library: Library | None = None) -> None:
        self.settings = settings
        self.library = library or load_library(settings.patterns)
        self.names = Names(self.library)
        self.parser = Parser(self.library, Model(settings.model, use_cache=settings.use_cache))

    def recipe(self) -> Callable[[], "Engine"]:
        """For workers. Finding the model here means that they do not all fetch it."""
        _ = self.parser.model.folder
        return partial(Engine, self.settings, self.library.read_whole())

    @cached_property
    def matcher(self) -> Matcher:
        compiler = Compiler(self.parser, ROLES)
        rules = compiler.compile(self.library.data.rules)
        if compiler.problems:
            raise KbpieError(*compiler.problems)
        return Matcher(rules, Terms(compiler.reader.terms, self.parser.english))

    @cached_property
    def annotator(self) -> Annotator:
        return Annotator(self.parser, self.names)

    @cached_property
    def facts(self) -> DocumentFacts:
        return DocumentFacts(self.parser.english, self.names, self.matcher)

    @cached_property
    def linker(self) -> Linker | None:
        return Linker(KnowledgeBase(self.settings.kb), self.library) if self.settings.kb else None

    @cached_property
    def dater(self) -> Dater:
        rules = PeriodRules(self.parser, self.library.data.period_rules)
        if rules.problems:
            raise KbpieError(*rules.problems)
        return Dater(self.parser.english, rules)

    def read(self, jobs: Sequence[Job]) -> list[tuple[Annotated, list[Finding]]]:
        known = [
            [KnownName(name, sought.type) for sought in job.sought for name in sought.names] for job in jobs
        ]
        texts = self.annotator.annotate(
            [(_within_limit(job.record), names) for job, names in zip(jobs, known, strict=True)]
        )
        return [(text, self.facts.findings(text)) for text in texts]

    def extract(self, jobs: Sequence[Job]) -> list[list[Fact]]:
        """Each document's facts."""
        return [
            list(map(identifier.fact, self.facts.answers(findings)))
            for _, findings, identifier in self._read_dated(jobs)
        ]

    def sight(self, jobs: Sequence[Job]) -> list[list[Sighting]]:
        """What each document says about the names sought in it."""
        sighter = Sighter(self.names, self.facts.aliases)
        return [
            [sighting for sought in job.sought for sighting in sighter.sight(*reading, sought)]
            for job, reading in zip(jobs, self._read_dated(jobs), strict=True)
        ]

    def _read_dated(self, jobs: Sequence[Job]) -> Iterator[tuple[Annotated, list[Finding], Identifier]]:
        for text, findings in self.read(jobs):
            yield text, self.dater.with_periods(text, findings), Identifier(text.document, self.linker)

    def inquire(self, jobs: Sequence[Job]) -> list[list[Cited]]:
        """What each document says about the periods of the relations asked of it."""
        return [
            [
                cited
                for asked in job.asked
                for cited in Inquiry(self.dater, self.facts.settler, text, findings, asked).evidence()
            ]
            for job, (text, findings) in zip(jobs, self.read(jobs), strict=True)
        ]


def _within_limit(record: Record) -> Document:
    document = record.document()
    if len(document.text) > LONGEST_TEXT:
        message = f"skipped the document {record.id!r}: its text is over {LONGEST_TEXT:,} characters long"
        raise DocumentError(Problem(message, Where(record.source, record.line), "Split it into parts."))
    return document
