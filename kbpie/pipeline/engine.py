"""The work on documents: a pure function of each document, the library and the names sought."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.msgpack import Decoder, encode

from kbpie.annotate.mentions.guesses import KnownName
from kbpie.annotate.model.model import Model
from kbpie.annotate.parser import Parser
from kbpie.annotate.text import Annotated
from kbpie.cache import Cache, digest
from kbpie.corpus import Record
from kbpie.errors import KbpieError
from kbpie.library import Library, load_library
from kbpie.library.loading import Overlays
from kbpie.linking import KnowledgeBase, Linker
from kbpie.linking.kb.fields import MANIFEST
from kbpie.names import Names
from kbpie.pipeline.annotations import Annotations
from kbpie.pipeline.matches import Matched, Matches
from kbpie.rules.compiler import Compiler
from kbpie.rules.matcher import Matcher
from kbpie.rules.rulebook import Rulebook
from kbpie.slots.document_facts import DocumentFacts
from kbpie.slots.fact import Fact
from kbpie.slots.finding import Finding
from kbpie.slots.identifying import Identifier
from kbpie.slots.sightings import Sighting, Sought, SoughtNameReader
from kbpie.temporal.citations import Cited
from kbpie.temporal.dater import Dater
from kbpie.temporal.inquiry import Asked, Inquiry
from kbpie.temporal.rules import PeriodRules

if TYPE_CHECKING:
    from kbpie.annotate.annotator import Annotator

_read_facts = Decoder(list[Fact]).decode


@dataclass(frozen=True)
class Settings:
    """All that a worker needs to build the same engine."""

    patterns: Overlays = None
    model: str | None = None
    use_cache: bool = True
    kb: Path | None = None
    """A built KB."""


@dataclass(frozen=True)
class Job:
    record: Record
    sought: tuple[Sought, ...] = ()
    asked: tuple[Asked, ...] = ()

    @property
    def known(self) -> list[KnownName]:
        return [KnownName(name, sought.type) for sought in self.sought for name in sought.names]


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
        self._start(settings, library or load_library(settings.patterns))

    def _start(self, settings: Settings, library: Library) -> None:
        self.settings, self.library = settings, library
        self.parser = Parser(library, Model(settings.model, use_cache=settings.use_cache))
        self._last_rulebook: Rulebook | None = None
        self._facts_before: dict[bytes, list[Fact]] = {}
        self._facts_since: dict[bytes, list[Fact]] | None = None
        self._cache = Cache() if settings.use_cache else None
        self.annotations = Annotations(self.parser, lambda: self.annotator, self._cache)

    def reload(self) -> None:
        """Read the library again. If only rules and their words have changed, all else stays built.

        From now on, the facts found between two reloads are kept in memory.
        """
        edited, settings = load_library(self.library.layers), self.settings
        if (edited.digests.facts, edited.data.slots) == (self.library.digests.facts, self.library.data.slots):
            self.library.become(edited)
            for name in "rulebook", "_matches":
                vars(self).pop(name, None)
        else:
            vars(self).clear()
            self._start(settings, edited)
        self._facts_before, self._facts_since = self._facts_since or {}, {}

    def is_stored(self, job: Job) -> bool:
        return self.annotations.has(self.annotations.entry(job.record, job.known))

    def recipe(self) -> Callable[[], "Engine"]:
        """For workers. Finding the model here means that they do not all fetch it."""
        _ = self.parser.model.folder
        return partial(Engine, self.settings, self.library.read_whole())

    @cached_property
    def names(self) -> Names:
        return Names(self.library)

    @cached_property
    def rulebook(self) -> Rulebook:
        compiler, rules = Compiler(self.parser), self.library.data.rules
        self._last_rulebook = Rulebook(self.parser, compiler, rules, self._last_rulebook)
        return self._last_rulebook

    @property
    def matcher(self) -> Matcher:
        return self.rulebook.matcher

    @cached_property
    def _matches(self) -> Matches:
        return Matches(self.rulebook, self.annotations, self._cache)

    @cached_property
    def annotator(self) -> "Annotator":
        from kbpie.annotate.annotator import Annotator  # stored documents need none of its many modules

        return Annotator(self.parser, self.names)

    @cached_property
    def facts(self) -> DocumentFacts:
        return DocumentFacts(self.parser.english, self.names)

    @cached_property
    def _sought_names(self) -> SoughtNameReader:
        return SoughtNameReader(self.names, self.facts.aliases)

    @cached_property
    def linker(self) -> Linker | None:
        return Linker(KnowledgeBase(self.settings.kb), self.library) if self.settings.kb else None

    @cached_property
    def kb_version(self) -> str:
        """Changes if the KB is built again in the same place."""
        built = self.settings.kb
        return f"{built.resolve()} {(built / MANIFEST).stat().st_mtime_ns}" if built else ""

    @cached_property
    def dater(self) -> Dater:
        rules = PeriodRules(self.parser, self.library.data.period_rules)
        if rules.problems:
            raise KbpieError(*rules.problems)
        return Dater(self.parser.english, rules)

    def read(self, jobs: Sequence[Job]) -> list[tuple[Annotated, list[Finding]]]:
        return list(self._findings(self._locate(jobs)))

    def extract(self, jobs: Sequence[Job]) -> list[list[Fact]]:
        """Each document's facts. They are stored for as long as its matches stay the same."""
        located = self._locate(jobs)
        if not (cache := self._cache):
            return self._extract(located)
        stage = digest(self.library.digests.facts, self.kb_version)
        keys = [
            one.entry.key + digest(stage, one.key, one.entry.record.id, one.entry.record.source)
            for one in located
        ]
        facts = {key: self._facts_before[key] for key in keys if key in self._facts_before}
        stored = cache.get(key for key in keys if key not in facts)
        facts.update((key, _read_facts(packed)) for key, packed in stored.items())
        pending = {key: one for key, one in zip(keys, located, strict=True) if key not in facts}
        facts.update(zip(pending, self._extract(list(pending.values())), strict=True))
        cache.put({key: encode(facts[key]) for key in pending})
        if self._facts_since is not None:
            self._facts_since |= facts
        return [facts[key] for key in keys]

    def _extract(self, located: Sequence[Matched]) -> list[list[Fact]]:
        return [
            list(map(identifier.fact, self.facts.answers(findings)))
            for _, findings, identifier in self._dated(located)
        ]

    def sight(self, jobs: Sequence[Job]) -> list[list[Sighting]]:
        """What each document says about the names sought in it."""
        return [
            [sighting for sought in job.sought for sighting in self._sought_names.sight(*reading, sought)]
            for job, reading in zip(jobs, self._dated(self._locate(jobs)), strict=True)
        ]

    def _locate(self, jobs: Sequence[Job]) -> list[Matched]:
        return self._matches.locate([self.annotations.entry(job.record, job.known) for job in jobs])

    def _findings(self, located: Sequence[Matched]) -> Iterator[tuple[Annotated, list[Finding]]]:
        return ((text, self.facts.findings(text, matches)) for text, matches in self._matches.replay(located))

    def _dated(self, located: Sequence[Matched]) -> Iterator[tuple[Annotated, list[Finding], Identifier]]:
        for text, findings in self._findings(located):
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
