"""What a noun may describe, and the phrase that it stands in."""

from kbpie.annotate.english import English
from kbpie.annotate.syntax.tags import (
    ADHERENTS,
    PREMODIFIERS,
    is_nominal,
    is_noun,
    is_organisation,
    is_person,
)
from kbpie.annotate.text import Node

_LONGEST_PHRASE = 12
_WITHIN_PHRASE = ("pobj", "prep", "appos", "conj", "acl", "dobj")


class NounKinds:
    """Whether a common noun can stand for a person, an organisation or either."""

    def __init__(self, english: English) -> None:
        lemmas = english.lemmas
        self._person_nouns = lemmas["person_noun"] | lemmas["relative"] | {"TITLE"}
        self._portions = lemmas["portion_noun"]
        self._any_nouns = lemmas["party_noun"]
        self._organisation_nouns = lemmas["organisation_noun"]

    def describes_person(self, node: Node) -> bool:
        return is_noun(node) and not self._person_nouns.isdisjoint(node.keys)

    def describes_organisation(self, node: Node) -> bool:
        return is_noun(node) and not self._organisation_nouns.isdisjoint(node.keys)

    def describes(self, noun: Node, name: Node) -> bool:
        if is_noun(noun) and noun.lemma in self._any_nouns:
            return "CITY" not in name.keys
        if is_person(name):
            return self.describes_person(noun) or (is_nominal(noun) and not noun.keys.isdisjoint(ADHERENTS))
        if is_organisation(name):
            return self.describes_organisation(noun) or noun.lemma in self._portions
        return ("?PER" in name.keys and self.describes_person(noun)) or (
            "?ORG" in name.keys and self.describes_organisation(noun)
        )

    def is_someone(self, noun: Node) -> bool:
        """True of a person's description, and of an adjective used as one: "a Canadian"."""
        return self.describes_person(noun) or not noun.keys.isdisjoint(ADHERENTS)

    def is_person(self, node: Node) -> bool:
        return is_person(node) or self.describes_person(node)


def phrase_head(segment: list[Node], position: int) -> Node | None:
    """The common noun that heads the phrase starting here."""
    node = segment[position]
    if node.dep == "advmod" and position + 1 < len(segment):
        node = segment[position + 1]
    while node.dep in PREMODIFIERS and node.head and node.head.index > node.index:
        node = node.head
    return node if is_noun(node) else None


def has_own_name(noun: Node) -> bool:
    """True of a description that a name follows: "mayor Ann Lee", "the mayor, Ann Lee"."""
    before_name = (
        noun.dep == "appos" and noun.head is not None and noun.head.is_name and noun.head.index > noun.index
    )
    return before_name or any(name.index <= noun.index + 2 for name in noun.apposed_names)


def is_unclaimed(noun: Node) -> bool:
    """True of a description that no name has yet."""
    return not has_own_name(noun) and not _describes_earlier_name(noun)


def _describes_earlier_name(noun: Node) -> bool:
    noun = first_conjunct(noun) if not noun.child("det", "poss") else noun
    return noun.dep == "appos" and noun.head is not None and noun.head.is_name


def first_conjunct(node: Node) -> Node:
    while node.dep == "conj" and node.head:
        node = node.head
    return node


def outermost(node: Node) -> Node:
    return ([node, *enclosing(node)])[-1]


def enclosing(node: Node) -> list[Node]:
    """The nouns and names that this node hangs under without leaving the noun phrase."""
    found: list[Node] = []
    while node.head and node.dep in _WITHIN_PHRASE and len(found) < _LONGEST_PHRASE:
        if node.dep == "dobj" and node.head.dep != "acl":
            break
        node = node.head
        if is_nominal(node):
            found.append(node)
    return found
