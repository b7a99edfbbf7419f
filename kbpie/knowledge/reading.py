"""The work on each document: from its annotated text and findings to a digest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from heapq import nsmallest
from zlib import crc32

from kbpie.annotate.text import Annotated, Mention
from kbpie.corpus import Record
from kbpie.identity.forms import NAMED, Forms
from kbpie.identity.observing import Observer
from kbpie.knowledge.digest import FILLER, Digest, Portrait, Statement, name_key
from kbpie.knowledge.values import usual_form
from kbpie.pipeline.engine import Engine, Job
from kbpie.slots.finding import Finding
from kbpie.slots.identifying import Identifier

_SKETCH = 8
_FEWEST_WORDS = 8
"""A shorter sentence may recur by chance."""
_LONGEST_SENTENCE = 400
_LONGEST_NAME = 200


def digests(least: float, engine: Engine, jobs: Sequence[Job]) -> list[Digest]:
    """`least` is the confidence below which a statement is left out."""
    reader = _reader(engine)
    return [
        reader.digest(job.record, *read, least) for job, read in zip(jobs, engine.read(jobs), strict=True)
    ]


@dataclass
class _Named:
    name: str
    type: str
    mentions: list[Mention]
    """The fullest name first."""
    statements: list[Statement] = field(default_factory=list)


class _Cast:
    """The entities of one document, by name."""

    def __init__(self, engine: Engine, text: Annotated) -> None:
        self.named: dict[str, _Named] = {}
        self._vocabulary = engine.names.vocabulary
        for entity in text.entities:
            is_word = entity.type == "NAME" and self._vocabulary.is_ordinary(entity.name.text.lower())
            if entity.type in NAMED and not is_word and (named := self.of(entity.name, entity.type)):
                named.mentions += [mention for mention in entity.mentions if mention is not entity.name]

    def of(self, mention: Mention, type: str) -> _Named | None:
        """Adds one that only a rule takes for an entity. None for a country, or for what has no name."""
        mention = mention.entity.name if mention.entity else mention
        is_recased = mention.text.islower() or (mention.text.isupper() and " " in mention.text)
        name = mention.cased if is_recased else mention.text
        key = name_key(name)
        if mention.form in ("pronoun", "description") or self._vocabulary.is_nation(key):
            return None
        if len(name) > _LONGEST_NAME:
            return None
        named = self.named.setdefault(key, _Named(name, type, [mention]))
        if named.type == "NAME":
            named.type = type
        return named


class _Reader:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._slots = engine.library.data.slots
        self._observer = Observer(Forms(engine.names))
        owners = {type for slot in self._slots.values() for type in slot.entity}
        self._entity_types = {
            type: kind
            for type in engine.library.data.types
            for kind in engine.parser.english.kinds(type)
            if kind in owners
        }
        """Only what can have facts of its own is an entity. A place, a title or a constant is a value."""

    def digest(self, record: Record, text: Annotated, findings: list[Finding], least: float) -> Digest:
        engine, document = self._engine, text.document
        cast, identifier = _Cast(engine, text), Identifier(document, engine.linker)
        dating = {
            _relation(f): evidence for own, evidence in engine.dater.evidence(text, findings) for f in own
        }
        for finding in engine.facts.answers(findings):
            fact = finding.to_fact(document)
            type = self._entity_types.get(finding.entity.type) or finding.entity.type
            if fact.confidence >= least and (named := cast.of(finding.entity.mention, type)):
                if evidence := dating.get(_relation(finding), []):
                    period, held = engine.dater.combiner.period(fact.slot, evidence)
                    fact = replace(fact, period=period, held=held)
                value = usual_form(fact.filler, self._slots[fact.slot], engine.names)
                arguments = tuple(self._arguments(finding, cast))
                named.statements.append(
                    Statement(fact, value, arguments, (*(e.to_data() for e in evidence),))
                )
        scene = self._observer.scene(text)
        portraits = [
            Portrait(
                self._observer.appearance(
                    scene,
                    named.name,
                    named.type,
                    named.mentions,
                    [statement.fact for statement in named.statements],
                    identifier.entry(named.mentions[0]) or "",
                ),
                document.raw_span(named.mentions[0].start, named.mentions[0].end),
                _sentence(named.mentions[0]),
                named.statements,
                _spellings(named),
            )
            for named in cast.named.values()
        ]
        date = document.date.day.isoformat() if document.date else None
        return Digest(record, date, _sketch(text), scene.topic, portraits)

    def _arguments(self, finding: Finding, cast: _Cast) -> Iterator[tuple[str, str]]:
        captures = [(FILLER, finding.filler)] * (not finding.as_written)
        captures += [(role, one) for role, values in finding.roles.items() for one in values]
        for role, capture in captures:
            if (type := self._entity_types.get(capture.type)) and (named := cast.of(capture.mention, type)):
                yield role, named.name


@lru_cache(2)
def _reader(engine: Engine) -> _Reader:
    return _Reader(engine)


def _relation(finding: Finding) -> tuple[str, Mention, Mention]:
    return finding.slot, finding.entity.mention, finding.filler.mention


def _spellings(named: _Named) -> tuple[str, ...]:
    written = {mention.cased for mention in named.mentions if mention.form == "name"} - {named.name}
    whole = set(named.name.split()) if named.type == "PER" else set()
    return tuple(sorted(name for name in written if not whole.issuperset(name.split())))


def _sentence(name: Mention) -> str:
    sentence, reach = name.sentence, _LONGEST_SENTENCE // 2
    if sentence.end - sentence.start <= _LONGEST_SENTENCE:
        return sentence.text
    return sentence.source[max(name.start - reach, sentence.start) : min(name.end + reach, sentence.end)]


def _sketch(text: Annotated) -> list[int]:
    long = (sentence.lowers for sentence in text.sentences if len(sentence.lowers) >= _FEWEST_WORDS)
    return nsmallest(_SKETCH, {crc32(" ".join(filter(str.isalnum, words)).encode()) for words in long})
