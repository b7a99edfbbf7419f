"""The clues that one document gives to the period of a relation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from functools import cache
from typing import TypeVar

from kbpie.annotate.english import English
from kbpie.annotate.text import Annotated, Entity, Mention, Node, Sentence
from kbpie.rules.compiled import Capture
from kbpie.slots.finding import Finding
from kbpie.temporal.bounds import Combiner
from kbpie.temporal.clues import Clue, clue_of
from kbpie.temporal.evidence import FINAL, TEMPORAL_ROLES, Evidence
from kbpie.temporal.outlook import Outlook
from kbpie.temporal.rules import PeriodRules, Setting
from kbpie.temporal.statements import Nodes, Statement, Statements, coreferent

T = TypeVar("T")

STATED = "statements", "near", "person"
"""The rules that read a sentence which states the relation."""

NEAR = 2
"""How many sentences after a statement still speak of it."""

_SEQUEL = "near", "person"
_POSTS = frozenset({"TITLE", "ORG"})
_SURE = 0.5
"""Less sure clues serve only a query, whose relation is given."""


class Dater:
    def __init__(self, english: English, rules: PeriodRules) -> None:
        self._english = english
        self._slots = english.library.data.slots
        self._final_slots = english.library.data.final_dates
        self._statements = Statements(english)
        posts = [
            name
            for name, slot in self._slots.items()
            if slot.temporal and _POSTS & {*slot.entity, *slot.filler}
        ]
        self._kindred = {name: posts if name in posts else [name] for name in self._slots}
        self._is_by_post = {name: "ORG" in slot.entity + slot.filler for name, slot in self._slots.items()}
        self.rules = rules
        self.combiner = Combiner(english.library)

    def with_periods(self, text: Annotated, findings: list[Finding]) -> list[Finding]:
        """Each finding of a temporal slot gets the period and mark that its relation's statements give."""
        dated: dict[Finding, Finding] = {}
        for stated, evidence in self.evidence(text, findings):
            if evidence:
                period, held = self.combiner.period(stated[0].slot, evidence)
                dated.update((finding, replace(finding, period=period, held=held)) for finding in stated)
        return [dated.get(finding, finding) for finding in findings]

    def evidence(
        self, text: Annotated, findings: list[Finding]
    ) -> Iterator[tuple[list[Finding], list[Evidence]]]:
        """The findings of each temporal relation, with what the document says of its period."""
        relations: dict[object, list[Finding]] = defaultdict(list)
        for finding in findings:
            if self._slots[finding.slot].temporal:
                filler = finding.filler.mention.entity or finding.filler_text.lower()
                entity = finding.entity.mention.entity or finding.entity.mention
                relations[finding.slot, entity, filler, finding.organisation].append(finding)
        if not relations:
            return
        outlook = self.outlook(text, findings)
        finals = self.finals(findings, outlook.docid)
        stating = {
            (f.slot, f.entity.mention.entity, _sentence_of(f)) for own in relations.values() for f in own
        }
        # A slot and its inverse have the same statements, which mostly meet the same patterns.
        statement_at, clues_of = cache(self._statements.of), cache(self.rules.clues)
        for stated in relations.values():
            slot = stated[0].slot
            clues = [clue for finding in stated for clue in self.own_clues(finding, outlook.docid)]
            for finding in {(f.entity.node, f.filler.node): f for f in stated}.values():
                for sentence, who, what, reads in self._passage(finding, text, stating):
                    found = statement_at(sentence, who, what, self._is_by_post[slot])
                    clues += clues_of(
                        found, outlook, self.rules.patterns_for(found, Setting(slot, reads, outlook))
                    )
            for capture in stated[0].entity, stated[0].filler:
                clues += finals.get(capture.mention.entity, ())
            yield stated, [clue.evidence for clue in clues if clue.evidence.confidence >= _SURE]

    def _passage(
        self, finding: Finding, text: Annotated, stating: AbstractSet[object]
    ) -> Iterator[tuple[Sentence, Nodes, Nodes, tuple[str, ...]]]:
        """A finding's sentence, and those that go on with it until one tells of another such relation.

        Each comes with its who and what, and the rules that may read it. Posts are many, so only a later
        sentence with a date is read for them.
        """
        first, kindred = _sentence_of(finding), self._kindred[finding.slot]
        who, what = self.person_first(finding.slot, finding.entity, finding.filler)
        yield first, _node(who), _node(what), STATED
        for sentence in text.sentences[first.index + 1 : first.index + 1 + NEAR]:
            is_other = any((slot, who.mention.entity, sentence) in stating for slot in kindred)
            if sentence.block is not first.block or is_other:
                return
            if len(kindred) == 1 or any(mention.timex for mention in sentence.mentions):
                yield sentence, coreferent(_node(who), sentence), coreferent(_node(what), sentence), _SEQUEL

    def outlook(self, text: Annotated, findings: list[Finding]) -> Outlook:
        return Outlook(text, findings, self._english.words["period_sign_of_news"])

    def is_about_entity(self, slot: str) -> bool:
        """Whether a slot's entity is the <who> of period rules. For an organisation, the filler is."""
        return "PER" in self._slots[slot].entity or "PER" not in self._slots[slot].filler

    def person_first(self, slot: str, entity: T, filler: T) -> tuple[T, T]:
        return (entity, filler) if self.is_about_entity(slot) else (filler, entity)

    def statement_of(self, finding: Finding) -> Statement:
        who, what = self.person_first(finding.slot, finding.entity, finding.filler)
        return self.statement(finding.slot, _sentence_of(finding), _node(who), _node(what))

    def statement(
        self, slot: str, sentence: Sentence, who: Sequence[Node], what: Sequence[Node]
    ) -> Statement:
        return self._statements.of(sentence, tuple(who), tuple(what), self._is_by_post[slot])

    @staticmethod
    def own_clues(finding: Finding, docid: str) -> Iterator[Clue]:
        """What a slot rule's own `beginning=when` says."""
        times: dict[str, Mention | None] = {
            role: values[0].mention for role, values in finding.roles.items() if role in TEMPORAL_ROLES
        }
        if times and (clue := clue_of(times, _sentence_of(finding), finding.confidence, finding.rule, docid)):
            yield clue

    def finals(self, findings: Sequence[Finding], docid: str) -> dict[Entity | None, list[Clue]]:
        """The surest date of each death and dissolution."""
        found: dict[Entity | None, list[Clue]] = {}
        final = [f for f in findings if f.slot in self._final_slots and f.confidence >= _SURE]
        for finding in sorted(final, key=lambda finding: -finding.confidence):
            date, entity = finding.filler.mention, finding.entity.mention.entity
            clue = clue_of({FINAL: date}, date.sentence, finding.confidence, finding.rule, docid)
            if entity and clue:
                found.setdefault(entity, [clue])
        return found


def _sentence_of(finding: Finding) -> Sentence:
    return finding.match.sentence if finding.match else finding.filler.mention.sentence


def _node(capture: Capture) -> Nodes:
    """Nothing for an argument that the sentence leaves unspoken."""
    return (capture.node,) if capture.node else ()
