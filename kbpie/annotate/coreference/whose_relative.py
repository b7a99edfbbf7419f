"""Whose relative is meant, where the sentence does not say: "Survivors include a son, Bo"."""

from dataclasses import replace

from kbpie.annotate.coreference.discourse import Discourse, has_any, stand_in
from kbpie.annotate.coreference.grammar import PERSON, PLACE, entity_of, linked
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.syntax.tags import NUMERIC
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node, Sentence


class WhoseRelative:
    """Gives each such relative an `of` edge, to a node that no word spells."""

    def __init__(self, discourse: Discourse) -> None:
        self._discourse, self._words, self._lemmas = discourse, discourse.words, discourse.lemmas

    def supply(self, sentence: Sentence) -> None:
        for kin in sentence.nodes:
            if kin.lemma not in self._lemmas["relative"]:
                continue
            if sentence.in_entry and sentence.lower(0) == "(" and kin.child("prep"):
                # "(son of Bo Park), a Senator" is said of the entry's subject.
                link("is", kin, sentence.nodes[0])
                link("is", sentence.nodes[0], kin)
            elif owner := self._owner(sentence, kin) if self._lacks_owner(kin) else self._mourned(kin):
                link(
                    "of",
                    kin,
                    Node(
                        kin.index, kin.first, kin.last, owner.text, "", frozenset((PERSON,)), referent=owner
                    ),
                )

    def _mourned(self, kin: Node) -> Mention | None:
        """In an obituary, "Eva Diaz, a niece, said" is of the person who died."""
        deceased, article = self._discourse.deceased, kin.child("det")
        if (
            deceased is None
            or kin.dep != "appos"
            or article is None
            or article.lemma in self._lemmas["definite"]
        ):
            return None
        is_bare = not kin.child("prep", "amod") and kin.lemma not in self._lemmas["anyones_relative"]
        return self._less_sure(self._discourse.latest.get(deceased), "likely-relative") if is_bare else None

    def _lacks_owner(self, kin: Node) -> bool:
        return (
            not any(part.child("poss") for part in (kin, *kin.children) if part.index <= kin.index)
            and (kin.word.islower() or (kin.index == 0 and kin.lemma not in self._lemmas["religious_kin"]))
            and any(name.is_name and name.index > kin.index for name in linked(kin, "is"))
            and not any(edge.label == "of" and edge.via and self._is_someone(edge.child) for edge in kin.out)
        )

    def _owner(self, sentence: Sentence, kin: Node) -> Mention | None:
        before = sentence.nodes[: kin.index]
        if any(node.tag == "WP$" for node in before[-2:]):
            return None
        for node in reversed(before):
            if node.lemma in self._lemmas["surviving_verb"]:
                return _person(node, "object", kin) or self._less_sure(
                    sentence.topics.get(PERSON), "survivors"
                )
            if node.lemma in self._lemmas["survivor_noun"]:
                return _person(node, "of", kin) or self._less_sure(sentence.topics.get(PERSON), "survivors")
            governs = node.lemma in self._lemmas["family_verb"] and node in kin.ancestors()
            if governs and (owner := _person(node, "subject", kin)):
                return self._with_spouse(node, owner)
        if any(child.lemma in self._lemmas["definite"] for child in kin.children) or kin.dep == "attr":
            return None
        own_names = {entity_of(name) for name in linked(kin, "is")}
        people = [node for node in before if entity_of(node, PERSON) not in (None, *own_names)]
        is_indefinite = kin.child("det", "nummod") is not None
        is_mutual = kin.tag == "NNS" and kin.lemma in self._lemmas["mutual_relative"]
        if (
            is_mutual
            and not is_indefinite
            and sentence.lower(kin.first - 1) not in self._words["before_own_relatives"]
        ):
            return None  # "brothers Bo and Cy" are each other's
        if holders := [node for node in people if not self._is_relative(node)]:
            holder = max(holders, key=lambda node: (self._holds_kin(node), node.dep in SUBJECTS, node.index))
            is_stranger = is_mutual and not is_indefinite and _differs_in_surname(holder, own_names)
            return None if is_stranger else self._less_sure(holder.referent, "likely-relative")
        topic = sentence.topics.get(PERSON)
        if topic and topic.entity and kin.lemma in self._lemmas["anyones_relative"]:
            roles = self._lemmas["dead_person"] | self._lemmas["accused_person"]
            topic = None if not has_any(topic.entity, roles) else topic
        return self._less_sure(topic, "likely-relative" if is_indefinite else "guessed-relative")

    def _less_sure(self, mention: Mention | None, certainty: str) -> Mention | None:
        return (
            stand_in(mention, self._discourse.certainties[certainty], "unstated-owner") if mention else None
        )

    def _is_someone(self, node: Node) -> bool:
        """False in "a wife of 40 years" and "a son of Dayton"."""
        return (
            NUMERIC.isdisjoint(node.keys)
            and PLACE not in node.keys
            and node.lemma not in self._lemmas["span_noun"]
        )

    def _is_relative(self, node: Node) -> bool:
        return any(noun.lemma in self._lemmas["relative"] for noun in linked(node, "is"))

    def _holds_kin(self, node: Node) -> bool:
        """True of "her" in "Her mother, Eva, and father, Bo"."""
        return node.dep == "poss" and node.head is not None and node.head.lemma in self._lemmas["relative"]

    def _with_spouse(self, verb: Node, owner: Mention) -> Mention:
        """The owner, with the other parent if named: "He and Ann have", "Ann, with whom he had"."""
        for other in linked(verb, "subject", "with"):
            if other.referent and entity_of(other, PERSON) not in (None, owner.entity):
                return replace(owner, partner=other.referent)
        return owner


def _differs_in_surname(holder: Node, relatives: set[Entity | None]) -> bool:
    """True of Ann Lee in "Ann Lee worked with brothers Bo and Cy Park"."""
    surnames = {one.name.words[-1] for one in relatives if one and len(one.name.words) > 1}
    entity = entity_of(holder)
    return bool(surnames) and entity is not None and surnames.isdisjoint(entity.name.words)


def _person(head: Node, label: str, kin: Node) -> Mention | None:
    people = [node for node in linked(head, label) if entity_of(node, PERSON) and node.index < kin.index]
    return people[0].referent if people else None
