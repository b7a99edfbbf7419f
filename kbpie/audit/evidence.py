"""The text that a claim cites, read again from its document."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kbpie.corpus import Document, Span
from kbpie.corpus.document import Range
from kbpie.tac.claims import Claim
from kbpie.tac.provenance import is_inside, spans_by_role, text_at


@dataclass(frozen=True)
class Mark:
    role: str
    """justification, entity, filler or date."""
    note: str
    """What a second span is: a coreferent mention, or the anchor of a relative date."""
    span: Span
    clean: Range
    """Empty for a span in markup."""
    text: str


def marks_of(claim: Claim, document: Document, *, has_date_filler: bool) -> Iterator[Mark]:
    for role, offsets in spans_by_role(claim).items():
        is_date = role == "date" or (role == "filler" and has_date_filler)
        second = "" if role == "justification" else "anchor" if is_date else "coreference"
        for position, span in enumerate(offsets):
            if is_inside(document, span):
                note = second if position else ""
                yield Mark(role, note, span, document.clean_range(span), text_at(document, span))


def passages(text: str, marks: Iterable[Mark], margin: int) -> list[Range]:
    """The marked text with up to `margin` characters of its paragraph around it, in whole words."""
    merged: list[Range] = []
    visible = [mark.clean for mark in marks if mark.clean[0] < mark.clean[1]]
    for start, end in sorted(_widened(text, *clean, margin) for clean in visible):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _widened(text: str, start: int, end: int, margin: int) -> Range:
    before, after = text[max(start - margin, 0) : start], text[end : end + margin]
    if "\n" in before:
        before = before.rpartition("\n")[2]
    elif start > margin:
        before = before.split(" ", 1)[-1]
    if "\n" in after:
        after = after.partition("\n")[0]
    elif end + margin < len(text):
        after = after.rsplit(" ", 1)[0]
    return start - len(before), end + len(after)
