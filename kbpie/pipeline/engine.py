"""The work on documents: a pure function of each document, the library and the names sought."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kbpie.annotate.annotator import Annotator, Parser
from kbpie.annotate.mentions import KnownName
from kbpie.annotate.model import Model
from kbpie.annotate.text import Annotated
from kbpie.corpus import Record
from kbpie.errors import KbpieError
from kbpie.library import Library, load_library
from kbpie.names import Names
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.slots.document_facts import DocumentFacts, best
from kbpie.slots.fact import Fact
from kbpie.slots.finding import AT, Finding
from kbpie.slots.sightings import Sighter, Sighting, Sought

ROLES = (AT,)
"""The further arguments that a rule's `gives:` accepts."""


@dataclass(frozen=True)
class Settings:
    """All that a worker needs to build the same engine."""

    patterns: Path | None = None
    model: str | None = None
    use_cache: bool = True
    lazy: bool = True
    """False annotates every sentence, which measures what laziness costs."""


@dataclass(frozen=True)
class Job:
    record: Record
    sought: tuple[Sought, ...] = ()


class Engine:
    def __init__(self, settings: Settings, library: Library | None = None) -> None:
        self.settings = settings
        self.library = library or load_library(settings.patterns)
        self.names = Names(self.library)
        self.parser = Parser(self.library, Model(settings.model, use_cache=settings.use_cache))

    @cached_property
    def matcher(self) -> Matcher:
        compiler = Compiler(self.parser, ROLES)
        rules = compiler.compile(self.library.data.rules)
        if compiler.problems:
            raise KbpieError(*compiler.problems)
        return Matcher(rules, compiler.reader.terms, self.parser.english)

    @cached_property
    def annotator(self) -> Annotator:
        return Annotator(self.parser, self.names, self.matcher, lazy=self.settings.lazy)

    @cached_property
    def facts(self) -> DocumentFacts:
        return DocumentFacts(self.parser.english, self.names, self.matcher)

    def read(self, jobs: Sequence[Job]) -> list[tuple[Annotated, list[Finding]]]:
        known = [
            [KnownName(name, sought.type) for sought in job.sought for name in sought.names] for job in jobs
        ]
        texts = self.annotator.annotate(
            [(job.record.document(), names) for job, names in zip(jobs, known, strict=True)]
        )
        return [(text, self.facts.findings(text)) for text in texts]

    def extract(self, jobs: Sequence[Job]) -> list[list[Fact]]:
        """Each document's facts."""
        return [
            [best(answer).to_fact(text.document) for answer in self.facts.answers(findings)]
            for text, findings in self.read(jobs)
        ]

    def sight(self, jobs: Sequence[Job]) -> list[list[Sighting]]:
        """What each document says about the names sought in it."""
        slots = self.library.data.slots
        alias_slots = {type: name for name, slot in slots.items() if slot.aliases for type in slot.entity}
        sighter = Sighter(self.names, self.facts.deriver, alias_slots)
        return [
            [sighting for sought in job.sought for sighting in sighter.sight(text, findings, sought)]
            for job, (text, findings) in zip(jobs, self.read(jobs), strict=True)
        ]
