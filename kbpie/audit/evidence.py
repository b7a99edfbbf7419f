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
    """justification, entity, filler, date, or role for any that the slot declares."""
    name: str
    """The same, but for a declared role its own name."""
    note: str
    """What a second span is: a coreferent mention, or the anchor of a relative date."""
    span: Span
    clean: Range
    text: str

    @property
    def is_visible(self) -> bool:
        """False for a span in markup."""
        return self.clean[0] < self.clean[1]


def marks_of(claim: Claim, document: Document, *, has_date_filler: bool) -> Iterator[Mark]:
    cited = [(role, role, offsets) for role, offsets in spans_by_role(claim).items()]
    cited += [("role", name, value.offsets) for name, values in claim.roles.items() for value in values]
    for role, name, offsets in cited:
        is_date = role == "date" or (role == "filler" and has_date_filler)
        second = "" if role == "justification" else "anchor" if is_date else "coreference"
        for position, span in enumerate(offsets):
            if is_inside(document, span):
                note = second if position else ""
                yield Mark(role, name, note, span, document.clean_range(span), text_at(document, span))


def passages(text: str, marks: Iterable[Mark], margin: int) -> list[Range]:
    """The marked text with up to `margin` characters of its paragraph around it, in whole words."""
    return joined(_widened(text, *mark.clean, margin) for mark in marks if mark.is_visible)


def joined(ranges: Iterable[Range], gap: int = 0) -> list[Range]:
    """In order, with those that are at most `gap` apart made one."""
    merged: list[Range] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1] + gap:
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
