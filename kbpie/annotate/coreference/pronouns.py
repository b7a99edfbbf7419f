"""Pronouns to entities: by the grammar of the sentence where it decides, else by salience and gender."""

from kbpie.annotate.coreference.couples import Couples
from kbpie.annotate.coreference.salience import (
    STILL_IN_MIND,
    Salience,
    entity_of,
    excluded_by_grammar,
    is_clear,
    is_subject_of,
    linked,
    may_have_gender,
)
from kbpie.annotate.english import English
from kbpie.annotate.syntax.tree import is_verb
from kbpie.annotate.text import SUBJECTS, Entity, Node, Sentence

_BY_GRAMMAR, _CLEAR, _CONTESTED = 0.97, 0.95, 0.8
_CLEAR_ORGANISATION, _CONTESTED_ORGANISATION = 0.9, 0.75
_PLURAL = 0.85
"""What is left of the certainty when an organisation is called "they"."""
_LONGEST_ASIDE = 14
_FRESH = 0.3
"""The salience that an organisation needs to be "it", since most such pronouns mean something else."""


class Pronouns:
    """Those of the third person, and an organisation's "we"."""

    def __init__(self, english: English, salience: Salience, couples: Couples) -> None:
        self._is, self._lemmas = english.words, english.lemmas
        self._salience, self._couples = salience, couples

    def gender(self, word: str) -> str:
        return "m" if word in self._is["male_pronoun"] else "f" if word in self._is["female_pronoun"] else ""

    def is_personal_speaker(self, sentence: Sentence, node: Node) -> bool:
        """True of "I" and "our son", but not of "our president"."""
        word = sentence.lowers[node.first]
        return word in self._is["speaker_pronoun"] or (
            word in self._is["speakers_pronoun"] and not self._acts(node)
        )

    def resolve(self, sentence: Sentence, node: Node, quoted: bool) -> None:
        word = sentence.lowers[node.first]
        if gender := self.gender(word):
            self._resolve_person(sentence, node, gender, quoted)
        elif word in self._is["thing_pronoun"] and not _is_empty_it(node):
            self._resolve_organisation(sentence, node, _FRESH / (3 if self._acts(node) else 1), 1.0)
        elif word in self._is["speakers_pronoun"]:
            self._resolve_organisation(sentence, node, _FRESH / 3, _PLURAL)
        elif word in self._is["plural_pronoun"] and not self._couples.resolve(sentence, node):
            least = _FRESH / 3 if self._acts(node) else 2 * _FRESH
            self._resolve_organisation(sentence, node, least, _PLURAL)

    def _resolve_person(self, sentence: Sentence, node: Node, gender: str, quoted: bool) -> None:
        if any(other.is_name for other in linked(node, "is")):
            return
        barred = excluded_by_grammar(node)
        entity = self._nearest(sentence, node, gender) or self._companion(sentence, node)
        entity = entity or _local_subject(node, "PER", gender, barred)
        certainty = _BY_GRAMMAR
        if entity is None or not may_have_gender(entity, gender):
            speaker = self._salience.speaker
            if speaker and quoted:
                barred.add(speaker)
            if not (ranked := self._salience.ranked("PER", gender, barred)):
                return
            entity, certainty = ranked[0].entity, _CLEAR if is_clear(ranked) else _CONTESTED
            is_recent = any(found.entity is speaker and found.score > STILL_IN_MIND for found in ranked)
            if is_recent and is_subject_of(node, self._lemmas["speech_verb"]):
                entity = speaker or entity
        if certainty > _CONTESTED:
            entity.gender = entity.gender or gender
        self._salience.refer(sentence, node, entity, certainty)

    def _resolve_organisation(self, sentence: Sentence, node: Node, least: float, share: float) -> None:
        barred = excluded_by_grammar(node)
        entity = self._companion(sentence, node, "ORG") or _local_subject(node, "ORG", "", barred)
        if entity := entity or _last_object(sentence, node, barred):
            self._salience.refer(sentence, node, entity, _BY_GRAMMAR * share)
        elif (ranked := self._salience.ranked("ORG", "", barred)) and ranked[0].score >= least:
            certainty = _CLEAR_ORGANISATION if is_clear(ranked) else _CONTESTED_ORGANISATION
            self._salience.refer(sentence, node, ranked[0].entity, certainty * share)

    def _acts(self, node: Node) -> bool:
        """As in "It employs" and "its founder": hardly anything but an organisation does or has these."""
        head = node.head
        things = list(linked(head, "object")) if head and head.lemma == "have" else [head]
        return any(thing and thing.lemma in self._lemmas["corporate_word"] for thing in things)

    def _nearest(self, sentence: Sentence, pronoun: Node, gender: str) -> Entity | None:
        """Bo, in "Bo, a baker, and his wife", "Cy succeeded Bo after his death", "Cy shot Bo at his home"."""
        before, noun = sentence.lower(pronoun.first - 1), pronoun.head
        if noun is None or not (
            (before in ("and", "by") and noun.lemma in self._lemmas["spouse"])
            or (before in self._is["after_word"] and noun.word == "death")
            or (before in self._is["before_home"] and noun.lemma in self._lemmas["home"])
        ):
            return None
        for node in reversed(sentence.nodes[max(pronoun.index - _LONGEST_ASIDE, 0) : pronoun.index]):
            if is_verb(node):
                break
            if node.is_name and (entity := entity_of(node, "PER")) and may_have_gender(entity, gender):
                return entity
        return None

    def _companion(self, sentence: Sentence, pronoun: Node, type: str = "PER") -> Entity | None:
        """The Bo of "Bo and his wife", but not of "her father, Bo, and his brother"."""
        before = sentence.nodes[max(pronoun.index - 5, 0) : pronoun.index]
        if pronoun.dep != "poss" or not pronoun.head or not before or before.pop().word != "and":
            return None
        while before and (before[-1].word == "," or "AGE" in before[-1].keys):
            before.pop()
        if not before:
            return None
        is_relative = any(
            noun.index < before[-1].index and noun.lemma in self._lemmas["relative"] and noun.child("poss")
            for noun in linked(before[-1], "is")
        )
        return None if is_relative else entity_of(before[-1], type)


