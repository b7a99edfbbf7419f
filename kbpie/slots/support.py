"""The signs that the rest of a document gives for or against a fact."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import log

from kbpie.slots.confidence import Signs
from kbpie.slots.finding import Finding, referent_key
from kbpie.slots.settling import MOST_SUPPORT, Answer

_SHORT_DOCUMENT, _LONG_DOCUMENT = 10, 100
"""Sentences. The weight was fitted on ordinary documents, and says nothing of a book."""


class Support:
    def __init__(self, findings: Iterable[Finding], single_slots: Collection[str]) -> None:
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
        length = min(max(len(sentence.siblings), _SHORT_DOCUMENT), _LONG_DOCUMENT)
        signs = {
            "further-statements": sum(list(answer.sources.values())[1 : 1 + MOST_SUPPORT]),
            "further-rule": max((one.confidence for one in agreeing), default=0),
            "long-document": log(length / _SHORT_DOCUMENT),
            "rival-filler": max((one.confidence for one in rivals), default=0),
            "rival-entity": max((sure for other, sure in claimants.items() if other != entity), default=0),
        }
        return {id: strength for id, strength in signs.items() if strength}
