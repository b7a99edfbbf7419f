"""A relation that a query gives, and what one document says about its period."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kbpie.annotate.text import Annotated, Entity, Node, Sentence
from kbpie.slots.finding import Finding
from kbpie.slots.settling import Settler
from kbpie.temporal.citations import Cited, cite
from kbpie.temporal.clues import Clue
from kbpie.temporal.dater import STATED, Dater
from kbpie.temporal.parties import Party, Spot, locate
from kbpie.temporal.rules import Setting
from kbpie.temporal.statements import Statement

_NEAR = 2
"""How many sentences after a statement still speak of it."""
_ELSEWHERE = 0.98
"""What evidence keeps outside the query's own sentence, which therefore wins a tie."""


@dataclass(frozen=True)
class Asked:
    """A query as it is put to one document. Only in its own document do the parties have spans."""

    key: str
    slot: str
    entity: Party
    filler: Party


class _Sides(NamedTuple):
    who: list[Spot]
    what: list[Spot]


class Inquiry:
    def __init__(
        self, dater: Dater, settler: Settler, text: Annotated, findings: list[Finding], asked: Asked
    ) -> None:
        self._dater, self._settler = dater, settler
        self._text, self._findings, self._asked = text, findings, asked
        self._entity = locate(asked.entity, text, settler.same_name)
        self._filler = locate(asked.filler, text, settler.same_name)
        self._sides = _Sides(*dater.person_first(asked.slot, self._entity, self._filler))
        self._is_news = dater.is_news(text)

    def evidence(self) -> list[Cited]:
        """Nothing from a document that lacks either party, since it could not justify the relation."""
        if not self._entity or not self._filler:
            return []
        return [
            cite(self._asked.key, clue, weight, self._entity, self._filler, self._text.document)
            for clue, weight in self._clues()
        ]

    @cached_property
    def _own(self) -> Statement | None:
        """The sentence of the query's spans that has both parties, or else that of the filler."""
        who, what = ([spot for spot in side if spot.is_given] for side in self._sides)
        if not who or not what:
            return None
        pointed = what if self._dater.is_about_entity(self._asked.slot) else who
        sentence = next(
            (s.sentence for s in pointed if all(_nodes(side, s.sentence) for side in self._sides)),
            pointed[0].sentence,
        )
        person = _nodes(self._sides.who, sentence)
        # In a list under a heading, the person alone stands for the post.
        return self._dater.statement(
            self._asked.slot,
            sentence,
            person,
            _nodes(what, sentence) or _nodes(self._sides.what, sentence) or person,
        )

    def _setting(self, *reads: str) -> Setting:
        return Setting(self._asked.slot, reads, self._is_news)

    def statements(self) -> Iterator[tuple[Statement, Setting, float]]:
        """Each sentence that may date the relation, with the rules that may read it and its weight."""
        own = self._own
        stated = [own] if own else []
        if own:
            yield own, self._setting(*STATED, "query"), 1
        for found in map(self._dater.statement_of, self._same_findings):
            if not any(
                known.sentence is found.sentence and set(found.what) <= set(known.what) for known in stated
            ):
                stated.append(found)
                yield found, self._setting(*STATED), _ELSEWHERE
        stating = {known.sentence.index for known in stated}
        naming = stating | {
            spot.sentence.index for spot in self._sides.what if spot.sentence.index in self._about
        }
        near = {index + step for index in naming for step in range(_NEAR + 1)}
        for sentence in self._text.sentences:
            if sentence.index not in stating and (sentence.index in near or sentence.index in self._about):
                about = self._dater.statement(
                    self._asked.slot, sentence, *(_nodes(side, sentence) for side in self._sides)
                )
                reads = ("person", "near") if sentence.index in near else ("person",)
                yield about, self._setting(*reads), _ELSEWHERE

    def _clues(self) -> Iterator[tuple[Clue, float]]:
        for stated, setting, weight in self.statements():
            yield from ((clue, weight) for clue in self._dater.rules.clues(stated, setting))
        for finding in self._same_findings:
            yield from ((clue, _ELSEWHERE) for clue in self._dater.own_clues(finding))
        finals = self._dater.finals(self._findings)
        for entity in (*_entities(self._entity), *_entities(self._filler)):
            yield from ((clue, 1) for clue in finals.get(entity, ()))

    @cached_property
    def _about(self) -> set[int]:
        """The sentences that mention the person."""
        return {spot.sentence.index for spot in self._sides.who}

    @cached_property
    def _same_findings(self) -> list[Finding]:
        """The findings of this relation. The same title at another organisation is another post."""
        asked, entities, fillers = self._asked, _entities(self._entity), _entities(self._filler)
        found = [
            f
            for f in self._findings
            if f.slot == asked.slot
            and f.entity.mention.entity in entities
            and (
                f.filler.mention.entity in fillers
                or self._settler.same(f.slot, f.filler_text, asked.filler.names[0])
            )
        ]
        pointed = self._own.what if self._own else ()
        place = next((f.organisation for f in found if f.filler.node in pointed and f.organisation), None)
        return [
            f
            for f in found
            if not place or not f.organisation or self._settler.same_name(place, f.organisation, "ORG")
        ]


def _nodes(spots: list[Spot], sentence: Sentence) -> list[Node]:
    return list(dict.fromkeys(node for spot in spots if spot.sentence is sentence for node in spot.nodes))


def _entities(spots: list[Spot]) -> list[Entity]:
    return list(dict.fromkeys(spot.entity for spot in spots if spot.entity))
