"""What can be seen, without the model, of whether a temporal response's spans support it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from kbpie.corpus import Document, Record, Span
from kbpie.dates import DateFinder, Timex
from kbpie.errors import Problem
from kbpie.library import Library
from kbpie.slots.fact import Offsets
from kbpie.tac.columns import format_offsets
from kbpie.tac.provenance import is_inside, text_at
from kbpie.tac.responses import TemporalResponse

_WORD = re.compile(r"\w+")
_BEFORE_FILLER = 30
"""Characters in which to look for the word before a filler."""


def support_doubts(
    responses: Sequence[TemporalResponse], records: Mapping[str, Record], library: Library
) -> Iterator[Problem]:
    """Warnings only, since a reader may see what word lists do not."""
    by_document: dict[str, list[TemporalResponse]] = defaultdict(list)
    for response in responses:
        if response.day and response.docid in records and response.slot in library.data.slots:
            by_document[response.docid].append(response)
    finder = DateFinder(library)
    for docid, cited in by_document.items():
        reader = _Reader(records[docid].document(), finder, library)
        for response in cited:
            for message in reader.doubts(response):
                yield Problem(message, response.line.where, is_warning=True)


class _Reader:
    def __init__(self, document: Document, finder: DateFinder, library: Library) -> None:
        self._document, self._library = document, library
        self._dates = [
            (document.raw_span(one.start, one.end), one)
            for one in finder.find(document.text, document.block_days)
        ]
        stamps = filter(None, [document.date, *(block.date for block in document.blocks)])
        self._stamps = {stamp.span: stamp.day for stamp in stamps if stamp.span}

    def doubts(self, response: TemporalResponse) -> Iterator[str]:
        spans = *response.justification_offsets, *response.filler_offsets, *response.date_offsets
        if not all(is_inside(self._document, span) for span in spans) or not response.day:
            return
        if not self._may_state_relation(response):
            yield f"the justification has no word that states {response.slot}"
        if self._is_beyond(response.day, response.date_offsets):
            cited = format_offsets(response.date_offsets)
            yield f"{response.bound} {response.day} is not the date at {cited}; cite any duration used"
        is_today = response.day in self._stamps.values()
        if response.bound == "T3" and is_today and (word := self._word_of_past(response.filler_offsets)):
            yield f"T3 is the document's date, but the filler follows '{word}'"

    def _may_state_relation(self, response: TemporalResponse) -> bool:
        """A marriage needs its word. Any other relation needs one only if no span has both parties."""
        clauses = response.justification_offsets
        is_marriage = response.slot in self._library.data.final_dates.get("per:date_of_death", ())
        parties = response.entity_offsets, response.filler_offsets
        if not is_marriage and any(all(_meets(clause, *own) for own in parties) for clause in clauses):
            return True
        if "TITLE" in self._library.data.slots[response.slot].filler:
            return True
        words = {word for span in clauses for word in _WORD.findall(text_at(self._document, span).lower())}
        lists = ("period_marriage_sign",) if is_marriage else ("period_relation_sign", "titles")
        return any(not words.isdisjoint(self._library.words(name)) for name in lists)

    def _is_beyond(self, day: date, offsets: Offsets) -> bool:
        """True if every span is a date on the calendar, and none holds the day."""
        covered = []
        for span in offsets:
            dates: list[Timex] = [timex for own, timex in self._dates if _meets(span, own)]
            stamped = [(stamp, stamp) for own, stamp in self._stamps.items() if _meets(span, own)]
            if not stamped and not (dates and all(timex.days for timex in dates)):
                return False
            covered += stamped + [timex.days for timex in dates if timex.days]
        return bool(covered) and not any(first <= day <= last for first, last in covered)

    def _word_of_past(self, filler: Offsets) -> str | None:
        start = self._document.clean_range(filler[0])[0] if filler else 0
        before = _WORD.findall(self._document.text[max(start - _BEFORE_FILLER, 0) : start].lower())
        return next((word for word in before[-1:] if word in self._library.words("period_past_sign")), None)


def _meets(span: Span, *others: Span) -> bool:
    return any(span[0] <= other[1] and other[0] <= span[1] for other in others)
