"""Edges that follow from others, so that one rule covers what a sentence says in a roundabout way."""

from itertools import pairwise

from kbpie.annotate.english import English
from kbpie.annotate.syntax.graph import GraphBuilder, conjuncts, link
from kbpie.annotate.syntax.tree import is_noun, is_verb
from kbpie.annotate.text import Edge, Node, Sentence

_ARGUMENTS = frozenset(("subject", "object", "is", "as", "of"))
_TRANSPARENT = (
    ("part_noun", "NOUN"),
    ("part_noun", "NAME"),
    ("place_noun", "PLACE"),
    ("post_noun", "TITLE"),
    ("case_noun", "CHARGE"),
    ("case_noun", "CAUSE"),
)
_LIFTED = frozenset(("in", "at", "when", "from", "to", "until", "since", "between", "near"))
_CLOSE_VERBS = 3
"""Nodes within which two coordinated verbs share what follows them."""


class Inference:
    def __init__(self, english: English, graph: GraphBuilder) -> None:
        self._lemmas = english.lemmas
        self._graph = graph

    def extend(self, sentence: Sentence) -> None:
        linked = [node for node in sentence.nodes if node.out or node.into]
        for node in linked:
            self._share_with_conjunct(node)
            self._flatten_compound(node)
            self._lift(node)
            self._lower(node)
        for node in linked:
            self._add_companions(node)
            self._see_through(node)
        for node in linked:
            self._state_roles(node)
            self._state_names(node)
        for node in linked + linked:  # twice, for "his wife, Ann, a lawyer"
            self._share_across_identity(node)
        for node in linked:
            self._settle_doubt(node)

    def _settle_doubt(self, name: Node) -> None:
        """A doubtful name that is said to be a city, a ship or a club is no person's."""
        if name.keys.isdisjoint(("?PER", "?ORG")):
            return
        nouns = [edge.child for edge in name.out if edge.label == "is" and is_noun(edge.child)]
        if any("TITLE" in noun.keys or noun.lemma in self._lemmas["human_noun"] for noun in nouns):
            return
        if any(noun.lemma in self._lemmas["lifeless_noun"] for noun in nouns):
            name.keys -= {"PER", "?PER"}

    def _share_with_conjunct(self, node: Node) -> None:
        """As in "born and raised in Lyon", "president and founder of Acme", "Acme's owner and founder"."""
        if not node.child("conj") or node.dep == "conj" or not (is_verb(node) or is_noun(node)):
            return
        members = sorted(conjuncts(node), key=lambda member: member.index)
        pairs = [(left, right) for left, right in pairwise(members) if not _is_apart(left, right)]
        for left, right in reversed(pairs):
            if not any(edge.child.index > left.index for edge in left.out if edge.label != "is"):
                later = [edge for edge in right.out if edge.child.index > right.index and edge.label != "is"]
                _copy(later, head=left)
        for left, right in pairs:
            if left.dep == "relcl":  # "Acme, which she founded and ran"
                objects = [edge for edge in right.out if edge.child is left.head and edge.label == "object"]
                _copy(objects, head=left)
            if is_noun(left) and _is_unqualified(right):
                said = [edge for edge in left.out if edge.label != "is"]
                _copy([edge for edge in said if edge.child.tag != "JJ" or edge.child.mention], head=right)

    def _add_companions(self, node: Node) -> None:
        """Whoever founds something "with Bo Park" is joined by him as a subject."""
        if not node.keys.isdisjoint(self._lemmas["joint_verb"]):
            for edge in [edge for edge in node.out if edge.label in ("with", "alongside")]:
                if "PER" in (edge.child.child("appos") or edge.child).keys | edge.child.keys:
                    link("subject", node, edge.child, edge.clause, derived=True)

    @staticmethod
    def _flatten_compound(node: Node) -> None:
        """Acme is the chief's in "Acme marketing chief", and the board's in "board of directors of Acme"."""
        head = node.head
        if node.tag == "NNS" and head and head.word == "of" and head.head and node.index == head.index + 1:
            _copy([edge for edge in node.out if edge.label == "of" and edge.child.is_name], head=head.head)
        elif node.dep in ("compound", "nmod") and head and is_noun(node):
            _copy([edge for edge in node.out if edge.label == "of" and edge.child.mention], head=head)

    @staticmethod
    def _lift(node: Node) -> None:
        """A phrase such as "in Lyon" may go with the noun before it or with the verb, so it gets both."""
        if is_verb(node):
            return
        governing = [edge for edge in node.into if edge.label not in ("is", "subject")]
        for above in [edge for edge in governing if edge.head.index < node.index]:
            is_date = "DATE" in node.keys or "AGE" in node.keys
            for edge in list(node.out):
                movable = edge.label in _LIFTED and (
                    "DATE" in edge.child.keys or edge.label in ("in", "at", "near")
                )
                movable |= above.label == "object" and edge.label not in _ARGUMENTS and edge.via is not None
                movable &= is_verb(above.head) or "DATE" in edge.child.keys
                if edge.child.index > node.index and (movable or (is_date and edge.label != "is")):
                    link(edge.label, above.head, edge.child, above.clause, edge.via, derived=True)

    @staticmethod
    def _lower(verb: Node) -> None:
        """Likewise, "in Acme" straight after "bought a stake" may go with the noun."""
        for patient in [edge.child for edge in verb.out if edge.label == "object" and is_noun(edge.child)]:
            after = patient.index + 1
            near = [e for e in verb.out if e.via and (e.via.index == after or e.child is verb.head)]
            _copy(near, head=patient)

    def _see_through(self, node: Node) -> None:
        """What is said of "the town of Lyon", "one of the founders" or "two counts of fraud" holds inside."""
        for inner in [edge.child for edge in node.out if edge.label == "of" and edge.via]:
            if any(type in inner.keys and node.lemma in self._lemmas[nouns] for nouns, type in _TRANSPARENT):
                _copy(list(node.into), child=inner)
                if "PLACE" in inner.keys:
                    link("is", node, inner, derived=True)

    def _state_roles(self, node: Node) -> None:
        """Verbs such as "served as", "was named" and "became" all say what someone is."""
        roles = [
            edge
            for edge in node.out
            if edge.label == "as" and is_noun(edge.child) and not edge.child.apposed_names
        ]
        clause = node if is_verb(node) else None
        if clause and not clause.is_asserted and node.lemma in self._lemmas["presupposing_verb"]:
            clause = None
        for role in roles:
            for holder in self._holders(node, role.child):
                # Whoever is to be replaced holds the post now.
                is_incumbent = node.lemma in self._lemmas["succeeding_verb"] and holder.index > node.index
                self._graph.equate(holder, role.child, None if is_incumbent else clause, derived=True)
            if not any(edge.label not in ("is", "of") or edge.child.is_name for edge in role.child.out):
                _copy([edge for edge in node.out if edge.label not in _ARGUMENTS], head=role.child)

    def _state_names(self, node: Node) -> None:
        """Both "a firm called Acme" and "members such as Acme" say what Acme is."""
        if node.lemma in self._lemmas["naming_verb"] and node.head and node.dep in ("acl", "relcl"):
            noun, labels = node.head, ("as", "object")
        elif is_noun(node) and node.tag == "NNS":
            noun, labels = node, ("as", "including")
        else:
            return
        for name in [edge.child for edge in node.out if edge.label in labels and edge.child.is_name]:
            if is_noun(noun):
                link("is", noun, name, derived=True)

    def _holders(self, node: Node, role: Node) -> list[Node]:
        is_appointment = is_noun(node) and node.lemma in self._lemmas["appointing_noun"]
        if is_appointment and not _has_owner(node):
            return [
                holder
                for edge in node.into
                if is_verb(edge.head) and edge.head.is_asserted
                for holder in self._holders(edge.head, role)
                if holder is not node
            ]
        if is_noun(node):
            labels = {"of"} if is_appointment and "TITLE" in role.keys else set()
        elif node.lemma in self._lemmas["succeeding_verb"]:
            people = [edge.child for edge in node.out if edge.label in ("subject", "object")]
            return [
                name for person in people for name in (person, *person.children) if _stands_for(person, name)
            ]
        elif self._appoints(node, role):
            labels = {"object"}
        elif node.lemma in self._lemmas["pretending_verb"]:
            labels = set()
        else:
            is_passive = node.child("nsubjpass") or not any(edge.label == "subject" for edge in node.out)
            labels = {"object" if is_passive else "subject"}
        return [edge.child for edge in node.out if edge.label in labels and edge.child.tag != "JJ"]

    def _appoints(self, verb: Node, role: Node) -> bool:
        may_appoint = verb.lemma in self._lemmas["appointing_verb"] or role.dep == "oprd"
        return may_appoint and any(map(_is_appointee, verb.out))

    @staticmethod
    def _share_across_identity(noun: Node) -> None:
        """In "Acme is a chipmaker founded by Ann", what is said of the chipmaker is said of Acme."""
        if noun.is_name or not (is_noun(noun) or noun.tag == "CD"):
            return
        for identity in [edge for edge in noun.out if edge.label == "is"]:
            holder = identity.child
            is_subject = identity.clause is not None and holder.index < noun.index
            is_unreal = not identity.is_asserted
            if is_unreal or not (holder.is_name or holder.tag == "PRP" or is_subject):
                continue
            for edge in list(noun.into):
                is_someone = edge.head.is_name or edge.head.tag == "PRP" or edge.head.apposed_names
                described = edge.label == "is" and not is_someone
                if edge.head is not holder and (described or edge.label not in ("is", "as")):
                    link(edge.label, edge.head, holder, edge.clause, edge.via, derived=True)


