"""A relation that a query gives, and what one document says about its period."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kbpie.annotate.text import SUBJECTS, Annotated, Entity, Node, Sentence
from kbpie.slots.fact import Offsets
from kbpie.slots.finding import Finding, offsets_of
from kbpie.slots.settling import Settler
from kbpie.temporal.citations import Cited, Citer, Ground
from kbpie.temporal.clues import Clue
from kbpie.temporal.dater import NEAR, STATED, Dater
from kbpie.temporal.parties import Party, Spot, locate
from kbpie.temporal.rules import Setting
from kbpie.temporal.statements import Statement

_ELSEWHERE = 0.98
"""What evidence keeps outside the query's own sentence, which therefore wins a tie."""


@dataclass(frozen=True)
class Asked:
    """A query as it is put to one document. Only in its own document does it have spans."""

    key: str
    slot: str
    entity: Party
    filler: Party
    justification: Offsets = ()


class _Side:
    """Where the document speaks of one party."""

    def __init__(self, spots: list[Spot]) -> None:
        self.given = [spot for spot in spots if spot.is_given]
        self.entities: list[Entity] = list(dict.fromkeys(spot.entity for spot in spots if spot.entity))
        self.spots: dict[Sentence, list[Spot]] = defaultdict(list)
        for spot in spots:
            self.spots[spot.sentence].append(spot)

    def nodes(self, sentence: Sentence) -> list[Node]:
        return list(dict.fromkeys(node for spot in self.spots.get(sentence, ()) for node in spot.nodes))


