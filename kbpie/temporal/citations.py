"""Evidence with the provenance that TAC asks for: the relation in column 8, its date in column 10."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from kbpie.annotate.text import Mention, Sentence
from kbpie.corpus import Document
from kbpie.slots.fact import Offsets
from kbpie.slots.finding import offsets_of
from kbpie.temporal.clues import Clue
from kbpie.temporal.evidence import Evidence

_MOST_SENTENCES = 2


class Ground(NamedTuple):
    """One or two sentences that state the relation, and its parties there."""

    sentences: tuple[Sentence, ...]
    entity_offsets: Offsets
    filler_offsets: Offsets


@dataclass(frozen=True)
class Cited:
    key: str
    evidence: Evidence
    entity_offsets: Offsets
    filler_offsets: Offsets
    justification_offsets: Offsets
    date_offsets: tuple[Offsets, ...]
    """For each dating."""
    length_offsets: Offsets = ()

    def counted_from(self, dates: Offsets, sentences: Offsets) -> Offsets:
        """Column 10 for a bound that adds this length to a date. It has room for two spans."""
        (length,), (date, *anchor) = self.length_offsets, dates
        both = min(length[0], date[0]), max(length[1], date[1])
        if anchor and any(first <= both[0] and both[1] <= last for first, last in sentences):
            return both, anchor[0]
        return date, length


class Citer:
    def __init__(self, key: str, own: Ground | None, grounds: Iterable[Ground], document: Document) -> None:
        """Of grounds in one sentence, the first is cited. The query's own serves any clue that has none."""
        self._key, self._document, self._own = key, document, own
        self._holding: dict[Sentence, Ground] = {}
        for ground in sorted([*filter(None, [own]), *grounds], key=lambda ground: len(ground.sentences)):
            for sentence in ground.sentences:
                self._holding.setdefault(sentence, ground)
        short = [sentence for sentence, ground in self._holding.items() if len(ground.sentences) == 1]
        self._others = sorted(short or self._holding, key=lambda sentence: sentence.index)

    def __bool__(self) -> bool:
        """False for a document that never states the relation."""
        return bool(self._holding)

    def cite(self, clue: Clue, weight: float) -> Cited:
        """The justification states the relation and, if two sentences allow it, holds the clue."""
        sentence, document = clue.sentence, self._document
        ground = self._holding.get(sentence) or self._own or self._holding[self._last_before(sentence)]
        sentences = list(dict.fromkeys([*ground.sentences, sentence]))[:_MOST_SENTENCES]
        duration = clue.duration
        return Cited(
            self._key,
            replace(clue.evidence, confidence=clue.evidence.confidence * weight),
            ground.entity_offsets,
            ground.filler_offsets,
            tuple(sorted(document.raw_span(s.start, s.end) for s in sentences)),
            tuple(_date_offsets(time, sentence, document) for time in clue.times),
            (document.raw_span(duration.start, duration.end),) if duration else (),
        )

    def _last_before(self, sentence: Sentence) -> Sentence:
        place = bisect_right(self._others, sentence.index, key=lambda other: other.index)
        return self._others[max(place - 1, 0)]


def _date_offsets(time: Mention | None, sentence: Sentence, document: Document) -> Offsets:
    """A date from --date stands nowhere in the document, so the sentence that relies on it is cited."""
    today = sentence.block.date.span if sentence.block.date else None
    if time is None:
        return (today or document.raw_span(sentence.start, sentence.end),)
    offsets = offsets_of(time, document)
    return (offsets[0], today) if today and time.timex and not time.timex.days else offsets
