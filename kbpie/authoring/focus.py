"""The part of a document that `explain` is asked about: a fact, a place, some words, or all of it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from kbpie.annotate.text import Annotated, Sentence
from kbpie.corpus import Corpus, Document, Record, Span
from kbpie.errors import did_you_mean, error
from kbpie.rules.calls import CALL, read_call
from kbpie.rules.compiled import Give
from kbpie.rules.syntax import PatternError
from kbpie.slots.finding import Finding
from kbpie.tac.claims import fold_filler

_PLACE = re.compile(r"\s*(\d{1,12})\s*(?:[-–:,]\s*(\d{1,12})\s*)?")


@dataclass(frozen=True)
class Focus:
    docid: str | None = None
    place: Span | None = None
    fact: Give | None = None
    words: str = ""

    @classmethod
    def read(cls, subject: str = "", docid: str | None = None, at: str | None = None) -> "Focus":
        """`subject` is slot(entity, filler), a line of extract's JSONL, or words of the document."""
        place = _read_place(at) if at else None
        try:
            if subject.lstrip().startswith("{"):
                line = json.loads(subject)
                fact = Give(line["slot"], line["entity"], line["filler"])
                return cls(docid or line["docid"], place, fact)
            if CALL.fullmatch(subject):
                return cls(docid, place, read_call(subject))
            return cls(docid, place, words=subject)
        except (PatternError, ValueError, KeyError):
            advice = "Give slot(entity, filler), quoting a name with a comma, or a line of JSONL."
            raise error("cannot read this fact", advice=advice) from None

    @property
    def is_narrow(self) -> bool:
        return bool(self.place or self.fact or self.words)

    def record_in(self, corpus: Corpus) -> Record:
        if self.docid is None:
            records = corpus.records()
            if (only := next(records, None)) is None or next(records, None):
                raise error("the corpus does not hold exactly one document", advice="Name one with --doc.")
            return only
        if record := corpus.fetch([self.docid]).get(self.docid):
            return record
        advice = did_you_mean(self.docid, (record.id for record in corpus.records()))
        raise error(f"no document '{self.docid}' in the corpus", advice=advice)

    def findings(self, document: Document, findings: Sequence[Finding]) -> list[Finding]:
        """Those asked for; at a place, those whose entity or filler stands there."""
        if self.fact:
            findings = [finding for finding in findings if _is_stated(self.fact, finding)]
        if (there := self._range(document)) is None:
            return list(findings)
        return [
            finding
            for finding in findings
            if any(
                one.mention.start < there[1] and one.mention.end > there[0]
                for one in (finding.entity, finding.filler)
            )
        ]

    def sentences(self, text: Annotated) -> list[Sentence]:
        """Those at the place, or else those that hold the filler of a fact that was not found."""
        there = self._range(text.document)
        if there is None and self.fact:
            there = (
                text.document.find_name(self.fact.filler)
                or text.document.find_name(self.fact.entity)
                or (0, 0)
            )
        start, end = there or (0, len(text.document.text))
        return [sentence for sentence in text.sentences if sentence.start < end and sentence.end > start]

    def _range(self, document: Document) -> tuple[int, int] | None:
        if self.place:
            if self.place[0] >= len(document.raw):
                raise error(f"the offsets of '{document.id}' end at {len(document.raw) - 1}")
            start, end = document.clean_range(self.place)
            return start, max(end, start + 1)
        if self.words and not (found := document.find_name(self.words)):
            raise error(f"'{document.id}' does not hold the words '{self.words}'")
        return found if self.words else None


def _read_place(text: str) -> Span:
    if not (place := _PLACE.fullmatch(text)) or int(place[2] or place[1]) < int(place[1]):
        raise error(
            f"'{text}' is no place in a document", advice="Give an offset, or a span such as 176-180."
        )
    return int(place[1]), int(place[2] or place[1])


def _is_stated(fact: Give, finding: Finding) -> bool:
    """Part of a name will do. The slot is left to the explanation, which knows its other spellings."""
    pairs = (fact.entity, finding.entity_name), (fact.filler, finding.filler_text)
    return all(fold_filler(given) in fold_filler(own) for given, own in pairs)
