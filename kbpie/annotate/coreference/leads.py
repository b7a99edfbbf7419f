"""News often holds a name back: "A Dayton nurse was jailed on Monday. Ann Lee, 54, ..."."""

from kbpie.annotate.coreference.descriptions import Descriptions
from kbpie.annotate.coreference.salience import entity_of, linked, may_have_gender
from kbpie.annotate.english import English
from kbpie.annotate.syntax.tree import TreeBuilder
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node, Sentence

_REPEATED_NOUN, _INTRODUCED, _SAME_SURNAME = 0.9, 0.8, 0.75
_EARLY = 6
"""Tokens within which a name opens its sentence."""
_CENTRAL = 3
"""How often a story names the person whom it is about, at the least."""


class Leads:
    def __init__(self, english: English, tree: TreeBuilder, descriptions: Descriptions) -> None:
        self._is, self._lemmas, self._lemma = english.words, english.lemmas, english.tokenizer.lemma
        self._tree, self._descriptions = tree, descriptions

    def resolve(self, lead: Sentence, following: list[Sentence]) -> None:
        """Before the text is read: who the opening sentence's unnamed person turns out to be."""
        nouns = [node for node in lead.nodes if self._is_unnamed_person(node)]
        named = {mention.entity for mention in lead.mentions}
        for noun, entity, certainty in (*self._by_noun(nouns, following), *self._by_order(nouns, following)):
            if entity not in named and may_have_gender(entity, self._descriptions.gender(noun)):
                self._descriptions.adopt(lead, noun, (entity, certainty))
                self._descriptions.learn(noun, entity)
                return

    def resolve_relatives(self, lead: Sentence) -> None:
        """The "his wife" of an opening sentence is the one woman of the story who has his surname."""
        for kin in filter(self._is_unnamed_person, lead.nodes):
            owner, gender = kin.child("poss"), self._descriptions.gender(kin)
            holder = owner and entity_of(owner, "PER")
            if holder and gender and kin.lemma in self._lemmas["relative"]:
                family = [other for other in lead.entities if _shares_surname(other, holder)]
                if len(family) == 1 and family[0].gender == gender:
                    self._descriptions.adopt(lead, kin, (family[0], _SAME_SURNAME))

    def _is_unnamed_person(self, node: Node) -> bool:
        return (
            node.tag == "NN"
            and node.dep not in ("compound", "amod", "nmod")
            and not node.referent
            and self._tree.describes_person(node)
            and not any(other.is_name for other in linked(node, "is"))
        )

    def _by_noun(self, nouns: list[Node], following: list[Sentence]) -> list[tuple[Node, Entity, float]]:
        """As in "Acme fired its treasurer. The treasurer, Bo Park, ..."."""
        return [
            (noun, entity, _REPEATED_NOUN)
            for noun in nouns
            for sentence in following
            for again in sentence.nodes
            if again.lemma == noun.lemma and not (self._is_bystander(noun) and again.child("det") is None)
            for name in linked(again, "is")
            if name.is_name and (entity := entity_of(name, "PER"))
        ]

    def _by_order(self, nouns: list[Node], following: list[Sentence]) -> list[tuple[Node, Entity, float]]:
        """The first person of the lead is the first whom the story goes on to introduce."""
        people = (mention for sentence in following for mention in sentence.mentions if mention.type == "PER")
        name = next((m for m in people if m.sentence.lower(m.first - 1) not in self._is["bystander"]), None)
        noun = next(filter(self._is_central, nouns), None)
        if noun and name and name.entity and self._is_introduction(name, name.entity):
            return [(noun, name.entity, _INTRODUCED)]
        return []

    def _is_central(self, noun: Node) -> bool:
        has_fate = any(edge.label == "of" and edge.head.lemma in self._lemmas["fate"] for edge in noun.into)
        is_accused = any(
            edge.label == "object" and edge.head.lemma in self._lemmas["accused"] for edge in noun.into
        )
        is_argument = has_fate or is_accused or noun.dep in (*SUBJECTS, "dobj")
        is_aside = noun.head is not None and noun.head.dep == "advcl" and noun.dep in SUBJECTS
        is_owned = (owner := noun.child("poss")) is not None and owner.word != "its"
        return is_argument and not (is_aside or is_owned or self._is_bystander(noun))

    def _is_bystander(self, noun: Node) -> bool:
        """An officer who arrests is one, but not an officer who is shot."""
        return noun.dep != "nsubjpass" and not noun.keys.isdisjoint(self._lemmas["bystander"])

    def _is_introduction(self, name: Mention, entity: Entity) -> bool:
        """A full name that is early or often repeated, and is not that of an official or a speaker."""
        sentence = name.sentence
        if len(name.words) < 2:
            return False
        before, after = sentence.lower(name.first - 1), sentence.lower(name.last)
        is_early, speaks = name.first <= _EARLY, not self._is["attribution_word"].isdisjoint((before, after))
        if is_early and after == "," and sentence.lower(name.last + 1).isdigit():
            return True
        if is_early and not self._is["death_notice_word"].isdisjoint(sentence.lowers):
            return not speaks
        is_titled = any(other.type == "TITLE" and other.last == name.first for other in sentence.mentions)
        if sum(mention.form == "name" for mention in entity.mentions) >= _CENTRAL and not is_titled:
            return not speaks
        return name.first == 0 and self._lemmas["speech_verb"].isdisjoint(map(self._lemma, sentence.lowers))


def _shares_surname(other: Entity, person: Entity) -> bool:
    words = [word for word in other.name.words[1:] if word.istitle()]
    return other is not person and other.type == "PER" and person.name.words[-1] in words
