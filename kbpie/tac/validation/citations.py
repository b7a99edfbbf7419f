"""The rules for the docid and offsets that a fill or a temporal constraint cites."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import attrgetter

from kbpie.annotate.sentences import Splitter
from kbpie.corpus import Document, Record
from kbpie.errors import Problem
from kbpie.library import Library
from kbpie.tac.claims import Claim
from kbpie.tac.kinds import Kind
from kbpie.tac.provenance import Provenance, is_inside, spans_by_role

MOST_SPANS = 2
MOST_SENTENCES = 2


def citation_faults(
    claims: list[Claim], records: Mapping[str, Record] | None, library: Library
) -> Iterator[Problem]:
    """`records` are those of the cited documents that the corpus has, or None if there is no corpus."""
    for claim in claims:
        yield from _span_faults(claim, library)
    if records is None:
        return
    provenance, splitter = Provenance(library), Splitter(library)
    for docid, cited in groupby(sorted(claims, key=attrgetter("docid")), attrgetter("docid")):
        if docid in records:
            yield from _document_faults(cited, records[docid].document(), provenance, splitter)
        else:
            yield from (Problem(f"the corpus has no document '{docid}'", claim.where) for claim in cited)


def _span_faults(claim: Claim, library: Library) -> Iterator[Problem]:
    slot = library.data.slots.get(claim.slot)
    may_be_empty = {"justification": bool(slot and slot.aliases), "date": claim.kind is not Kind.TEMPORAL}
    for role, offsets in spans_by_role(claim).items():
        if len(offsets) > MOST_SPANS or not (offsets or may_be_empty.get(role)):
            yield Problem(f"the {role} needs one or two spans, and has {len(offsets)}", claim.where)
    clauses = claim.justification_offsets
    for role, offsets in ("filler", claim.filler_offsets), ("entity", claim.entity_offsets):
        is_cited = any(first <= start and end <= last for start, end in offsets for first, last in clauses)
        if clauses and offsets and not is_cited:
            yield Problem(f"no span of the {role} lies inside the justification", claim.where)


def _document_faults(
    claims: Iterable[Claim], document: Document, provenance: Provenance, splitter: Splitter
) -> Iterator[Problem]:
    sentences = splitter.split(document)
    for claim in claims:
        yield from provenance.misfits(claim, document)
        touched: set[int] = set()
        for span in claim.justification_offsets:
            if is_inside(document, span):
                start, end = document.clean_range(span)
                first = bisect_right(sentences, start, key=attrgetter("end"))
                touched.update(range(first, bisect_left(sentences, end, key=attrgetter("start"))))
        if len(touched) > MOST_SENTENCES:
            message = f"the justification has {len(touched)} sentences; at most {MOST_SENTENCES} are allowed"
            yield Problem(message, claim.where)
