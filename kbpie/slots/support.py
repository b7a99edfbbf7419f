"""The signs that the rest of a document gives for or against a fact."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from math import log

from kbpie.slots.confidence import Signs
from kbpie.slots.finding import Finding, referent_key
from kbpie.slots.settling import MOST_SUPPORT, Answer

_SHORT_DOCUMENT = 10
"""Sentences."""


class Support:
    def __init__(
        self, findings: Iterable[Finding], answers: Iterable[Answer[Finding]], single_slots: Collection[str]
    ) -> None:
        stated = [
            (best.slot, referent_key(best.entity.mention)) for best in (one.claims[0] for one in answers)
        ]
        self._fillers, self._facts = Counter(stated), Counter(entity for _, entity in stated)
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
        signs = {
            "further-statements": sum(list(answer.sources.values())[1 : 1 + MOST_SUPPORT]),
            "further-rule": max((one.confidence for one in agreeing), default=0),
            "further-facts": log(self._facts[entity]),
            "further-fillers": log(self._fillers[best.slot, entity]),
            "long-document": log(max(len(sentence.siblings) / _SHORT_DOCUMENT, 1)),
            "rival-filler": max((one.confidence for one in rivals), default=0),
            "rival-entity": max((sure for other, sure in claimants.items() if other != entity), default=0),
        }
        return {id: strength for id, strength in signs.items() if strength}
