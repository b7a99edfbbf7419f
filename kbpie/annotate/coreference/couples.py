"""Two people named together, and the "they" or "the couple" that later means both."""

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.discourse import Couple, Discourse
from kbpie.annotate.coreference.grammar import PERSON, entity_of, is_subject_of, linked, subjects_above
from kbpie.annotate.text import SUBJECTS, Node, Sentence

_REMEMBERED = 6
"""Sentences after which a married couple is still "they" in a sentence about a household."""


class Couples:
    def __init__(self, discourse: Discourse) -> None:
        self._discourse, self._words, self._lemmas = discourse, discourse.words, discourse.lemmas

    def note(self, sentence: Sentence, node: Node) -> None:
        """Called on each mention of a person, which may be the second of two."""
        entity, discourse = entity_of(node, PERSON), self._discourse
        if entity is None:
            return
        for other in self._spouses(node):
            if (partner := entity_of(other, PERSON)) and partner is not entity:
                discourse.couple = Couple(partner, entity, sentence.index)
                return
        first = node.head
        if node.dep == "conj" and first and first.dep in SUBJECTS and not node.child("conj"):
            known = discourse.couple
            partner = entity_of(first, PERSON)
            if partner and partner is not entity and not (known and {partner, entity} == set(known[:2])):
                discourse.couple = Couple(partner, entity, sentence.index)

    def resolve_pronoun(self, sentence: Sentence, node: Node) -> bool:
        is_plural = sentence.lowers[node.first] in self._words["plural_pronoun"]
        return is_plural and self._resolve(sentence, node, self._is_domestic(node))

    def resolve_noun(self, sentence: Sentence, node: Node) -> bool:
        """Takes "the couple", and "the marriage" that produces a child, but not "a couple of days"."""
        if node.lemma not in self._lemmas["couple_noun"] and node.lemma not in self._lemmas["union_noun"]:
            return False
        is_definite = sentence.lower(node.first - 1) in self._words["definite"] and not node.child("prep")
        if node.lemma in self._lemmas["union_noun"]:
            has_children = any(other.lemma in self._lemmas["child"] for other in sentence.nodes)
            is_definite &= has_children and self._discourse.couple is not None
        return is_definite and self._resolve(sentence, node, True)

    def _resolve(self, sentence: Sentence, node: Node, is_domestic: bool) -> bool:
        """True if `node` now stands for a couple, or for the one of them who has been named."""
        discourse = self._discourse
        known, guessed = discourse.certainties["known-couple"], discourse.certainties["guessed-couple"]
        couple = discourse.couple
        owner = next(subjects_above(node), None) if node.dep == "poss" and is_domestic else None
        if couple and owner and (parent := entity_of(owner, PERSON)) and parent not in couple[:2]:
            # "Cy won custody of their son" is not about the last couple.
            return discourse.refer(sentence, node, Choice(parent, guessed), "couple")
        if couple and sentence.index - couple.sentence <= (_REMEMBERED if is_domestic else 1):
            choice = Choice(couple.one, known if is_domestic else guessed)
            return discourse.refer(sentence, node, choice, "couple", couple.other)
        people = discourse.named_in_mind(PERSON)
        if not is_domestic or not people:
            return False
        # "He met Ann in Lyon. They married in 1990."
        marries = any(edge.head.lemma in self._lemmas["marrying_verb"] for edge in node.into)
        partner = people[1] if marries and len(people) == 2 else None
        if partner:
            discourse.couple = Couple(people[0], partner, sentence.index)
        return discourse.refer(sentence, node, Choice(people[0], guessed), "couple", partner)

    def _spouses(self, node: Node) -> list[Node]:
        found: list[Node] = []
        for noun in linked(node, "is"):
            if noun.lemma in self._lemmas["spouse"]:
                found += linked(noun, "of")
        for edge in node.into:
            if (
                edge.head.lemma in self._lemmas["courting_verb"]
                or edge.head.lemma in self._lemmas["union_noun"]
            ):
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
            is_subject_of(node, lemmas["household_verb"])
            or head.lemma in lemmas["household_verb"]
            or any(thing.lemma in lemmas["child"] for thing in linked(head, "object", "is", "as"))
        )
