"""The signs that the rest of a document gives for or against a fact."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from math import log

from kbpie.slots.confidence import Signs
from kbpie.slots.finding import Finding, referent_key
from kbpie.slots.settling import MOST_SUPPORT, Answer

_SHORT_DOCUMENT, _LONG_DOCUMENT = 10, 100
"""Sentences."""
_MOST_COUNTED = 20
"""Facts. The weights were fitted on ordinary documents, and say nothing of what lies far beyond."""


class Support:
    def __init__(
        self, findings: Iterable[Finding], answers: Iterable[Answer[Finding]], single_slots: Collection[str]
    ) -> None:
        self._company = _company_of([answer.claims[0] for answer in answers])
        self._of_entity: dict[tuple[str, object], list[Finding]] = defaultdict(list)
        self._of_filler: dict[tuple[str, object], dict[object, float]] = defaultdict(dict)
        for finding in findings:
            entity = referent_key(finding.entity.mention)
            if finding.slot in single_slots:
                self._of_entity[finding.slot, entity].append(finding)
            if finding.filler.mention.form == "value":  # a name may well fill a slot for many
                claimants = self._of_filler[finding.slot, finding.filler.mention]
                claimants[entity] = max(claimants.get(entity, 0), finding.confidence)

    def signs_of(self, answer: Answer[Finding]) -> Signs:
        best, own = answer.claims[0], set(answer.claims)
        entity, sentence = referent_key(best.entity.mention), best.filler.mention.sentence
        agreeing = (one for one in own if one.rule != best.rule and one.filler.mention.sentence is sentence)
        rivals = (one for one in self._of_entity.get((best.slot, entity), ()) if one not in own)
        claimants = self._of_filler.get((best.slot, best.filler.mention), {})
        facts, fillers = self._company[_statement(best)]
        length = min(max(len(sentence.siblings), _SHORT_DOCUMENT), _LONG_DOCUMENT)
        signs = {
            "further-statements": sum(list(answer.sources.values())[1 : 1 + MOST_SUPPORT]),
            "further-rule": max((one.confidence for one in agreeing), default=0),
            "further-facts": log(min(facts, _MOST_COUNTED)),
            "further-fillers": log(min(fillers, _MOST_COUNTED)),
            "long-document": log(length / _SHORT_DOCUMENT),
            "rival-filler": max((one.confidence for one in rivals), default=0),
            "rival-entity": max((sure for other, sure in claimants.items() if other != entity), default=0),
        }
        return {id: strength for id, strength in signs.items() if strength}


def _company_of(facts: list[Finding]) -> dict[object, tuple[int, int]]:
    """By statement: how many facts its entity has, and how many in its slot.

    A fact and its inverse both take the larger counts, so that they stay equally sure.
    """
    entities = [referent_key(fact.entity.mention) for fact in facts]
    in_all = Counter(entities)
    in_slot = Counter((entity, fact.slot) for entity, fact in zip(entities, facts, strict=True))
    counts: dict[object, tuple[int, int]] = {}
    for entity, fact in zip(entities, facts, strict=True):
        most, same = counts.get(_statement(fact), (1, 1))
        counts[_statement(fact)] = max(most, in_all[entity]), max(same, in_slot[entity, fact.slot])
    return counts


def _statement(finding: Finding) -> object:
    return finding.match, frozenset((finding.entity.mention, finding.filler.mention))
