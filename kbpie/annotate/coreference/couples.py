"""Two people named together, and the "they" or "the couple" that later means both."""

from kbpie.annotate.coreference.salience import STILL_IN_MIND, Couple, Salience, entity_of, linked
from kbpie.annotate.english import English
from kbpie.annotate.text import SUBJECTS, Entity, Node, Sentence

_REMEMBERED = 6
"""Sentences after which a married couple is still "they" in a sentence about a household."""
_DOMESTIC, _GUESSED = 0.93, 0.75
"""Certainties: for a known couple in such a sentence, and otherwise."""


class Couples:
    def __init__(self, english: English, salience: Salience) -> None:
        self._lemmas = english.lemmas
        self._salience = salience

    def note(self, sentence: Sentence, node: Node) -> None:
        """Called on each mention of a person, which may be the second of two."""
        entity = entity_of(node, "PER")
        if entity is None:
            return
        for other in self._spouses(node):
            if (partner := entity_of(other, "PER")) and partner is not entity:
                self._salience.couple = Couple(partner, entity, sentence.index)
                return
        first = node.head
        if node.dep == "conj" and first and first.dep in SUBJECTS and not node.child("conj"):
            known = self._salience.couple
            partner = entity_of(first, "PER")
            if partner and partner is not entity and not (known and {partner, entity} == set(known[:2])):
                self._salience.couple = Couple(partner, entity, sentence.index)

    def resolve(self, sentence: Sentence, node: Node) -> bool:
        """True if `node` now stands for a couple, or for the one of them who has been named."""
        is_domestic = node.word.lower() == "couple" or self._is_domestic(node)
        couple = self._salience.couple
        if couple and sentence.index - couple.sentence <= (_REMEMBERED if is_domestic else 1):
            certainty = _DOMESTIC if is_domestic else _GUESSED
            self._salience.refer(sentence, node, couple.one, certainty, couple.other)
            return True
        people = [found.entity for found in self._salience.named("PER") if found.score > STILL_IN_MIND]
        if not is_domestic or not people:
            return False
        partner = self._likely_partner(node, people)
        self._salience.refer(sentence, node, people[0], _GUESSED, partner)
        if partner:
            self._salience.couple = Couple(people[0], partner, sentence.index)
        return True

    def _spouses(self, node: Node) -> list[Node]:
        found: list[Node] = []
        for noun in linked(node, "is"):
            if noun.lemma in self._lemmas["spouse"]:
                found += linked(noun, "of")
        for edge in node.into:
            if edge.head.lemma in self._lemmas["marrying_verb"] or edge.head.word == "marriage":
                found += linked(edge.head, "subject", "object", "to", "of")
            elif edge.label == "of" and edge.head.lemma in self._lemmas["spouse"]:
                found += linked(edge.head, "is")
        return found

    def _is_domestic(self, node: Node) -> bool:
        head, lemmas = node.head, self._lemmas
        if head is None:
            return False
        if node.dep == "poss":
            return head.lemma in lemmas["child"] or head.lemma in lemmas["household_noun"]
        return node.dep in SUBJECTS and (
            head.lemma in lemmas["household_verb"]
            or any(thing.lemma in lemmas["child"] for thing in linked(head, "object", "is", "as"))
        )

    def _likely_partner(self, node: Node, people: list[Entity]) -> Entity | None:
        """As in "He met Ann in Lyon. They married in 1990."."""
        marries = any(edge.head.lemma in self._lemmas["marrying_verb"] for edge in node.into)
        return people[1] if marries and len(people) == 2 else None