def _local_subject(node: Node, type: str, gender: str, barred: set[Entity]) -> Entity | None:
    """As in "Ann said she..." and "Before her death, Ann...", but not "She fled, Ann said"."""
    ancestors = node.ancestors()
    for below, verb in zip([node, *ancestors], ancestors, strict=False):
        subject = verb.child(*SUBJECTS) or (verb.head if verb.dep in ("relcl", "acl") else None)
        if subject is None or subject is node or (subject in ancestors and subject is not verb.head):
            continue
        if subject.index > node.index and below.dep in ("ccomp", "parataxis"):
            continue
        if subject.tag == "WP" and verb.head:
            subject = verb.head
        apposed = (edge.child for edge in subject.out if edge.label == "is" and not edge.clause)
        for holder in (subject, *apposed):
            entity = entity_of(holder, type)
            if entity and entity not in barred and may_have_gender(entity, gender):
                return entity
    return None


def _last_object(sentence: Sentence, pronoun: Node, barred: set[Entity]) -> Entity | None:
    """The Acme of "has run Acme since founding it"."""
    before = sentence.nodes[max(pronoun.index - _LONGEST_ASIDE, 0) : pronoun.index]
    named = [entity_of(node, "ORG") for node in before if node.is_name and pronoun.dep == "dobj"]
    return next((entity for entity in reversed(named) if entity and entity not in barred), None)


def _is_empty_it(node: Node) -> bool:
    """As in "It is likely that...", "It was Ann who..."."""
    verb = node.head
    if node.dep not in SUBJECTS or verb is None:
        return False
    predicate = verb.child("acomp", "attr")
    return predicate is not None and (bool(verb.child("ccomp", "xcomp")) or predicate.is_name)
