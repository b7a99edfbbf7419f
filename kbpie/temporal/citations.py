"""Evidence with the provenance that TAC asks for."""

from dataclasses import dataclass, replace

from kbpie.annotate.text import Mention, Sentence
from kbpie.corpus import Document
from kbpie.slots.fact import Offsets
from kbpie.slots.finding import offsets_of
from kbpie.temporal.clues import Clue
from kbpie.temporal.evidence import Evidence
from kbpie.temporal.parties import Spot


@dataclass(frozen=True)
class Cited:
    key: str
    evidence: Evidence
    docid: str
    entity_offsets: Offsets
    filler_offsets: Offsets
    justification_offsets: Offsets
    date_offsets: tuple[Offsets, ...]
    """For each dating."""


def cite(
    key: str, clue: Clue, weight: float, entities: list[Spot], fillers: list[Spot], document: Document
) -> Cited:
    """The justification holds both parties and, if two sentences allow it, the clue."""
    sentence = clue.sentence
    entity, filler = min(
        ((a, b) for a in _nearest(entities, sentence) for b in _nearest(fillers, sentence)),
        key=lambda pair: len({sentence, pair[0].sentence, pair[1].sentence}),
    )
    sentences = list(dict.fromkeys([entity.sentence, filler.sentence, sentence]))[:2]
    return Cited(
        key,
        replace(clue.evidence, confidence=clue.evidence.confidence * weight, docid=document.id),
        document.id,
        entity.offsets(document),
        filler.offsets(document),
        tuple(sorted(document.raw_span(s.start, s.end) for s in sentences)),
        tuple(_date_offsets(time, sentence, document) for time in clue.times),
    )


def _nearest(spots: list[Spot], sentence: Sentence) -> list[Spot]:
    """The query's own, and the nearest other. Those in the sentence itself come first."""
    ranked = sorted(spots, key=lambda spot: abs(spot.sentence.index - sentence.index))
    return [spot for spot in ranked if spot is ranked[0] or spot.is_given]


def _date_offsets(time: Mention | None, sentence: Sentence, document: Document) -> Offsets:
    """A date from --date stands nowhere in the document, so the sentence that relies on it is cited."""
    today = sentence.block.date.span if sentence.block.date else None
    if time is None:
        return (today or document.raw_span(sentence.start, sentence.end),)
    offsets = offsets_of(time, document)
    return (offsets[0], today) if today and time.timex and not time.timex.days else offsets
