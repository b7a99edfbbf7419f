"""A run's claims, each set against its document and grouped by entity."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path

from kbpie.audit.documents import find_records
from kbpie.audit.evidence import Mark, marks_of
from kbpie.corpus import USUAL_FIELDS, Document, Fields, Record
from kbpie.errors import Problem, Report, Where, error
from kbpie.library import Library
from kbpie.linking.kb.entry import Entry
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.slots.fact import Offsets
from kbpie.tac.claims import Claim
from kbpie.tac.columns import NIL
from kbpie.tac.kinds import Kind
from kbpie.tac.provenance import Provenance, is_inside, text_at
from kbpie.tac.slot_names import SlotNames


@dataclass(frozen=True)
class Finding:
    claim: Claim
    document: Document | None
    marks: list[Mark]
    misfits: list[Problem]
    rule_at: Where | None
    has_date_filler: bool
    entry: Entry | None = None
    """What a link points to."""


@dataclass(frozen=True)
class Group:
    """The findings about one entity."""

    name: str
    id: str
    findings: list[Finding]


@dataclass(frozen=True)
class Selection:
    entity: str = ""
    slot: str = "*"
    rule: str = "*"
    min_confidence: float | None = None
    only_flagged: bool = False

    def includes(self, finding: Finding) -> bool:
        return self.includes_claim(finding.claim) and (bool(finding.misfits) or not self.only_flagged)

    def narrowed(self, claims: Iterable[Claim]) -> list[Claim]:
        """Before any document is read. A claim whose name only its spans give may yet be included."""
        return [claim for claim in claims if not claim.entity or self.includes_claim(claim)]

    def includes_claim(self, claim: Claim) -> bool:
        return (
            self.entity.casefold() in claim.entity.casefold()
            and any(fnmatchcase(name, self.slot) for name in (claim.slot, claim.slot.partition(":")[2]))
            and fnmatchcase(claim.rule, self.rule)
            and claim.is_as_sure_as(self.min_confidence)
        )


class Examiner:
    def __init__(self, library: Library, corpus: Sequence[Path] = ()) -> None:
        self._corpus = corpus
        self._provenance, self._slots = Provenance(library), SlotNames(library)
        self._clean = cache(Record.document)
        self._rule_place = cache(partial(_rule_place, library=library))

    def finding(self, claim: Claim, record: Record | None) -> Finding:
        is_date, rule_at = self._slots.is_date(claim.slot), self._rule_place(claim.rule)
        if record is None:
            return Finding(claim, None, [], [_missing(claim, self._corpus)], rule_at, is_date)
        document = self._clean(record)
        misfits, claim = list(self._provenance.misfits(claim, document)), _completed(claim, document)
        marks = list(marks_of(claim, document, has_date_filler=is_date))
        return Finding(claim, document, marks, misfits, rule_at, is_date)


def examine(
    claims: Sequence[Claim],
    responses: Path,
    corpus: Sequence[Path],
    library: Library,
    report: Report,
    fields: Fields = USUAL_FIELDS,
) -> list[Finding]:
    _require_documents(claims, responses, corpus)
    records = find_records(claims, corpus, responses.parent, report, fields)
    examiner = Examiner(library, corpus)
    return [
        examiner.finding(claim, records.get(("" if corpus else claim.source, claim.docid)))
        for claim in claims
    ]


def with_entry(finding: Finding, kb: KnowledgeBase) -> Finding:
    claim = finding.claim
    if claim.kind is not Kind.LINK or claim.filler.startswith(NIL):
        return finding
    if entry := kb.entry(claim.filler):
        return replace(finding, entry=entry)
    unknown = Problem(f"the KB has no entry '{claim.filler}'", claim.where)
    return replace(finding, misfits=[*finding.misfits, unknown])


def by_entity(findings: Iterable[Finding]) -> list[Group]:
    """Entities in the order of the file. Links are grouped by the entry or NIL cluster they point to."""
    groups: dict[str, Group] = {}
    for finding in findings:
        claim = finding.claim
        ids = {Kind.LINK: claim.filler, Kind.FILL: claim.query, Kind.FACTS: claim.entity_id}
        group_id = ids.get(claim.kind) or ""
        new = Group(finding.entry.name if finding.entry else claim.entity or claim.query, group_id, [])
        groups.setdefault(group_id or new.name, new).findings.append(finding)
    for group in groups.values():
        group.findings.sort(key=lambda finding: (finding.claim.slot, finding.claim.filler))
    return list(groups.values())


def _require_documents(claims: Sequence[Claim], responses: Path, corpus: Sequence[Path]) -> None:
    if claims and claims[0].kind is Kind.LINK and not any(claim.entity for claim in claims):
        raise error("links name neither mention nor document", Where(str(responses)), "Give their --queries.")
    if claims and not corpus and not any(claim.source for claim in claims):
        raise error("this file does not say where its documents are", Where(str(responses)), "Give --corpus.")


def _rule_place(rule: str, library: Library) -> Where | None:
    """File and line, with a short path for a file under the working folder."""
    if ("rules", rule) not in library.origins:
        return None
    where = library.where("rules", rule)
    return Where(where.file.removeprefix(os.path.join(os.getcwd(), "")), where.line)


def _missing(claim: Claim, corpus: Sequence[Path]) -> Problem:
    if corpus:
        return Problem(f"the corpus has no document '{claim.docid}'", claim.where)
    message = f"cannot find the document '{claim.docid}' in {claim.source}; give --corpus if it has moved"
    return Problem(message, claim.where)


def _completed(claim: Claim, document: Document) -> Claim:
    """With the names that a TAC file leaves to its queries, and the span that early queries leave out."""
    if claim.kind is Kind.LINK and not claim.entity_offsets and (place := document.find_name(claim.entity)):
        return replace(claim, entity_offsets=(document.raw_span(*place),))
    return replace(
        claim,
        entity=claim.entity or _fullest(document, claim.entity_offsets),
        filler=claim.filler or _fullest(document, claim.filler_offsets),
    )


def _fullest(document: Document, offsets: Offsets) -> str:
    texts = (text_at(document, span) for span in offsets if is_inside(document, span))
    return max(texts, key=len, default="")
