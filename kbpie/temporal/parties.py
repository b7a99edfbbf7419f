"""Where a document speaks of a query's entity or filler."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kbpie.annotate.text import Annotated, Entity, Node, Sentence
from kbpie.corpus import Document
from kbpie.slots.fact import Offsets


@dataclass(frozen=True)
class Party:
    names: tuple[str, ...]
    type: str | None
    """PER or ORG, if it can only be that."""
    spans: Offsets = ()
    """Where the query points, if this is its document."""


@dataclass(frozen=True)
class Spot:
    """A range of the clean text that speaks of a party."""

    sentence: Sentence
    start: int
    end: int
    entity: Entity | None = None
    is_given: bool = False

    @property
    def nodes(self) -> list[Node]:
        starts, ends = self.sentence.starts, self.sentence.ends
        return [
            n for n in self.sentence.nodes if starts[n.first] < self.end and self.start < ends[n.last - 1]
        ]

    def offsets(self, document: Document) -> Offsets:
        """A pronoun or short name is followed by the fullest name."""
        own = document.raw_span(self.start, self.end)
        name = self.entity.name if self.entity else None
        if name is None or name.text in document.text[self.start : self.end]:
            return (own,)
        return own, document.raw_span(name.start, name.end)


def locate(party: Party, text: Annotated, same: Callable[[str, str, str], bool]) -> list[Spot]:
    """The query's spans, then every mention of their entity or of the name, or else the very words."""
    given = [spot for span in party.spans for spot in _given(text, *text.document.clean_range(span))]
    entities = {spot.entity for spot in given if spot.entity} or {
        entity
        for entity in text.entities
        if party.type in (None, entity.type)
        and any(same(name, entity.name.cased, entity.type) for name in party.names)
    }
    spots = [
        Spot(mention.sentence, mention.start, mention.end, entity)
        for entity in text.entities
        if entity in entities
        for mention in entity.mentions
    ]
    return given + (spots or list(_spelt(party.names[0], text)))


def _given(text: Annotated, start: int, end: int) -> Iterator[Spot]:
    for sentence in text.sentences:
        if sentence.start < end and start < sentence.end:
            start, end = max(start, sentence.start), min(end, sentence.end)
            inside = [
                mention
                for entity in text.entities
                for mention in entity.mentions
                if mention.start < end and start < mention.end
            ]
            # "Mayor of Dayton" does not mean the name that ends it.
            whole = [m for m in inside if m.start <= start or 3 * (m.end - m.start) > 2 * (end - start)]
            yield Spot(sentence, start, end, whole[0].entity if whole else None, is_given=True)
            return


def _spelt(name: str, text: Annotated) -> Iterator[Spot]:
    words = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, name.split())) + r"(?!\w)", re.IGNORECASE)
    for sentence in text.sentences:
        for found in words.finditer(sentence.source, sentence.start, sentence.end):
            yield Spot(sentence, *found.span())