def _is_unqualified(noun: Node) -> bool:
    return not noun.child("prep") and not any(edge.child.mention for edge in noun.out if edge.label != "is")


def _has_owner(noun: Node) -> bool:
    """True of "her appointment" and "the appointment of Ann Lee"."""
    return any(edge.label == "of" and (edge.child.is_name or edge.child.tag == "PRP$") for edge in noun.out)


def _stands_for(person: Node, node: Node) -> bool:
    """In "succeeded her father, Carl, as mayor", Carl and not "father", which would spread to her."""
    return (node is person or node.dep == "appos") and (node.is_name or node.tag == "PRP")


def _is_appointee(edge: Edge) -> bool:
    """False in "made her name as"."""
    return edge.label == "object" and not (
        is_noun(edge.child) and edge.child.child("poss") and not edge.child.child("appos")
    )


def _copy(edges: list[Edge], *, head: Node | None = None, child: Node | None = None) -> None:
    for edge in edges:
        link(edge.label, head or edge.head, child or edge.child, edge.clause, edge.via, derived=True)


def _is_apart(left: Node, right: Node) -> bool:
    """True of two conjuncts that share nothing: distant verbs, or nouns for different people."""
    if is_verb(left):
        return right.index - left.index > _CLOSE_VERBS
    are_named = bool(left.apposed_names and right.apposed_names)
    return not is_noun(right) or right.child("det", "poss") is not None or are_named
