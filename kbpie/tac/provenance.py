"""Whether a claim's offsets fit its document."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from kbpie.corpus import Document, Span
from kbpie.corpus.words import fold
from kbpie.errors import Problem
from kbpie.library import Library
from kbpie.names import Names
from kbpie.slots.fact import Offsets
from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.columns import format_offsets
from kbpie.tac.kinds import Kind

_NAME_TYPES = {"PER", "ORG"}
_NORMALISED_TYPES = {"DATE", "AGE", "NUMBER", "MONEY", "PERCENT"}
_STEM = 4


def spans_by_role(claim: Claim) -> dict[str, Offsets]:
    return {
        "justification": claim.justification_offsets,
        "entity": claim.entity_offsets,
        "filler": claim.filler_offsets,
        "date": claim.date_offsets,
    }


def text_at(document: Document, span: Span) -> str:
    """The clean text of a span; the raw text of one in markup, such as a post's date."""
    start, end = document.clean_range(span)
    return " ".join((document.text[start:end] or document.raw[span[0] : span[1] + 1]).split())


def is_inside(document: Document, span: Span) -> bool:
    return span[1] < len(document.raw)


class Provenance:
    def __init__(self, library: Library) -> None:
        self._library = library

    @cached_property
    def _names(self) -> Names:
        return Names(self._library)

    def misfits(self, claim: Claim, document: Document) -> Iterator[Problem]:
        """A lone doubt is only a warning, since a system's own normalisation or tokens might explain it."""
        spans = [(role, span) for role, offsets in spans_by_role(claim).items() for span in offsets]
        if outside := [(role, span) for role, span in spans if not is_inside(document, span)]:
            for role, span in outside:
                length = f"{claim.docid}, which has {len(document.raw):,} characters"
                yield Problem(f"the {role} span {format_offsets((span,))} ends outside {length}", claim.where)
            return
        stated = " ".join(text_at(document, span) for span in claim.justification_offsets)
        if claim.justification and stated.split() != claim.justification.split():
            yield Problem("the document no longer has the justification at its offsets", claim.where)
            return
        doubts = list(self._strangers(claim, document)) + [
            Problem(
                f"the {role} span {format_offsets((span,))} cuts through a word", claim.where, is_warning=True
            )
            for role, span in spans
            if _cuts_word(document.raw, span)
        ]
        yield from (replace(doubt, is_warning=False) if len(doubts) > 1 else doubt for doubt in doubts)

    def _strangers(self, claim: Claim, document: Document) -> Iterator[Problem]:
        """The entity or filler, if none of its spans mentions it."""
        slot = self._library.data.slots.get(claim.slot)
        types = set(slot.filler) if slot else set()
        checks = [("entity", claim.entity, claim.entity_offsets, True)]
        if types.isdisjoint(_NORMALISED_TYPES):
            # A temporal query words its filler for itself; any other name is copied from the text.
            is_copied = bool(types) and types <= _NAME_TYPES and claim.kind is not Kind.TEMPORAL
            checks.append(("filler", claim.filler, claim.filler_offsets, not is_copied))
        for role, name, offsets, may_differ in checks:
            texts = [text_at(document, span) for span in offsets]
            if name and texts and not any(self._mentions(text, name) for text in texts):
                found = " and ".join(f"'{text[:60]}'" for text in texts)
                message = f"the {role} is '{name}', but {format_offsets(offsets)} reads {found}"
                yield Problem(message, claim.where, is_warning=may_differ)

    def _mentions(self, text: str, name: str) -> bool:
        if fold_filler(text) == fold_filler(name) or _stems(text) & _stems(name):
            return True
        names = self._names
        return names.same(text, name) or names.shortens(text, name) or names.shortens(name, text)


def _stems(text: str) -> set[bytes]:
    return {word[:_STEM] for word in fold(text).split()}


def _cuts_word(raw: str, span: Span) -> bool:
    """Only letters with case: Chinese has no spaces, and a date may be cited inside a docid."""
    edges = (raw[max(position - 1, 0) : position + 1] for position in (span[0], span[1] + 1))
    return any(len(edge) == 2 and all(letter.lower() != letter.upper() for letter in edge) for edge in edges)
