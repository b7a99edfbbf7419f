"""Nouns that tell of an event or a plan: "Acme's takeover of Bolt" gets the edges of "Acme bought Bolt"."""

from collections import defaultdict

from kbpie.annotate.english import English
from kbpie.annotate.syntax.graph import conjuncts, link, unlink
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import NOUN, OF, is_noun, is_verb
from kbpie.annotate.text import SUBJECTS, Edge, Node
from kbpie.library.gazetteer import alternatives


class EventNouns:
    def __init__(self, english: English) -> None:
        self._english, term = english, english.tokenizer.term
        rows = english.library.gazetteer("english/event_nouns")
        self._parts = {term(row[0]): row[2] for row in rows}
        self.lemmas = frozenset(self._parts)
        self._by_verb: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            for verb in alternatives(row[1]):
                self._by_verb[term(verb)].add(term(row[0]))
        self._endings = tuple(english.words["event_ending"])

    def nouns_of(self, verb: str) -> set[str]:
        """The lemmas of the nouns that a verb's lemma is listed with, or may be the stem of."""
        endings = ("", *self._english.words["event_verb_ending"]) if verb.isalpha() else ()
        spellings = {verb + link + ending for link in endings for ending in self._endings}
        spellings |= {verb + "ation"} if verb.isalpha() else set()
        return self._by_verb.get(verb, set()) | set(map(self._english.tokenizer.lemma, spellings))

    def is_event(self, node: Node) -> bool:
        if node.lemma in self.lemmas:
            return is_noun(node)
        return node.lemma.endswith(self._endings) and is_noun(node) and _has_both_parties(node)

    def link_parties(self, text: Stretch) -> None:
        if "by" in text.keys or not self.lemmas.isdisjoint(text.keys):
            for noun in filter(self.is_event, text.nodes):
                self._link_parties(noun)
                _put_under(noun)

    def link_planners(self, text: Stretch, position: int) -> None:
        """In "Acme's bid to buy" and "Acme is in talks to buy" it is Acme that would buy."""
        plan = text.nodes[position]
        verbs = [child for child in plan.children if child.is_infinitive and not child.child(*SUBJECTS)]
        if verbs and is_noun(plan):
            owners = [edge.child for edge in plan.out if edge.label in ("by", "from") or _is_owner(edge)]
            clause = next(filter(is_verb, plan.ancestors()), None)
            is_judged = clause is not None and not text.lemmas["judging_verb"].isdisjoint(clause.keys)
            for planner in owners or _subjects(None if is_judged else clause):
                for verb in (one for first in verbs for one in conjuncts(first)):
                    link("object" if verb.child("auxpass") else "subject", verb, planner, verb, derived=True)

    @staticmethod
    def link_prevented(text: Stretch, position: int) -> None:
        """In "barred Acme from buying" it is Acme that would buy."""
        verb = text.nodes[position]
        patients = [edge.child for edge in verb.out if edge.label == "object"]
        for action in [edge.child for edge in verb.out if edge.label == "from" and is_verb(edge.child)]:
            for edge in [edge for edge in action.out if edge.label == "subject" and patients]:
                unlink(edge)
            for patient in patients:
                link("subject", action, patient, action)

    def _link_parties(self, noun: Node) -> None:
        near = [edge for edge in noun.out if edge.child.tag[:2] in ("NN", "PR") and not edge.child.amount]
        doers = [edge.child for edge in near if edge.label == "by"]
        named = [
            edge.child for edge in near if edge.label == OF and edge.via and "CHARGE" not in edge.child.keys
        ]
        owners = [edge.child for edge in near if _is_owner(edge)]
        if part := self._parts.get(noun.lemma):
            parties = named or owners or (self._carriers(noun) if part == "subject" and not doers else [])
            arguments = [(part, node) for node in parties]
        elif named:
            arguments = [("object", node) for node in named]
            doers = doers or [node for node in owners if node.dep != "compound"] or self._carriers(noun)
        else:
            arguments = [("object", node) for node in owners if doers or node.dep == "compound"]
        for label, node in arguments + [("subject", doer) for doer in doers]:
            link(label, noun, node, noun, derived=True)

    def _carriers(self, noun: Node) -> list[Node]:
        """Acme, in "Acme announced the completion of the takeover"."""
        lemmas = self._english.lemmas
        for edge in noun.into:
            if edge.label == OF and edge.head.lemma in lemmas["completing_word"] and not is_verb(edge.head):
                return self._carriers(edge.head) if edge.head.index < noun.index else []
            if edge.label in ("object", "to", "on") and not lemmas["carrying_verb"].isdisjoint(
                edge.head.keys
            ):
                return [own.child for own in edge.head.out if own.label == "subject"]
        return []


def read_gerund_as_noun(text: Stretch, gerund: Node, verb: Node) -> None:
    """In "causes bleeding" the last word is a thing."""
    if gerund.tag == "VBG" and not gerund.children and gerund.index == verb.index + 1:
        gerund.tag, gerund.dep, gerund.keys = "NN", "dobj", gerund.keys | NOUN


def _subjects(verb: Node | None) -> list[Node]:
    """Also of a copula, which has no edges."""
    if verb is None:
        return []
    linked = [edge.child for edge in verb.out if edge.label == "subject"]
    above = verb.head if verb.dep in ("xcomp", "conj") else None
    own = verb.child(*SUBJECTS) or (verb.head if verb.dep == "relcl" else None)
    return linked or (conjuncts(own) if own else _subjects(above))


def _is_owner(edge: Edge) -> bool:
    return (
        edge.label == OF and edge.via is None and (edge.child.dep in ("poss", "conj") or edge.child.is_name)
    )


def _has_both_parties(noun: Node) -> bool:
    """The parser may hang "by" on either noun of "the inhibition of X by Y"."""
    of = next((child for child in noun.children if child.word == OF), None)
    inner = of.child("pobj") if of else None
    return inner is not None and any(child.word == "by" for child in noun.children + inner.children)


def _put_under(noun: Node) -> None:
    """What the noun's prepositions add is only as sure as the event is."""
    for position, edge in enumerate(noun.out):
        if edge.clause is None and edge.label != "is":
            noun.out[position] = edge.child.into[edge.child.into.index(edge)] = edge._replace(clause=noun)