class Inquiry:
    def __init__(
        self, dater: Dater, settler: Settler, text: Annotated, findings: list[Finding], asked: Asked
    ) -> None:
        self._dater, self._settler = dater, settler
        self._text, self._findings, self._asked = text, findings, asked
        self._entity = _Side(locate(asked.entity, text, settler.same_name))
        self._filler = _Side(locate(asked.filler, text, settler.same_name))
        self._who, self._what = dater.person_first(asked.slot, self._entity, self._filler)
        self._outlook = dater.outlook(text, findings)

    def evidence(self) -> list[Cited]:
        """Nothing from a document that does not state the relation, since TAC asks that it be justified."""
        if not self._entity.spots or not self._filler.spots:
            return []
        clues = list(self._clues())
        dated = [clue.sentence for clue, _ in clues if clue.names_both and self._has_both(clue.sentence)]
        grounds = [
            *map(self._ground_of, self._same_findings),
            *map(self._ground_in, dated),
        ]
        citer = Citer(self._asked.key, self._own_ground(), grounds, self._text.document)
        return [citer.cite(clue, weight) for clue, weight in clues] if citer else []

    def _own_ground(self) -> Ground | None:
        """The query's parties, in one sentence if its justification has one with both."""
        if not self._own:
            return None
        sentence, document = self._own.sentence, self._text.document
        if self._has_both(sentence):
            return self._ground_in(sentence)
        ranges = [document.clean_range(span) for span in self._asked.justification]
        entity, filler = (
            max(side.given, key=lambda spot: any(start <= spot.start < end for start, end in ranges))
            for side in (self._entity, self._filler)
        )
        sentences = tuple(dict.fromkeys((entity.sentence, filler.sentence)))
        return Ground(sentences, entity.offsets(document), filler.offsets(document))

    def _has_both(self, sentence: Sentence) -> bool:
        return sentence in self._entity.spots and sentence in self._filler.spots

    def _ground_in(self, sentence: Sentence) -> Ground:
        entity, filler = (side.spots[sentence][0] for side in (self._entity, self._filler))
        return Ground((sentence,), entity.offsets(self._text.document), filler.offsets(self._text.document))

    def _ground_of(self, finding: Finding) -> Ground:
        entity, filler, document = finding.entity.mention, finding.filler.mention, self._text.document
        sentences = tuple(dict.fromkeys((entity.sentence, filler.sentence)))
        return Ground(sentences, offsets_of(entity, document), offsets_of(filler, document))

    @cached_property
    def _own(self) -> Statement | None:
        """The sentence of the query's spans with both parties, or else the filler's, if about no one else."""
        who, what = self._who, self._what
        if not who.given or not what.given:
            return None
        pointed = self._filler.given
        sentence = next(
            (s.sentence for s in pointed if who.nodes(s.sentence) and what.nodes(s.sentence)),
            pointed[0].sentence,
        )
        if not who.nodes(sentence) and _has_named_subject(sentence):
            sentence = who.given[0].sentence
        person = who.nodes(sentence)
        given = [node for spot in what.given if spot.sentence is sentence for node in spot.nodes]
        # In a list under a heading, the person alone stands for the post.
        return self._statement(sentence, person, list(dict.fromkeys(given)) or what.nodes(sentence) or person)

    def _statement(self, sentence: Sentence, who: list[Node], what: list[Node]) -> Statement:
        return self._dater.statement(self._asked.slot, sentence, who, what)

    def _setting(self, *reads: str) -> Setting:
        return Setting(self._asked.slot, reads, self._outlook)

    def statements(self) -> Iterator[tuple[Statement, Setting, float]]:
        """Each sentence that may date the relation, with the rules that may read it and its weight."""
        stated: dict[Sentence, list[Statement]] = defaultdict(list)
        if own := self._own:
            stated[own.sentence].append(own)
            yield own, self._setting(*STATED, "query"), 1
        for found in map(self._dater.statement_of, self._same_findings):
            if not any(set(found.what) <= set(known.what) for known in stated[found.sentence]):
                stated[found.sentence].append(found)
                yield found, self._setting(*STATED), _ELSEWHERE
        naming = stated.keys() | (self._what.spots.keys() & self._who.spots.keys())
        near = {sentence.index + step for sentence in naming for step in range(NEAR + 1)}
        for sentence in self._text.sentences:
            if sentence not in stated and (sentence.index in near or sentence in self._who.spots):
                about = self._statement(sentence, self._who.nodes(sentence), self._what.nodes(sentence))
                reads = ("person", "near") if sentence.index in near else ("person",)
                yield about, self._setting(*reads), _ELSEWHERE

    def _clues(self) -> Iterator[tuple[Clue, float]]:
        for stated, setting, weight in self.statements():
            among = self._dater.rules.patterns_for(stated, setting)
            yield from ((clue, weight) for clue in self._dater.rules.clues(stated, self._outlook, among))
        for finding in self._same_findings:
            yield from ((clue, _ELSEWHERE) for clue in self._dater.own_clues(finding, self._outlook.docid))
        finals = self._dater.finals(self._findings, self._outlook.docid)
        for entity in (*self._entity.entities, *self._filler.entities):
            yield from ((clue, 1) for clue in finals.get(entity, ()))

    @cached_property
    def _same_findings(self) -> list[Finding]:
        """The findings of this relation. The same title at another organisation is another post."""
        asked, entities, fillers = self._asked, self._entity.entities, self._filler.entities
        found = [
            f
            for f in self._findings
            if f.slot == asked.slot
            and f.entity.mention.entity in entities
            and (f.filler.mention.entity in fillers or self._is_filler(f))
        ]
        pointed = self._own.what if self._own else ()
        place = next((f.organisation for f in found if f.filler.node in pointed and f.organisation), None)
        return [
            f
            for f in found
            if not place or not f.organisation or self._settler.same_name(place, f.organisation, "ORG")
        ]

    def _is_filler(self, finding: Finding) -> bool:
        """Leeds is not Leeds City Council, though the two would count as one answer to a slot."""
        name, filler = self._asked.filler.names[0], finding.filler
        if filler.mention.form == "name":
            return self._settler.same_name(name, finding.filler_text, filler.mention.type)
        return self._settler.same(finding.slot, finding.filler_text, name)


def _has_named_subject(sentence: Sentence) -> bool:
    return any(node.dep in SUBJECTS and node.is_name and "PER" in node.keys for node in sentence.nodes)
