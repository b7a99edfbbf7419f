"""The sentence graph: who did what to whom, whichever grammatical form says it.

Its edges are `subject`, `object`, `is`, `as`, `of` (any modifier or possessor), `when`, and each preposition.
"""

from itertools import product

from kbpie.annotate.english import English
from kbpie.annotate.syntax.noun_phrases import first_conjunct
from kbpie.annotate.syntax.tags import (
    AS,
    PAST_FORMS,
    RELATIVE_PRONOUNS,
    is_date,
    is_noun,
    is_organisation,
    is_place,
    is_title,
    is_verb,
)
from kbpie.annotate.text import SUBJECTS, Edge, Node, Sentence

ARGUMENTS = frozenset(("subject", "object", "is", "as", "of"))
"""The labels that are no preposition of place, time or manner."""
_MODIFIERS = frozenset(("poss", "compound", "amod", "nmod", "nummod", "advmod"))
_BARE_DATES = frozenset(("npadvmod", "dobj", "appos", "advmod", "nummod", "oprd", "dep", "attr"))
_CLAUSES = {"xcomp": "to", "ccomp": "that", "advcl": "while"}
_FIXED = {"dative": "to", "doer": "subject", "site": "in"}


def link(
    label: str,
    head: Node,
    child: Node,
    clause: Node | None = None,
    via: Node | None = None,
    derived: bool = False,
) -> None:
    if head is child and label != "is":
        return
    if any(edge.child is child and edge.label == label for edge in head.out):
        return
    edge = Edge(label, head, child, clause, via, derived)
    head.out.append(edge)
    child.into.append(edge)
    if label == "is" and head is not child:
        mirror = Edge(label, child, head, clause, via, True)
        child.out.append(mirror)
        head.into.append(mirror)


def copy_edges(edges: list[Edge], *, head: Node | None = None, child: Node | None = None) -> None:
    """Add derived edges like these, from another head or to another child."""
    for edge in edges:
        link(edge.label, head or edge.head, child or edge.child, edge.clause, edge.via, derived=True)


def unlink(edge: Edge) -> None:
    edge.head.out.remove(edge)
    edge.child.into.remove(edge)


def conjuncts(node: Node) -> list[Node]:
    """A node and those coordinated after it."""
    found = [node]
    for member in found:
        found += [
            child for child in member.children if child.dep == "conj" and is_verb(child) == is_verb(node)
        ]
    return found


def equate(one: Node, other: Node, clause: Node | None, *, derived: bool = False) -> None:
    """Say that the two are one, and likewise those of their conjuncts that can be."""
    for a, b in product(_alike(one, other), _alike(other, one)):
        if not a.excluded and not b.excluded:
            link("is", a, b, clause, derived=derived)


