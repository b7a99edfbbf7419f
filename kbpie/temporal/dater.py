"""The clues that one document gives to the period of a relation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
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
from kbpie.temporal.statements import Statement, Statements, coreferent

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
        outlook, finals = self.outlook(text, findings), self.finals(findings)
        stating = {
            (f.slot, f.entity.mention.entity, _sentence_of(f)) for own in relations.values() for f in own
        }
        read: dict[object, list[Clue]] = {}
        for stated in relations.values():
            setting = Setting(stated[0].slot, STATED, outlook)
            clues = [clue for finding in stated for clue in self.own_clues(finding)]
            for finding in {(f.entity.node, f.filler.node): f for f in stated}.values():
                found = self.statement_of(finding)
                # A slot and its inverse are read by the same rules.
                key = (
                    found.sentence,
                    found.who,
                    found.what,
                    found.ties,
                    self.rules.patterns_for(found, setting),
                )
                if key not in read:
                    read[key] = self.rules.clues(found, setting)
                clues += read[key]
                for sequel in self._sequels(finding, text, stating):
                    clues += self.rules.clues(sequel, setting._replace(reads=_SEQUEL))
            for capture in stated[0].entity, stated[0].filler:
                clues += finals.get(capture.mention.entity, ())
            sure = [clue.evidence for clue in clues if clue.evidence.confidence >= _SURE]
            yield stated, [replace(each, docid=text.document.id) for each in sure]

    def _sequels(
        self, finding: Finding, text: Annotated, stating: AbstractSet[object]
    ) -> Iterator[Statement]:
        """The sentences that go on with a statement, until one tells of another such relation.

        Posts are many, so only a sentence with a date is read for them.
        """
        first = _sentence_of(finding)
        who, what = self.person_first(finding.slot, finding.entity, finding.filler)
        kindred = self._kindred[finding.slot]
        for sentence in text.sentences[first.index + 1 : first.index + 1 + NEAR]:
            is_other = any((slot, who.mention.entity, sentence) in stating for slot in kindred)
            if sentence.block is not first.block or is_other:
                return
            if len(kindred) == 1 or any(mention.timex for mention in sentence.mentions):
                sides = (coreferent(_node(side), sentence) for side in (who, what))
                yield self.statement(finding.slot, sentence, *sides)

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

    def statement(self, slot: str, sentence: Sentence, who: list[Node], what: list[Node]) -> Statement:
        types = self._slots[slot].entity + self._slots[slot].filler
        return self._statements.of(sentence, who, what, by_post="ORG" in types)

    @staticmethod
    def own_clues(finding: Finding) -> Iterator[Clue]:
        """What a slot rule's own `beginning=when` says."""
        times: dict[str, Mention | None] = {
            role: values[0].mention for role, values in finding.roles.items() if role in TEMPORAL_ROLES
        }
        if (
            times
            and finding.match
            and (clue := clue_of(times, finding.match.sentence, finding.confidence, finding.rule))
        ):
            yield clue

    def finals(self, findings: Sequence[Finding]) -> dict[Entity | None, list[Clue]]:
        """The surest date of each death and dissolution."""
        found: dict[Entity | None, list[Clue]] = {}
        final = [f for f in findings if f.slot in self._final_slots and f.confidence >= _SURE]
        for finding in sorted(final, key=lambda finding: -finding.confidence):
            date, entity = finding.filler.mention, finding.entity.mention.entity
            if entity and (clue := clue_of({FINAL: date}, date.sentence, finding.confidence, finding.rule)):
                found.setdefault(entity, [clue])
        return found


def _sentence_of(finding: Finding) -> Sentence:
    return finding.match.sentence if finding.match else finding.filler.mention.sentence


def _node(capture: Capture) -> list[Node]:
    """Nothing for an argument that the sentence leaves unspoken."""
    return [capture.node] if capture.node else []