class GraphBuilder:
    def __init__(self, english: English) -> None:
        self._words, self._lemmas = english.words, english.lemmas
        self._participle_endings = tuple(english.words["participle_ending"])

    def build(self, sentence: Sentence) -> None:
        predicates = dict.fromkeys(filter(self._is_predicate, sentence.nodes))
        for verb in predicates:
            self._take_particle(verb)
        for node in sentence.nodes:
            if node in predicates:
                self._link_arguments(node)
            if node.head:
                self._link_dependent(node, node.head)

    def _is_predicate(self, node: Node) -> bool:
        if (
            node.dep in ("acomp", "conj")
            and node.tag == "JJ"
            and node.word.endswith(self._participle_endings)
        ):
            node.tag = "VBN"
        return is_verb(node) and node.dep not in ("aux", "auxpass", "prep")

    def _take_particle(self, verb: Node) -> None:
        for child in list(verb.children):
            adjacent = child.index == verb.index + 1 and not child.child("pobj", "pcomp")
            if child.dep == "prt" or (adjacent and child.lemma in self._lemmas["particle"]):
                child.dep = "prt"
                verb.keys |= {f"{verb.lemma} {child.lemma}"}
                for grandchild in list(child.children):
                    grandchild.reattach(verb, grandchild.dep)

    def _link_arguments(self, verb: Node) -> None:
        actor = self._actor(verb)
        if self._is_copula(verb):
            self._link_predicates(verb, actor)
            return
        passive = self._is_passive(verb)
        if actor and verb.index < conjuncts(actor)[-1].index and actor is verb.head:
            link("object" if passive else "subject", verb, actor, verb)  # "Ann (born 1950) and Bo"
        elif actor:
            self._link_all("object" if passive else "subject", verb, actor, verb)
        for child in verb.children:
            if child.dep == "dobj":
                is_linking = verb.lemma in self._lemmas["linking_verb"] and not verb.child("prt")
                is_role = (passive or is_linking) and is_noun(child)
                self._link_all("as" if is_role else "object", verb, self._resolved(child), verb)
            elif child.dep in ("attr", "oprd", "acomp") and not is_date(child):
                self._link_all("as", verb, child, verb)
        self._link_antecedent(verb, actor, passive)

    def _link_antecedent(self, verb: Node, actor: Node | None, passive: bool) -> None:
        """Give what a relative clause is about its part in it, where no pronoun does."""
        if verb.dep == "conj" and not verb.child(*SUBJECTS) and (place := self._place_of(verb)):
            link("at", verb, place, verb)
        if verb.dep == "relcl" and verb.head and actor is not verb.head:
            pronouns = self._words["relative_pronoun"]
            relative = next((child for child in verb.children if child.word.lower() in pronouns), None)
            if relative and self._is_locative(relative):
                # At "Acme, where she invested in films", she did not invest in Acme.
                taken = [child.word for child in verb.children if is_organisation(verb.head)]
                for label in "in", "at", "to":
                    if label == "at" or label not in taken:
                        link(label, verb, verb.head, verb)
            elif not verb.child("dobj") and not passive and not self._has_relative(verb):
                link("object", verb, verb.head, verb)

    def _link_predicates(self, copula: Node, actor: Node | None) -> None:
        """The subject is each predicate. In "Acme, where she was treasurer", the post is also at Acme."""
        place = self._place_of(copula)
        for predicate in copula.children:
            if actor and predicate.dep in ("attr", "acomp") and not is_verb(predicate):
                equate(actor, predicate, copula)
                if place:
                    for role in conjuncts(predicate):
                        link("at", role, place, copula)

    def _place_of(self, verb: Node) -> Node | None:
        """What "where" stands for in this verb's relative clause."""
        first = first_conjunct(verb)
        return first.head if first.dep == "relcl" and any(map(self._is_locative, first.children)) else None

    def _is_locative(self, node: Node) -> bool:
        return node.lemma in self._lemmas["place_relative"]

    def _link_dependent(self, node: Node, head: Node) -> None:
        dep = node.dep
        if dep in ("pobj", "pcomp"):
            self._link_preposition(head, node)
        elif is_date(node) and dep in _BARE_DATES:
            self._link_from(head, "when", node, None)
        elif dep == "appos":
            equate(head, node, None)
        elif dep in _MODIFIERS and not (dep == "advmod" and self._is_locative(node)):
            self._link_all("of", head, self._resolved(node), None)
        elif dep in _FIXED and node.tag != "IN":
            self._link_all(_FIXED[dep], head, node, head)
        elif dep in _CLAUSES:
            mark = node.child("mark") or next((child for child in node.children if child.tag == "WRB"), None)
            label = mark.word.lower() if mark and dep == "advcl" else _CLAUSES[dep]
            self._link_all(label, head, node, None, mark)
        elif dep == "npadvmod" and not node.is_name:
            self._link_all("for", head, node, head if is_verb(head) else None)

    def _link_preposition(self, preposition: Node, target: Node) -> None:
        governor = preposition.head
        while (
            governor and governor.head and (governor.dep in ("prep", "agent") or governor.tag in ("IN", "RB"))
        ):
            governor = governor.head
        if governor is None:
            return
        label = preposition.word.lower()
        if (
            label in self._words["agent_preposition"]
            and is_verb(governor)
            and not is_date(target)
            and not is_verb(target)
        ):
            label = "subject" if self._is_passive(governor) else label
        elif is_date(target) and label in self._words["time_preposition"]:
            label = "when"
        elif governor is not preposition.head and preposition.head and is_place(target):
            is_beside = preposition.head.lemma in self._lemmas["bearing"]  # "outside of", "south of"
            label = "near" if is_beside else label
        self._link_from(governor, label, self._resolved(target), preposition)

    def _link_from(self, governor: Node, label: str, target: Node, via: Node | None) -> None:
        """A copula is no node, so what hangs on it goes to its predicate, or else to its subject."""
        clause = governor if is_verb(governor) else None
        if self._is_copula(governor):
            if label == AS and is_title(target) and (actor := self._actor(governor)):
                equate(actor, target, None)
                return
            governor = governor.child("attr", "acomp") or self._actor(governor) or governor
        self._link_all(label, governor, target, clause, via)

    def _link_all(
        self, label: str, head: Node, child: Node, clause: Node | None, via: Node | None = None
    ) -> None:
        for member in conjuncts(child) if child.children else (child,):
            if not member.excluded:
                link(label, head, member, clause, via)

    def _is_copula(self, node: Node) -> bool:
        return node.lemma in self._lemmas["copula"] and is_verb(node)

    def _is_passive(self, verb: Node) -> bool:
        if verb.child("auxpass", "nsubjpass", "agent", "doer", "site") or verb.dep == "acomp":
            return True
        if verb.tag not in PAST_FORMS or (
            verb.child("dobj") and not (verb.tag == "VBN" and verb.dep == "acl")
        ):
            return False
        if verb.child("aux"):
            return False
        if verb.dep == "conj" and verb.head and not verb.child("nsubj") and verb.tag == "VBN":
            return self._is_passive(verb.head) or self._is_copula(verb.head)
        shares_object = any(
            other.child("dobj") for other in conjuncts(verb)[1:] if other.index == verb.index + 2
        )
        if verb.lemma in self._lemmas["passive_verb"] and verb.dep != "relcl" and not shares_object:
            return not verb.child("ccomp")
        return verb.tag == "VBN" and not verb.child("nsubj")

    def _actor(self, verb: Node) -> Node | None:
        """The grammatical subject, spoken or understood."""
        if subject := verb.child(*SUBJECTS):
            return self._resolved(subject)
        head = verb.head
        if head is None or (verb.dep == "ccomp" and verb.index < head.index):  # "..., Bo Park said"
            return None
        is_activity = verb.tag == "VBG" and head.lemma in self._lemmas["appointing_noun"]  # "years teaching"
        if verb.dep in ("acl", "relcl", "amod") and not is_activity:
            return head
        is_directed = verb.dep == "xcomp" and head.lemma in self._lemmas["directing_verb"]
        if is_directed and (patient := head.child("dobj")):
            return patient
        while head.head and not is_verb(head):
            head = head.head
        return self._actor(head) if is_verb(head) else None

    def _resolved(self, node: Node) -> Node:
        """What a relative pronoun stands for."""
        if node.tag in RELATIVE_PRONOUNS or node.lemma in self._lemmas["plain_relative"]:
            for above in node.ancestors():
                if above.dep == "relcl" and above.head:
                    return above.head
        return node

    def _has_relative(self, verb: Node) -> bool:
        """True if "which" or "whose" already gives the antecedent a part in the clause."""
        near = [deep for child in verb.children for deep in (child, *child.children)]
        near += [child for node in near if node.dep == "pobj" for child in node.children]  # "in which year"
        return any(node.tag in (*RELATIVE_PRONOUNS, "WRB") and node.dep != "mark" for node in near)


def _has_other_title(name: Node, shared: Node) -> bool:
    return any(child.dep == "appos" and is_title(child) and child is not shared for child in name.children)


def _alike(node: Node, opposite: Node) -> list[Node]:
    """A node, and those of its conjuncts that `opposite` also is."""
    if len(members := conjuncts(node)) == 1:
        return members
    if node.is_name:
        if not (opposite.tag.endswith("S") or opposite.tag == "CD"):
            return [node]
        return [member for member in members if not _has_other_title(member, opposite)] or [node]
    alike = [node]
    for member in members[1:]:
        # In "Ann Lee, the mayor, and Bo Park" or "the mayor and her son, Bo", another person has come in.
        named = member.is_name or member.apposed_names
        is_plural, is_first = member.tag == "NNS" != node.tag, node.index < opposite.index
        if not is_first and (is_place(member) or (is_plural and not member.mention)):
            continue  # a modifier that the parser took for an item: "a writer and Asia editor"
        if named or is_plural or (member.child("det", "poss") and is_first and node.dep != "appos"):
            break
        alike.append(member)
    return alike
